// Which chapter a drill's line is in. Chapters share their first moves, each with comments of its
// own, so the drill settles on one at each question, and shows only what that one says.

import type { PreparedMove } from "../repertoire/graph.ts";
import type { RepertoireChapter } from "../repertoire/occurrences.ts";
import { listWriters, readChapterComments } from "./chapters.ts";
import type { DrillEvent, DrillSnapshot } from "./state.ts";

/**
 * Of the chapters that write the asked move, or else the last one, this takes the one that has most
 * of the line. In a tie the line stays in its chapter, or else takes one that has something to say.
 */
function chooseChapter(
  { plan, line }: DrillSnapshot,
  asked?: PreparedMove,
): RepertoireChapter | undefined {
  const { course, path, chapter: current } = line!;
  const steps = path.flatMap(({ position, moves }, index) => {
    const move = index + 1 < path.length ? moves.find(({ to }) => to === path[index + 1]) : asked;
    return move
      ? { position, san: move.san, writers: listWriters(course, position, move.san) }
      : [];
  });
  const last = steps.at(-1);
  if (!last) return undefined;
  const score = (chapter: RepertoireChapter): number =>
    4 * steps.filter(({ writers }) => writers.includes(chapter)).length +
    2 * Number(chapter === current) +
    Number(readChapterComments(course, chapter, last.position, last.san).length > 0);
  return last.writers.filter(plan.syllabi.get(course)!.isOpen)
    .map((chapter) => ({ chapter, score: score(chapter) }))
    .sort((a, b) => b.score - a.score).at(0)?.chapter;
}

/** Puts the line in a chapter, and gives the step's events that chapter's comments. */
export function settleChapter(state: DrillSnapshot, asked?: PreparedMove): DrillSnapshot {
  const chapter = chooseChapter(state, asked);
  if (!chapter) return state;
  const { course } = state.line!;
  const events = state.events.map((event): DrillEvent => {
    if (event.kind !== "line" && event.kind !== "move") return event;
    const { game } = event;
    const comments = event.kind === "line"
      ? readChapterComments(course, chapter, game.position)
      : readChapterComments(course, chapter, game.back()!.position, game.node!.san);
    return { ...event, comments };
  });
  return { ...state, line: { ...state.line!, chapter }, events };
}

/** Gives a move from the line's end the comments of the line's chapter alone. */
export function withOwnComments({ line }: DrillSnapshot, move: PreparedMove): PreparedMove {
  const { course, chapter, path } = line!;
  if (!chapter) return move;
  return {
    ...move,
    comments: readChapterComments(course, chapter, path.at(-1)!.position, move.san),
  };
}
