// The part of a course that is drilled: what is left of it once a chapter has been chosen, and the
// paused chapters and lines and the skipped moves have been taken out.

import type { PreparedMove, RepertoireStop } from "../repertoire/graph.ts";
import type { RepertoireChapter } from "../repertoire/occurrences.ts";
import { cardId, type Course } from "./card.ts";
import { listChapters, listWriters } from "./chapters.ts";
import { listPauses, type PauseEntry, type PauseTarget } from "./pauses.ts";

export interface Syllabus {
  /** Where lines start. A chapter's start is one if only a closed chapter leads there. */
  readonly roots: readonly RepertoireStop[];
  /** The moves of both sides that may be played. */
  readonly moves: ReadonlySet<PreparedMove>;
  /** The card of each of those that may be asked. */
  readonly ids: ReadonlyMap<PreparedMove, string>;
  isOpen(chapter: RepertoireChapter): boolean;
}

type MoveTest = (stop: RepertoireStop, move: PreparedMove) => boolean;

interface Reach {
  /** The starts that no earlier one leads to. */
  readonly roots: RepertoireStop[];
  /** Each stop, with the moves from it that pass the test. */
  readonly stops: Map<RepertoireStop, PreparedMove[]>;
}

function findReach(starts: readonly RepertoireStop[], passes: MoveTest): Reach {
  const reach: Reach = { roots: [], stops: new Map() };
  for (const start of starts) {
    if (reach.stops.has(start)) continue;
    reach.roots.push(start);
    const queue = [start];
    for (const stop of queue) {
      if (reach.stops.has(stop)) continue;
      const moves = stop.moves.filter((move) => passes(stop, move));
      reach.stops.set(stop, moves);
      for (const { to } of moves) queue.push(to);
    }
  }
  return reach;
}

/** A chapter that was chosen is drilled even if it is paused. */
export function makeSyllabus(course: Course, log?: readonly PauseEntry[]): Syllabus {
  const { repertoire, chapter: chosen } = course;
  const pauses = listPauses(course, log);
  const keysOf = (kind: PauseTarget["kind"]): Set<number | string> =>
    new Set(pauses.filter(({ target }) => target.kind === kind).map(({ key }) => key));
  const [chapters, lines, skipped] = [keysOf("chapter"), keysOf("line"), keysOf("move")];
  const isOpen = ({ number }: RepertoireChapter): boolean =>
    chosen === undefined ? !chapters.has(number) : number === chosen;

  const isUnpaused: MoveTest = ({ position }, { san }) =>
    lines.size === 0 || !lines.has(cardId(position, san));
  let reach = findReach(repertoire.roots, isUnpaused);
  if (chosen !== undefined || chapters.size > 0) {
    const starts = listChapters(course).filter(isOpen)
      .flatMap(({ start }) => repertoire.at(start) ?? []).filter((stop) => reach.stops.has(stop));
    reach = findReach(
      [...repertoire.roots, ...starts],
      (stop, move) =>
        isUnpaused(stop, move) && listWriters(course, stop.position, move.san).some(isOpen),
    );
  }

  const ids = new Map<PreparedMove, string>();
  for (const [{ position }, moves] of reach.stops) {
    if (position.turn !== repertoire.color) continue;
    for (const move of moves) {
      const id = cardId(position, move.san);
      if (!skipped.has(id)) ids.set(move, id);
    }
  }
  return { roots: reach.roots, moves: new Set([...reach.stops.values()].flat()), ids, isOpen };
}

/** Lists the ids of the cards that a drill of these courses may ask. */
export function listOpenCards(
  courses: readonly Course[],
  log?: readonly PauseEntry[],
): Set<string> {
  return new Set(courses.flatMap((course) => [...makeSyllabus(course, log).ids.values()]));
}
