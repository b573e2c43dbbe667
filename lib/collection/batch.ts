// What the commands that go through a whole collection do to each batch of its games. A job, a
// batch and a report are plain data, so any thread can do any batch, with the same answer.

import { concat } from "../core/bytes.ts";
import { ChessError } from "../core/error.ts";
import type { Tags } from "../game/tags.ts";
import { Openings } from "../openings/openings.ts";
import type { ReplayResult } from "../pgn/read/replay.ts";
import { type GameBatch, type GameSpan, unpackBatch } from "../pgn/read/span.ts";
import { readTags } from "../pgn/read/tags.ts";
import { findExportFormFault } from "../pgn/strict.ts";
import { convertGame, type ConvertOptions } from "./convert.ts";
import { CompiledFilter, type GameCriteria, needsOpenings } from "./filter.ts";
import { scanGame } from "./scan.ts";

export interface PgnJob {
  /** Rejects whatever is not in the export form. */
  readonly strict?: boolean;
  readonly criteria?: GameCriteria;
  readonly fingerprints?: boolean;
  /** Without it, games are only checked. */
  readonly output?: ConvertOptions;
  /** Lists in TSV, in place of the bundled names. */
  readonly openingLists?: readonly string[];
}

/** A rejection or a warning. */
export interface Fault extends Pick<ChessError, "message" | "line" | "column"> {
  readonly rejects: boolean;
  readonly index: number;
  readonly tags: Tags;
}

export interface BatchReport {
  /** All the batch's games. */
  read: number;
  /** Those that are sound and satisfy the criteria, and their main-line plies. */
  kept: number;
  plies: number;
  readonly faults: Fault[];
  /** The kept games' text, in UTF-8. */
  output: Uint8Array;
  /** If asked for, three numbers for each kept game: its fingerprint, and its size in `output`. */
  readonly fingerprints: number[];
}

export async function preparePgnJob(job: PgnJob): Promise<(batch: GameBatch) => BatchReport> {
  const { criteria, output, openingLists } = job;
  const named = output?.addEco || (criteria && needsOpenings(criteria));
  const openings = openingLists
    ? Openings.fromTsv(...openingLists)
    : named
    ? await Openings.load()
    : undefined;
  const filter = criteria && new CompiledFilter(criteria, openings);
  const always = { openings: output?.addEco ? openings : undefined, fingerprint: job.fingerprints };

  /** Notes a game in the report, and returns its text if it is kept. */
  function process(span: GameSpan, report: BatchReport): Uint8Array | undefined {
    const tags = filter && readTags(span);
    const questions = filter ? filter.planScan(tags!, always) : always;
    if (!questions) return undefined;
    const found = scanGame(span, questions);
    if (!collectFaults(span, found, job.strict ?? false, report.faults)) return undefined;
    if (filter && !filter.accepts(tags!, found)) return undefined;

    const text = output && convertGame(span, output, found.opening, openings);
    if (text instanceof ChessError) {
      report.faults.push(errorToFault(text, true, span, readTags(span)));
      return undefined;
    }
    report.kept++;
    report.plies += found.plies;
    if (job.fingerprints) {
      report.fingerprints.push(...found.fingerprint!, text?.length ?? 0);
    }
    return text;
  }

  return (batch) => {
    const report: BatchReport = {
      read: 0,
      kept: 0,
      plies: 0,
      faults: [],
      output: new Uint8Array(),
      fingerprints: [],
    };
    const spans = unpackBatch(batch);
    report.read = spans.length;
    report.output = concat(spans.flatMap((span) => process(span, report) ?? []));
    return report;
  };
}

/** Returns whether the game is accepted. */
export function collectFaults(
  span: GameSpan,
  found: ReplayResult,
  strict: boolean,
  faults: Fault[],
): boolean {
  const error = found.error ??
    (strict ? found.warnings[0] ?? findExportFormFault(span) : undefined);
  const warnings = strict ? [] : found.warnings;
  if (!error && warnings.length === 0) return true;
  const tags = readTags(span);
  for (const warning of warnings) faults.push(errorToFault(warning, false, span, tags));
  if (error) faults.push(errorToFault(error, true, span, tags));
  return !error;
}

function errorToFault(
  { message, line, column }: ChessError,
  rejects: boolean,
  { index }: GameSpan,
  tags: Tags,
): Fault {
  return { message, line, column, rejects, index, tags };
}
