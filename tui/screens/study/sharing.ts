// Taking a game elsewhere: to the clipboard, a file, a repertoire or another screen.

import { counted } from "../../../lib/core/format.ts";
import { type Color, opponentOf, sideName } from "../../../lib/core/types.ts";
import type { Game } from "../../../lib/game/game.ts";
import { currentLineAsGame } from "../../../lib/game/lines.ts";
import { makePgn } from "../../../lib/pgn/write.ts";
import { notice, problem, withEffects } from "../screen.ts";
import { rememberRepertoire } from "../shared/remember.ts";
import { whenSaved } from "./saving.ts";
import {
  currentChapter,
  currentGame,
  hasUnsavedWork,
  type LineAddition,
  type RepertoireChoice,
  type StudyAction,
  type StudyChange,
  type StudyState,
} from "./state.ts";

function copyText(what: string, makeText: (game: Game) => string): StudyChange {
  return (state) => (
    {
      state,
      effects: [{ kind: "copy", text: makeText(currentGame(state)) }, notice(`Copied ${what}.`)],
    }
  );
}

function describeAddition({ name }: RepertoireChoice, { added, rival }: LineAddition): string {
  if (added === 0) return `${name} has this line already.`;
  const rivalNote = rival ? ` It also has ${rival} there, and a drill will take either.` : "";
  return `Added ${counted(added, "move")} to ${name}.${rivalNote}`;
}

function rememberOpenFile(color: Color): StudyChange {
  return whenSaved((state, context) =>
    rememberRepertoire<StudyState>(state.file.path!, color)(state, context)
  );
}

const askOwner: StudyChange = (state) => {
  const { orientation } = currentChapter(state);
  const choices = [orientation, opponentOf(orientation)].map((color) => (
    { title: `For ${sideName(color)}`, run: rememberOpenFile(color) }
  ));
  const text = `${hasUnsavedWork(state) ? "It is saved first. " : ""}Drills pick up later edits.`;
  return {
    state,
    effects: [{ kind: "menu", title: "Make this file a repertoire", text, choices }],
  };
};

function addLineTo(repertoire: RepertoireChoice): StudyChange {
  return (state) => {
    const run = async (send: (change: StudyChange) => void): Promise<void> => {
      // The open file has the line already, or will have once it is saved.
      if (state.file.isAt(state.services.resolvePath(repertoire.source))) {
        return send(rememberOpenFile(repertoire.color));
      }
      const addition = await state.services.addLine(repertoire, currentGame(state));
      send(withEffects(notice(describeAddition(repertoire, addition))));
    };
    return { state, effects: [{ kind: "task", run }] };
  };
}

function askNewRepertoire(color: Color): StudyChange {
  return withEffects({
    kind: "question",
    title: `The file for your repertoire as ${sideName(color)}`,
    initial: `${color}.pgn`,
    onAnswer(answer) {
      const source = answer.trim();
      return source ? addLineTo({ name: source, source, color }) : withEffects();
    },
  });
}

const askRepertoire: StudyChange = (state) => {
  const { game, orientation } = currentChapter(state);
  if (!game.node) return { state, effects: [problem("Go to the last move of the line first.")] };
  async function run(send: (change: StudyChange) => void): Promise<void> {
    const known = await state.services.repertoires();
    const choicesFor = (color: Color) =>
      known.filter((entry) => entry.color === color)
        .map((entry) => ({
          title: entry.name,
          detail: `for ${sideName(color)}`,
          run: addLineTo(entry),
        }));
    const colors = [orientation, opponentOf(orientation)];
    const newChoices = colors.map((color) => (
      { title: `A new repertoire for ${sideName(color)}…`, run: askNewRepertoire(color) }
    ));
    const title = "Add the line up to this move to";
    send(
      withEffects({ kind: "menu", title, choices: [...colors.flatMap(choicesFor), ...newChoices] }),
    );
  }
  return { state, effects: [{ kind: "task", run }] };
};

function appendGameTo(path: string): StudyChange {
  return (state) => {
    const run = async (send: (change: StudyChange) => void): Promise<void> => {
      await state.services.appendGame(path, currentGame(state));
      send(withEffects(notice(`Added a copy of this game to ${path}.`)));
    };
    return { state, effects: path ? [{ kind: "task", run }] : [] };
  };
}

const openReview: StudyChange = (state) => ({
  state,
  effects: [{ kind: "open", destination: { screen: "review", game: currentGame(state) } }],
});

const playFromHere: StudyChange = (state) => {
  const { game, orientation: side } = currentChapter(state);
  return { state, effects: [{ kind: "open", destination: { screen: "play", game, side } }] };
};

export const SHARING_ACTIONS: readonly StudyAction[] = [
  { title: "Add this line to a repertoire…", run: askRepertoire },
  { title: "Make this file a repertoire…", run: askOwner },
  { title: "Review this game", key: "ctrl+r", label: "review", run: openReview },
  { title: "Play from here", run: playFromHere },
  { title: "Copy FEN", run: copyText("the FEN", (game) => game.position.toFen()) },
  { title: "Copy PGN", run: copyText("the game", makePgn) },
  {
    title: "Copy the line up to this move",
    run: copyText("the line", (game) => makePgn(currentLineAsGame(game))),
  },
  {
    title: "Add a copy of this game to a file…",
    run: withEffects({
      kind: "question",
      title: "The file to add this game to",
      onAnswer: (path) => appendGameTo(path.trim()),
    }),
  },
];
