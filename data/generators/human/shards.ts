// Samples on disk. A sample is 16-bit integers: the count of its moves, the index of the one that
// was played, and the rows that `lib/kernel/human.ts` describes.

import { existsSync, readFileSync } from "node:fs";
import { MEASURES } from "../../../lib/kernel/human.ts";

/** The games are dealt out to so many shards. */
export const SHARDS = 100;

export const shardPath = (shard: number): string => `training/human-${shard}.samples`;

function splitSamples(words: Int16Array): Int16Array[] {
  const samples: Int16Array[] = [];
  for (let start = 0, end = 2; start < words.length; start = end, end += 2) {
    for (let row = 0; row <= words[start]; row++) end += 1 + words[end] + MEASURES;
    samples.push(words.subarray(start, end));
  }
  return samples;
}

export function finishedShards(): number[] {
  return Array.from({ length: SHARDS }, (_, shard) => shard)
    .filter((shard) => existsSync(shardPath(shard)));
}

export function loadShard(shard: number): Int16Array[] {
  const { buffer, byteOffset, length } = readFileSync(shardPath(shard));
  return splitSamples(new Int16Array(buffer, byteOffset, length / 2));
}
