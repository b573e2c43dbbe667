// What the board shows of a question: comments' drawings, a new move, hints and a wrong try.

import type { Arrow, Circle } from "../../../lib/game/comment.ts";
import { drawingsOf } from "../../widgets/notes.ts";
import type { Scene } from "../shared/scene.ts";
import type { Note } from "./shown.ts";
import { type DrillState, gameInView, isOver } from "./state.ts";

/** Looking back, there are comments only when no question is open that they could answer. */
export function notesInView(state: DrillState): readonly Note[] {
  const { back, shown, drill } = state;
  if (back === 0) return shown.notes;
  if (drill.status !== "paused") return [];
  const game = gameInView(state);
  const stop = drill.course!.repertoire.at((game.back() ?? game).position);
  const written = game.node ? stop?.moves.find(({ san }) => san === game.node!.san) : stop;
  return [{ game, comments: written?.comments ?? [] }];
}

function helpOf({ shown }: DrillState): { arrows: Arrow[]; circles: Circle[] } {
  const { game, lesson, hints, verdict } = shown;
  const answer = lesson ?? hints.find((hint) => hint.step === "answer")?.move;
  const tried = verdict?.kind === "wrong" && game.position.parseMove(verdict.san);
  const squares = hints.flatMap((hint) =>
    hint.step === "piece" ? hint.from : hint.step === "square" ? hint.to : []
  );
  const arrows: Arrow[] = [];
  if (tried) arrows.push({ ...tried, color: "red" });
  if (answer) arrows.push({ ...answer.move, color: "blue" });
  return { arrows, circles: answer ? [] : squares.map((square) => ({ square, color: "blue" })) };
}

export function marksOf(state: DrillState): Scene["marks"] {
  const lastMove = gameInView(state).node?.move;
  if (isOver(state)) return { lastMove };
  const help = state.back === 0 ? helpOf(state) : { arrows: [], circles: [] };
  // Help must not be lost among an author's arrows.
  const isHelping = help.arrows.length + help.circles.length > 0;
  return { lastMove, ...isHelping ? help : drawingsOf(notesInView(state).at(-1)?.comments ?? []) };
}
