// What `pgn check`, `filter` and `convert` do to each batch of games. A job, a batch and a report
// are plain data, so any thread can do any batch and give the same answer.

import { ByteBuffer } from "../core/bytes.ts";
import { ChessError } from "../core/error.ts";
import type { Fault } from "../core/fault.ts";
import { Openings } from "../openings/openings.ts";
import { writePlainSpan } from "../pgn/plain.ts";
import { spanToRecord } from "../pgn/read/record.ts";
import { type GameBatch, type GameSpan, unpackBatch } from "../pgn/read/span.ts";
import { readTags } from "../pgn/read/tags.ts";
import { convertGame, type ConvertOptions, copyGame, leavesPlainGames } from "./convert.ts";
import { collectFaults, errorToFault } from "./faults.ts";
import { CompiledFilter, type JobCriteria, needsOpenings } from "./filter.ts";
import { type NameCounts, PlayerCensus } from "./players.ts";
import { scanGame } from "./scan.ts";
import type { CandidateGame } from "./unique.ts";

export interface PgnJob {
  /** Whether to reject a game that is not in the export form. */
  readonly strict?: boolean;
  readonly criteria?: JobCriteria;
  /** Whether to report candidates, among which the caller can find copies. */
  readonly candidates?: boolean;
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
  /** When the job asks, each kept game as it was read, and its size in `output`. */
  readonly candidates: (CandidateGame & { readonly outputSize: number })[];
  /** For each name in the criteria, the names in the batch that bear on it. */
  names?: NameCounts[];
  /** Has a bit for each of those names that has loose fits here. */
  looseNames?: number;
  /** For each subset of those bits, the report without the loose fits of its names. */
  narrowed?: BatchReport[];
}

/** What a writer needs of a report. */
export type OutputPart = Pick<BatchReport, "read" | "kept" | "output">;

function makeGameWarning(message: string, span: GameSpan): Fault {
  const error = new ChessError("invalid-pgn", message, { line: spanToRecord(span).line });
  return { ...errorToFault(error, span), isWarning: true };
}

function countKept(report: BatchReport, plies: number): void {
  report.kept++;
  report.plies += plies;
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
  const narrowFilters: CompiledFilter[] = [];
  const baseOptions = {
    openings: output?.addEco ? openings : undefined,
    fingerprint: job.candidates,
  };

  const writesPlain = output !== undefined && leavesPlainGames(output);
  /** Whether every sound game is kept, and nothing but its text is wanted of it. */
  const keepsAll = !filter && !job.strict && !job.candidates;
  const texts = new ByteBuffer();

  /**
   * Adds a game to the report. Returns its text when it is kept and the job has an output. The text
   * lasts until the next game.
   */
  function processGame(
    span: GameSpan,
    report: BatchReport,
    filter: CompiledFilter | undefined,
    censuses: readonly PlayerCensus[],
  ): Uint8Array | undefined {
    if (keepsAll && !output && span.checkedPlies !== undefined) {
      countKept(report, span.checkedPlies);
      return undefined;
    }
    const plain = keepsAll && writesPlain && writePlainSpan(span, output.comments);
    if (plain) {
      countKept(report, plain.plies);
      return plain.text;
    }
    const tags = filter && readTags(span);
    for (const census of censuses) census.addGame(tags!);
    const scanOptions = filter ? filter.planScan(span, tags!, baseOptions) : baseOptions;
    if (!scanOptions) return undefined;
    const scan = scanGame(span, scanOptions);
    if (!collectFaults(span, scan, job.strict ?? false, report.faults)) {
      return job.copiesRejected && !span.oversized ? copyGame(span) : undefined;
    }
    const warn = (message: string): void => void report.faults.push(makeGameWarning(message, span));
    if (filter && !filter.accepts(tags!, scan, warn)) return undefined;

    // With `keepsAll`, the short cut has been tried above.
    const written = writesPlain && !keepsAll ? writePlainSpan(span, output.comments) : undefined;
    const text = written?.text ?? (output && convertGame(span, output, scan, openings));
    if (text instanceof ChessError) {
      report.faults.push(errorToFault(text, span));
      return undefined;
    }
    countKept(report, scan.plies);
    if (job.candidates) {
      report.candidates.push({
        pgn: span.bytes.slice(span.start, span.end),
        lead: span.gameStart - span.start,
        fingerprint: scan.fingerprint!,
        result: scan.result ?? "*",
        outputSize: text?.length ?? 0,
      });
    }
    return text;
  }

  function processGames(
    spans: readonly GameSpan[],
    filter: CompiledFilter | undefined,
    censuses: readonly PlayerCensus[] = [],
  ): BatchReport {
    const report: BatchReport = {
      read: spans.length,
      kept: 0,
      plies: 0,
      faults: [],
      output: new Uint8Array(),
      candidates: [],
    };
    for (const span of spans) {
      const text = processGame(span, report, filter, censuses);
      if (text) texts.append(text);
    }
    report.output = texts.take();
    return report;
  }

  return (batch) => {
    const spans = unpackBatch(batch);
    const censuses = filter?.nameMatchers.map((matcher) => new PlayerCensus(matcher)) ?? [];
    const report = processGames(spans, filter, censuses);
    report.names = censuses.map(({ counts }) => counts);
    if (report.kept === 0) return report;
    const loose = censuses.reduce(
      (bits, census, at) => census.hasLooseFits ? bits | 1 << at : bits,
      0,
    );
    [report.looseNames, report.narrowed] = [loose, []];
    for (let bits = loose; bits > 0; bits = (bits - 1) & loose) {
      narrowFilters[bits] ??= new CompiledFilter(criteria!, openings, bits);
      report.narrowed[bits] = processGames(spans, narrowFilters[bits]);
    }
    return report;
  };
}
