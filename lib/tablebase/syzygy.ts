// Probing a set of Syzygy tables. To pack better, a table may hold a worse result than the true one
// where a capture is best, and any distance where a capture or a pawn's move wins. It knows nothing
// of en passant, and has distances for one side only. So a probe is a small search.

import { ChessError } from "../core/error.ts";
import { NO_PIECE, NO_ROLE, NO_SQUARE, PAWN } from "../kernel/codes.ts";
import {
  castlingRooksOf,
  enPassantOf,
  inCheck,
  moveAt,
  pieceOn,
  reserveBoard,
  reserveList,
  restoreBoard,
  turnOf,
} from "../kernel/memory.ts";
import { targetOf } from "../kernel/packing.ts";
import { kernel } from "../kernel/wasm.ts";
import { PLIES_TO_CLAIM } from "../rules/endings.ts";
import { capturedRole, isEnPassant, movingRole } from "../rules/moves.ts";
import { type Position, snapshotOf } from "../rules/position.ts";
import { BARE_KINGS, materialOf, MAX_MEN, Men, parseTableName, swapColors } from "./material.ts";
import { PageCache, type TableFile } from "./reading.ts";
import { type Metric, Table } from "./table.ts";
import type { Tablebase, Wdl } from "./tablebase.ts";

/** How to probe Syzygy tables. */
export interface SyzygyOptions {
  /** Hears once of each table that is damaged or cannot be read. It then counts as missing. */
  readonly onError?: (error: ChessError) => void;
  /** How much of the files to keep in memory, in bytes. The default is 32 MiB. */
  readonly cacheBytes?: number;
}

interface ListedTable {
  readonly file: TableFile;
  readonly metric: Metric;
  readonly pieces: readonly number[];
  isBroken?: true;
}

const FILE_NAME = /(?:^|[\\/])(\w+)\.rtb([wz])$/;
const DEFAULT_CACHE_BYTES = 32 << 20;
/** The headers of so many tables are kept. Each takes up to 300 kB, and most far less. */
const MAX_OPEN_TABLES = 256;

const [LOSS, DRAW, WIN] = [-2, 0, 2];
/** A value that needs a missing table. Whatever is worked out from it is unknown too. */
const UNKNOWN = NaN;

/** A probe plays at most a quiet move, a pawn's move, and a capture of each man but the kings. */
const boards = Array.from({ length: MAX_MEN + 1 }, reserveBoard);
const lists = boards.map(reserveList);
const men = new Men();

/** The distance of a position whose best move is a capture or a pawn's. */
function zeroingDtz(wdl: number): number {
  return Math.sign(wdl) * (Math.abs(wdl) === WIN ? 1 : PLIES_TO_CLAIM + 1);
}

/** Says what a file holds, by its name. Returns undefined if that is no table's. */
export function parseTablePath(path: string): Pick<ListedTable, "metric" | "pieces"> | undefined {
  const [, name = "", letter] = FILE_NAME.exec(path) ?? [];
  const pieces = parseTableName(name);
  return pieces && { metric: letter === "w" ? "wdl" : "dtz", pieces };
}

/**
 * Syzygy tables of up to seven men. It reads of each file only what a probe needs. The host's
 * `openTablebase` makes one from folders.
 *
 * @example
 * ```ts
 * import { Position } from "@tabiya/chess";
 * import { Syzygy } from "@tabiya/chess/tablebase";
 * import assert from "node:assert/strict";
 *
 * const tablebase = new Syzygy([]);
 * assert.equal(tablebase.probeWdl(Position.fromFen("8/8/8/4k3/8/8/8/R3K3 w - - 0 1")), undefined);
 * ```
 */
export class Syzygy implements Tablebase {
  /** The men of its largest table of results, or 0 if it has none. */
  readonly maxMen: number = 0;
  readonly #listed = { wdl: new Map<number, ListedTable>(), dtz: new Map<number, ListedTable>() };
  readonly #open = new Map<ListedTable, Table>();
  readonly #cache: PageCache;
  readonly #onError: SyzygyOptions["onError"];

