// The data of a drill: its options, the events that it reports, and the state that its steps
// change.
//
// A step is a pure function from one `DrillSnapshot` to the next. lines.ts plays up to a question,
// grading.ts answers it, or solving.ts if it is a puzzle, and queue.ts keeps the cards that are left.

import { ChessError, quote, requireInteger } from "../core/error.ts";
import type { Role, Square } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import type { Book } from "../openings/book.ts";
import type { PreparedMove, RepertoireStop, WrittenMove } from "../repertoire/graph.ts";
import type { RepertoireChapter } from "../repertoire/occurrences.ts";
import type { Course, DrillAnswer } from "./card.ts";
import { measureFrequencies } from "./frequency.ts";
import type { Puzzle } from "./puzzle.ts";
import type { CardQueue, LineGoal } from "./queue.ts";
import type { Schedule } from "./schedule.ts";
import { makeSyllabus, type Syllabus } from "./syllabus.ts";

/**
 * `due` asks only for what is due or new, and `lines` for every move of the lines that hold those.
 * `cram` asks for everything, and leaves the schedule alone.
 */
export type DrillMode = "due" | "lines" | "cram";

/** How to drill. */
export interface DrillOptions {
  /** What is known already. Without it, every move is new. */
  readonly schedule?: Schedule;
  /** What is asked; `due` by default. */
  readonly mode?: DrillMode;
  /** How many new moves a day, those already learned today included; 20 by default. */
  readonly newMoves?: number;
  /** Decides between replies; 0 by default. */
  readonly seed?: number;
  /** Weighs the replies that a repertoire leaves equal, as PGN does, and so orders the new moves. */
  readonly book?: Book;
  /** Lets `book` overrule a repertoire's own weights too; false by default. */
  readonly prefersBook?: boolean;
}

export const DRILL_MODES: readonly DrillMode[] = ["due", "lines", "cram"];
export const NEW_MOVES_A_DAY = 20;

/** What stays the same throughout a drill. */
export interface DrillPlan extends Required<Omit<DrillOptions, "book">> {
  readonly courses: readonly Course[];
  readonly book?: Book;
  readonly syllabi: ReadonlyMap<Course, Syllabus>;
  /** The card of each of the learner's own moves that may be asked. */
  readonly ids: ReadonlyMap<PreparedMove, string>;
  /** How often each of a course's moves is met. It is measured when a new move is first wanted. */
  frequencies(course: Course): ReadonlyMap<PreparedMove, number>;
}

export function makePlan(courses: readonly Course[], options: DrillOptions): DrillPlan {
  const { mode = "due", newMoves = NEW_MOVES_A_DAY, seed = 0, book, prefersBook = false } = options;
  if (!DRILL_MODES.includes(mode)) {
    throw new ChessError("invalid-argument", `there is no mode ${quote(String(mode))}`);
  }
  requireInteger("the number of new moves", newMoves, 0, Infinity);
  requireInteger("the seed", seed, 0, Number.MAX_SAFE_INTEGER);
  const schedule: Schedule = options.schedule ?? { today: "1970-01-01", cards: new Map() };
  const syllabi = new Map(courses.map((course) => [course, makeSyllabus(course, schedule.pauses)]));
  const ids = new Map([...syllabi.values()].flatMap(({ ids }) => [...ids]));
  const measured = new Map<Course, ReadonlyMap<PreparedMove, number>>();
  function frequencies(course: Course): ReadonlyMap<PreparedMove, number> {
    if (!measured.has(course)) {
      measured.set(course, measureFrequencies(course.repertoire, { book, prefersBook }));
    }
    return measured.get(course)!;
  }
  return { courses, schedule, mode, newMoves, seed, book, prefersBook, syllabi, ids, frequencies };
}

/** Help with a move, in the order in which it is given. The last two steps count as a miss. */
export type DrillHint =
  | { readonly step: "comment"; readonly comments: readonly string[] }
  | { readonly step: "piece"; readonly role: Role; readonly from: Square }
  | { readonly step: "square"; readonly to: Square }
  | { readonly step: "answer"; readonly move: WrittenMove };

/**
 * One thing that happened in a step of a drill. Comments that come with a question have its answer
 * blanked out. Later versions may add kinds.
 */
