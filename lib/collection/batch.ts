// What `pgn check`, `filter` and `convert` do to each batch of games. A job, a batch and a report
// are plain data, so any thread can do any batch and give the same answer.

import { concat } from "../core/bytes.ts";
import { ChessError } from "../core/error.ts";
import type { Fault } from "../core/fault.ts";
import { Openings } from "../openings/openings.ts";
import { type GameBatch, type GameSpan, unpackBatch } from "../pgn/read/span.ts";
import { readTags } from "../pgn/read/tags.ts";
import { convertGame, type ConvertOptions, copyGame } from "./convert.ts";
import { collectFaults, errorToFault } from "./faults.ts";
import { CompiledFilter, type GameCriteria, needsOpenings } from "./filter.ts";
import { scanGame } from "./scan.ts";

export interface PgnJob {
  /** Whether to reject a game that is not in the export form. */
  readonly strict?: boolean;
  readonly criteria?: GameCriteria;
  /** Whether to report fingerprints, by which the caller can drop duplicates. */
  readonly fingerprints?: boolean;
  /** How to write the kept games. When it is absent, games are only checked. */
  readonly output?: ConvertOptions;
  /** Whether a rejected game goes to the output as it was written. */
  readonly copiesRejected?: boolean;
  /** Lists of opening names in TSV, which replace the bundled names. */
  readonly openingLists?: readonly string[];
}

export interface BatchReport {
  /** How many games the batch has. */
  read: number;
  /** How many of them are sound and satisfy the criteria. */
  kept: number;
  /** The main-line plies of the kept games. */
  plies: number;
  readonly faults: Fault[];
  /** The kept games' text, in UTF-8. */
  output: Uint8Array;
  /**
   * When the job asks, each kept game's fingerprint as two numbers, and then its size in `output`.
   */
  readonly fingerprints: number[];
}

export async function preparePgnJob(job: PgnJob): Promise<(batch: GameBatch) => BatchReport> {
  const { criteria, output, openingLists } = job;
  const needsNames = output?.addEco || (criteria && needsOpenings(criteria));
  const openings = openingLists
    ? Openings.fromTsv(...openingLists)
    : needsNames
    ? await Openings.load()
    : undefined;
  const filter = criteria && new CompiledFilter(criteria, openings);
  const baseOptions = {
    openings: output?.addEco ? openings : undefined,
    fingerprint: job.fingerprints,
  };

  /** Adds a game to the report. Returns its text when it is kept and the job has an output. */
  function processGame(span: GameSpan, report: BatchReport): Uint8Array | undefined {
    const tags = filter && readTags(span);
    const scanOptions = filter ? filter.planScan(tags!, baseOptions) : baseOptions;
    if (!scanOptions) return undefined;
    const scan = scanGame(span, scanOptions);
    if (!collectFaults(span, scan, job.strict ?? false, report.faults)) {
      return job.copiesRejected && !span.oversized ? copyGame(span) : undefined;
    }
    if (filter && !filter.accepts(tags!, scan)) return undefined;

    const text = output && convertGame(span, output, scan, openings);
    if (text instanceof ChessError) {
      report.faults.push(errorToFault(text, span));
      return undefined;
    }
    report.kept++;
    report.plies += scan.plies;
    if (job.fingerprints) {
      report.fingerprints.push(...scan.fingerprint!, text?.length ?? 0);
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
    report.output = concat(spans.flatMap((span) => processGame(span, report) ?? []));
    return report;
  };
}
