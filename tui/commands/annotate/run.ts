// A run of `annotate`, from its arguments to its last report.

import type { ReviewFile, Writing } from "../../../lib/app/annotate/sink.ts";
import { filesOrMoves, type Input } from "../../../lib/app/inputs.ts";
import { loadOpenings } from "../../../lib/app/openings.ts";
import { isStandardOutput, replacesInput, writeTo } from "../../../lib/app/outputs.ts";
import { ChessError } from "../../../lib/core/error.ts";
import type { Game } from "../../../lib/game/game.ts";
import { isInstalled } from "../../../lib/host/engines/command.ts";
import { statKind } from "../../../lib/host/fs/paths.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import { withSurroundingText } from "../../../lib/pgn/edit/editable.ts";
import { recordToSpan } from "../../../lib/pgn/read/record.ts";
import { standaloneBytes } from "../../../lib/pgn/read/span.ts";
import { makePgn } from "../../../lib/pgn/write.ts";
import { annotateGame } from "../../../lib/review/annotate/annotate.ts";
import { eprint } from "../../terminal/output.ts";
import { clearProgress } from "../../terminal/progress.ts";
import type { Cards } from "./cards.ts";
import { type Crew, withCrew } from "./engines.ts";
import { withFolders } from "./folders.ts";
import { type AnnotateOptions, checkUsage } from "./options.ts";
import { Growth, refuseUnwritable } from "./output.ts";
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
  const openings = await loadOpenings(options.openings);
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
    const { options: { output, resume = false }, inputs } = this.#plan;
    try {
      if (isStandardOutput(output) || statKind(output) === "stream") {
        await writeTo(output, inputs, this.#texts());
      } else {
        const growth = new Growth(output, inputs, resume);
        await growth.during(() => this.#fill(growth));
      }
    } finally {
      this.#progress.close();
    }
    await this.#reports.finish();
  }

  readonly #write: Writing = (game, review) =>
    makePgn(annotateGame(game, review, { annotator: this.#crew.annotator }), { suffixes: true });

  async #fill(growth: Growth): Promise<void> {
    const { options: { output }, inputs, source } = this.#plan;
    const texts = this.#texts(growth);
    const isIncomplete = replacesInput(output, inputs) ? () => source.hasGaps : undefined;
    if (growth.isJournal) return await writeTo(output, inputs, texts, isIncomplete);
    // The output is the file that grows, so the texts are needed no more.
    for await (const _ of texts);
  }

  /** The whole output. Each game that is newly reviewed also goes to the file that grows. */
  async *#texts(growth?: Growth): AsyncGenerator<string | Uint8Array> {
    const { options: { output }, inputs } = this.#plan;
    const inPlace = replacesInput(output, inputs);
    for await (const { game, review, resumed, record } of this.#outcomes(growth?.file)) {
      if (output === undefined) continue;
      if (game && review) {
        const text = this.#write(game, review);
        growth?.add(resumed ? "" : text);
        yield inPlace ? withSurroundingText(record, text) : text;
      } else if (inPlace) yield standaloneBytes(recordToSpan(record));
    }
    if (this.#halted && growth?.isJournal) {
      throw new ChessError("engine-error", `${output}: left as it was; add --resume to go on`);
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
      eprint("Stockfish is installed: add --engine stockfish for a stronger review.");
    }
    this.#owesTip = false;
    this.#progress.onProgress(done, total, game);
  };
}