  /** It ignores a file that is not named as a table is, and takes the first of two that are alike. */
  constructor(files: Iterable<TableFile>, options: SyzygyOptions = {}) {
    this.#cache = new PageCache(options.cacheBytes ?? DEFAULT_CACHE_BYTES);
    this.#onError = options.onError;
    for (const file of files) {
      const content = parseTablePath(file.path);
      if (!content) continue;
      const [tables, material] = [this.#listed[content.metric], materialOf(content.pieces)];
      const table = tables.get(material) ?? { file, ...content };
      tables.set(material, table).set(swapColors(material), table);
      if (content.metric === "wdl") this.maxMen = Math.max(this.maxMen, content.pieces.length);
    }
  }

  /** See {@linkcode Tablebase.probeWdl}. */
  probeWdl(position: Position): Wdl | undefined {
    const wdl = loadRoot(position) ? this.#findWdl(0) : UNKNOWN;
    return Number.isNaN(wdl) ? undefined : (wdl | 0) as Wdl;
  }

  /** See {@linkcode Tablebase.probeDtz}. */
  probeDtz(position: Position): number | undefined {
    const dtz = loadRoot(position) ? this.#findDtz(0) : UNKNOWN;
    return Number.isNaN(dtz) ? undefined : dtz | 0;
  }

  #findWdl(ply: number): number {
    const enPassant = this.#tryEnPassant(ply);
    if (enPassant === undefined) return this.#search(ply, LOSS, WIN);
    return hasOnlyEnPassant(ply) ? enPassant : Math.max(enPassant, this.#search(ply, LOSS, WIN));
  }

  /** The result without en passant, which is exact if it lies between alpha and beta. */
  #search(ply: number, alpha: number, beta: number): number {
    const byCapture = this.#tryCaptures(ply, alpha, beta);
    return byCapture >= beta ? byCapture : Math.max(byCapture, this.#readWdl(ply));
  }

  /** The best result of a capture other than en passant, or alpha if that is more. */
  #tryCaptures(ply: number, alpha: number, beta: number): number {
    const board = boards[ply], list = lists[ply];
    let isUnknown = false;
    for (let at = 0, count = kernel.noisyMoves(board, list); at < count; at++) {
      const move = moveAt(list, at);
      if (pieceOn(board, targetOf(move)) === NO_PIECE) continue;
      kernel.play(board, move, boards[ply + 1]);
      const wdl = 0 - this.#search(ply + 1, 0 - beta, 0 - alpha);
      if (wdl >= beta) return wdl;
      if (wdl > alpha) alpha = wdl;
      isUnknown ||= Number.isNaN(wdl);
    }
    return isUnknown ? UNKNOWN : alpha;
  }

