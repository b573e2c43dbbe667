// The jobs on whole collections of games: checking, converting and filtering, splitting, merging.

import { parse, resolve } from "node:path";
import type { OutputPart, PgnJob } from "../collection/batch.ts";
import {
  type ConvertOptions,
  formatHeader,
  GAME_FORMATS,
  type GameFormat,
  leavesPlainGames,
} from "../collection/convert.ts";
import type { JobCriteria } from "../collection/filter.ts";
import { mergeGames } from "../collection/merge.ts";
import { ChessError } from "../core/error.ts";
import { FaultTracker, type OnFault } from "../core/fault.ts";
import type { Game } from "../game/game.ts";
import { onExit } from "../host/exit.ts";
import { statSize } from "../host/fs/paths.ts";
import { spanToEnglish } from "../pgn/read/english.ts";
import { MAX_GAME_BYTES } from "../pgn/read/faults.ts";
import { type PgnRecord, recordToSpan } from "../pgn/read/record.ts";
import { standaloneBytes } from "../pgn/read/span.ts";
import { makePgn } from "../pgn/write.ts";
import { resolvePlayer } from "./accounts.ts";
import { type BatchOptions, runBatches } from "./batches.ts";
import { readGames, readRecords, reportGameFaults } from "./games.ts";
import { type Input, isStream, ReadMeter } from "./inputs.ts";
import { keepLatest } from "./latest.ts";
import { readOpeningLists } from "./openings.ts";
import {
  awaitInterrupt,
  openOutput,
  type Output,
  refuseToReplaceInput,
  replacesInput,
  writeOutput,
} from "./outputs.ts";
import { choosePlayer, settlePlayers } from "./players.ts";

export interface CheckResult {
  readonly games: number;
  readonly rejected: number;
  readonly plies: number;
}

/** Replays every move. With `strict`, only the standard's export form is accepted. */
export async function checkGames(
  inputs: readonly Input[],
  options: BatchOptions & { readonly strict?: boolean },
): Promise<CheckResult> {
  let [games, rejected, plies] = [0, 0, 0];
  const { strict } = options;
  const job = { ...options, checksGames: !strict, isQuick: !strict };
  const reports = runBatches("pgn", { strict }, inputs, job);
  for await (const report of reports) {
    games += report.kept;
    rejected += report.read - report.kept;
    plies += report.plies;
  }
  return { games, rejected, plies };
}

export interface ConvertJob extends BatchOptions {
  readonly output: Output;
  readonly conversion: ConvertOptions;
  /** Keeps only the games that satisfy these. */
  readonly criteria?: JobCriteria;
  /** Folds each copy of a game into the first. */
  readonly unique?: boolean;
  /** Keeps only so many, the latest of those that would be kept. */
  readonly last?: number;
  /** Lists of opening names, in place of the bundled ones. */
  readonly openings?: readonly string[];
}

/** Gives the format that a file's name promises, if it promises one. */
export function formatByName(path = ""): GameFormat | undefined {
  const extension = /\.(\w+)(?:\.zst|\.gz)?$/i.exec(path)?.[1].toLowerCase();
  if (extension === "json" || extension === "ndjson") return "jsonl";
  if (extension === "epd") return "fen";
  return GAME_FORMATS.find((name) => name === extension);
}

const WHOLE_PGN: ConvertOptions = {
  format: "pgn",
  comments: true,
  variations: true,
  lines: false,
  addEco: false,
};

async function* convertBatches(
  inputs: readonly Input[],
  setup: PgnJob,
  options: BatchOptions,
): AsyncGenerator<OutputPart> {
  const isQuick = setup.output && leavesPlainGames(setup.output);
  const reports = runBatches("pgn", setup, inputs, { ...options, isQuick });
  const settled = settlePlayers(reports, setup.criteria, options.onFault);
  // Only this option needs SQLite, which takes time to load.
  yield* setup.candidates ? (await import("./unique.ts")).keepOriginals(settled, setup) : settled;
}

/** The games are chosen as whole PGN, whose dates can be read, and only the latest are converted. */
async function* convertLatest(
  inputs: readonly Input[],
  setup: PgnJob,
  options: BatchOptions,
  count: number,
): AsyncGenerator<OutputPart> {
  const choice = { ...setup, output: WHOLE_PGN };
  let read = 0;
  async function* readChosen(): AsyncGenerator<Uint8Array> {
    for await (const part of convertBatches(inputs, choice, options)) {
      read += part.read;
      yield part.output;
    }
  }
  const pgn = await keepLatest(readChosen(), count);
  yield { read, kept: 0, output: new Uint8Array() };
  if (pgn.length === 0) return;
  const conversion = { output: setup.output, openingLists: setup.openingLists };
  const latest = [{ name: "the latest games", open: () => pgn }];
  const quiet = { ...options, onProgress: undefined };
  for await (const part of convertBatches(latest, conversion, quiet)) yield { ...part, read: 0 };
}

/** Yields the PGN of the games that satisfy the criteria. */
export async function* chooseGames(
  inputs: readonly Input[],
  { criteria, last, ...options }: BatchOptions & Pick<ConvertJob, "criteria" | "last">,
): AsyncGenerator<Uint8Array> {
  const player = await resolvePlayer(criteria?.player);
  const setup = { output: WHOLE_PGN, criteria: { ...criteria, player } };
  async function* readChosen(): AsyncGenerator<Uint8Array> {
    for await (const { output } of convertBatches(inputs, setup, options)) yield output;
  }
  yield* last ? [await keepLatest(readChosen(), last)] : readChosen();
}

