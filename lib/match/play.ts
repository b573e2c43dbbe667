// Playing one game out between two players. The rules, a clock, adjudication or a player's failure
// may end it. A player is foreign code: it may throw, play an illegal move, or never answer.

import { yieldToEventLoop } from "../core/async.ts";
import { attempt, ChessError } from "../core/error.ts";
import { type Color, opponentOf, type Score, sideName } from "../core/types.ts";
import type { Clocks } from "../engine/analyser.ts";
import type { ChosenMove, Player } from "../engine/player.ts";
import { declareOutcome, Game } from "../game/game.ts";
import { findPeriod, type TimeControl } from "../game/time_control.ts";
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

/** Tests the last scores, each as the side that has just moved sees it. */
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

/** `scores` has each mover's own score, up to the game's last move. */
function adjudicate(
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
/** Under a time control, `newGame` gets this many milliseconds: enough to start another program. */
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
    TerminationDetails: undefined,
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
  const finish = (end: (game: Game) => Game): Game => end(timeline?.toGame() ?? game);
  const scores: (Score | undefined)[] = [];
  while (!game.outcome) {
    if (game.claimableDraw) return finish((game) => game.claimDraw());
    const verdict = adjudication && adjudicate(game, scores, adjudication);
    if (verdict) return finish((game) => declareOutcome(game, verdict));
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
      return finish((game) => forfeitGame(game, turn, errorToEndReason(choice), choice.message));
    }

    // A missing answer must not be taken for a null move.
    const move = choice ?? "";
    const next = attempt(() => timeline?.play(move, at) ?? game.play(move));
    if (next instanceof ChessError) {
      return finish((game) => forfeitGame(game, turn, "illegal-move", next.message));
    }
    if (next instanceof Timeline) timeline = next;
    game = next instanceof Timeline ? next.game : next;
    scores.push(choice.score);
    onMove?.(choice, timeline?.clocks(at)[turn]);
  }
  return finish((game) => game);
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
  const earlier = (game.node ?? game.root).comments;
  const comment = `${sideName(loser)} forfeits: ${cause.replace(/[\s{}]+/g, " ").trim()}`;
  return declareOutcome(game.withNotes({ comments: [...earlier, comment] }), {
    winner: opponentOf(loser),
    reason,
  });
}