  /** The best result of taking en passant, if that is legal. */
  #tryEnPassant(ply: number): number | undefined {
    if (enPassantOf(boards[ply]) === NO_SQUARE) return undefined;
    const results = listMoves(ply).filter((move) => isEnPassant(boards[ply], move)).map((move) => {
      kernel.play(boards[ply], move, boards[ply + 1]);
      return 0 - this.#search(ply + 1, LOSS, WIN);
    });
    return Math.max(...results);
  }

  #findDtz(ply: number): number {
    const enPassant = this.#tryEnPassant(ply);
    if (enPassant !== undefined && hasOnlyEnPassant(ply)) return zeroingDtz(enPassant);
    const byCapture = this.#tryCaptures(ply, LOSS, WIN);
    const without = byCapture === WIN ? WIN : Math.max(byCapture, this.#readWdl(ply));
    const wdl = Math.max(without, enPassant ?? LOSS);
    if (wdl === DRAW || Number.isNaN(wdl)) return wdl;
    if (wdl > without) return zeroingDtz(wdl);
    if (wdl > DRAW) {
      const byZeroing = byCapture === wdl || enPassant === wdl ? wdl : this.#tryPushes(ply, wdl);
      if (byZeroing === wdl || Number.isNaN(byZeroing)) return zeroingDtz(byZeroing);
    }
    const plies = this.#read("dtz", ply, wdl);
    if (plies === undefined) return this.#findDtzByMoves(ply, wdl);
    return zeroingDtz(wdl) + Math.sign(wdl) * plies;
  }

  /** The best result of a pawn's move that takes nothing. None can be better than `wdl`. */
  #tryPushes(ply: number, wdl: number): number {
    const board = boards[ply], list = lists[ply];
    let best = LOSS;
    for (let at = 0, count = kernel.legalMoves(board, list); at < count; at++) {
      const move = moveAt(list, at);
      if (movingRole(board, move) !== PAWN || capturedRole(board, move) !== NO_ROLE) continue;
      kernel.play(board, move, boards[ply + 1]);
      const result = 0 - this.#findWdl(ply + 1);
      if (result === wdl) return wdl;
      best = Math.max(best, result);
    }
    return best;
  }

  /** The winner takes the shortest way, and the loser the longest. Either is the least number. */
  #findDtzByMoves(ply: number, wdl: number): number {
    const board = boards[ply], next = boards[ply + 1], list = lists[ply];
    let best = wdl > DRAW ? Infinity : zeroingDtz(wdl);
    for (let at = 0, count = kernel.legalMoves(board, list); at < count; at++) {
      const move = moveAt(list, at);
      if (movingRole(board, move) === PAWN || capturedRole(board, move) !== NO_ROLE) continue;
      kernel.play(board, move, next);
      if (inCheck(next) && kernel.countMoves(next) === 0) return 1;
      const dtz = 0 - this.#findDtz(ply + 1);
      if (Number.isNaN(dtz)) return UNKNOWN;
      if (Math.sign(dtz) === Math.sign(wdl)) best = Math.min(best, dtz + Math.sign(dtz));
    }
    return best === Infinity ? UNKNOWN : best;
  }

  #readWdl(ply: number): number {
    return this.#read("wdl", ply, DRAW)!;
  }

  /** What a table stores for the board of a ply. A distance can be read only with the result. */
  #read(metric: Metric, ply: number, wdl: number): number | undefined {
    if (men.read(boards[ply]).material === BARE_KINGS) return DRAW;
    const listed = this.#listed[metric].get(men.material);
    if (!listed || listed.isBroken) return UNKNOWN;
    try {
      const table = this.#open.get(listed) ?? this.#openTable(listed);
      const turn = turnOf(boards[ply]);
      return metric === "wdl" ? table.readWdl(men, turn) : table.readDtz(men, turn, wdl);
    } catch (error) {
      if (!(error instanceof ChessError)) throw error;
      listed.isBroken = true;
      this.#onError?.(error);
      return UNKNOWN;
    }
  }

  #openTable(listed: ListedTable): Table {
    const table = new Table(listed.file, listed.metric, listed.pieces, this.#cache);
    const [oldest] = this.#open.set(listed, table).keys();
    if (this.#open.size > MAX_OPEN_TABLES) this.#open.delete(oldest);
    return table;
  }
}

/** Puts a position on the first board, and says whether a table could have it. */
function loadRoot(position: Position): boolean {
  restoreBoard(boards[0], snapshotOf(position));
  return men.read(boards[0]).count <= MAX_MEN && castlingRooksOf(boards[0]) === 0n;
}

function listMoves(ply: number): number[] {
  const length = kernel.legalMoves(boards[ply], lists[ply]);
  return Array.from({ length }, (_, at) => moveAt(lists[ply], at));
}

/** The table takes such a position for mate or stalemate. */
function hasOnlyEnPassant(ply: number): boolean {
  return listMoves(ply).every((move) => isEnPassant(boards[ply], move));
}
