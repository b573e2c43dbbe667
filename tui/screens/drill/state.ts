import { attempt, ChessError } from "../../../lib/core/error.ts";
import { counted } from "../../../lib/core/format.ts";
import type { Course, DrillAnswer, Grade } from "../../../lib/drill/card.ts";
import type { Drill } from "../../../lib/drill/drill.ts";
import type { Outlook } from "../../../lib/drill/report.ts";
import type { Schedule } from "../../../lib/drill/schedule.ts";
import type { DrillEvent, DrillHint, DrillMode } from "../../../lib/drill/state.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { Book } from "../../../lib/openings/book.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import type { WrittenMove } from "../../../lib/repertoire/graph.ts";
import type { MoveEntry } from "../shared/move_entry.ts";

export interface DrillServices {
  schedule(): Schedule;
  /** They are on the disk when it returns, and so before the next frame is. */
  record(answers: readonly DrillAnswer[]): void;
  close(): void;
}

/** What is drilled, and what was known of it when the screen opened. */
export interface DrillInput {
  readonly courses: readonly Course[];
  readonly schedule: Schedule;
  readonly openings: Openings;
  readonly book?: Book;
  readonly seed: number;
}

export interface DrillSettings {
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

export interface DrillState extends DrillSettings {
  readonly input: DrillInput;
  readonly log: AnswerLog;
  readonly drill: Drill;
  /** What the screen shows, which lags behind the drill while moves are played out. */
  readonly display: DrillDisplay;
  /** What the drill has done and the screen has yet to show. */
  readonly queuedEvents: readonly DrillEvent[];
  readonly entry: MoveEntry;
  /** How many moves the learner has stepped back to look. */
  readonly pliesBack: number;
  /** Of comments that are longer than their room. After the last comes the first. */
  readonly commentPage: number;
  readonly isFlipped: boolean;
  /** The current one is the last. */
  readonly lines: readonly PlayedLine[];
  /** Each course's cards, and those of them that have been shown. */
  readonly cards: ReadonlyMap<Course, ReadonlySet<string>>;
  readonly learned: ReadonlySet<string>;
  /** Each stands after the move that was missed. */
  readonly missed: readonly Game[];
  /** Why some answers are not on the disk, while that is so. */
  readonly saveError?: string;
  /** Read once the drill is finished. */
  readonly outlook?: Outlook;
  /** Among the ways on from there. */
  readonly selected: number;
}

export const isFinished = ({ drill }: DrillState): boolean => drill.status === "finished";

/** The line as far as the board shows it. */
export function gameInView({ display: shown, pliesBack: back }: DrillState): Game {
  let { game } = shown;
  for (let step = 0; step < back; step++) game = game.back() ?? game;
  return game;
}

// What a drill's events leave on the screen.

/** The comments on the move that led to a place. */
export interface MoveNote {
  readonly game: Game;
  readonly comments: readonly string[];
}

export interface DrillDisplay {
  readonly game: Game;
  /** Since the learner's last move, and with it. */
  readonly notes: readonly MoveNote[];
  /** On the learner's last try. */
  readonly verdict?:
    | { readonly kind: "right"; readonly game: Game }
    | Extract<DrillEvent, { kind: "wrong" | "other" }>;
  /** The new move that is to be played. */
  readonly lesson?: WrittenMove;
  readonly hints: readonly DrillHint[];
}

export const createDisplay = (game: Game): DrillDisplay => ({ game, notes: [], hints: [] });

export function applyEvent(shown: DrillDisplay, event: DrillEvent): DrillDisplay {
  switch (event.kind) {
    case "line":
      return { ...createDisplay(event.game), notes: [event] };
    case "move": {
      const { game, by } = event;
      return by === "learner"
        ? { ...createDisplay(game), notes: [event], verdict: { kind: "right", game } }
        : { ...shown, game, notes: [...shown.notes, event] };
    }
    case "new":
      return { ...shown, lesson: event.move };
    case "wrong":
    case "other":
      return { ...shown, verdict: event };
    case "hint": {
      const others = shown.hints.filter(({ step }) => step !== event.hint.step);
      return { ...shown, hints: [...others, event.hint] };
    }
    case "refused":
      return shown;
  }
}

// The way of answers to the disk. Those that cannot be saved wait, in order, for the next try.

export class AnswerLog {
  readonly #services: DrillServices;
  #waiting: readonly DrillAnswer[] = [];

  constructor(services: DrillServices) {
    this.#services = services;
  }

  /** Returns what went wrong, if anything did. */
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

  close(): void {
    this.save();
    this.#services.close();
  }
}
