// The games that a run is to review, and how far through them it has come.

import { ChessError } from "../../core/error.ts";
import { ignoreFault, type OnFault } from "../../core/fault.ts";
import type { Game } from "../../game/game.ts";
import type { Shard } from "../../match/shards.ts";
import { trimToGame } from "../../pgn/edit/editable.ts";
import { readGame } from "../../pgn/read/record.ts";
import { type InputRecord, readRecords, reportGameFaults } from "../games.ts";
import { type Input, isStream } from "../inputs.ts";
import type { ReviewAttempt } from "./reviewer.ts";

export interface QueueOptions {
  /** Takes only the game with this number, from 1, of each input. */
  readonly game?: number;
  readonly shard?: Shard;
}

export interface QueuedGame extends InputRecord {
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
      yield { ...source, game: isAccepted ? readGame(trimToGame(source.record)).game : undefined };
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

export interface AnnotateProgress {
  readonly done: number;
  /** Not set until the games have been counted, and never for a pipe. */
  readonly total?: number;
  /** The share of the work that is done, with the games under way. */
  readonly share?: number;
  readonly secondsLeft?: number;
  /** Whether an engine has begun to search. */
  readonly hasSearched: boolean;
}

/** Before this, an estimate would mostly measure the start of the engines. */
const SECONDS_TO_SETTLE = 1;

export class ReviewMeter implements Disposable {
  readonly #onProgress: ((progress: AnnotateProgress) => void) | undefined;
  readonly #closing = new AbortController();
  /** The share that is done of each game that has been started and not yet finished. */
  readonly #underWay = new Map<Game, number>();
  #total: number | undefined;
  #done = 0;
  /** Games that were resumed or rejected took no time, so the estimate leaves them out. */
  #searched = 0;
  #began: number | undefined;

  /** The games are counted alongside the work, which a huge file would otherwise hold up. */
  constructor(queue: GameQueue, onProgress?: (progress: AnnotateProgress) => void) {
    this.#onProgress = onProgress;
    if (onProgress) queue.count(this.#closing.signal).then((total) => this.#total = total);
  }

  readonly onSearch = (game: Game, share: number): void => {
    this.#began ??= performance.now();
    this.#underWay.set(game, share);
    this.#report();
  };

  finishGame(game: Game | undefined): void {
    this.#done++;
    if (game && this.#underWay.delete(game)) this.#searched++;
    this.#report();
  }

  [Symbol.dispose](): void {
    this.#closing.abort();
  }

  #report(): void {
    const [done, total, hasSearched] = [this.#done, this.#total, this.#began !== undefined];
    if (total === undefined) return this.#onProgress?.({ done, hasSearched });
    const started = this.#underWay.values().reduce((sum, share) => sum + share, 0);
    const seconds = hasSearched ? (performance.now() - this.#began!) / 1000 : 0;
    const left = seconds / (this.#searched + started) * Math.max(0, total - done - started);
    const secondsLeft = seconds >= SECONDS_TO_SETTLE && isFinite(left) ? left : undefined;
    this.#onProgress?.({ done, total, share: (done + started) / total, secondsLeft, hasSearched });
  }
}
