// Ending a game early, when its result is no longer in doubt.

import { yieldToEventLoop } from "../core/async.ts";
import { attempt, ChessError } from "../core/error.ts";
import { type Color, opponentOf, type Score, sideName } from "../core/types.ts";
import type { Clocks } from "../engine/analyser.ts";
import type { ChosenMove, Player } from "../engine/player.ts";
import { declareOutcome, Game } from "../game/game.ts";
import type { TimeControl } from "../game/time_control.ts";
import { Timeline } from "../game/timeline.ts";
import type { EndReason, Outcome } from "../rules/endings.ts";
import { COLORS } from "../rules/names.ts";

/** When to end a game early. The first two need players that both give scores. */
export interface Adjudication {
  /** A win, once both have seen one side this many centipawns ahead for three moves each. */
  readonly resign?: number;
  /** A draw from move 40 on, once both have stayed within this many of level for eight moves each. */
  readonly draw?: number;
  /** A draw, once the game is this long. */
  readonly maxPlies?: number;
}

const RESIGN_PLIES = 6;
const DRAW_PLIES = 16;
const DRAW_FROM_MOVE = 40;

/** Whether the last scores all pass a test, as the side that has just moved sees them. */
function lastScoresAgree(
  scores: readonly (Score | undefined)[],
  plies: number,
  test: (cp: number) => boolean,
): boolean {
  return scores.length >= plies &&
    scores.slice(-plies).reverse().every((score, back) =>
      score && test(("cp" in score ? score.cp : score.mate * Infinity) * (back % 2 === 0 ? 1 : -1))
    );
}

/** `scores` are each mover's own, up to the game's last move. */
export function adjudicate(
  game: Game,
  scores: readonly (Score | undefined)[],
  rules: Adjudication,
): Outcome | undefined {
  const { resign, draw, maxPlies = Infinity } = rules;
  const { turn, fullmoves } = game.position;
  const reason = "adjudication";
  if (resign !== undefined) {
    if (lastScoresAgree(scores, RESIGN_PLIES, (cp) => cp >= resign)) {
      return { winner: opponentOf(turn), reason };
    }
    if (lastScoresAgree(scores, RESIGN_PLIES, (cp) => cp <= -resign)) {
      return { winner: turn, reason };
    }
  }
  const level = draw !== undefined && fullmoves >= DRAW_FROM_MOVE &&
    lastScoresAgree(scores, DRAW_PLIES, (cp) => Math.abs(cp) <= draw);
  return level || game.ply >= maxPlies ? { winner: undefined, reason } : undefined;
}

// Asking a player, who is foreign code: whatever it throws is its own loss, and it may never answer.

/** In milliseconds. The clock is the caller's, and need not run at the pace of a timer. */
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

/** The answer, or why there is none. Only the signal makes it reject. */
export async function askPlayer<T>(
  ask: () => T | Promise<T>,
  { isOverdue, signal }: AskOptions,
): Promise<T | Error> {
  if (!isOverdue && !signal) return await catchFailure(ask);
  signal?.throwIfAborted();
  let giveUp!: () => void;
  const silence = new Promise<Error>((resolve) => {
    giveUp = () => resolve(new Error("it did not answer in time"));
  });
  const timer = isOverdue && setInterval(() => isOverdue() && giveUp(), CLOCK_POLL_INTERVAL);
  signal?.addEventListener("abort", giveUp);
  const answer = await Promise.race([catchFailure(ask), silence]);
  clearInterval(timer);
  signal?.removeEventListener("abort", giveUp);
  signal?.throwIfAborted();
  return answer;
}

// Playing one game out.

/** The conditions of a game. */
export interface PlayGameOptions {
  /** Decides the players' random choices: the same seed gives the same game. */
  readonly seed: number;
  /** Play goes on from the end of its main line. */
  readonly opening?: Game;
  /** When to end a game early. Without it, only the rules end one. */
  readonly adjudication?: Adjudication;
  /** With one, the moves get `[%clk]`, and a player who oversteps loses. */
  readonly timeControl?: TimeControl;
  /** The clock, in milliseconds. It is read only under a time control. */
  readonly now?: () => number;
  /** Abandons the game, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Hears each move once it is made: its player's choice, and what is left on that player's clock. */
  readonly onMove?: (choice: ChosenMove, clock: number | undefined) => void;
}

/** Under a signal, other work gets a turn once in this many plies. */
const PLIES_PER_PAUSE = 16;
/** For `newGame` under a time control, in milliseconds: enough to start another program. */
const NEW_GAME_TIMEOUT = 60_000;

/**
 * Plays a game to its end. Draws are claimed as soon as they can be. A player that throws, plays an
 * illegal move or runs out of time forfeits, and a comment after the last move says why.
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
    now = () => performance.now(),
    signal,
    onMove,
  } = options;
  let game = opening.goTo([]).goTo(-1).withTags({
    White: players.white.name,
    Black: players.black.name,
    Result: undefined,
    Termination: undefined,
  });
  for (const color of COLORS) {
    const due = timeControl && now() + NEW_GAME_TIMEOUT;
    const isOverdue = due === undefined ? undefined : () => now() >= due;
    const failure = await askPlayer(() => players[color].newGame?.(), { isOverdue, signal });
    if (failure instanceof Error && !game.outcome) {
      return forfeitGame(game, color, "abandonment", failure.message);
    }
  }

  let timeline = timeControl && Timeline.start(game, now(), timeControl);
  const finished = (end: (game: Game) => Game): Game => end(timeline?.toGame() ?? game);
  const scores: (Score | undefined)[] = [];
  while (!game.outcome) {
    if (game.claimableDraw) return finished((game) => game.claimDraw());
    const verdict = adjudication && adjudicate(game, scores, adjudication);
    if (verdict) return finished((game) => declareOutcome(game, verdict));
    if (signal && game.ply % PLIES_PER_PAUSE === 0) await yieldToEventLoop(signal);

    const { turn } = game.position;
    const clocks = timeline && readEngineClocks(timeline, now());
    const choice = await askPlayer(() => players[turn].choose(game, { seed, clocks, signal }), {
      isOverdue: timeline && (() => timeline!.flagged(now()) !== undefined),
      signal,
    });
    const at = timeline ? now() : 0;
    if (timeline?.flagged(at)) return timeline.claimFlag(at).toGame();
    if (choice instanceof Error) {
      return finished((game) => forfeitGame(game, turn, errorToEndReason(choice), choice.message));
    }

    // No answer must not pass for a null move.
    const move = choice ?? "";
    const next = attempt(() => timeline?.play(move, at) ?? game.play(move));
    if (next instanceof ChessError) {
      return finished((game) => forfeitGame(game, turn, "illegal-move", next.message));
    }
    if (next instanceof Timeline) timeline = next;
    game = next instanceof Timeline ? next.game : next;
    scores.push(choice.score);
    onMove?.(choice, timeline?.clocks(at)[turn]);
  }
  return finished((game) => game);
}

/** What went wrong in a game that `playGame` has just ended, if a player failed to finish it. */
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
  const { increment } = timeline.control!;
  return {
    white: { remaining: Math.floor(white), increment },
    black: { remaining: Math.floor(black), increment },
  };
}

export function forfeitGame(game: Game, loser: Color, reason: EndReason, cause: string): Game {
  const earlier = (game.node ?? game.root).comments;
  const comment = `${sideName(loser)} forfeits: ${cause.replace(/[\s{}]+/g, " ").trim()}`;
  return declareOutcome(game.withNotes({ comments: [...earlier, comment] }), {
    winner: opponentOf(loser),
    reason,
  });
}
