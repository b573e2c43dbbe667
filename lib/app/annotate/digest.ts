// What a run makes of its reviews besides the PGN: a player's summary, a page, and drill cards.

import { type Player, PlayerCensus, PlayerMatcher } from "../../collection/players.ts";
import { quote } from "../../core/error.ts";
import { type FaultTracker, ignoreFault } from "../../core/fault.ts";
import type { Color } from "../../core/types.ts";
import { findLessons } from "../../drill/find_lessons.ts";
import type { PuzzleSearch } from "../../drill/judge.ts";
import type { Lesson } from "../../drill/mistakes.ts";
import type { Game } from "../../game/game.ts";
import type { DrillProgress } from "../../host/sqlite/progress/progress.ts";
import { type PlayerSummary, PlayerTally } from "../../review/player_tally.ts";
import { ReviewPage } from "../../review/report/html/page.ts";
import { focusReview } from "../../review/turning_point.ts";
import type { Review } from "../../review/types.ts";
import { readRecords } from "../games.ts";
import type { Input } from "../inputs.ts";
import { type Output, refuseUnwritable, writeOutput } from "../outputs.ts";
import type { QueueOptions } from "./queue.ts";

export interface DigestOptions {
  /**
   * Whom the reports are about, and whose games are summed up. Without a player, both sides'
   * mistakes become cards.
   */
  readonly player?: Player;
  /** Where a page with boards and graphs goes. */
  readonly page?: Output;
  /** Adds the mistakes to the drills. A name that fits several people is refused. */
  readonly cards?: boolean;
  /** Leaves out the cards that the user has removed, as a run that nobody watches must. */
  readonly skipsRemovedCards?: boolean;
  /** Hears the summary at the end, if a player was named and had games. */
  readonly onSummary?: (summary: PlayerSummary) => void;
  /** Hears how many cards have been added so far, after each game. */
  readonly onCardsSoFar?: (count: number) => void;
  /** Hears how many cards were added to the drills, however the run ends. */
  readonly onCards?: (count: number) => void;
}

const loadProgressModule = () => import("../../host/sqlite/progress/progress.ts");

/** Counts the names in the inputs, before any game is reviewed. */
async function countNames(
  census: PlayerCensus,
  inputs: readonly Input[],
  only?: number,
): Promise<void> {
  for await (const { record } of readRecords(inputs, { only, onFault: ignoreFault })) {
    census.addGame(record.tags);
  }
}

export class Digest implements Disposable {
  readonly #options: DigestOptions;
  readonly #page: ReviewPage | undefined;
  readonly #tally: PlayerTally | undefined;
  readonly #census: PlayerCensus | undefined;
  #progress: DrillProgress | undefined;
  #games = 0;
  #newCards = 0;

  private constructor(options: DigestOptions) {
    const { player, page } = this.#options = options;
    this.#page = page && new ReviewPage();
    if (player === undefined) return;
    this.#tally = new PlayerTally(player);
    this.#census = new PlayerCensus(new PlayerMatcher(player));
  }

  static async open(
    inputs: readonly Input[],
    options: DigestOptions & QueueOptions,
  ): Promise<Digest> {
    refuseUnwritable(options.page);
    const digest = new Digest(options);
    if (!options.cards) return digest;
    if (digest.#census) await countNames(digest.#census, inputs, options.game);
    digest.#census?.requireOnePerson();
    const { DrillProgress } = await loadProgressModule();
    digest.#progress = await DrillProgress.open();
    return digest;
  }

  /** Searches for a game's cards, if any are wanted. This may run ahead of `add`. */
  async findLessons(game: Game, review: Review, search: PuzzleSearch): Promise<Lesson[]> {
    const color = this.#findPupil(game);
    if (!this.#progress || (this.#census && !color)) return [];
    const lessons = await findLessons(game, review, { ...search, color });
    if (!this.#options.skipsRemovedCards) return lessons;
    const { withTables } = await loadProgressModule();
    return withTables(
      this.#progress,
      (tables) => lessons.filter(({ card }) => !tables.hadLesson(card)),
    );
  }

  /** Takes the games in order, and returns each review as it is to be reported. */
  add(game: Game, whole: Review, lessons: readonly Lesson[]): Review {
    // For cards, the names were counted beforehand.
    if (!this.#progress) this.#census?.addGame(game.tags);
    const review = focusReview(whole, this.#findPupil(game));
    this.#games++;
    this.#tally?.add(game, review);
    this.#page?.add(game, review);
    this.#newCards += this.#progress?.addLessons(lessons) ?? 0;
    this.#options.onCardsSoFar?.(this.#newCards);
    return review;
  }

  /** Gives the summary, and writes the page. */
  async finish(faults: FaultTracker): Promise<void> {
    const summary = this.#summarize(faults);
    if (summary) this.#options.onSummary?.(summary);
    if (!this.#options.page) return;
    const content = this.#games > 0 ? [this.#page!.finish(summary)] : [];
    await writeOutput(this.#options.page, content, {
      format: "html",
      faults,
    });
  }

  [Symbol.dispose](): void {
    if (!this.#progress) return;
    this.#progress.close();
    this.#options.onCards?.(this.#newCards);
  }

  /** The summary leaves out a game in which both names fit, and so do the cards. */
  #findPupil({ tags }: Game): Color | undefined {
    const sides = this.#census?.findSides(tags);
    return sides?.length === 1 ? sides[0] : undefined;
  }

  #summarize(faults: FaultTracker): PlayerSummary | undefined {
    for (const warning of this.#tally?.warnings() ?? []) faults.warn(warning);
    const summary = this.#tally?.summary();
    if (!summary || summary.games > 0) return summary;
    const cause = summary.ambiguousGames > 0 ? "fits both players" : "is in none of the games";
    faults.warn(`the name ${quote(summary.player)} ${cause}, so there is no summary`);
  }
}
