// A run of `annotate`, from its arguments to its last report.

import type { Game } from "../../../lib/game/game.ts";
import type { ReviewFile, Writing } from "../../../lib/host/review_file.ts";
import { isInstalled } from "../../../lib/host/uci_command.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import { makePgn } from "../../../lib/pgn/write.ts";
import { annotateGame } from "../../../lib/review/annotate.ts";
import { tell } from "../../terminal/output.ts";
import { clearProgress } from "../../terminal/progress.ts";
import { replacesInput, writeTo } from "../shared/destination.ts";
import { filesOrMoves, type Input } from "../shared/inputs.ts";
import { openingsFrom } from "../shared/options.ts";
import type { Cards } from "./cards.ts";
import { type Crew, withCrew } from "./engines.ts";
import { withFolders } from "./folders.ts";
import { type AnnotateOptions, checkUsage } from "./options.ts";
import { grow, growingFile, refuseUnwritable, verbatim } from "./output.ts";
import { Progress } from "./progress.ts";
import { Reports } from "./reports.ts";
import { type Outcome, resumed, type Resumption, reviewed } from "./reviews.ts";
import { Source } from "./source.ts";

interface Plan {
  readonly options: AnnotateOptions;
  readonly inputs: readonly Input[];
  readonly source: Source;
  readonly openings: Openings;
  readonly cards?: Cards;
}

export async function runAnnotate(args: string[], options: AnnotateOptions): Promise<void> {
  const inputs = await withFolders(filesOrMoves(args, options.fen), options);
  checkUsage(options, inputs);
  refuseUnwritable(options.html);
  const source = await Source.open(inputs, options);
  const openings = await openingsFrom(options.openings);
  const cards = options.cards && await (await import("./cards.ts")).openCards(options.player);
  const plan = { options, inputs, source, openings, cards };
  try {
    await withCrew(options, (crew) => new Run(plan, crew).toEnd());
  } finally {
    cards?.close();
  }
}

class Run {
  readonly #plan: Plan;
  readonly #crew: Crew;
  readonly #reports: Reports;
  readonly #progress: Progress;
  #halted = false;
  #owesTip: boolean;

  constructor(plan: Plan, crew: Crew) {
    this.#plan = plan;
    this.#crew = crew;
    this.#reports = new Reports(plan.options);
    this.#progress = new Progress(plan.source);
    this.#owesTip = plan.options.engine === undefined && isInstalled("stockfish");
  }

  async toEnd(): Promise<void> {
    const { options, options: { output }, inputs, source } = this.#plan;
    try {
      const file = growingFile(options);
      if (file) await grow(file, this.#texts(file));
      else if (!replacesInput(output, inputs)) await writeTo(output, inputs, this.#texts());
      else await writeTo(output, inputs, this.#inPlace(), () => source.hasGaps || this.#halted);
    } finally {
      this.#progress.close();
    }
    await this.#reports.finish();
  }

  readonly #write: Writing = (game, review) =>
    makePgn(annotateGame(game, review, { annotator: this.#crew.annotator }), { suffixes: true });

  async *#texts(file?: ReviewFile): AsyncGenerator<string> {
    for await (const { game, review, resumed } of this.#outcomes(file)) {
      if (!game || !review) continue;
      yield resumed || this.#plan.options.output === undefined ? "" : this.#write(game, review);
    }
  }

  /** Written over an input, the games that have no review must stay too. */
  async *#inPlace(): AsyncGenerator<string | Uint8Array> {
    for await (const { game, review, record } of this.#outcomes()) {
      yield* game && review ? [this.#write(game, review)] : verbatim(record);
    }
  }

  /** Each is reported once it has been written, as a pager may hold the report up for long. */
  async *#outcomes(file?: ReviewFile): AsyncGenerator<Outcome> {
    const { options, source, openings, cards } = this.#plan;
    const outcomes = file && options.resume
      ? resumed(source.entries(), {
        takeUp: (game) => file.takeUp(game, this.#write, openings),
        refuseMore: () => file.refuseMore(),
        review: this.#review,
        mayLackGames: options.engine !== undefined,
      })
      : this.#review(source.entries());
    for await (const outcome of outcomes) {
      if (options.output === "-") clearProgress();
      yield outcome;
      if (outcome.game && outcome.review) {
        cards?.add(outcome.game, outcome.review);
        this.#reports.add(outcome, outcome.game, outcome.review);
      }
      this.#progress.finish(outcome.game);
    }
  }

  readonly #review: Resumption["review"] = (entries) => {
    const { options: { useEvals }, openings } = this.#plan;
    const { engines, limits } = this.#crew;
    const options = { engines, limits, openings, useEvals, onProgress: this.#onProgress };
    return reviewed(entries, options, () => this.#halted = true);
  };

  readonly #onProgress = (done: number, total: number, game: Game): void => {
    if (this.#owesTip) {
      clearProgress();
      tell("Stockfish is installed: add --engine stockfish for a stronger review.");
    }
    this.#owesTip = false;
    this.#progress.onProgress(done, total, game);
  };
}