/** Writes games in some format, and returns how many were read and how many kept. */
export async function convertGames(
  inputs: readonly Input[],
  job: ConvertJob,
): Promise<{ read: number; kept: number }> {
  const { output, conversion, unique, last } = job;
  const criteria = job.criteria && {
    ...job.criteria,
    player: await choosePlayer(inputs, job.criteria.player),
    opponent: await resolvePlayer(job.criteria.opponent),
  };
  const { format, comments, variations } = conversion;
  const keepsAll = !criteria && !unique && !last && format === "pgn" && comments && variations;
  if (!keepsAll) refuseToReplaceInput(output, inputs);
  const openingLists = job.openings &&
    await readOpeningLists(job.openings, inputs[0]?.reading, job.onFault);
  // Through a pipe, the file that is replaced may be the input too.
  const mayReplaceInput = replacesInput(output, inputs) ||
    (inputs.some(isStream) && output.path !== undefined && !!statSize(output.path));
  const copiesRejected = keepsAll && mayReplaceInput;
  const setup = {
    output: conversion,
    criteria,
    candidates: unique,
    openingLists,
    copiesRejected,
  };
  const faults = new FaultTracker(job.onFault);
  let [read, kept] = [0, 0];

  using writer = await openOutput(output, { format: "games", inputs });
  const options = { ...job, onFault: faults.onFault };
  const parts = last
    ? convertLatest(inputs, setup, options, last)
    : convertBatches(inputs, setup, options);
  for await (const part of parts) {
    if (kept === 0 && part.kept > 0) await writer.write(formatHeader(format));
    read += part.read;
    kept += part.kept;
    await writer.write(part.output);
  }
  if (kept === 0 && !faults.hasErrors) await writer.write(formatHeader(format));
  await writer.finish({ faults, isEmpty: kept === 0 });
  return { read, kept };
}

export interface SplitJob extends Pick<BatchOptions, "onFault" | "onProgress"> {
  readonly folder: string;
  /** Makes a file for each value of this tag, whose name may be in any case. */
  readonly tag?: string;
  /** Without a tag, each file takes so many games. */
  readonly gamesPerFile?: number;
  /** Replaces the files that exist already. Otherwise one of them is an error. */
  readonly force?: boolean;
}

/** Shares games out among new files, each as it was written. All the files appear, or none. */
export async function splitGames(
  inputs: readonly Input[],
  { folder, tag, gamesPerFile = 1, force, onFault, onProgress }: SplitJob,
): Promise<{ games: number; files: number }> {
  const { FileSet, LONGEST_NAME } = await import("../host/fs/file_set.ts");
  const first = inputs[0].folder ?? inputs[0].path ?? "games";
  const { name } = parse(resolve(first).replace(/\.(?:zst|gz)$/i, ""));
  // The stem leaves room for the number.
  const stem = [...name].slice(0, LONGEST_NAME - 12).join("");
  const nameFile = ({ tags }: PgnRecord, index: number): string | undefined =>
    tag === undefined
      ? `${stem}-${String(Math.floor(index / gamesPerFile) + 1).padStart(4, "0")}`
      : Object.entries(tags).find(([name]) => name.toLowerCase() === tag.toLowerCase())?.[1];

  const files = new FileSet(folder, ".pgn", { replaces: force });
  using cleanUp = new DisposableStack();
  cleanUp.defer(() => files.discard());
  cleanUp.defer(onExit(() => files.discard()));
  const meter = new ReadMeter(inputs, onProgress);
  let [games, isAnyNamed] = [0, false];
  for await (const source of readRecords(inputs, { onRead: meter.onRead, onFault })) {
    const span = recordToSpan(source.record);
    // Only a game that is too large to hold is left out. The rest are not even parsed.
    if (span.oversized && !reportGameFaults(source, source.record.check(), onFault)) continue;
    const name = nameFile(source.record, games++);
    isAnyNamed ||= name !== undefined;
    files.append(name ?? "", standaloneBytes(spanToEnglish(span)));
    meter.addGames(1);
  }
  if (games > 0 && !isAnyNamed) onFault({ message: `no game has the tag ${tag}`, isWarning: true });
  await awaitInterrupt(inputs);
  return { games, files: games > 0 ? files.commit() : 0 };
}

/** Merges games into one tree, or into several if they start from unconnected positions. */
export async function mergeIntoTree(
  inputs: readonly Input[],
  { output, depth, onFault }: { output: Output; depth?: number; onFault: OnFault },
): Promise<void> {
  refuseToReplaceInput(output, inputs);
  const faults = new FaultTracker(onFault);
  async function* games(): AsyncGenerator<Game> {
    for await (const { game } of readGames(inputs, faults.onFault)) yield game;
  }
  const trees = (await mergeGames(games(), { depth }))
    .map((game) => new TextEncoder().encode(makePgn(game)));
  if (trees.some(({ length }) => length > MAX_GAME_BYTES)) {
    const message = "the merged game would be too large to read back; take fewer plies of each";
    throw new ChessError("limit-exceeded", message);
  }
  if (trees.length > 1) {
    faults.warn(`the games start from unconnected positions, so there are ${trees.length} trees`);
  }
  await writeOutput(output, trees, { format: "pgn", inputs, faults });
}
