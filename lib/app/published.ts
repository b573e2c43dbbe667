// The jobs that `@tabiya/chess/host` publishes, with fewer options than their commands have. Each
// loads its job when it is called, so that importing the module stays quick.

import type { GameCriteria } from "../collection/filter.ts";
import { ChessError, requireInteger } from "../core/error.ts";
import { describeFault, type Fault } from "../core/fault.ts";
import { decodeText } from "../core/text.ts";
import type { TimeControl } from "../game/time_control.ts";
import type { Adjudication } from "../match/adjudication.ts";
import type { Standings } from "../match/standings.ts";
import type { SprtBounds } from "../match/statistics.ts";
import { readPgn } from "../pgn/read/read.ts";
import type { PgnRecord } from "../pgn/read/record.ts";
import { Utf8Chunks } from "../pgn/source.ts";
import type { Language } from "../rules/languages.ts";
import type { BatchOptions } from "./batches.ts";
import type { Input } from "./inputs.ts";

/** Refuses each option that is given, and is no whole number of at least `least`. */
function requireCounts(least: number, options: Record<string, number | undefined>): void {
  for (const [name, value] of Object.entries(options)) {
    if (value !== undefined) requireInteger(name, value, least, Infinity);
  }
}

/** How to play a match. The options are those of `tabiya match`, and so are the games. */
export interface PlayMatchOptions extends Omit<Adjudication, "tablebase"> {
  /** The games of each pairing; 100 unless given. */
  readonly games?: number;
  /** The same seed gives the same games. Without it one is picked, which the standings have. */
  readonly seed?: number;
  /** Only the first player meets each of the others. */
  readonly gauntlet?: boolean;
  /** The path of the openings, in PGN, EPD or a Polyglot book; or `"masters"`. */
  readonly book?: string;
  /** Plays from the Chess960 starts. */
  readonly chess960?: boolean;
  /** Plays from this position. */
  readonly fen?: string;
  /** Each opening goes on with so many random moves. */
  readonly randomPlies?: number;
  /** The clock of each player that has none of its own. Timed games cannot be repeated. */
  readonly timeControl?: TimeControl;
  /** Stops once this sequential test is decided. */
  readonly sprt?: SprtBounds;
  /** How many games are played at once; one for each core unless given. */
  readonly threads?: number;
  /** Is given each game's PGN, in the games' order. */
  readonly onGame?: (pgn: string) => void;
  /** Hears of each forfeit, and of whatever else the command would report on the way. */
  readonly onWarning?: (message: string) => void;
  /** Stops the match when the next game ends. */
  readonly signal?: AbortSignal;
}

/**
 * Plays a match or a round robin on all cores. The players are written as `tabiya match` takes
 * them, such as `"minimax:depth=2"`, `"engine:nodes=5000"` or `"uci:stockfish"`.
 *
 * @example
 * ```ts
 * import { playMatch } from "@tabiya/chess/host";
 * import assert from "node:assert/strict";
 *
 * const standings = await playMatch(["minimax:depth=2", "random"], { games: 2, seed: 1 });
 * assert.deepEqual(standings.players.map(({ points }) => points), [2, 0]);
 * ```
 */
export async function playMatch(
  players: readonly string[],
  options: PlayMatchOptions = {},
): Promise<Standings> {
  const { timeControl: tc, onGame, onWarning, signal, ...job } = options;
  const { games, threads, resign, resignMoves, drawMoves, maxPlies } = job;
  const { seed, randomPlies, draw, drawFrom } = job;
  requireCounts(1, { games, threads, resign, resignMoves, drawMoves, maxPlies });
  requireCounts(0, { seed, randomPlies, draw, drawFrom });
  if ([job.book, job.chess960, job.fen].filter(Boolean).length > 1) {
    throw new ChessError("invalid-argument", "give only one of book, chess960 and fen");
  }
  const { runMatch } = await import("./match/run.ts");
  function write(pgn: string | Uint8Array): void {
    if (pgn.length > 0) onGame?.(typeof pgn === "string" ? pgn : decodeText(pgn));
  }
  return await runMatch(players, {
    ...job,
    tc,
    output: { write },
    onFault: (fault) => onWarning?.(describeFault(fault)),
    onProgress: () => signal?.throwIfAborted(),
  });
}

