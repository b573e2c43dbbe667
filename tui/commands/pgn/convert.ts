// `pgn convert`, and the ways of writing games that `pgn filter` shares with it.

import { type Command, Option } from "@commander-js/extra-typings";
import { runJob } from "../../../lib/app/batches.ts";
import { resolveInput } from "../../../lib/app/inputs.ts";
import { readOpeningLists } from "../../../lib/app/openings.ts";
import { refuseToReplace, writeTo } from "../../../lib/app/outputs.ts";
import type { BatchReport, PgnJob } from "../../../lib/collection/batch.ts";
import {
  type ConvertOptions,
  formatHeader,
  GAME_FORMATS,
  type GameFormat,
} from "../../../lib/collection/convert.ts";
import type { GameCriteria } from "../../../lib/collection/filter.ts";
import { FingerprintSet } from "../../../lib/collection/fingerprint.ts";
import { hasFailed } from "../shared/faults.ts";
import {
  FILES_ARGUMENT,
  OPENINGS_OPTION,
  OUTPUT_OPTION,
  THREADS_OPTION,
} from "../shared/options.ts";

type WritingOptions = {
  readonly output?: string;
  readonly format?: GameFormat;
  readonly json?: true;
  readonly comments: boolean;
  readonly variations: boolean;
  readonly splitVariations?: true;
  readonly addEco?: true;
  readonly openings?: string[];
  readonly threads?: number;
};

/** Which games to write. */
export interface Selection {
  readonly criteria: GameCriteria;
  readonly unique: boolean;
}

const EXAMPLES = `
Examples:
  tabiya pgn convert games.pgn -o clean.pgn
  tabiya pgn convert games.pgn.zst --add-eco --no-comments -o games.csv
  tabiya pgn convert study.pgn --split-variations --format uci`;

export function writingCommand(pgn: Command, name: string): Command<[string[]], WritingOptions> {
  return pgn.command(name)
    .argument(...FILES_ARGUMENT)
    .option(...OUTPUT_OPTION)
    .addOption(
      new Option("--format <format>", "(default: by the output's name, or pgn)").choices(
        GAME_FORMATS,
      ),
    )
    .addOption(new Option("--json", "the same as --format jsonl").conflicts("format"))
    .option("--no-comments", "leave out comments and glyphs")
    .option("--no-variations", "leave out variations")
    .option("--split-variations", "write each variation as a game of its own")
    .option("--add-eco", "add the ECO and Opening tags where they are missing")
    .option(...OPENINGS_OPTION)
    .option(...THREADS_OPTION);
}

export function defineConvert(pgn: Command): void {
  writingCommand(pgn, "convert")
    .description("write clean PGN, UCI moves, a FEN for each ply, JSON Lines or CSV")
    .addHelpText("after", EXAMPLES)
    .action(async (files, options) => void await writeGames(files, options));
}

function formatNamedBy(path = ""): GameFormat | undefined {
  const extension = /\.(\w+)(?:\.zst|\.gz)?$/i.exec(path)?.[1].toLowerCase();
  if (extension === "json" || extension === "ndjson") return "jsonl";
  if (extension === "epd") return "fen";
  return GAME_FORMATS.find((name) => name === extension);
}

function outputOf(options: WritingOptions): ConvertOptions {
  const { comments, variations, splitVariations = false, addEco = false } = options;
  const format = options.json ? "jsonl" : options.format ?? formatNamedBy(options.output) ?? "pgn";
  return { format, comments, variations, lines: splitVariations, addEco };
}

/** The output of the games that were not seen before, and how many they are. */
function withoutDuplicates(
  { output, fingerprints }: BatchReport,
  seen: FingerprintSet,
): { output: Uint8Array; kept: number } {
  let [from, to, kept] = [0, 0, 0];
  for (let at = 0; at < fingerprints.length; at += 3) {
    const size = fingerprints[at + 2];
    if (seen.add(fingerprints[at], fingerprints[at + 1])) {
      output.copyWithin(to, from, from + size);
      to += size;
      kept++;
    }
    from += size;
  }
  return { output: output.subarray(0, to), kept };
}

/** Returns how many games were read, and how many written. */
export async function writeGames(
  files: readonly string[],
  options: WritingOptions,
  selection?: Selection,
): Promise<{ read: number; kept: number }> {
  const inputs = files.map(resolveInput);
  const output = outputOf(options);
  const keepsAll = !selection && output.format === "pgn" && output.comments && output.variations;
  if (!keepsAll) refuseToReplace(options.output, inputs);
  const job: PgnJob = {
    output,
    criteria: selection?.criteria,
    fingerprints: selection?.unique,
    openingLists: options.openings && await readOpeningLists(options.openings),
  };
  const totals = { read: 0, kept: 0 };

  async function* content(): AsyncGenerator<string | Uint8Array> {
    const seen = new FingerprintSet();
    for await (const report of runJob(job, inputs, options.threads)) {
      const part = job.fingerprints ? withoutDuplicates(report, seen) : report;
      if (totals.kept === 0 && part.kept > 0) yield formatHeader(output.format);
      totals.read += report.read;
      totals.kept += part.kept;
      yield part.output;
    }
    if (totals.kept === 0 && !hasFailed()) yield formatHeader(output.format);
  }
  await writeTo(options.output, inputs, content());
  return totals;
}
