// Getting a drill ready: which courses it has, and what the learner knows of them.

import { ChessError } from "../core/error.ts";
import { type OnFault, RemediableError } from "../core/fault.ts";
import type { Color } from "../core/types.ts";
import type { Course } from "../drill/card.ts";
import { type Agenda, makeAgenda } from "../drill/report.ts";
import { dayNumber, type Schedule } from "../drill/schedule.ts";
import { Game } from "../game/game.ts";
import { DrillProgress } from "../host/sqlite/progress/progress.ts";
import { listRepertoires } from "../host/sqlite/registry.ts";
import type { Openings } from "../openings/openings.ts";
import { MoveStatistics } from "../openings/statistics.ts";
import { readRecord } from "./games.ts";
import { movesInput } from "./inputs.ts";
import { findOpening, loadOpenings } from "./openings.ts";
import { loadRepertoires, loadStarters } from "./repertoires/resolve.ts";

/** Which part of which repertoires is drilled. */
export interface DrillScope {
  /** A remembered name, a file, a starter or `masters`. The default is all that are remembered. */
  readonly repertoire?: string;
  readonly color?: Color;
  /** Takes only what follows these moves, which start from `fen` if that is given. */
  readonly line?: string;
  readonly fen?: string;
  /** Takes only what follows the opening of this name. */
  readonly opening?: string;
  /** Lists of opening names, in place of the bundled ones. */
  readonly openings?: readonly string[];
  readonly depth?: number;
  readonly share?: number;
  /** Takes only the cards that were made of mistakes. */
  readonly mistakes?: boolean;
  /** Decides the opponent's replies. The default changes with the date. */
  readonly seed?: number;
}

/** All that a drill is made from. */
export interface PreparedDrill {
  /** The file is open, and is the caller's to close. */
  readonly progress: DrillProgress;
  readonly courses: readonly Course[];
  readonly schedule: Schedule;
  readonly seed: number;
  readonly openings: Openings;
  readonly book: MoveStatistics;
  /** Set if the courses are the starters, because no repertoire is remembered. */
  readonly isStarters: boolean;
}

async function findStart({ line, opening, openings, fen }: DrillScope): Promise<Game | undefined> {
  if (opening !== undefined) {
    return Game.start().graft(findOpening(await loadOpenings(openings), opening).moves);
  }
  if (line === undefined && fen === undefined) return undefined;
  const { game, error } = (await readRecord(movesInput(line ?? "", fen))).read();
  if (error) throw new ChessError("invalid-argument", `the line is not legal: ${error.message}`);
  return game;
}

/** Mistakes join the repertoires, unless one repertoire or one line was asked for. */
async function chooseCourses(
  scope: DrillScope,
  progress: DrillProgress,
  onFault: OnFault,
): Promise<Pick<PreparedDrill, "courses" | "isStarters">> {
  const { repertoire: name, color, depth, share } = scope;
  const readLessons = (): Course[] =>
    progress.lessons().filter(({ repertoire }) => !color || repertoire.color === color);
  if (scope.mistakes) {
    const courses = readLessons();
    if (courses.length > 0) return { courses, isStarters: false };
    throw new RemediableError("invalid-data", "there are no mistakes", "add-cards");
  }
  const part = { color, depth, share, from: await findStart(scope) };
  const isStarters = name === undefined &&
    !(await listRepertoires()).some((entry) => !color || entry.color === color);
  const repertoires =
    await (isStarters ? loadStarters(part, onFault) : loadRepertoires(name, part, onFault));
  const lessons = name === undefined && !part.from ? readLessons() : [];
  return { courses: [...lessons, ...repertoires], isStarters };
}

export async function prepareDrill(scope: DrillScope, onFault: OnFault): Promise<PreparedDrill> {
  const openings = await loadOpenings(scope.openings);
  const progress = await DrillProgress.open();
  try {
    const chosen = await chooseCourses(scope, progress, onFault);
    if (chosen.courses.length === 0) {
      throw new ChessError(
        "file-error",
        "no repertoire can be read: tabiya repertoire list says why",
      );
    }
    const schedule = progress.schedule();
    const seed = scope.seed ?? dayNumber(schedule.today);
    return { ...chosen, progress, schedule, seed, openings, book: await MoveStatistics.masters() };
  } catch (error) {
    progress.close();
    throw error;
  }
}

/** Says what today's drill would hold, under a cap of so many new moves. */
export async function readAgenda(newMoves: number, onFault: OnFault): Promise<Agenda> {
  using progress = await DrillProgress.open();
  const { courses } = await chooseCourses({}, progress, onFault);
  return makeAgenda(courses, progress.schedule(), newMoves);
}
