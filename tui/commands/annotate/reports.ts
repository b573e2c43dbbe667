// What a run tells of its reviews, apart from the PGN: the report or JSON, the page and the summary.

import { isStandardOutput, writeTo } from "../../../lib/app/outputs.ts";
import { quote } from "../../../lib/core/error.ts";
import type { Game } from "../../../lib/game/game.ts";
import { gameTitle } from "../../../lib/game/tags.ts";
import { type PlayerSummary, PlayerTally } from "../../../lib/review/player_tally.ts";
import { ReviewPage } from "../../../lib/review/report/html/page.ts";
import type { Review } from "../../../lib/review/types.ts";
import { isClosedPipe, printJson, write, writeError } from "../../terminal/output.ts";
import {
  type OutputStream,
  renderPage,
  streamColorDepth,
  streamColumns,
} from "../../terminal/page.ts";
import { clearProgress } from "../../terminal/progress.ts";
import type { ColorDepth, Line } from "../../terminal/style.ts";
import { playerReportLines } from "../../widgets/reports/player.ts";
import { reviewReportLines } from "../../widgets/reports/review.ts";
import { warn } from "../shared/faults.ts";
import type { AnnotateOptions } from "./options.ts";
import type { Entry } from "./source.ts";

const PIPED_WIDTH = 80;

type Drawing = (depth: ColorDepth, width: number) => readonly Line[];

function rendered(draw: Drawing, stream: OutputStream): string {
  return renderPage(draw(streamColorDepth(stream), streamColumns(stream) ?? PIPED_WIDTH), stream);
}

function row({ input, record }: Entry, { tags, result }: Game, review: Review): object {
  const { opening = null, leftTheory = null, turningPoint = null, ...rest } = review;
  const place = { file: input.name ?? null, game: record.index + 1, line: record.line };
  return { ...place, tags, result, opening, leftTheory, turningPoint, ...rest };
}

export class Reports {
  readonly #options: AnnotateOptions;
  readonly #tally: PlayerTally | undefined;
  readonly #page: ReviewPage | undefined;
  /** Whether standard output is taken by the PGN or the page. */
  readonly #displaced: boolean;
  #isRead = true;
  #games = 0;

  constructor(options: AnnotateOptions) {
    this.#options = options;
    this.#tally = options.player === undefined ? undefined : new PlayerTally(options.player);
    this.#page = options.html === undefined ? undefined : new ReviewPage();
    this.#displaced = options.output === "-" || options.html === "-";
  }

  add(entry: Entry, game: Game, review: Review): void {
    this.#tally?.add(game, review);
    this.#page?.add(game, review);
    const title = gameTitle(game.tags);
    this.#print(
      () => row(entry, game, review),
      (depth, width) => reviewReportLines({ title, game, review }, depth, width),
    );
    this.#games++;
  }

  async finish(): Promise<void> {
    const summary = this.#summary();
    if (summary) {
      const draw: Drawing = (_depth, width) => playerReportLines(summary, width);
      if (this.#options.output === "-") writeError(rendered(draw, Deno.stderr));
      this.#print(() => ({ summary }), draw);
    }
    if (!this.#page) return;
    await writeTo(this.#options.html, [], this.#games > 0 ? [this.#page.finish(summary)] : []);
  }

  #summary(): PlayerSummary | undefined {
    const summary = this.#tally?.summary();
    if (!summary || summary.games > 0) return summary;
    const fault = summary.ambiguousGames > 0 ? "fits both players" : "is in none of the games";
    warn(`--player ${quote(summary.player)} ${fault}, so there is no summary`);
  }

  #print(json: () => object, draw: Drawing): void {
    if (this.#displaced || !this.#isRead) return;
    clearProgress();
    try {
      if (this.#options.json) printJson(json());
      else write((this.#games > 0 ? "\n\n" : "") + rendered(draw, Deno.stdout));
    } catch (error) {
      // Leaving the pager is no reason to lose the files that were asked for.
      const writesFiles = !isStandardOutput(this.#options.output) || this.#page;
      if (!isClosedPipe(error) || !writesFiles) throw error;
      this.#isRead = false;
    }
  }
}
