// Playing one game out between two players. The rules, a clock, adjudication or a player's failure
// may end it. A player is foreign code: it may throw, play an illegal move, or never answer.

import { makePause, yieldToEventLoop } from "../core/async.ts";
import { attempt, ChessError } from "../core/error.ts";
import { negateScore, scoreForReplier } from "../core/score.ts";
import { type Color, opponentOf, type Score, sideName } from "../core/types.ts";
import type { Clocks } from "../engine/analyser.ts";
import type { ChosenMove, Player } from "../engine/player.ts";
import { type CommentPart, makeClock, makeComment } from "../game/comment.ts";
import { declareOutcome, Game } from "../game/game.ts";
import { NO_ENDING } from "../game/tags.ts";
import { findPeriod, type TimeControl } from "../game/time_control.ts";
import { declareTimeout, type Timeline } from "../game/timeline.ts";
import { seenBy } from "../review/scoring.ts";
import type { EndReason } from "../rules/endings.ts";
import { COLORS } from "../rules/names.ts";
import type { Position } from "../rules/position.ts";
import { adjudicate, type Adjudication } from "./adjudication.ts";
import { MatchClock, type TimeControls, timeControlsToTags } from "./clock.ts";

/**
 * The clock is polled, in milliseconds, since it is the caller's and need not keep a timer's pace.
 */
const CLOCK_POLL_INTERVAL = 50;

interface AskOptions {
  readonly isOverdue?: () => boolean;
  readonly signal?: AbortSignal;
}

