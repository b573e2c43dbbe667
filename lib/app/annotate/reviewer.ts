// The engines and the settings that reviews are made with, for `annotate` and the review screen.

import { ChessError } from "../../core/error.ts";
import type { OnFault } from "../../core/fault.ts";
import { counted } from "../../core/format.ts";
import type { Analyser } from "../../engine/analyser.ts";
import type { Game } from "../../game/game.ts";
import type { Openings } from "../../openings/openings.ts";
import { annotateGame, readStoredReview } from "../../review/annotate/annotate.ts";
import { tryReviewGame } from "../../review/many.ts";
import { DEFAULT_NODES, reviewGame, type ReviewOptions } from "../../review/review.ts";
import { multiplyLimits, type ReviewLimits } from "../../review/search/budget.ts";
import { loadTheory } from "../../review/theory.ts";
import type { Review } from "../../review/types.ts";
import { EngineHandle, type EngineSpec } from "../engines.ts";
import type { ReadingOptions } from "../inputs.ts";
import { loadOpenings } from "../openings.ts";

export interface ReviewSettings extends ReadingOptions {
  readonly engine?: Omit<EngineSpec, "threads" | "mayBlock">;
  readonly nodes?: number;
  readonly movetime?: number;
  readonly useEvals?: boolean;
  /** Reviews the side lines too. */
  readonly variations?: boolean;
  /** Lists of opening names, in place of the bundled ones. */
  readonly openings?: readonly string[];
  readonly onFault?: OnFault;
}

/** What came of trying to review a game. A game that was rejected has no review and no error. */
export interface ReviewAttempt {
  readonly review?: Review;
  readonly error?: ChessError;
  /** Set if the engine could not be started again, so that no other game can be reviewed. */
  readonly isEngineGone?: boolean;
}

/** Names every setting that has a say in a review, so that resuming can tell if one has changed. */
function describeSettings(settings: ReviewSettings, engineName: string | undefined): string {
  const { engine, nodes = DEFAULT_NODES, movetime, useEvals, variations } = settings;
  return [
    engineName === undefined ? "Tabiya" : `Tabiya with ${engineName}`,
    ...Object.entries(engine?.options ?? {}).map(([name, value]) => `${name}=${value}`).sort(),
    movetime ? `${movetime} ms` : counted(nodes, "node"),
    ...useEvals ? ["the game's own scores"] : [],
    ...variations ? ["side lines too"] : [],
  ].join(", ");
}

/** A review searches a suspect move so many times longer than its average, and a try gets as much. */
export const TRY_EFFORT = 2;

interface ReviewRequest extends Pick<ReviewOptions, "signal" | "onProgress"> {
  /** Searches the game, whatever review or scores it holds. */
  readonly isFresh?: boolean;
}

export class Reviewer implements AsyncDisposable {
  /** Each engine starts when it is first given a game, so a short run starts few. */
  readonly engines: readonly EngineHandle[];
  readonly limits: ReviewLimits;
  /** The value of the Annotator tag. */
  readonly annotator: string;
  readonly #settings: ReviewSettings;
  readonly #storedReviews = new WeakSet<Review>();
  #openings: Promise<Openings> | undefined;

  private constructor(settings: ReviewSettings, engines: EngineHandle[], annotator: string) {
    const { nodes = DEFAULT_NODES, movetime } = settings;
    this.engines = engines;
    this.limits = movetime ? { movetime } : { nodes };
    this.annotator = annotator;
    this.#settings = settings;
  }

  /** A fault in the user's opening lists or in the engine is thrown here, before any work. */
  static async open(
    settings: ReviewSettings,
    { engines: count = 1, mayBlock = false }: { engines?: number; mayBlock?: boolean } = {},
  ): Promise<Reviewer> {
    const openings = settings.openings &&
      await loadOpenings(settings.openings, settings, settings.onFault);
    const spec = { ...settings.engine, mayBlock };
    const engines = Array.from({ length: count }, () => new EngineHandle(spec));
    await engines[0].warmUp({ needsScores: true });
    const name = spec.command === undefined ? undefined : await engines[0].start();
    const reviewer = new Reviewer(settings, engines, describeSettings(settings, name));
    reviewer.#openings = openings && Promise.resolve(openings);
    return reviewer;
  }

  get isOutsideEngine(): boolean {
    return this.#settings.engine?.command !== undefined;
  }

  openings(): Promise<Openings> {
    return this.#openings ??= loadOpenings();
  }

  /** How deeply a try in a quiz is judged, and a mistake is searched before it becomes a card. */
  get limitsForTries(): ReviewLimits {
    return multiplyLimits(this.limits, TRY_EFFORT);
  }

  /** Takes the review that a game holds, unless the settings ask for a search. */
  async recallOrReview(game: Game, { isFresh, ...options }: ReviewRequest): Promise<Review> {
    const { engine, nodes, movetime, useEvals } = this.#settings;
    const openings = await this.openings();
    const wantsSearch = isFresh || engine?.isNamed || (nodes ?? movetime) !== undefined;
    const stored = wantsSearch ? undefined : readStoredReview(game, await loadTheory(openings));
    if (stored) this.#storedReviews.add(stored);
    return stored ?? reviewGame(game, {
      ...options,
      openings,
      engine: this.engines[0],
      limits: this.limits,
      useEvals: useEvals && !isFresh,
    });
  }

  /** A review that the game held may be another engine's, and keeps its signature. */
  annotate(game: Game, review: Review): Game {
    const isHeld = this.#storedReviews.has(review) && readStoredReview(game);
    return isHeld ? game : annotateGame(game, review, { annotator: this.annotator });
  }

  /** An engine's failure is a value here, so that a run can go on with its next game. */
  async attempt(
    game: Game | undefined,
    engine: Analyser,
    signal?: AbortSignal,
    onSearch?: (game: Game, share: number) => void,
  ): Promise<ReviewAttempt> {
    if (!game) return {};
    try {
      const result = await tryReviewGame(game, {
        engine,
        signal,
        limits: this.limits,
        useEvals: this.#settings.useEvals,
        variations: this.#settings.variations,
        openings: await this.openings(),
        onProgress: (done, total) => onSearch?.(game, done / total || 0),
      });
      return result instanceof ChessError ? { error: result } : { review: result };
    } catch (error) {
      if (error instanceof ChessError) return { error, isEngineGone: true };
      throw error;
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.engines.map((engine) => engine.close()));
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}
