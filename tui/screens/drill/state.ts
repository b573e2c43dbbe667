import type { Game } from "../../../lib/game/game.ts";
import type { Book } from "../../../lib/openings/book.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import type { DrillAnswer, Grade } from "../../../lib/repertoire/drill/card.ts";
import type { Drill } from "../../../lib/repertoire/drill/drill.ts";
import type { DrillEvent } from "../../../lib/repertoire/drill/events.ts";
import type { Outlook } from "../../../lib/repertoire/drill/outlook.ts";
import type { Course, DrillMode, Schedule } from "../../../lib/repertoire/drill/plan.ts";
import type { MoveEntry } from "../shared/move_entry.ts";
import type { Logbook } from "./logbook.ts";
import type { Shown } from "./shown.ts";

export interface Services {
  schedule(): Schedule;
  /** They are on the disk when it returns, and so before the next frame is. */
  record(answers: readonly DrillAnswer[]): void;
  close(): void;
}

/** What is drilled, and what was known of it when the screen opened. */
export interface Material {
  readonly courses: readonly Course[];
  readonly schedule: Schedule;
  readonly openings: Openings;
  readonly book?: Book;
  readonly seed: number;
}

export interface Manner {
  readonly mode: DrillMode;
  /** The daily cap. */
  readonly newMoves: number;
}

/** A line that has been begun, and how its questions went, by the ply of their moves. */
export interface PlayedLine {
  readonly course: Course;
  /** As far as the drill has played it, which may be further than the board shows. */
  readonly game: Game;
  readonly grades: ReadonlyMap<number, Grade>;
}

export interface DrillState extends Manner {
  readonly material: Material;
  readonly logbook: Logbook;
  readonly drill: Drill;
  /** What the screen shows, which lags behind the drill while moves are played out. */
  readonly shown: Shown;
  /** What the drill has done and the screen has yet to show. */
  readonly coming: readonly DrillEvent[];
  readonly entry: MoveEntry;
  /** How many moves the learner has stepped back to look. */
  readonly back: number;
  /** Of comments that are longer than their room. After the last comes the first. */
  readonly page: number;
  readonly isFlipped: boolean;
  /** The current one is the last. */
  readonly lines: readonly PlayedLine[];
  /** Each course's cards, and those of them that have been shown. */
  readonly cards: ReadonlyMap<Course, ReadonlySet<string>>;
  readonly learned: ReadonlySet<string>;
  /** Each stands after the move that was missed. */
  readonly missed: readonly Game[];
  /** Why some answers are not on the disk, while that is so. */
  readonly unsaved?: string;
  /** Read once the drill is finished. */
  readonly outlook?: Outlook;
  /** Among the ways on from there. */
  readonly selected: number;
}

export const isOver = ({ drill }: DrillState): boolean => drill.status === "finished";

/** The line as far as the board shows it. */
export function gameInView({ shown, back }: DrillState): Game {
  let { game } = shown;
  for (let step = 0; step < back; step++) game = game.back() ?? game;
  return game;
}
