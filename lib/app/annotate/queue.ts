// The games that a run is to review: those of its inputs, or its shard of them.

import { dirname, resolve } from "node:path";
import { ChessError } from "../../core/error.ts";
import { ignoreFault, type OnFault } from "../../core/fault.ts";
import type { Game } from "../../game/game.ts";
import { isSameFile } from "../../host/fs/paths.ts";
import type { Shard } from "../../match/shards.ts";
import { trimToGame } from "../../pgn/edit/editable.ts";
import { readGame } from "../../pgn/read/record.ts";
import { readStoredReview } from "../../review/annotate/annotate.ts";
import { type InputRecord, readRecords, reportGameFaults } from "../games.ts";
import { findInput, type Input, isStream } from "../inputs.ts";
import { checkOutputName, refuseToReplaceInput, replacesInput } from "../outputs.ts";
import type { DigestOptions } from "./digest.ts";
import type { InputPlace } from "./kept.ts";
import type { ReviewAttempt } from "./reviewer.ts";
import { resumesInOutput, type SinkOptions } from "./sink.ts";

export interface QueueOptions {
  /** Takes only the game with this number, from 1, of each input. */
  readonly game?: number;
  readonly shard?: Shard;
}

export interface QueuedGame extends InputRecord, InputPlace {
  /** Not set if the game was rejected. */
  readonly game?: Game;
  /** Set if the run that is being resumed has dealt with the game. */
  readonly earlier?: ReviewAttempt;
}

/** Yields every game in order, the rejected ones too, and reports what is wrong on the way. */
export class GameQueue implements AsyncIterable<QueuedGame> {
  readonly #inputs: readonly Input[];
  readonly #only: number | undefined;
  readonly #onFault: OnFault;
  /** A shard has the games from `first` up to but without `end`, counted from 0 over all inputs. */
  #block: { readonly first: number; readonly end: number } | undefined;

  private constructor(inputs: readonly Input[], only: number | undefined, onFault: OnFault) {
    this.#inputs = inputs;
    this.#only = only;
    this.#onFault = onFault;
  }

  static async open(
    inputs: readonly Input[],
    { game, shard }: QueueOptions,
    onFault: OnFault,
  ): Promise<GameQueue> {
    const queue = new GameQueue(inputs, game, onFault);
    if (shard) await queue.#narrowTo(shard);
    return queue;
  }

  /** Returns undefined when an input can be read only once. No move is parsed. */
  async count(signal?: AbortSignal): Promise<number | undefined> {
    if (this.#block) return this.#block.end - this.#block.first;
    if (this.#inputs.some(isStream)) return undefined;
    let count = 0;
    for await (const _ of readRecords(this.#inputs, { only: this.#only, onFault: ignoreFault })) {
      if (signal?.aborted) return undefined;
      count++;
    }
    return count;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<QueuedGame> {
    const { first = 0, end = Infinity } = this.#block ?? {};
    const onFault = this.#onFault;
    let at = 0;
    for await (const source of readRecords(this.#inputs, { only: this.#only, onFault })) {
      if (at === end) return;
      if (at++ < first) continue;
      const isAccepted = reportGameFaults(source, source.record.check(), onFault);
      // Comments outside the game are to stay outside, so they are not read into it.
      const game = isAccepted ? readGame(trimToGame(source.record)).game : undefined;
      yield { ...source, index: source.record.index, game };
    }
  }

  /** Shards are blocks, so that one after another they are the bytes of a single run. */
  async #narrowTo({ index, count }: Shard): Promise<void> {
    const total = await this.count();
    if (total === undefined) {
      const message = "a shard counts the games first, so it needs files, and not a pipe";
      throw new ChessError("invalid-argument", message);
    }
    const edge = (shards: number): number => Math.ceil(total * shards / count);
    this.#block = { first: edge(index - 1), end: edge(index) };
  }
}

/** A file that we did not write is the user's, and would be replaced unread. */
async function refuseUnlessAnnotated(input: Input): Promise<void> {
  for await (const { record } of readRecords([input], { onFault: ignoreFault })) {
    const review = readStoredReview(record.read().game);
    if (review?.moves.length) return;
    // A game with no moves shows nothing either way.
    if (review) continue;
    throw new ChessError(
      "invalid-argument",
      `${input.name} holds games of the folder, which would be lost: write to another file`,
    );
  }
}

/** Leaves the run's own output out of the folders that it reads, and refuses one that would harm. */
export async function excludeOutputs(
  given: readonly Input[],
  { output, page, resume, game, shard }: SinkOptions & QueueOptions & DigestOptions,
): Promise<Input[]> {
  checkOutputName(output, "pgn");
  checkOutputName(page, "html");
  const path = output?.path;
  const found = given.filter(({ folder }) => folder !== undefined);
  const earlierOutput = path === undefined ? undefined : findInput(found, path);
  if (shard && path && found.some(({ folder }) => resolve(folder!) === resolve(dirname(path)))) {
    throw new ChessError(
      "invalid-argument",
      `one shard would read the games of another: write them outside ${dirname(path)}`,
    );
  }
  if (earlierOutput && !output!.force && !(resume && resumesInOutput(path!))) {
    await refuseUnlessAnnotated(earlierOutput);
  }
  const inputs = given.filter((input) => input !== earlierOutput);
  if (inputs.length === 0) throw new ChessError("file-error", `${path} is the folder's only file`);
  if (page?.path && path && (resolve(page.path) === resolve(path) || isSameFile(page.path, path))) {
    throw new ChessError("invalid-argument", "the games and the page would go to the same file");
  }
  if (replacesInput(page, inputs)) {
    throw new ChessError(
      "invalid-argument",
      `${page!.path} is an input: write the page to another file`,
    );
  }
  if (game || shard || inputs[0].chosenFrom) refuseToReplaceInput(output, inputs);
  return inputs;
}