/** How to read files of PGN on all cores. */
export interface PgnFilesOptions {
  /** How many threads read; one for each core unless given. */
  readonly threads?: number;
  /** The encoding of whatever is not UTF-8. It is guessed unless given. */
  readonly encoding?: string;
  /** The language of the piece letters. It is the one that makes a game legal unless given. */
  readonly language?: Language;
  /** Hears of each rejected game. The message names its file, line and players. */
  readonly onRejected?: (error: ChessError) => void;
  /** Hears of what was mended or set aside. */
  readonly onWarning?: (message: string) => void;
  /** Stops the reading. */
  readonly signal?: AbortSignal;
}

async function prepareReading(
  paths: string | readonly string[],
  { threads, encoding, language, onRejected, onWarning, signal }: PgnFilesOptions,
): Promise<[Input[], BatchOptions]> {
  requireCounts(1, { threads });
  const { expandFolders, fileInput, PGN_FILES } = await import("./inputs.ts");
  const inputs = expandFolders([paths].flat(), PGN_FILES)
    .map((path) => fileInput(path, { encoding, language }));
  function onFault(fault: Fault): void {
    const { isWarning, game, line, column } = fault;
    const message = describeFault(fault);
    if (isWarning) return onWarning?.(message);
    if (!game) throw new ChessError("file-error", message);
    const error = new ChessError("invalid-pgn", message, { line, column });
    if (!onRejected) throw error;
    onRejected(error);
  }
  return [inputs, { threads, signal, onFault }];
}

/**
 * Replays every move of some files or folders on all cores, as `tabiya pgn check` does, and counts
 * the sound games, their plies, and the rejected ones. `strict` accepts only the export form.
 *
 * @example
 * ```ts
 * import { checkPgnFiles, writeFile } from "@tabiya/chess/host";
 * import assert from "node:assert/strict";
 *
 * const path = await Deno.makeTempFile();
 * await writeFile(path, ["1. e4 e5 *\n\n1. e5 *\n"]);
 * assert.deepEqual(await checkPgnFiles(path), { games: 1, rejected: 1, plies: 2 });
 * ```
 *
 * @throws {ChessError} `file-error`, if a file cannot be read
 */
export async function checkPgnFiles(
  paths: string | readonly string[],
  options: PgnFilesOptions & { readonly strict?: boolean } = {},
): Promise<{ games: number; rejected: number; plies: number }> {
  const { onRejected = () => {}, strict } = options;
  const [inputs, batches] = await prepareReading(paths, { ...options, onRejected });
  const { checkGames } = await import("./collections.ts");
  return await checkGames(inputs, { ...batches, strict });
}

/**
 * Finds the games that satisfy the criteria on all cores, as `tabiya pgn filter` does, and yields
 * them in order. They are in the export form, so a record's `index` and `line` are not the file's.
 *
 * @example
 * ```ts
 * import { SAMPLES } from "@tabiya/chess";
 * import { filterPgnFiles, writeFile } from "@tabiya/chess/host";
 * import assert from "node:assert/strict";
 *
 * const path = await Deno.makeTempFile();
 * await writeFile(path, [Object.values(SAMPLES).join("\n\n")]);
 * const found = await Array.fromAsync(filterPgnFiles(path, { opening: "Philidor" }));
 * assert.deepEqual(found.map((record) => record.check().plies), [33]);
 * ```
 *
 * @throws {ChessError} `file-error`, or `invalid-pgn` for a rejected game if there is no `onRejected`
 */
export async function* filterPgnFiles(
  paths: string | readonly string[],
  criteria: GameCriteria,
  options: PgnFilesOptions = {},
): AsyncGenerator<PgnRecord> {
  const [inputs, batches] = await prepareReading(paths, options);
  const { chooseGames } = await import("./collections.ts");
  const chosen = new Utf8Chunks(chooseGames(inputs, { ...batches, criteria }), "en");
  yield* readPgn(chosen, { signal: options.signal });
}
