// The study of a file, with a bug that strikes as soon as a move is added: crashing.ts FILE BUG

import { launchScreen } from "../../tui/launch/shell.ts";
import { openStudy } from "../../tui/launch/study.ts";
import { hasUnsavedWork } from "../../tui/screens/study/state.ts";

const [file, bug] = Deno.args;

function crash() {
  throw new TypeError(`a bug in ${bug}`);
}

function withBug(study) {
  const onEdit = (effect) => ({
    update(...given) {
      const step = study.update(...given);
      return step && hasUnsavedWork(step.state) ? { state: step.state, effects: [effect] } : step;
    },
  });
  const whileUnsaved = (name) => ({
    [name]: (state, ...rest) => hasUnsavedWork(state) ? crash() : study[name](state, ...rest),
  });
  const bugs = {
    update: whileUnsaved("update"),
    view: whileUnsaved("view"),
    task: onEdit({ kind: "task", run: crash }),
    callback: onEdit({ kind: "task", run: () => void setTimeout(crash) }),
    promise: onEdit({ kind: "task", run: () => void Promise.try(crash) }),
  };
  const screen = { ...study, ...bugs[bug] };
  return {
    ...screen,
    // No draft is written on the way, so that only the rescue can keep the move.
    update: (state, ...rest) => {
      state.services.draft.keep = () => Promise.resolve();
      return screen.update(state, ...rest);
    },
  };
}

await launchScreen(async () => withBug(await openStudy({ file })), "this needs a terminal");