async function catchFailure<T>(ask: () => T | Promise<T>): Promise<T | Error> {
  try {
    return await ask();
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
}

/**
 * Returns the player's answer, or an error that says why there is none. Only the signal rejects.
 */
async function askPlayer<T>(
  ask: () => T | Promise<T>,
  { isOverdue, signal }: AskOptions,
): Promise<T | Error> {
  if (!isOverdue && !signal) return await catchFailure(ask);
  signal?.throwIfAborted();
  let giveUp!: () => void;
  const timeout = new Promise<Error>((resolve) => {
    giveUp = () => resolve(new Error("it did not answer in time"));
  });
  const timer = isOverdue && setInterval(() => isOverdue() && giveUp(), CLOCK_POLL_INTERVAL);
  signal?.addEventListener("abort", giveUp);
  const answer = await Promise.race([catchFailure(ask), timeout]);
  clearInterval(timer);
  signal?.removeEventListener("abort", giveUp);
  signal?.throwIfAborted();
  return answer;
}

/** The conditions of a game. */
export interface PlayGameOptions {
  /** Decides the players' random choices: the same seed gives the same game. */
  readonly seed: number;
  /** Play goes on from the end of its main line. */
  readonly opening?: Game;
  /** When to end a game early. Without it, only the rules end one. */
  readonly adjudication?: Adjudication;
  /** With one, the moves get `[%clk]` and `[%emt]`, and a player who oversteps loses. */
  readonly timeControl?: TimeControl;
  /** A control for one side or for each, which outranks `timeControl`. */
  readonly timeControls?: TimeControls;
  /** A player may overstep by this many milliseconds in a move, and not lose. The default is 0. */
  readonly timeMargin?: number;
  /** The clock, in milliseconds. It is read only under a time control. */
  readonly now?: () => number;
  /** Abandons the game, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /**
   * Hears each move once it is made: its player's choice, what is left on that player's clock, and
   * the game so far.
   */
  readonly onMove?: (choice: ChosenMove, clock: number | undefined, game: Game) => void;
}

/** Under a signal, other work gets a turn once in this many plies. */
const PLIES_PER_PAUSE = 16;
/** Under a time control, `newGame` gets this many milliseconds: enough to start another program. */
const NEW_GAME_TIMEOUT = 60_000;

/**
 * Plays a game to its end. Draws are claimed as soon as they can be. A player that throws, plays an
 * illegal move or runs out of time forfeits, and a comment after the last move says why. A move that
 * comes with a score gets `[%eval]`.
 * Under a time control a silent player is waited for until its flag falls, and `newGame` for a minute.
 *
 * @example
 * ```ts
 * import { minimaxPlayer, randomPlayer } from "@tabiya/chess/engine";
 * import { playGame } from "@tabiya/chess/match";
 * import assert from "node:assert/strict";
 *
 * const game = await playGame({ white: minimaxPlayer(), black: randomPlayer() }, { seed: 1 });
 * assert.equal(game.outcome?.winner, "white");
 * ```
 */
export async function playGame(
  players: Readonly<Record<Color, Player>>,
  options: PlayGameOptions,
): Promise<Game> {
  const {
    seed,
    opening = Game.start(),
    adjudication,
    timeControl,
    timeControls,
    timeMargin = 0,
    now = () => performance.now(),
    signal,
    onMove,
  } = options;
  const { white = timeControl, black = timeControl } = timeControls ?? {};
  const clock = (white ?? black) && new MatchClock({ white, black }, timeMargin);
  let game = opening.goTo([]).goTo(-1).withTags({
    White: players.white.name,
    Black: players.black.name,
    ...NO_ENDING,
    ...timeControlsToTags({ white, black }),
  });
  for (const color of COLORS) {
    const due = clock && now() + NEW_GAME_TIMEOUT;
    const isOverdue = due === undefined ? undefined : () => now() >= due;
    const failure = await askPlayer(() => players[color].newGame?.(), { isOverdue, signal });
    if (failure instanceof Error && !game.outcome) {
      return forfeitGame(game, color, "abandonment", failure.message);
    }
  }

  const scores: (Score | undefined)[] = [];
  const pause = makePause();
  while (!game.outcome) {
    if (game.claimableDraw) return game.claimDraw();
    const verdict = adjudication && adjudicate(game, scores, adjudication);
    if (verdict) {
      const { winner, rule, grounds } = verdict;
      const noted = addComment(game, `Adjudicated: ${grounds}.`);
      return declareOutcome(noted, { winner, reason: "adjudication" })
        .withTags({ TerminationDetails: rule });
    }
    await (signal && game.ply % PLIES_PER_PAUSE === 0 ? yieldToEventLoop(signal) : pause());

    const { turn } = game.position;
    const request = { seed, clocks: clock?.read(game), signal };
    const began = clock ? now() : 0;
    const choice = await askPlayer(() => players[turn].choose(game, request), {
      isOverdue: clock && (() => clock.isFlagged(game, now() - began)),
      signal,
    });
    const elapsed = clock ? now() - began : 0;
    if (clock?.isFlagged(game, elapsed)) return declareTimeout(game, turn);
    if (choice instanceof Error) {
      return forfeitGame(game, turn, errorToEndReason(choice), choice.message);
    }

    // A missing answer must not be taken for a null move.
    const next = attempt(() => game.play(choice ?? ""));
    if (next instanceof ChessError) return forfeitGame(game, turn, "illegal-move", next.message);
    const left = clock?.press(game, elapsed);
    const parts = [...describeSearch(choice, next.position), ...describeTime(left, elapsed)];
    game = parts.length > 0 ? addComment(next, makeComment(parts)) : next;
    scores.push(choice.score);
    onMove?.(choice, left, game);
  }
  return game;
}

/** A player scores its move for itself. `[%eval]` is White's, and of the position after the move. */
function describeSearch({ score, depth }: ChosenMove, after: Position): CommentPart[] {
  if (!score) return [];
  // `#0` is a mate on the board, whatever the player may claim.
  const isEmptyClaim = "mate" in score && score.mate === 1 && !after.isCheckmate();
  const reply = isEmptyClaim ? negateScore(score) : scoreForReplier(score);
  return [{ kind: "eval", score: seenBy(after.turn, reply), depth }];
}

function describeTime(left: number | undefined, elapsed: number): CommentPart[] {
  if (left === undefined) return [];
  return [
    { kind: "clock", seconds: left / 1000 },
    { kind: "command", name: "emt", value: makeClock(elapsed / 1000) },
  ];
}

export function addComment(game: Game, comment: string): Game {
  return game.withNotes({ comments: [...(game.node ?? game.root).comments, comment] });
}

/** Says how a player forfeited a game that `playGame` has just ended, if one did. */
export function describeForfeit(game: Game): string | undefined {
  const reason = game.outcome?.reason;
  if (reason === "timeout") return `${sideName(game.position.turn)} ran out of time`;
  if (reason !== "illegal-move" && reason !== "abandonment") return undefined;
  return (game.node ?? game.root).comments.at(-1);
}

export function errorToEndReason(error: Error): EndReason {
  return error instanceof ChessError && error.move !== undefined ? "illegal-move" : "abandonment";
}

export function readEngineClocks(timeline: Timeline, at: number): Clocks {
  const { white, black } = timeline.clocks(at);
  const { period: { increment }, movesToGo } = findPeriod(timeline.control!, timeline.game.ply);
  return {
    white: { remaining: Math.floor(white), increment },
    black: { remaining: Math.floor(black), increment },
    ...movesToGo && { movesToGo },
  };
}

export function forfeitGame(game: Game, loser: Color, reason: EndReason, cause: string): Game {
  const comment = `${sideName(loser)} forfeits: ${cause.replace(/[\s{}]+/g, " ").trim()}`;
  return declareOutcome(addComment(game, comment), { winner: opponentOf(loser), reason });
}
