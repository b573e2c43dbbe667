// Taking a game elsewhere: to the clipboard, a file, a repertoire or another screen.

import { counted } from "../../../lib/core/text.ts";
import { type Color, opponentOf, sideName } from "../../../lib/core/types.ts";
import type { Game } from "../../../lib/game/game.ts";
import { lineOf } from "../../../lib/game/trail.ts";
import { makePgn } from "../../../lib/pgn/write.ts";
import { doing } from "../screen.ts";
import type { Addition, RepertoireChoice } from "./services.ts";
import { currentOf, gameOf, type StudyAction, type StudyChange } from "./state.ts";
import { notice, problem } from "./step.ts";

function copying(what: string, textOf: (game: Game) => string): StudyChange {
  return (state) => (
    { state, effects: [{ kind: "copy", text: textOf(gameOf(state)) }, notice(`Copied ${what}.`)] }
  );
}

function report({ name }: RepertoireChoice, { added, rival }: Addition): string {
  if (added === 0) return `${name} has this line already.`;
  const beside = rival ? ` It also has ${rival} there, and a drill will take either.` : "";
  return `Added ${counted(added, "move")} to ${name}.${beside}`;
}

function addingLine(repertoire: RepertoireChoice): StudyChange {
  return (state) => {
    const run = async (send: (change: StudyChange) => void): Promise<void> => {
      const addition = await state.services.addLine(repertoire, gameOf(state));
      send(doing(notice(report(repertoire, addition))));
    };
    return { state, effects: [{ kind: "task", run }] };
  };
}

function askNewRepertoire(color: Color): StudyChange {
  return doing({
    kind: "question",
    title: `The file for your repertoire as ${sideName(color)}`,
    initial: `${color}.pgn`,
    answered(answer) {
      const source = answer.trim();
      return source ? addingLine({ name: source, source, color }) : doing();
    },
  });
}

const repertoireMenu: StudyChange = (state) => {
  const { game, orientation } = currentOf(state);
  if (!game.node) return { state, effects: [problem("Go to the last move of the line first.")] };
  async function run(send: (change: StudyChange) => void): Promise<void> {
    const known = await state.services.repertoires();
    const choicesFor = (color: Color) =>
      known.filter((entry) => entry.color === color)
        .map((entry) => ({
          title: entry.name,
          detail: `for ${sideName(color)}`,
          run: addingLine(entry),
        }));
    const colors = [orientation, opponentOf(orientation)];
    const fresh = colors.map((color) => (
      { title: `A new repertoire for ${sideName(color)}…`, run: askNewRepertoire(color) }
    ));
    const title = "Add the line up to this move to";
    send(doing({ kind: "menu", title, choices: [...colors.flatMap(choicesFor), ...fresh] }));
  }
  return { state, effects: [{ kind: "task", run }] };
};

function appendingTo(path: string): StudyChange {
  return (state) => {
    const run = async (send: (change: StudyChange) => void): Promise<void> => {
      await state.services.files.append(path, gameOf(state));
      send(doing(notice(`Added a copy of this game to ${path}.`)));
    };
    return { state, effects: path ? [{ kind: "task", run }] : [] };
  };
}

function opening(screen: "review" | "play"): StudyChange {
  return (state) => ({
    state,
    effects: [{ kind: "open", destination: { screen, game: gameOf(state) } }],
  });
}

export const SHARING_ACTIONS: readonly StudyAction[] = [
  { title: "Add this line to a repertoire…", run: repertoireMenu },
  { title: "Review this game", key: "ctrl+r", label: "review", run: opening("review") },
  { title: "Play from here", run: opening("play") },
  { title: "Copy FEN", run: copying("the FEN", (game) => game.position.toFen()) },
  { title: "Copy PGN", run: copying("the game", makePgn) },
  {
    title: "Copy the line up to this move",
    run: copying("the line", (game) => makePgn(lineOf(game))),
  },
  {
    title: "Add a copy of this game to a file…",
    run: doing({
      kind: "question",
      title: "The file to add this game to",
      answered: (path) => appendingTo(path.trim()),
    }),
  },
];
