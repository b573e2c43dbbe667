// The games that a run is to review: all of its inputs', or its shard's.

import { accept, readRecords } from "../../../lib/app/games.ts";
import type { Input } from "../../../lib/app/inputs.ts";
import type { Game } from "../../../lib/game/game.ts";
import { statKind } from "../../../lib/host/fs/paths.ts";
import type { Shard } from "../../../lib/match/shards.ts";
import type { PgnRecord } from "../../../lib/pgn/read/record.ts";
import { fail } from "../shared/faults.ts";
import { type AnnotateOptions, refuse } from "./options.ts";

/** A game of an input. */
export interface Entry {
  readonly input: Input;
  readonly record: PgnRecord;
  /** Not set if it was rejected. */
  readonly game?: Game;
}

/** The games from `first` up to, but without, `end`; counted from 0 over all inputs. */
interface Block {
  readonly first: number;
  readonly end: number;
}

const isStream = ({ path, descriptor }: Input): boolean =>
  descriptor !== undefined || (path !== undefined && statKind(path) === "stream");

export class Source {
  /** Set once an input has turned out to hold something that cannot even be copied. */
  hasGaps = false;
  readonly #inputs: readonly Input[];
  readonly #only: number | undefined;
  #block: Block | undefined;

  private constructor(inputs: readonly Input[], only: number | undefined) {
    this.#inputs = inputs;
    this.#only = only;
  }

  static async open(inputs: readonly Input[], { game, shard }: AnnotateOptions): Promise<Source> {
    const source = new Source(inputs, game);
    if (shard) await source.#narrowTo(shard);
    return source;
  }

  /** How many entries there are, unless an input can be read only once. No move is parsed. */
  async count(signal?: AbortSignal): Promise<number | undefined> {
    if (this.#block) return this.#block.end - this.#block.first;
    if (this.#inputs.some(isStream)) return undefined;
    let count = 0;
    // Faults are told when the games are read.
    for await (const _ of readRecords(this.#inputs, { only: this.#only, onFault: () => {} })) {
      if (signal?.aborted) return undefined;
      count++;
    }
    return count;
  }

  /** What is wrong with a file or a game is reported on the way. */
  async *entries(): AsyncGenerator<Entry> {
    const { first = 0, end = Infinity } = this.#block ?? {};
    let at = 0;
    const onFault = (message: string): void => {
      this.hasGaps = true;
      fail(message);
    };
    for await (
      const { input, record } of readRecords(this.#inputs, { only: this.#only, onFault })
    ) {
      if (at === end) return;
      if (at++ < first) continue;
      const { game, ...faults } = record.read();
      this.hasGaps ||= faults.error?.code === "limit-exceeded";
      yield { input, record, ...accept(input, record, faults) && { game } };
    }
  }

  /** Shards are blocks, so that one after another they are the bytes of a single run. */
  async #narrowTo({ index, count }: Shard): Promise<void> {
    const total = await this.count() ??
      refuse("--shard counts the games first, so it needs files, not standard input or a pipe");
    const edge = (shards: number): number => Math.ceil(total * shards / count);
    this.#block = { first: edge(index - 1), end: edge(index) };
  }
}
