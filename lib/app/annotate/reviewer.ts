// The engines and the settings that reviews are made with, for `annotate` and the review screen.

import { ChessError } from "../../core/error.ts";
import type { OnFault } from "../../core/fault.ts";
import { counted } from "../../core/format.ts";
import type { Analyser } from "../../engine/analyser.ts";
import type { Game } from "../../game/game.ts";
import type { Openings } from "../../openings/openings.ts";
import { annotateGame, readStoredReview } from "../../review/annotate/annotate.ts";
import { readEval, stripOurNotes } from "../../review/annotate/notes.ts";
import { findCommonMistakes } from "../../review/common_mistakes.ts";
import { tryReviewGame } from "../../review/many.ts";
import { DEFAULT_NODES, reviewGame, type ReviewOptions } from "../../review/review.ts";
import { multiplyLimits, type ReviewLimits } from "../../review/search/budget.ts";
import { loadTheory } from "../../review/theory.ts";
import type { Review } from "../../review/types.ts";
import type { KeptReview } from "../database.ts";
import { EngineHandle, type EngineSpec } from "../engines.ts";
import type { Input, ReadingOptions } from "../inputs.ts";
import { loadOpenings } from "../openings.ts";
import { type InputPlace, readKeptReview, ReviewKeeper } from "./kept.ts";
import { PlayerRatings } from "./ratings.ts";

export interface ReviewSettings extends ReadingOptions {
  readonly engine?: Omit<EngineSpec, "threads" | "mayBlock">;
  readonly nodes?: number;
  readonly movetime?: number;
  /** By default, only a game from a database has its own scores taken. */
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

/** A database keeps only the review of the main line. */
const SIDE_LINES = "side lines too";

/** Names every setting that has a say in a review, so that resuming can tell if one has changed. */
function describeSettings(settings: ReviewSettings, engineName: string | undefined): string {
  const { engine, nodes = DEFAULT_NODES, movetime, useEvals, variations } = settings;
  return [
    engineName === undefined ? "Tabiya" : `Tabiya with ${engineName}`,
    ...Object.entries(engine?.options ?? {}).map(([name, value]) => `${name}=${value}`).sort(),
    movetime ? `${movetime} ms` : counted(nodes, "node"),
    ...engine?.tables ? [`tables of ${engine.tables.tablebase.maxMen} men`] : [],
    ...useEvals ? ["the game's own scores"] : [],
    ...variations ? [SIDE_LINES] : [],
  ].join(", ");
}

/** A review searches a suspect move so many times longer than its average, and a try gets as much. */
export const TRY_EFFORT = 2;

interface ReviewRequest extends Pick<ReviewOptions, "signal" | "onProgress"> {
  /** Searches the game, whatever review or scores it holds. */
  readonly isFresh?: boolean;
  /** Where the game is from, which may have a review of it, and then keeps a new one. */
  readonly place?: InputPlace;
}

interface ReviewerOptions {
  readonly engines?: number;
  readonly mayBlock?: boolean;
  /** What will be reviewed. */
  readonly inputs?: readonly Input[];
}

/** How one game is to be reviewed. */
interface ReviewPlan {
  /** Set if the database has a review that will do. */
  readonly kept?: KeptReview;
  /** The game, without any notes that are not to stand in for a search. */
  readonly game: Game;
  readonly useEvals?: boolean;
  /** The value of the Annotator tag. */
  readonly annotator: string;
}

export class Reviewer implements AsyncDisposable {
  /** Each engine starts when it is first given a game, so a short run starts few. */
  readonly engines: readonly EngineHandle[];
  readonly limits: ReviewLimits;
  readonly #settings: ReviewSettings;
  readonly #keeper: ReviewKeeper;
  readonly #storedReviews = new WeakSet<Review>();
  readonly #keptReviews = new WeakSet<Review>();
  readonly #annotators = new WeakMap<Review, string>();
  readonly #ratings = new PlayerRatings();
  #engineName: string | undefined;
  #openings: Promise<Openings> | undefined;

  private constructor(settings: ReviewSettings, engines: EngineHandle[], keeper: ReviewKeeper) {
    const { nodes = DEFAULT_NODES, movetime } = settings;
    this.engines = engines;
    this.limits = movetime ? { movetime } : { nodes };
    this.#settings = settings;
    this.#keeper = keeper;
  }

