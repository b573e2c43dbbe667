// What a second thread gains in `pgn check`, and how much is left to the main thread.

import assert from "node:assert/strict";
import { join } from "node:path";
import zlib from "node:zlib";
import { writeFile } from "../lib/host/mod.ts";
import { printFigure, printLimit, printRatio } from "./measure.ts";
import { runProcess, TABIYA } from "./process.ts";

const COPIES = 10;
const RUNS = 5;
/** pzstd's frames have so much text by default. */
const FRAME_SIZE = 8 << 20;
const SKIPPABLE_MAGIC = 0x184d2a50;

interface Check {
  readonly seconds: number;
  readonly megabytes: number;
  readonly counts: { readonly games: number };
  /** The CPU seconds of the main thread, and of all threads. */
  readonly cpu: { readonly main: number; readonly all: number };
}

/** Packs a text as pzstd does, with each frame's size in a skippable frame before it. */
function* packFrames(text: Uint8Array): Generator<Uint8Array> {
  const params = { [zlib.constants.ZSTD_c_checksumFlag]: 1 };
  for (let at = 0; at < text.length; at += FRAME_SIZE) {
    const frame = zlib.zstdCompressSync(text.subarray(at, at + FRAME_SIZE), { params });
    yield* [new Uint8Array(Uint32Array.of(SKIPPABLE_MAGIC, 4, frame.length).buffer), frame];
  }
}

async function check(path: string, threads: number): Promise<Check> {
  const { output, ...usage } = await runProcess([
    ...TABIYA.toSpliced(-1, 0, "--preload", import.meta.resolve("./cpu_report.ts")),
    ...["pgn", "check", path, "--json", "--threads", String(threads)],
  ]);
  const [counts, cpu] = output.trim().split(/\n(?=\{)/).map((line) => JSON.parse(line));
  return { ...usage, counts, cpu };
}

/** Gives the fastest run of each file on one thread and on two. They take turns, to share noise. */
async function checkInTurns(paths: readonly string[]): Promise<Check[]> {
  const cases = paths.flatMap((path) => [1, 2].map((threads) => () => check(path, threads)));
  const best: Check[] = [];
  for (let run = 0; run < RUNS; run++) {
    for (const [index, measure] of cases.entries()) {
      const usage = await measure();
      if (run === 0 || usage.seconds < best[index].seconds) best[index] = usage;
    }
  }
  return best;
}

/** "Start-up aside" is what the nine further copies add to the figures of one. */
async function compareOn(folder: string, label: string, parts: Uint8Array[]): Promise<void> {
  const [once, many] = ["one-copy", "ten-copies"].map((name) => join(folder, name));
  await writeFile(once, parts);
  await writeFile(many, Array(COPIES).fill(parts).flat());
  const [one, two, single, double] = await checkInTurns([once, many]);
  assert.equal(single.counts.games, one.counts.games * COPIES);
  assert.deepEqual(double.counts, single.counts);
  const describe = ({ seconds, cpu, counts }: Check): string =>
    `${seconds.toFixed(2)} s, ${Math.round(counts.games / seconds)} games a second, ` +
    `${cpu.all.toFixed(2)} s of CPU`;

  printFigure(`ten copies, ${label}`, describe(single));
  printLimit("  against one copy", single.seconds / one.seconds, 11, "×");
  printFigure("  on two threads", describe(double));
  printRatio("  against one thread", single.seconds / double.seconds, 1.85);
  const gain = (single.seconds - one.seconds) / (double.seconds - two.seconds);
  printRatio("    start-up aside", gain, 1.85);
  printLimit("  the main thread's share of CPU", 100 * double.cpu.main / double.cpu.all, 3, "%");
  const share = (double.cpu.main - two.cpu.main) / (double.cpu.all - two.cpu.all);
  printLimit("    start-up aside", 100 * share, 3, "%");
  printLimit("  peak memory, one thread", single.megabytes, 300, " MB");
  printLimit("  peak memory, two threads", double.megabytes, 300, " MB");
}

/** Writes its files in `folder`. */
export async function compareThreads(folder: string, text: Uint8Array): Promise<void> {
  await compareOn(folder, "a plain file", [text]);
  await compareOn(folder, "in many frames", [...packFrames(text)]);
}