export type DrillEvent =
  /** A line begins where `game` stands. `comments` open its chapter. */
  | { readonly kind: "line"; readonly game: Game; readonly comments: readonly string[] }
  /**
   * A move was played, and `game` stands after it. The `drill` plays the learner's moves that are
   * not due.
   */
  | {
    readonly kind: "move";
    readonly game: Game;
    readonly by: "learner" | "opponent" | "drill";
    readonly comments: readonly string[];
  }
  /** A new move is shown, to be played by hand. */
  | { readonly kind: "new"; readonly move: WrittenMove }
  /** The input is not a legal move. That does not count as a miss. */
  | { readonly kind: "refused"; readonly error: ChessError }
  /** The move is prepared too, but another is asked for. */
  | { readonly kind: "other"; readonly san: string }
  /** The move is not prepared. `comments` are the repertoire's warning against it, if it has one. */
  | { readonly kind: "wrong"; readonly san: string; readonly comments: readonly string[] }
  /** A puzzle is set. Even a new one is asked, and not shown. */
  | { readonly kind: "puzzle"; readonly puzzle: Puzzle; readonly isNew: boolean }
  /** A try at a puzzle is wrong. `harm` follows the move's name: `allows mate in 1`. */
  | { readonly kind: "refuted"; readonly san: string; readonly harm: string }
  /** A puzzle is over. `solution` is its own line, if the learner found another that is as good. */
  | { readonly kind: "solved"; readonly solution?: string; readonly reason: string }
  /** Help was asked for, or the second try was wrong too. */
  | { readonly kind: "hint"; readonly hint: DrillHint };

/** Tells when to call `recount`, since another drill may have used up the day's new moves. */
export function showsNewMove({ events }: { readonly events: readonly DrillEvent[] }): boolean {
  return events.some((event) => event.kind === "new" || (event.kind === "puzzle" && event.isNew));
}

/** How a drill has gone so far. */
export interface DrillTally {
  /** New moves shown. */
  readonly shown: number;
  /** Moves recalled without help. */
  readonly good: number;
  /** Moves recalled after a hint. */
  readonly hard: number;
  /** Moves missed. */
  readonly again: number;
}

/** The line that is being played. */
export interface DrillLine {
  readonly course: Course;
  readonly goal: LineGoal;
  /** The stops from a root to the current position. */
  readonly path: readonly RepertoireStop[];
  readonly game: Game;
  /** The chapter whose comments are shown. A book has none. */
  readonly chapter?: RepertoireChapter;
}

/** How far the learner has come with a puzzle. */
interface Solving {
  readonly puzzle: Puzzle;
  /** How many moves of the solution are on the board. */
  readonly made: number;
  /** Whether any of its moves has had a hint. */
  readonly isHelped?: boolean;
  /** Whether the move that is asked for now has had a wrong try. */
  readonly isRetry?: boolean;
}

export interface DrillQuestion {
  /** The moves that are accepted. Hints and misses belong to the first. */
  readonly moves: readonly PreparedMove[];
  readonly hints: number;
  /** Once the question is missed, further tries are only practice. */
  readonly missed: boolean;
  /** The other prepared moves that have been tried, in SAN. */
  readonly credited: readonly string[];
  /** During a puzzle, the line's game goes on, and its path stays at the card. */
  readonly solving?: Solving;
}

export interface DrillSnapshot {
  readonly plan: DrillPlan;
  readonly queue: CardQueue;
  /** The line is undefined once the drill is over. */
  readonly line?: DrillLine;
  /** The question is undefined at the end of a line. */
  readonly question?: DrillQuestion;
  /** How many lines have begun. It seeds the choice of replies. */
  readonly lineCount: number;
  /** How many new moves each course has had. */
  readonly taught: ReadonlyMap<Course, number>;
  readonly tally: DrillTally;
  /** The events and answers are those of the current step alone. */
  readonly events: readonly DrillEvent[];
  readonly answers: readonly DrillAnswer[];
}

export function emitEvent(state: DrillSnapshot, event: DrillEvent): DrillSnapshot {
  return { ...state, events: [...state.events, event] };
}

export function isUnseen({ plan, queue }: DrillSnapshot, move: PreparedMove): boolean {
  return queue.unseen.has(plan.ids.get(move)!);
}
