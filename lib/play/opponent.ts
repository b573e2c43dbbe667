// How an engine behaves against a person: its openings, its pace, and when it takes a draw.

import { Rng } from "../core/rng.ts";
import type { Score } from "../core/types.ts";
import type { Analyser, Clocks } from "../engine/analyser.ts";
import { MAX_LEVEL } from "../engine/levels.ts";
import { type ChosenMove, enginePlayer, type MoveRequest } from "../engine/player.ts";
import type { Game } from "../game/game.ts";
import { type Book, pickBookMove, totalWeight } from "../openings/book.ts";
import { capScore } from "../review/scoring.ts";

/** A level, or a fixed depth. */
export type Strength = { readonly level: number } | { readonly depth: number };

export const MAX_FIXED_DEPTH = 30;

/** Nobody wants to wait longer for a move, in milliseconds, whatever the clock allows. */
const MAX_MOVETIME = { timed: 5000, untimed: 2000 };
/**
 * Book moves with a smaller share of the games are left out, as they include the masters' slips.
 */
const MIN_BOOK_SHARE = 0.03;
/** These two scores are in centipawns. */
const LEVEL_MARGIN = 30;
const CLEARLY_WORSE = -100;
const EARLIEST_DRAW_MOVE = 25;
const ENDGAME_PIECES = 12;
const TIME_TROUBLE = 10_000;

/** The weaker the engine plays, the less theory it knows. */
function bookPlies(strength: Strength): number {
  return 4 + ("level" in strength ? strength.level : 2 * strength.depth);
}

function keepMainLines(book: Book): Book {
  return {
    moves(position) {
      const moves = book.moves(position);
      return moves.filter(({ weight }) => weight >= MIN_BOOK_SHARE * totalWeight(moves));
    },
  };
}

/** A book move has no score. */
export async function chooseReply(
  { engine, book, strength }: { engine: Analyser; book: Book; strength: Strength },
  game: Game,
  request: MoveRequest,
): Promise<ChosenMove> {
  const bookMove = game.ply < bookPlies(strength) &&
    pickBookMove(keepMainLines(book), game.position, request.seed);
  if (bookMove) return bookMove;
  const movetime = MAX_MOVETIME[request.clocks ? "timed" : "untimed"];
  const options = "depth" in strength
    ? { level: MAX_LEVEL, limits: strength }
    : { ...strength, limits: { movetime } };
  return await enginePlayer(engine, options).choose(game, request);
}

/**
 * Returns the least time that a move should seem to take, in milliseconds. It is a small part of
 * the clock, so it never loses a game on time.
 */
export function minThinkingTime(
  reply: ChosenMove,
  game: Game,
  { seed, clocks }: MoveRequest,
): number {
  const isObvious = !reply.score || game.position.moves().length === 1;
  const usual = (isObvious ? 400 : 800) * (1 + new Rng(seed, game.ply).next());
  return Math.min(usual, (clocks?.[game.position.turn].remaining ?? Infinity) / 80);
}

/** The engine claims a draw when it may, unless it stands better. */
export function claimsDraw(game: Game, { score }: ChosenMove): boolean {
  return game.claimableDraw !== undefined && score !== undefined && capScore(score) <= 0;
}

/**
 * Says why the engine declines a draw, or returns undefined when it accepts. `score` is the
 * engine's own.
 */
export function objectionToDraw(
  game: Game,
  score: Score,
  humanClock?: Clocks["white"],
): string | undefined {
  const lead = capScore(score);
  if (lead > LEVEL_MARGIN) return "it likes its position";
  if (lead <= CLEARLY_WORSE) return undefined;
  if (humanClock && !humanClock.increment && humanClock.remaining < TIME_TROUBLE) {
    return "you are short of time";
  }
  const pieceCount = Object.keys(game.position.toSetup().pieces).length;
  const isEarly = game.position.fullmoves < EARLIEST_DRAW_MOVE && pieceCount > ENDGAME_PIECES;
  return isEarly ? "there is plenty left to play for" : undefined;
}
