// All that a drill is made from, on the screen or a line at a time.

import { loadOpenings } from "../../../lib/app/openings.ts";
import { ChessError } from "../../../lib/core/error.ts";
import { dayNumber } from "../../../lib/drill/schedule.ts";
import type { DrillMode } from "../../../lib/drill/state.ts";
import { DrillProgress } from "../../../lib/host/sqlite/progress/progress.ts";
import { MoveStatistics } from "../../../lib/openings/statistics.ts";
import type { DrillInput } from "../../screens/drill/state.ts";
import { chosenCourses, type Scope } from "./courses.ts";

const UNREADABLE = "no repertoire can be read: tabiya repertoire list says why";

export interface Options extends Scope {
  readonly mode?: DrillMode;
  readonly new?: number;
  readonly seed?: number;
}

export interface Gathered extends DrillInput {
  /** It is open, and the caller's to close. */
  readonly progress: DrillProgress;
}

export async function gather(name: string | undefined, options: Options): Promise<Gathered> {
  const openings = await loadOpenings(options.openings);
  const progress = await DrillProgress.open();
  try {
    const courses = await chosenCourses(name, options, progress);
    if (courses.length === 0) throw new ChessError("file-error", UNREADABLE);
    const schedule = progress.schedule();
    const seed = options.seed ?? dayNumber(schedule.today);
    return { progress, courses, schedule, seed, openings, book: await MoveStatistics.masters() };
  } catch (error) {
    progress.close();
    throw error;
  }
}