  /** A fault in the user's opening lists, database or engine is thrown here, before any work. */
  static async open(
    settings: ReviewSettings,
    { engines: count = 1, mayBlock = false, inputs = [] }: ReviewerOptions = {},
  ): Promise<Reviewer> {
    const openings = settings.openings &&
      await loadOpenings(settings.openings, settings, settings.onFault);
    const spec = { ...settings.engine, mayBlock };
    const engines = Array.from({ length: count }, () => new EngineHandle(spec));
    using unlessOpened = new DisposableStack();
    const keeper = unlessOpened.use(await ReviewKeeper.open(inputs, settings.onFault));
    const reviewer = new Reviewer(settings, engines, keeper);
    await engines[0].warmUp({ needsScores: true });
    if (spec.command !== undefined) reviewer.#engineName = await engines[0].start();
    reviewer.#openings = openings && Promise.resolve(openings);
    unlessOpened.move();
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

  /** Takes the review that a game or its database holds, unless the settings ask for a search. */
  async recallOrReview(game: Game, { isFresh, place, ...options }: ReviewRequest): Promise<Review> {
    const plan = isFresh ? this.#planSearch(game, false) : this.#plan(game, place);
    const kept = await this.#recall(plan);
    if (kept) return kept;
    const openings = await this.openings();
    const wantsSearch = isFresh || this.#asksForSearch;
    const stored = wantsSearch ? undefined : readStoredReview(game, await loadTheory(openings));
    const found = stored ?? await reviewGame(plan.game, {
      ...options,
      openings,
      engine: this.engines[0],
      limits: this.limits,
      tablebase: this.#settings.engine?.tables?.tablebase,
      useEvals: plan.useEvals,
    });
    const review = await this.addCommonMistakes(game, found);
    if (stored) this.#storedReviews.add(review);
    this.#annotators.set(review, plan.annotator);
    if (place) this.keep(place, game, review);
    return review;
  }

  /** Nothing of this is stored, so every review gets it anew, however it was come by. */
  async addCommonMistakes(game: Game, review: Review): Promise<Review> {
    return await findCommonMistakes(game, review, await this.#ratings.find(game));
  }

  /** Gives the Annotator tag of a review, or of the one that the game would get. */
  nameAnnotator(game: Game, place?: InputPlace, review?: Review): string {
    return (review && this.#annotators.get(review)) ?? this.#plan(game, place).annotator;
  }

  /** A review that the game held may be another engine's, and keeps its signature. */
  annotate(game: Game, review: Review): Game {
    if (this.#storedReviews.has(review) && readStoredReview(game)) return game;
    return annotateGame(game, review, { annotator: this.nameAnnotator(game, undefined, review) });
  }

  /** An engine's failure is a value here, so that a run can go on with its next game. */
  async attempt(
    game: Game | undefined,
    place: InputPlace,
    engine: Analyser,
    signal?: AbortSignal,
    onSearch?: (game: Game, share: number) => void,
  ): Promise<ReviewAttempt> {
    if (!game) return {};
    const plan = this.#plan(game, place);
    try {
      const kept = await this.#recall(plan);
      if (kept) return { review: kept };
      const result = await tryReviewGame(plan.game, {
        engine,
        signal,
        limits: this.limits,
        tablebase: this.#settings.engine?.tables?.tablebase,
        useEvals: plan.useEvals,
        variations: this.#settings.variations,
        openings: await this.openings(),
        onProgress: (done, total) => onSearch?.(game, done / total || 0),
      });
      if (result instanceof ChessError) return { error: result };
      const review = await this.addCommonMistakes(game, result);
      this.#annotators.set(review, plan.annotator);
      return { review };
    } catch (error) {
      if (error instanceof ChessError) return { error, isEngineGone: true };
      throw error;
    }
  }

  /** Puts a new review in the database that its game came from, if it came from one. */
  keep(place: InputPlace, game: Game, review: Review): void {
    if (this.#keptReviews.has(review)) return;
    const annotator = this.nameAnnotator(game, place, review).replace(`, ${SIDE_LINES}`, "");
    this.#keeper.write(place, game, review, annotator);
  }

  async close(): Promise<void> {
    this.#keeper[Symbol.dispose]();
    await Promise.all(this.engines.map((engine) => engine.close()));
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  get #asksForSearch(): boolean {
    const { engine, nodes, movetime } = this.#settings;
    return engine?.isNamed || engine?.tables?.isNamed || (nodes ?? movetime) !== undefined;
  }

  #planSearch(game: Game, useEvals: boolean | undefined): ReviewPlan {
    const annotator = describeSettings({ ...this.#settings, useEvals }, this.#engineName);
    return { game, useEvals, annotator };
  }

  /** Any kept review will do, unless the user has asked for settings that it was not made with. */
  #plan(game: Game, place: InputPlace | undefined): ReviewPlan {
    const { useEvals, variations, engine } = this.#settings;
    if (!place?.input.stored) return this.#planSearch(game, useEvals);
    const isParticular = this.#asksForSearch || engine?.hasGivenOptions || variations ||
      useEvals === false;
    const given = isParticular ? stripOurNotes(game) : game;
    const plan = this.#planSearch(given, useEvals !== false && given.mainline().some(readEval));
    const kept = this.#keeper.read(place);
    const willDo = kept && (!isParticular || kept.annotator === plan.annotator);
    return willDo ? { ...plan, kept, annotator: kept.annotator } : plan;
  }

  async #recall({ game, kept, annotator }: ReviewPlan): Promise<Review | undefined> {
    const found = kept && readKeptReview(game, kept, await loadTheory(await this.openings()));
    if (!found) return undefined;
    const review = await this.addCommonMistakes(game, found);
    this.#keptReviews.add(review);
    this.#annotators.set(review, annotator);
    return review;
  }
}
