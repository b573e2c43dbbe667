// The state of the drill screen. The drill answers at once, but the screen plays its moves out one
// by one, so the state holds both the drill and a display that lags behind it.

import type { CourseFiles } from "../../../lib/app/course_files.ts";
import { attempt, ChessError } from "../../../lib/core/error.ts";
import { counted } from "../../../lib/core/format.ts";
import type { Course, DrillAnswer, Grade } from "../../../lib/drill/card.ts";
import type { ChapterMark } from "../../../lib/drill/chapters.ts";
import type { Drill } from "../../../lib/drill/drill.ts";
import type { PuzzleSearch } from "../../../lib/drill/judge.ts";
import type { PauseTarget } from "../../../lib/drill/pauses.ts";
import type { Puzzle } from "../../../lib/drill/puzzle.ts";
import type { Outlook } from "../../../lib/drill/report.ts";
import type { Schedule } from "../../../lib/drill/schedule.ts";
import type { DrillEvent, DrillHint, DrillMode } from "../../../lib/drill/state.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { Book } from "../../../lib/openings/book.ts";
import type { Opening } from "../../../lib/openings/opening_list.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import type { WrittenMove } from "../../../lib/repertoire/graph.ts";
import type { MoveEntry } from "../shared/move_entry.ts";

export interface DrillServices {
  /** Searches a try at a puzzle. */
  readonly judge: PuzzleSearch;
  schedule(): Schedule;
  /** The answers are on the disk when this returns, and so before the next frame is drawn. */
  record(answers: readonly DrillAnswer[]): void;
  setPaused(target: PauseTarget, isPaused: boolean): void;
  close(): void | Promise<void>;
}

/** What is drilled, and what was known of it when the screen opened. */
export interface DrillInput {
  readonly courses: readonly Course[];
  /** The only chapter to drill. */
  readonly chapter?: ChapterMark;
  readonly schedule: Schedule;
  readonly openings: Openings;
  readonly book?: Book;
  readonly prefersBook?: boolean;
  readonly bookDescription?: string;
  /** Gives the replies of another source, by its name. */
  readonly loadReplies?: (
    name: string,
    courses: readonly Course[],
  ) => Promise<Pick<DrillInput, "book" | "prefersBook" | "bookDescription">>;
  readonly files?: CourseFiles;
  /** Reads the courses again, or gives nothing if none of these files has been saved since. */
  readonly reload?: (files: CourseFiles) => Promise<Partial<DrillInput> | undefined>;
  readonly seed: number;
  /** The opening that was taken for a name that the user gave. */
  readonly opening?: Opening;
}

export interface DrillSettings {
  readonly mode: DrillMode;
  /** The daily cap. */
  readonly newMoves: number;
}

/** A line that has been begun. Its grades are keyed by the ply of the move that was asked. */
export interface PlayedLine {
  readonly course: Course;
  /** The line as far as the drill has played it, which may be further than the board shows. */
  readonly game: Game;
  readonly grades: ReadonlyMap<number, Grade>;
}

export interface DrillState extends DrillSettings {
  readonly input: DrillInput;
  readonly log: AnswerLog;
  readonly judge: PuzzleSearch;
  /** The input's courses, narrowed to its chapter. */
  readonly courses: readonly Course[];
  readonly drill: Drill;
  readonly display: DrillDisplay;
  /** What the drill has done and the screen has yet to show. */
  readonly queuedEvents: readonly DrillEvent[];
  readonly entry: MoveEntry;
  /** The try at a puzzle that is being searched, in SAN. */
  readonly judged?: string;
  /** How many moves the learner has stepped back to look. */
  readonly pliesBack: number;
  /** The page shown of comments that overflow the panel. It wraps around. */
  readonly commentPage: number;
  readonly isFlipped: boolean;
  /** The lines begun so far. The last is the current one. */
  readonly lines: readonly PlayedLine[];
  /** The ids of each course's cards, and of the cards that have been learned. */
  readonly cards: ReadonlyMap<Course, ReadonlySet<string>>;
  readonly learned: ReadonlySet<string>;
  /** A game for each missed question, ending with the right move. */
  readonly missed: readonly Game[];
  /** Says why some answers are not on the disk, until they are. */
  readonly saveError?: string;
  /** It is set once the drill has finished. */
  readonly outlook?: Outlook;
  /** The index of the selected choice in the summary. */
  readonly selected: number;
}

export const isFinished = ({ drill }: DrillState): boolean => drill.status === "finished";

/** Returns the line as far as the board shows it. */
export function gameInView({ display, pliesBack }: DrillState): Game {
  let { game } = display;
  for (let step = 0; step < pliesBack; step++) game = game.back() ?? game;
  return game;
}

/** The comments on the last move of `game`. */
export interface MoveNote {
  readonly game: Game;
  readonly comments: readonly string[];
}

/** What the drill's events have put on the screen so far. */
interface DrillDisplay {
  readonly game: Game;
  /** The comments on the learner's last move, and on the moves since. */
  readonly notes: readonly MoveNote[];
  /** How the learner's last try went. */
  readonly verdict?:
    | { readonly kind: "right"; readonly game: Game }
    | Extract<DrillEvent, { kind: "wrong" | "other" | "refuted" }>;
  /** The puzzle whose first move is asked for, and the end of one. */
  readonly puzzle?: Puzzle;
  readonly solved?: Extract<DrillEvent, { kind: "solved" }>;
  /** The new move that is to be played. */
  readonly lesson?: WrittenMove;
  readonly hints: readonly DrillHint[];
}

export const createDisplay = (game: Game): DrillDisplay => ({ game, notes: [], hints: [] });

export function applyEvent(display: DrillDisplay, event: DrillEvent): DrillDisplay {
  switch (event.kind) {
    case "line":
      return { ...createDisplay(event.game), notes: [event] };
    case "move": {
      const { game, by } = event;
      return by === "learner"
        ? { ...createDisplay(game), notes: [event], verdict: { kind: "right", game } }
        : { ...display, game, notes: [...display.notes, event] };
    }
    case "new":
      return { ...display, lesson: event.move };
    case "puzzle":
      return { ...display, puzzle: event.puzzle };
    case "solved":
      return { ...display, solved: event };
    case "refuted":
    case "wrong":
    case "other":
      return { ...display, verdict: event };
    case "hint": {
      const others = display.hints.filter(({ step }) => step !== event.hint.step);
      return { ...display, hints: [...others, event.hint] };
    }
    case "refused":
      return display;
  }
}

/** Saves answers. Those that cannot be saved wait, in order, for the next try. */
export class AnswerLog {
  readonly #services: DrillServices;
  #waiting: readonly DrillAnswer[] = [];

  constructor(services: DrillServices) {
    this.#services = services;
  }

  /** Returns a message when the answers could not be saved. */
  save(answers: readonly DrillAnswer[] = []): string | undefined {
    const all = [...this.#waiting, ...answers];
    const fault = attempt(() => this.#services.record(all));
    this.#waiting = fault instanceof ChessError ? all : [];
    if (!(fault instanceof ChessError)) return undefined;
    return `${counted(all.length, "answer is", "answers are")} not saved: ${fault.message}`;
  }

  schedule(): Schedule {
    return this.#services.schedule();
  }

  setPaused(target: PauseTarget, isPaused: boolean): void {
    this.#services.setPaused(target, isPaused);
  }

  close(): void | Promise<void> {
    this.save();
    return this.#services.close();
  }
}
