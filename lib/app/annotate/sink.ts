// Where annotated games go, so that any run to a file can be resumed.
//
// | The output is                              | The games go to                                 |
// | ------------------------------------------ | ----------------------------------------------- |
// | a stream                                   | the stream                                      |
// | a new file, or one that is being resumed   | the file itself, which grows a game at a time   |
// | a file that exists, or a compressed one    | a journal that grows, and a temporary file      |

import { existsSync, lstatSync, rmSync, statSync } from "node:fs";
import { ChessError } from "../../core/error.ts";
import { type FaultTracker, RemediableError } from "../../core/fault.ts";
import type { Game } from "../../game/game.ts";
import { gameTitle } from "../../game/tags.ts";
import { onExit } from "../../host/exit.ts";
import { statKind } from "../../host/fs/paths.ts";
import { followLinks } from "../../host/fs/write.ts";
import { wholeGame } from "../../match/file.ts";
import { readSurroundings, surround } from "../../pgn/edit/surroundings.ts";
import { recordToSpan } from "../../pgn/read/record.ts";
import { standaloneBytes } from "../../pgn/read/span.ts";
import { makePgn } from "../../pgn/write.ts";
import { annotateGame, readStoredReview } from "../../review/annotate/annotate.ts";
import { assembleReview } from "../../review/assemble.ts";
import { loadTheory } from "../../review/theory.ts";
import type { Review } from "../../review/types.ts";
import type { Input } from "../inputs.ts";
import {
  FileKeptError,
  type FileOutput,
  isArchive,
  openOutput,
  type Output,
  type OutputWriter,
  refuseUnwritable,
  replacesInput,
} from "../outputs.ts";
import { ResumablePgn } from "../resumable.ts";
import type { QueuedGame } from "./queue.ts";
import type { ReviewAttempt, Reviewer } from "./reviewer.ts";

export interface SinkOptions {
  readonly output?: Output;
  /** Goes on with the run that was writing the output. */
  readonly resume?: boolean;
  /** Hears how many games were taken from the stopped run, before the first new one is searched. */
  readonly onResume?: (games: number) => void;
  /** Hears how many games a resumed run would find, when the program ends in the middle. */
  readonly onInterrupt?: (games: number) => void;
}

/** The journal stands beside the real file: a link such as `/dev/stdout` may be where none can. */
function journalPath(output: string): string {
  return `${existsSync(output) ? followLinks(output) : output}.tabiya-resume`;
}

/**
 * Whoever may not read the games, in any file that they come from or go to, may not read the
 * journal.
 */
function journalMode(paths: readonly (string | undefined)[]): number {
  const modes = paths.map((path) => statKind(path ?? "") === "file" ? statSync(path!).mode : 0o666);
  return modes.reduce((shared, mode) => shared & mode, 0o666) | 0o600;
}

/** Whether resuming goes on in the output itself, and so refuses one that holds anything else. */
export function resumesInOutput(path: string): boolean {
  return !isArchive(path) && !existsSync(journalPath(path));
}

const formatMainline = (game: Game): string => game.mainline().map(({ san }) => san).join(" ");

export class AnnotationSink implements Disposable {
  readonly #options: SinkOptions;
  readonly #reviewer: Reviewer;
  readonly #isInPlace: boolean;
  readonly #resources = new DisposableStack();
  /** The file that grows: the output itself, or its journal. */
  #log: ResumablePgn | undefined;
  #journal: string | undefined;
  /** Takes the whole output, unless that is the log. */
  #writer: OutputWriter | undefined;
  #games = 0;

  private constructor(inputs: readonly Input[], options: SinkOptions, reviewer: Reviewer) {
    this.#options = options;
    this.#reviewer = reviewer;
    this.#isInPlace = replacesInput(options.output, inputs);
  }

