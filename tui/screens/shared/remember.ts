// Remembering a file as a repertoire, from any screen, and asking about its stray side lines.

import type { AddedRepertoire } from "../../../lib/app/repertoires/edit.ts";
import { type Color, sideName } from "../../../lib/core/types.ts";
import { describeStrayLine, type StrayLine } from "../../../lib/repertoire/strays.ts";
import { type Change, notice, type Task, withEffects } from "../screen.ts";

export interface RememberingServices {
  /** Adds a file to the list of repertoires, or adds to the lines that are left out of it. */
  remember(
    file: string,
    color: Color,
    leaveOut?: readonly string[],
  ): Promise<Pick<AddedRepertoire, "entry" | "strays">>;
}

/** `onChange` runs each time that the list has changed. */
export function rememberRepertoire<State extends { readonly services: RememberingServices }>(
  file: string,
  color: Color,
  onChange: Change<State> = withEffects(),
): Change<State> {
  function askAbout([stray, ...later]: readonly StrayLine[]): Change<State> {
    if (!stray) return withEffects();
    return withEffects({
      kind: "menu",
      title: "A stray side line?",
      text: `${describeStrayLine(stray)}.`,
      choices: [
        { title: "Leave it out", detail: "the file stays as it is", run: add(stray, later) },
        { title: "Keep it", detail: "you play both", run: askAbout(later) },
      ],
    });
  }

  function add(unwanted?: StrayLine, later?: readonly StrayLine[]): Change<State> {
    return (state) => {
      const run: Task<State>["run"] = async (send) => {
        const { entry, strays } = await state.services.remember(
          file,
          color,
          unwanted && [unwanted.line],
        );
        const text = unwanted
          ? `${unwanted.line} is left out of ${entry.name}.`
          : `Remembered as ${entry.name}, for ${sideName(color)}.`;
        send(withEffects(notice(text)));
        send(onChange);
        send(askAbout(later ?? strays));
      };
      return { state, effects: [{ kind: "task", run }] };
    };
  }
  return add();
}
