// What the rest of the library asks of an engine, be it ours or another program.

import type { Color, Move, Score } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import type { Position } from "../rules/position.ts";

/** One side's clock, in milliseconds. */
export interface Clock {
  /** The time left. It may be negative, as some programs send it. */
  readonly remaining: number;
  /** Milliseconds added after each move; 0 unless given. */
  readonly increment?: number;
}

/** Both clocks, from which an engine decides how long to think. */
export interface Clocks extends Readonly<Record<Color, Clock>> {
  /** Moves until more time is added, if any is. */
  readonly movesToGo?: number;
}

/** A search ends at the first of its limits that it reaches. With none, it needs a `signal`. */
export interface SearchLimits {
  /** The depth to search to, in plies. */
  readonly depth?: number;
  /** How many positions to visit. */
  readonly nodes?: number;
  /** The time to search for, in milliseconds. */
  readonly movetime?: number;
  /** Look for a mate in at most this many moves. */
  readonly mate?: number;
  /** The engine decides how much of the mover's time to spend. */
  readonly clocks?: Clocks;
}

export function hasLimit({ depth, nodes, movetime, mate, clocks }: SearchLimits): boolean {
  return (depth ?? nodes ?? movetime ?? mate ?? clocks) !== undefined;
}

/** A line of best play. */
export interface EngineLine {
  /** The score for the side to move, which is `{ mate: 0 }` if it is mated already. */
  readonly score: Score;
  /** The principal variation, which is empty only if there is no legal move. */
  readonly moves: readonly Move[];
  /** Set if endgame tables prove the result, so that a score of 0 is a certain draw. */
  readonly isProven?: true;
}

/** What a search found: the best line, and what it took. */
export interface Analysis extends EngineLine {
  /** The next best lines, in order, when more than one was asked for. */
  readonly alternatives: readonly EngineLine[];
  /** How deep the search went, in plies. */
  readonly depth: number;
  /** The longest line that was looked at, in plies. */
  readonly selectiveDepth: number;
  /** How many positions were visited. */
  readonly nodes: number;
  /** How full the transposition table is, in thousandths. */
  readonly tableUse: number;
  /** How many positions were found in endgame tables, if our own engine has some. */
  readonly tablebaseHits?: number;
  /**
   * Set when an outside engine gave no score, as it may if it is playing or is stopped at once. The
   * `score` then means nothing.
   */
  readonly isUnscored?: true;
}

/** How to search, besides for how long. */
export interface AnalyseOptions {
  /** How many of the best lines to find. */
  readonly lines?: number;
  /** Consider only these first moves. */
  readonly moves?: readonly (Move | string)[];
  /**
   * Asks for the move that an outside engine would play. That need not be its best, as under
   * `Skill Level`, and need have no score.
   */
  readonly isPlaying?: boolean;
  /** Ends the search early. It then answers with the best that it has, and does not reject. */
  readonly signal?: AbortSignal;
  /** Makes the search ponder: its time limits start to run only once this resolves. */
  readonly ponderUntil?: Promise<unknown>;
  /** Is called with each new analysis while the search runs. */
  readonly onProgress?: (analysis: Analysis) => void;
}

/** Anything that can search a position. Given a game, it knows which positions would repeat. */
export interface Analyser {
  /** Searches a position. A second call waits until the first has finished. */
  analyse(
    target: Game | Position,
    limits: SearchLimits,
    options?: AnalyseOptions,
  ): Promise<Analysis>;
  /** Forgets earlier searches, so that what follows does not depend on them. */
  reset(): Promise<void>;
}

/** The trained network, or the terms that `explainPosition` shows. */
export type EvaluatorName = "network" | "hand-written";

export const EVALUATORS: readonly EvaluatorName[] = ["network", "hand-written"];

/** The built-in engine's settings. */
export interface EngineSettings {
  /** The transposition table's size, in MiB. */
  readonly hash: number;
  /** How many threads share a search. With more than 1, it does not repeat exactly. */
  readonly threads: number;
  /** Milliseconds kept back from the clock on each move, for the time that messages take. */
  readonly moveOverhead: number;
  /** What judges a position; the network by default. */
  readonly evaluator: EvaluatorName;
  /** The folders of Syzygy tables, joined as in the PATH. There are none by default. */
  readonly syzygyPath: string;
}

export const DEFAULT_ENGINE_SETTINGS: EngineSettings = {
  hash: 16,
  threads: 1,
  moveOverhead: 30,
  evaluator: "network",
  syzygyPath: "",
};
export const MAX_ENGINE_SETTINGS = { hash: 4096, threads: 256, moveOverhead: 5000 };

/** An engine that searches off the calling thread, and so must be closed. */
export interface BackgroundEngine extends Analyser {
  /**
   * Resolves once the engine is ready to search with these settings; with none, once it is ready.
   */
  configure(settings: Partial<EngineSettings>): Promise<void>;
  close(): Promise<void>;
}
