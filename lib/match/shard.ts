// Shares of a match. A shard's file begins with a line that names it, so that its games need not,
// and are byte for byte those of a single run.

import { decodeText } from "../core/text.ts";
import { gameCount, type Match } from "./match.ts";

/** One of several equal parts of a match, from 1. */
export interface Shard {
  readonly index: number;
  readonly count: number;
}

/** Enough of a file to hold the line that names its shard. */
export const SHARD_LINE_BYTES = 80;

/** Pairs are dealt out in turn, so that a shard has both games of each of its pairs. */
export function shardOf(number: number, count: number): number {
  return Math.floor((number - 1) / 2) % count + 1;
}

export function* numbersIn(match: Match, shard: Shard = { index: 1, count: 1 }): Generator<number> {
  for (let number = 1, last = gameCount(match); number <= last; number++) {
    if (shardOf(number, shard.count) === shard.index) yield number;
  }
}

export function shardLine(id: string, shard: Shard | undefined): string {
  return shard ? `% Tabiya match ${id}, shard ${shard.index}/${shard.count}\n\n` : "";
}

/** The shard that a file's first bytes name. */
export function shardIn(head: Uint8Array): (Shard & { readonly id: string }) | undefined {
  const [, id, index, count] = /^% Tabiya match (\w+), shard (\d+)\/(\d+)\s/.exec(
    decodeText(head.subarray(0, SHARD_LINE_BYTES)),
  ) ?? [];
  return id ? { id, index: Number(index), count: Number(count) } : undefined;
}
