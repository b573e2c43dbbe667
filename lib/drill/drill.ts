import type { Move } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import type { RepertoireChapter } from "../repertoire/occurrences.ts";
import type { Course, DrillAnswer } from "./card.ts";
import { answerQuestion, giveNextHint } from "./grading.ts";
import { judgeTry, type PuzzleSearch } from "./judge.ts";
import { startNextLine } from "./lines.ts";
import type { Puzzle } from "./puzzle.ts";
import { countNewMovesLeft, countRemaining, makeQueue } from "./queue.ts";
import { reviseDrill } from "./revise.ts";
import type { Schedule } from "./schedule.ts";
import { answerPuzzle, currentAnswer, givePuzzleHint, isInDoubt } from "./solving.ts";
import {
  type DrillEvent,
  type DrillOptions,
  type DrillSnapshot,
  type DrillTally,
  makePlan,
} from "./state.ts";

/**
 * A drill, as a pure state machine. Each step returns a new drill, with the `events` to present and
 * the `answers` to store. A step that does not fit the `status` does nothing.
 *
 * @example
 * ```ts
 * import { parsePgn } from "@tabiya/chess";
 * import { Drill, Repertoire } from "@tabiya/chess/repertoire";
 * import assert from "node:assert/strict";
 *
 * const repertoire = Repertoire.fromGames([parsePgn("1. e4 e5 2. Nf3 *")], { color: "white" });
 * const taught = Drill.start([{ name: "Open games", repertoire }]).play("e4").play("Nf3");
 * assert.equal(taught.status, "paused");
 * assert.equal(taught.next().play("d4").answers[0].grade, "again");
 * ```
 */
export class Drill {
  readonly #state: DrillSnapshot;

  private constructor(state: DrillSnapshot) {
    this.#state = state;
  }

  /** Plays up to the first question. What is overdue comes first, and new moves last. */
  static start(courses: readonly Course[], options: DrillOptions = {}): Drill {
    const plan = makePlan(courses, options);
    return new Drill(startNextLine({
      plan,
      queue: makeQueue(plan),
      lineCount: 0,
      taught: new Map(),
      tally: { shown: 0, good: 0, hard: 0, again: 0 },
      events: [],
      answers: [],
    }));
  }

  /** Whether it waits for a move, has `paused` at the end of a line, or has nothing left. */
  get status(): "asking" | "paused" | "finished" {
    const { question, line } = this.#state;
    return question ? "asking" : line ? "paused" : "finished";
  }

  /** The line so far, unless the drill is finished. */
  get game(): Game | undefined {
    return this.#state.line?.game;
  }

  /** What that line belongs to. */
  get course(): Course | undefined {
    return this.#state.line?.course;
  }

  /** The chapter that the line is in, and whose comments it has, unless the course is a book. */
  get chapter(): RepertoireChapter | undefined {
    return this.#state.line?.chapter;
  }

  /** The line with the move that is asked for, if there is a question. It gives the answer away. */
  get solution(): Game | undefined {
    const { question, line } = this.#state;
    return question && (this.puzzle ?? line!).game.graft([question.moves[0].move]);
  }

  /** The puzzle that is being solved, if the question is one. */
  get puzzle(): Puzzle | undefined {
    return this.#state.question?.solving?.puzzle;
  }

  /** What the last step did, in order. */
  get events(): readonly DrillEvent[] {
    return this.#state.events;
  }

  /** What the last step added to the log. Store these before presenting its events. */
  get answers(): readonly DrillAnswer[] {
    return this.#state.answers;
  }

  /** How it has gone so far. */
  get tally(): DrillTally {
    return this.#state.tally;
  }

  /** How many cards have still to be shown or recalled. */
  get remaining(): number {
    return countRemaining(this.#state.queue);
  }

  /** Answers the question. An illegal move is an event, not an error. A move in doubt is wrong. */
  play(move: Move | string): Drill {
    return this.#step(
      "asking",
      (state) => (this.puzzle ? answerPuzzle : answerQuestion)(state, move),
    );
  }

  /** Whether only a search can grade a move: it is a try at a puzzle, and not the answer or mate. */
  isInDoubt(move: Move | string): boolean {
    return isInDoubt(this.#state, move);
  }

  /**
   * Answers as `play` does, but searches a move in doubt, and accepts it unless it is clearly
   * worse.
   */
  async judge(move: Move | string, search: PuzzleSearch): Promise<Drill> {
    if (!this.isInDoubt(move)) return this.play(move);
    const game = this.game!;
    const tried = typeof move === "string" ? game.position.parseMove(move) : move;
    const verdict = await judgeTry(game, currentAnswer(this.#state).move, tried, search);
    return this.#step("asking", (state) => answerPuzzle(state, move, verdict));
  }

  /** Gives the next hint. */
  hint(): Drill {
    return this.#step("asking", this.puzzle ? givePuzzleHint : giveNextHint);
  }

  /** Goes on after the end of a line. */
  next(): Drill {
    return this.#step("paused", startNextLine);
  }

  /**
   * Counts the moves that a later schedule has learned against the daily cap, so that drills which
   * run at the same time share the cap. The open question stays.
   */
  recount(schedule: Schedule): Drill {
    const { plan, queue } = this.#state;
    const newMovesLeft = Math.min(queue.newMovesLeft, countNewMovesLeft(plan.newMoves, schedule));
    return new Drill({
      ...this.#state,
      queue: { ...queue, newMovesLeft },
      events: [],
      answers: [],
    });
  }

  /**
   * Goes on with courses that have been edited, or with a schedule that has other pauses. The tally
   * stays, and so do the line and its question, unless they have gone.
   */
  revise(courses: readonly Course[], changes: DrillOptions = {}): Drill {
    const plan = makePlan(courses, { ...this.#state.plan, ...changes });
    return new Drill(reviseDrill(this.#state, plan));
  }

  #step(status: Drill["status"], change: (state: DrillSnapshot) => DrillSnapshot): Drill {
    const cleared = { ...this.#state, events: [], answers: [] };
    return new Drill(this.status === status ? change(cleared) : cleared);
  }
}
