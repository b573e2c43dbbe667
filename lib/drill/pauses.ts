// What a learner has set aside. Each pausing and resuming is an entry in a log, and the latest entry
// for a chapter, a line or a move decides. So two logs merge by being put together.

import type { Color } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import { formatRoute, gameToRoute } from "../repertoire/occurrences.ts";
import { type Card, cardToLine, type Course, makeCard } from "./card.ts";
import { chapterLabel, type ChapterMark, findMarkedChapter, markChapter } from "./chapters.ts";

/**
 * What can be paused. A `line` is its last move, of either side, and all that can be reached only
 * through it. A `move` is skipped by itself: the drill plays it, and goes on.
 */
export type PauseTarget =
  | ({ readonly kind: "chapter" } & ChapterMark)
  | ({ readonly kind: "line" | "move"; readonly color: Color } & Card);

/** One pausing or resuming. */
export type PauseEntry = PauseTarget & {
  /** The time in milliseconds since 1970. */
  readonly at: number;
  /** It is false for a resuming. */
  readonly isPaused: boolean;
};

/** A pause that is in force in a course. */
export interface Pause {
  readonly course: Course;
  readonly target: PauseTarget;
  /** A chapter's number as it is now, or else the id of the move. */
  readonly key: number | string;
  /** A chapter's name as it is now, or else the moves with their numbers. */
  readonly name: string;
}

export const chapterToTarget = (course: Course, number: number): PauseTarget => (
  { kind: "chapter", ...markChapter(course, number) }
);

/** `line` stands after the move that is meant. */
export function lineToTarget(
  kind: "line" | "move",
  course: Course,
  line: Game,
): PauseTarget & Card {
  const card = makeCard(line.back()!, line.node!.san, course.name);
  return { kind, color: course.repertoire.color, ...card };
}

export function hasLastMove({ repertoire }: Course, line: Game): boolean {
  const stop = line.node && repertoire.at(line.back()!.position);
  return stop?.moves.some(({ san }) => san === line.node!.san) ?? false;
}

function locateTarget(course: Course, target: PauseTarget): Pause | undefined {
  if (target.kind === "chapter") {
    const chapter = findMarkedChapter(course, target);
    return chapter && { course, target, key: chapter.number, name: chapterLabel(chapter) };
  }
  const { repertoire, puzzles } = course;
  if (target.color !== repertoire.color || (puzzles && target.kind === "line")) return undefined;
  const line = cardToLine(target);
  if (!hasLastMove(course, line)) return undefined;
  return { course, target, key: target.id, name: formatRoute(gameToRoute(line)) };
}

/** Lists the pauses that are in force in a course. `log` has the oldest entry first. */
export function listPauses(course: Course, log: readonly PauseEntry[] = []): Pause[] {
  const standing = new Map<string, Pause>();
  for (const { at: _at, isPaused, ...target } of log) {
    const pause = locateTarget(course, target);
    if (!pause) continue;
    if (isPaused) standing.set(`${target.kind} ${pause.key}`, pause);
    else standing.delete(`${target.kind} ${pause.key}`);
  }
  return [...standing.values()];
}
