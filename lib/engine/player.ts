// Whoever chooses moves in a game.

import { ChessError, requireInteger } from "../core/error.ts";
import { Rng } from "../core/rng.ts";
import type { Move, Score } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import { movesIn, reserveList } from "../kernel/memory.ts";
import { kernel } from "../kernel/wasm.ts";
import { codeToMove } from "../rules/moves.ts";
import { loadBoard, type Position } from "../rules/position.ts";
import { type Analyser, type Clocks, hasLimit, type SearchLimits } from "./analyser.ts";
import { analyseAtLevel, MAX_LEVEL } from "./levels.ts";

/** What a player is told besides the game. */
export interface MoveRequest {
  /**
   * The same seed in the same game gives the same move, unless time or another program has a say.
   */
  readonly seed: number;
  /** Both sides' time, in a game that has a time control. */
  readonly clocks?: Clocks;
  /** Asks for the move at once. */
  readonly signal?: AbortSignal;
}

/** A move and, from a player that has one, its score for the mover. */
export interface ChosenMove extends Move {
  /** The score for the side that moves. Adjudication goes by it. */
  readonly score?: Score;
  /** How deep the search for that score went, in plies. */
  readonly depth?: number;
}

/**
 * Anything that chooses moves.
 *
 * @example
 * ```ts
 * import { Game } from "@tabiya/chess";
 * import { type Player, randomPlayer } from "@tabiya/chess/engine";
 * import assert from "node:assert/strict";
 *
 * const first: Player = { name: "First", choose: (game) => game.position.moves()[0] };
 * let game = Game.start();
 * for (const player of [first, randomPlayer()]) game = game.play(await player.choose(game, { seed: 1 }));
 * assert.equal(game.ply, 2);
 * ```
 */
export interface Player {
  /** What the White or Black tag of its games says. */
  readonly name: string;
  /** Called before each game, so that nothing is carried over from the last. */
  newGame?(): void | Promise<void>;
  /** A legal move at the game's current place, where there must be one. */
  choose(game: Game, request: MoveRequest): ChosenMove | Promise<ChosenMove>;
}

const list = reserveList();

/** Sorts by squares, so that a seeded game does not depend on the order of move generation. */
export function sortedLegalMoves(position: Position): Move[] {
  const board = loadBoard(position);
  const moves: Move[] = [];
  for (const move of movesIn(list, kernel.legalMoves(board, list)).sort()) {
    moves.push(codeToMove(board, move, position.chess960));
  }
  return moves;
}

/** The legal moves, of which there must be one, and the seeded generator to choose among them. */
export function prepareChoice(game: Game, { seed }: MoveRequest): { moves: Move[]; rng: Rng } {
  const moves = sortedLegalMoves(game.position);
  if (moves.length === 0) throw new ChessError("game-over", "there is no move to choose");
  return { moves, rng: new Rng(seed, game.ply) };
}

/** Plays any legal move, each as likely as another. */
export function randomPlayer(): Player {
  return {
    name: "random",
    choose(game, request): Move {
      const { moves, rng } = prepareChoice(game, request);
      return rng.pick(moves);
    },
  };
}

/** How an engine plays. */
export interface EnginePlayerOptions {
  /** What the White or Black tag of its games says. */
  readonly name?: string;
  /** The limits for each move, besides any clock. With neither, it searches 100,000 nodes. */
  readonly limits?: Omit<SearchLimits, "clocks">;
  /** From 0, a beginner, to 20, full strength, which is the default. */
  readonly level?: number;
}

const DEFAULT_LIMITS: SearchLimits = { nodes: 100_000 };

/**
 * Plays the moves of an engine: the built-in one, or another program through the host's
 * `UciEngine`.
 */
export function enginePlayer(engine: Analyser, options: EnginePlayerOptions = {}): Player {
  const { name = "engine", limits, level = MAX_LEVEL } = options;
  requireInteger("the level", level, 0, MAX_LEVEL);
  return {
    name,
    newGame: () => engine.reset(),
    async choose(game, request): Promise<ChosenMove> {
      const { clocks, signal } = request;
      const given = { ...limits, ...clocks && { clocks } };
      const all = hasLimit(given) ? given : DEFAULT_LIMITS;
      const { rng } = prepareChoice(game, request);
      const analysis = await analyseAtLevel(engine, level, rng, game, all, {
        signal,
        isPlaying: true,
      });
      const { moves: [move], score, depth, isUnscored } = analysis;
      return isUnscored ? move : { ...move, score, depth };
    },
  };
}