  static async open(
    inputs: readonly Input[],
    options: SinkOptions,
    reviewer: Reviewer,
  ): Promise<AnnotationSink> {
    const { output, resume } = options;
    const sink = new AnnotationSink(inputs, options, reviewer);
    try {
      if (output?.path !== undefined && statKind(output.path) !== "stream") {
        sink.#openLog(output, inputs);
      } else if (resume) {
        throw new ChessError(
          "invalid-argument",
          `${output?.path ?? "a stream"} is not a file, and cannot be resumed`,
        );
      }
      if (output && (!sink.#log || sink.#journal)) {
        sink.#writer = sink.#resources.use(await openOutput(output, { format: "pgn", inputs }));
      }
      return sink;
    } catch (error) {
      sink[Symbol.dispose]();
      throw error;
    }
  }

  /** Marks each game that the stopped run has dealt with. A log that holds others is refused. */
  async *resume(games: AsyncIterable<QueuedGame>): AsyncGenerator<QueuedGame> {
    let [isRecalling, recalled] = [true, 0];
    for await (const queued of games) {
      if (!isRecalling || !queued.game) {
        yield queued;
        continue;
      }
      const earlier = await this.#recall(queued.game, queued);
      if (earlier?.review) recalled++;
      isRecalling = earlier !== undefined;
      if (!isRecalling && recalled > 0) this.#options.onResume?.(recalled);
      yield { ...queued, earlier };
    }
    if (isRecalling && this.#log!.hasMore) {
      throw this.#log!.mismatch("more games than this run has");
    }
  }

  /** Over its own input, a game with no review is copied. */
  async write(queued: QueuedGame, review: Review | undefined): Promise<void> {
    const { record, game, earlier } = queued;
    if (!this.#options.output) return;
    if (game && review) {
      const text = surround(
        this.#format(game, queued, review),
        readSurroundings(recordToSpan(record)),
      );
      if (!earlier) this.#log?.append(text);
      this.#games++;
      await this.#writer?.write(text);
    } else if (this.#isInPlace) await this.#writer!.write(standaloneBytes(recordToSpan(record)));
  }

  /** A journal is removed only once the whole output is written, in its place or beside it. */
  async finish(faults: FaultTracker, isHalted: boolean): Promise<void> {
    if (isHalted && this.#journal) {
      const where = this.#games > 0 ? `. The finished work is in ${this.#journal}` : "";
      const message = `${this.#options.output!.path} is left as it was${where}`;
      throw new RemediableError("engine-error", message, "resume");
    }
    try {
      await this.#writer?.finish({ faults, isEmpty: this.#games === 0 });
    } catch (error) {
      if (!(error instanceof FileKeptError)) throw error;
      faults.onFault(error);
    }
    // A shard with no games still has its file.
    if (!faults.hasErrors) this.#log?.keepEvenIfEmpty();
    this.#resources.dispose();
    if (this.#journal) rmSync(this.#journal, { force: true });
  }

  [Symbol.dispose](): void {
    this.#resources.dispose();
  }

  #openLog(output: FileOutput, inputs: readonly Input[]): void {
    const { path, force } = output;
    const { resume = false } = this.#options;
    refuseUnwritable(output);
    const isNew = !lstatSync(path, { throwIfNoEntry: false });
    const growsItself = (resume || isNew) && resumesInOutput(path) && !this.#isInPlace;
    const journal = this.#journal = growsItself ? undefined : journalPath(path);
    if (resume && !isNew && journal && !existsSync(journal)) {
      const message = `${path} has no stopped run to go on with`;
      throw new RemediableError("invalid-argument", message, "start-afresh");
    }
    const log = this.#log = this.#resources.use(
      new ResumablePgn(journal ?? path, {
        job: "run",
        mayExist: resume || !growsItself,
        mode: journal ? journalMode([path, ...inputs.map((input) => input.path)]) : undefined,
      }),
    );
    if (!resume && !force && log.hasMore) {
      const message = `${journal} holds the work of a run that was stopped`;
      throw new RemediableError("file-error", message, "resume-or-force");
    }
    if (!resume) log.clear();
    this.#resources.defer(onExit(() => {
      // Even an empty journal tells the next run that the output is not this run's.
      if (journal) log.keepEvenIfEmpty();
      this.#resources.dispose();
      if (this.#games > 0) this.#options.onInterrupt?.(this.#games);
    }));
  }

  #format(game: Game, queued: QueuedGame, review: Review): string {
    const annotator = this.#reviewer.nameAnnotator(game, queued, review);
    return makePgn(annotateGame(game, review, { annotator }), { suffixes: true });
  }

  /** An outside engine may have failed on a game, which the log then lacks. It must fail again. */
  async #recall(game: Game, queued: QueuedGame): Promise<ReviewAttempt | undefined> {
    try {
      const review = await this.#readReview(game, queued);
      return review && { review };
    } catch (mismatch) {
      if (!(mismatch instanceof ChessError) || !this.#reviewer.isOutsideEngine) throw mismatch;
      const attempt = await this.#reviewer.attempt(game, queued, this.#reviewer.engines[0]);
      if (attempt.review || attempt.isEngineGone) throw mismatch;
      return attempt;
    }
  }

  /** Returns undefined when the log ends before or inside this game, and is then ready to grow. */
  async #readReview(game: Game, queued: QueuedGame): Promise<Review | undefined> {
    const surroundings = readSurroundings(recordToSpan(queued.record));
    const log = this.#log!;
    const record = await log.peek();
    if (!record || !wholeGame(record)) {
      return void log.dropTornGame(this.#formatTags(game, queued), surroundings.above);
    }
    const held = record.read().game;
    const review = readStoredReview(held, await loadTheory(await this.#reviewer.openings()));
    if (!review) throw log.mismatch("a game that Tabiya has not annotated, or one edited since");
    const isSame = gameTitle(held.tags) === gameTitle(game.tags) &&
      formatMainline(held) === formatMainline(game);
    if (!isSame) throw log.mismatch("other games than this run would begin with");
    if (log.keepGame(surround(this.#format(game, queued, review), surroundings))) {
      return this.#reviewer.addCommonMistakes(game, review);
    }
    const by = held.tags.Annotator === game.tags.Annotator ? "" : ` (${held.tags.Annotator})`;
    throw log.mismatch(`a game annotated with other settings${by}, or edited since`);
  }

  /** The tags that are written for a game are the same whatever its review. */
  #formatTags(game: Game, queued: QueuedGame): string {
    const level = { cp: 0 };
    const moves = game.mainline().map(() => ({ after: level }));
    const pgn = this.#format(
      game,
      queued,
      assembleReview(game, { start: level, moves }, undefined),
    );
    return pgn.slice(0, pgn.indexOf("\n\n") + 2);
  }
}
