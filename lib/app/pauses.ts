// Pausing and resuming outside a drill.

import { ChessError } from "../core/error.ts";
import { ignoreFault, type OnFault } from "../core/fault.ts";
import { sideName } from "../core/types.ts";
import type { Course } from "../drill/card.ts";
import {
  hasLastMove,
  lineToTarget,
  listPauses,
  type Pause,
  type PauseTarget,
} from "../drill/pauses.ts";
import type { Game } from "../game/game.ts";
import { DrillProgress } from "../host/sqlite/progress/progress.ts";
import { formatRoute, gameToRoute } from "../repertoire/occurrences.ts";
import { chooseCourses, type DrillScope, findStart, openingToGame } from "./drill.ts";

export type PauseChange = "pause" | "skip" | "resume";

const misuse = (message: string): ChessError => new ChessError("invalid-argument", message);

/** Finds the course that has a line's last move. For a skip, that must be the learner's own. */
function findLineCourse(courses: readonly Course[], line: Game, change: PauseChange): Course {
  const before = line.back()?.position;
  if (!before) throw misuse("name a chapter, or a line of at least one move");
  const text = formatRoute(gameToRoute(line));
  const having = courses.filter((course) =>
    !(course.puzzles && change === "pause") && hasLastMove(course, line)
  );
  if (having.length === 0) throw misuse(`no repertoire that is drilled has ${text}`);
  if (change === "skip") {
    const own = having.find(({ repertoire }) => repertoire.color === before.turn);
    if (own) return own;
    throw misuse(
      `${text} ends with a move of ${sideName(before.turn)}'s, and only yours can be skipped`,
    );
  }
  if (having.every(({ repertoire }) => repertoire.color === having[0].repertoire.color)) {
    return having[0];
  }
  throw misuse(`both colours have ${text}: name the repertoire, or the colour`);
}

/**
 * Pauses the scope's chapter or line, or skips the line's last move, or takes either back. Returns
 * the pauses that have begun or ended.
 */
export async function changePauses(
  scope: DrillScope,
  change: PauseChange,
  onFault: OnFault,
): Promise<Pause[]> {
  using progress = await DrillProgress.open();
  const whole = { ...scope, line: undefined, fen: undefined, opening: undefined };
  const { courses, chapter } = await chooseCourses(whole, progress, onFault);
  const listStanding = (): Pause[] => {
    const { pauses } = progress.schedule();
    return courses.flatMap((course) => listPauses(course, pauses));
  };
  let isMeant: (pause: Pause) => boolean;
  let target: PauseTarget;
  if (chapter) {
    isMeant = ({ course, key }) => course.name === chapter.source && key === chapter.number;
    target = { kind: "chapter", ...chapter };
  } else {
    const opening = scope.opening && (await chooseCourses(scope, progress, ignoreFault)).opening;
    const line = opening ? openingToGame(opening) : await findStart(scope);
    if (!line) throw misuse("name a chapter or a line");
    const course = findLineCourse(courses, line, change);
    const made = lineToTarget(change === "skip" ? "move" : "line", course, line);
    isMeant = (pause) =>
      pause.course === course && pause.key === made.id &&
      (change === "resume" || pause.target.kind === made.kind);
    target = made;
  }
  if (change !== "resume") progress.setPaused(target, true);
  const meant = listStanding().filter(isMeant);
  if (change !== "resume") return meant;
  if (meant.length === 0) throw misuse("that is not paused: tabiya progress lists what is");
  for (const pause of meant) progress.setPaused(pause.target, false);
  return meant;
}
