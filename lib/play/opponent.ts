// How an engine behaves against a person: its openings, its pace, and when it takes a draw.

import { Rng } from "../core/rng.ts";
import type { Score } from "../core/types.ts";
import type { Analyser, Clocks, SearchLimits } from "../engine/analyser.ts";
import { MAX_LEVEL } from "../engine/levels.ts";
import { type ChosenMove, enginePlayer, type MoveRequest } from "../engine/player.ts";
import { MAX_HUMAN_RATING, MIN_HUMAN_RATING } from "../engine/human/model.ts";
import { ratedPlayer } from "../engine/rated_player.ts";
import type { Game } from "../game/game.ts";
import { type Book, pickBookMove, totalWeight } from "../openings/book.ts";
import type { Repertoire } from "../repertoire/repertoire.ts";
import { capScore } from "../review/scoring.ts";
import { pickPreparedReply } from "./preparation.ts";

/** A person's rating, a level of the engine, or a fixed depth. */
export type Strength =
  | { readonly rating: number }
  | EngineStrength;

type EngineStrength = { readonly level: number } | { readonly depth: number };

export const MAX_FIXED_DEPTH = 30;
const RATING_STEP = 100;

/** Lists the round ratings that an opponent can have, with the given ones in their places. */
export function listRatings(...given: number[]): number[] {
  const length = (MAX_HUMAN_RATING - MIN_HUMAN_RATING) / RATING_STEP + 1;
  const round = Array.from({ length }, (_, step) => MIN_HUMAN_RATING + step * RATING_STEP);
  return [...new Set([...round, ...given])].sort((a, b) => a - b);
}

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

/** This many nodes take a fraction of a second. */
export const ADVICE_NODES = 100_000;
const RATING_PER_PLY = 400;

/** A rated opponent weighs a draw by what a person of that rating would see, from 2 to 6 plies. */
export function limitsForDraws(strength: Strength): SearchLimits {
  const depth = "rating" in strength ? Math.round(strength.rating / RATING_PER_PLY) : undefined;
  return { nodes: ADVICE_NODES, depth };
}

/** The weaker the engine plays, the less theory it knows. */
function bookPlies(strength: EngineStrength): number {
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

interface Opponent {
  readonly engine: Analyser;
  readonly book: Book;
  readonly strength: Strength;
  /** The person's repertoire, whose lines are kept to before the book's. */
  readonly repertoire?: Repertoire;
}

/** A move of a book or a repertoire has no score. */
export async function chooseReply(
  { engine, book, strength, repertoire }: Opponent,
  game: Game,
  request: MoveRequest,
): Promise<ChosenMove> {
  const prepared = repertoire &&
    pickPreparedReply(repertoire, game, book.moves(game.position), request.seed);
  if (prepared) return prepared;
  if ("rating" in strength) {
    const move = await ratedPlayer({ ...strength, book }).choose(game, request);
    if (book.moves(game.position).length > 0) return move;
    // The score has no say in the move. It decides whether a draw is claimed.
    const { score } = await engine.analyse(game, limitsForDraws(strength));
    return { ...move, score };
  }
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
