import { ChessError } from "../core/error.ts";
import { mapInOrder } from "../core/pool.ts";
import type { Analyser } from "../engine/analyser.ts";
import type { Game } from "../game/game.ts";
import { stripOurNotes } from "./annotate/notes.ts";
import { reviewGame, type ReviewOptions } from "./review.ts";
import { listSideLines, placeVariation } from "./side_lines.ts";
import type { Review, ReviewedVariation } from "./types.ts";

/** How to review many games. */
export interface ReviewGamesOptions extends Omit<ReviewOptions, "engine" | "onProgress"> {
  /** Each takes one game at a time. If they are alike, their number changes no review. */
  readonly engines: readonly Analyser[];
  /** Reviews each game's side lines too. */
  readonly variations?: boolean;
  /** Hears how far each of the games under way has come. */
  readonly onProgress?: (done: number, total: number, game: Game) => void;
  /**
   * Given this, a game that an engine cannot play, or fails on twice, is told here in its turn and
   * left out. An engine that no longer answers `reset` still ends the loop.
   */
  readonly onError?: (error: ChessError, game: Game) => void;
}

/** A game, and the verdict on it. */
export interface ReviewedGame {
  /** The game, as it was given. */
  readonly game: Game;
  /** The verdict on it. */
  readonly review: Review;
}

type TreeOptions = ReviewOptions & Pick<ReviewGamesOptions, "variations">;

/** Reviews the main line and then, if they are wanted, the side lines. */
async function reviewTree(game: Game, { variations, ...options }: TreeOptions): Promise<Review> {
  if (!variations) return reviewGame(game, options);
  const lines = listSideLines(stripOurNotes(game));
  const countPositions = (line: Game): number => line.mainline().length + 1;
  const total = lines.reduce((sum, line) => sum + countPositions(line.game), countPositions(game));
  let done = 0;
  async function reviewLine(line: Game): Promise<Review> {
    const onProgress = (spent: number, budget: number): void =>
      options.onProgress?.(done + countPositions(line) * spent / budget, total);
    const review = await reviewGame(line, { ...options, onProgress });
    done += countPositions(line);
    return review;
  }

  const main = await reviewLine(game);
  // A review that the game held may have come with its side lines.
  if (main.variations) return main;
  const reviewed: ReviewedVariation[] = [];
  for (const line of lines) reviewed.push(placeVariation(line, await reviewLine(line.game)));
  return { ...main, variations: reviewed };
}

function isEngineFault(error: unknown): error is ChessError {
  return error instanceof ChessError &&
    (error.code === "engine-error" || error.code === "unsupported-variant");
}

/**
 * Returns the error when the engine fails on a game twice: the second try tells a game that it
 * cannot take from an accident. An engine that no longer answers `reset` makes this throw.
 */
export async function tryReviewGame(
  game: Game,
  options: TreeOptions,
): Promise<Review | ChessError> {
  const attempt = (): Promise<Review | ChessError> =>
    reviewTree(game, options).catch((error) =>
      isEngineFault(error) ? error : Promise.reject(error)
    );
  const first = await attempt();
  if (!(first instanceof ChessError)) return first;
  await options.engine.reset().catch(() => Promise.reject(first));
  return attempt();
}

/**
 * Reviews games on several engines at once, and gives them in the order in which they came. It reads
 * only a few games ahead, so there may be any number. An error is thrown after the games before it.
 * However the loop ends, the engines are idle by then; closing them is left to the caller.
 *
 * @example
 * ```ts
 * import { parsePgn } from "@tabiya/chess";
 * import { Engine } from "@tabiya/chess/engine";
 * import { reviewGames } from "@tabiya/chess/review";
 * import assert from "node:assert/strict";
 *
 * const games = ["1. f3 e5 2. g4 Qh4#", "1. e4 g5 2. d4 f6 3. Qh5#"].map(parsePgn);
 * // To use more cores, give it a `ThreadedEngine` or a `UciEngine` for each.
 * const options = { engines: [new Engine()], limits: { nodes: 2000 } };
 * const losers = [];
 * for await (const { review } of reviewGames(games, options)) {
 *   losers.push(review.turningPoint?.color);
 * }
 * assert.deepEqual(losers, ["white", "black"]);
 * ```
 */
export async function* reviewGames(
  games: Iterable<Game> | AsyncIterable<Game>,
  { engines, onProgress, onError, signal, ...options }: ReviewGamesOptions,
): AsyncGenerator<ReviewedGame> {
  if (engines.length === 0 || new Set(engines).size < engines.length) {
    throw new ChessError("invalid-argument", "give at least one engine, and each only once");
  }
  const review = (game: Game, engine: Analyser, signal: AbortSignal) =>
    (onError ? tryReviewGame : reviewTree)(game, {
      ...options,
      engine,
      signal,
      onProgress: (done, total) => onProgress?.(done, total, game),
    });
  for await (const { item: game, result } of mapInOrder(games, engines, review, { signal })) {
    if (result instanceof ChessError) onError?.(result, game);
    else yield { game, review: result };
  }
}
