// What a run makes of its reviews besides the PGN: a player's summary, a page, and drill cards.

import { playerSidesMatcher } from "../../collection/filter.ts";
import { quote } from "../../core/error.ts";
import type { FaultTracker } from "../../core/fault.ts";
import type { Color } from "../../core/types.ts";
import { lessonsOf } from "../../drill/mistakes.ts";
import type { Game } from "../../game/game.ts";
import type { Tags } from "../../game/tags.ts";
import type { DrillProgress } from "../../host/sqlite/progress/progress.ts";
import { type PlayerSummary, PlayerTally } from "../../review/player_tally.ts";
import { ReviewPage } from "../../review/report/html/page.ts";
import type { Review } from "../../review/types.ts";
import { COLORS } from "../../rules/names.ts";
import { type Output, refuseUnwritable, writeOutput } from "../outputs.ts";

export interface DigestOptions {
  /** Whose games are summed up. Without a player, both sides' mistakes become cards. */
  readonly player?: string;
  /** Where a page with boards and graphs goes. */
  readonly page?: Output;
  /** Adds each game's mistakes to the drills as soon as it is reviewed. */
  readonly cards?: boolean;
}

export interface DigestResult {
  /** Set if a player was named, and had games. */
  readonly summary?: PlayerSummary;
  /** How many cards were added to the drills. */
  readonly newCards: number;
}

export class Digest implements Disposable {
  readonly #pageOutput: Output | undefined;
  readonly #page: ReviewPage | undefined;
  readonly #tally: PlayerTally | undefined;
  readonly #progress: DrillProgress | undefined;
  readonly #findSides: (tags: Tags) => readonly Color[];
  #games = 0;
  #newCards = 0;

  private constructor({ player, page }: DigestOptions, progress: DrillProgress | undefined) {
    this.#pageOutput = page;
    this.#page = page && new ReviewPage();
    this.#tally = player === undefined ? undefined : new PlayerTally(player);
    this.#progress = progress;
    this.#findSides = player === undefined ? () => COLORS : playerSidesMatcher(player);
  }

  static async open(options: DigestOptions): Promise<Digest> {
    refuseUnwritable(options.page);
    if (!options.cards) return new Digest(options, undefined);
    const { DrillProgress } = await import("../../host/sqlite/progress/progress.ts");
    return new Digest(options, await DrillProgress.open());
  }

  add(game: Game, review: Review): void {
    this.#games++;
    this.#tally?.add(game, review);
    this.#page?.add(game, review);
    if (!this.#progress) return;
    const lessons = this.#findSides(game.tags).flatMap((color) => lessonsOf(game, review, color));
    this.#newCards += this.#progress.addLessons(lessons);
  }

  /** Writes the page. */
  async finish(faults: FaultTracker): Promise<DigestResult> {
    const summary = this.#summarize(faults);
    if (this.#pageOutput) {
      const content = this.#games > 0 ? [this.#page!.finish(summary)] : [];
      await writeOutput(this.#pageOutput, content, { isComplete: !faults.hasErrors });
    }
    return { summary, newCards: this.#newCards };
  }

  [Symbol.dispose](): void {
    this.#progress?.close();
  }

  #summarize(faults: FaultTracker): PlayerSummary | undefined {
    const summary = this.#tally?.summary();
    if (!summary || summary.games > 0) return summary;
    const cause = summary.ambiguousGames > 0 ? "fits both players" : "is in none of the games";
    faults.warn(`the name ${quote(summary.player)} ${cause}, so there is no summary`);
  }
}
