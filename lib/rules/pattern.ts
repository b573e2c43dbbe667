// The syntax of a move, apart from any position: SAN, long algebraic, UCI and figurines, with the
// liberties that people take in typing them.

import type { Role, Square } from "../core/types.ts";
import {
  ANY_LINE,
  KING,
  KINGSIDE,
  NO_ROLE,
  NO_SQUARE,
  NO_WING,
  PAWN,
  QUEENSIDE,
} from "../kernel/codes.ts";
import { fileOf, squareAt } from "../kernel/packing.ts";
import {
  figurinesToLetters,
  FILES,
  RANKS,
  roleName,
  roleOfLetter,
  squareCode,
  SQUARES,
} from "./names.ts";

/** What a move's text says, in the kernel's codes. */
export interface MovePattern {
  /** `NO_ROLE` when the text gives a square of origin and no piece. */
  readonly role: number;
  readonly file: number;
  readonly rank: number;
  /** `NO_SQUARE` in castling, and in a pawn's capture that names only files, such as `ed`. */
  readonly to: number;
  /** The file that such a capture goes to; otherwise `ANY_LINE`. */
  readonly toFile: number;
  readonly promotion: number;
  /** The side to castle on, or `NO_WING`. */
  readonly wing: number;
}

const CASTLING = /^[o0]-?[o0](-?[o0])?$/;
const FROM_AND_TO = /^([a-h])?([1-8])?[-x:×]?([a-h][1-8])(?:[=/]?\(?([nbrq])\)?)?$/;
const FILE_TO_FILE = /^([a-h])[x:×]?([a-h])(?:=?([nbrq]))?$/;
/**
 * `Cxd4` is a French knight's move and `Dxe5` a German queen's, so neither may pass for a pawn's.
 */
const FILE_AS_PIECE = /^[AC-H][-x:×]?[a-h]/;
const TRAILER = /(?:[+#†‡:!?]|\s*e\.? ?p\.?)*$/i;
const DASHES = /[\u2010-\u2015\u2212]/g;
const LONGEST_MOVE = 24;

const STRICT_SAN =
  /^(?:O-O(?:-O)?|(?:K|[NBRQ][a-h]?[1-8]?)x?[a-h][1-8]|(?:[a-h]x)?[a-h](?:[2-7]|[18]=[NBRQ]))[+#]?$/;

/** Replaces typeset dashes with hyphens. */
export function normalizeDashes(text: string): string {
  return text.replace(DASHES, "-");
}

/**
 * The ways to read a move's text, likeliest first. The list is empty if the text is no move, and
 * has two patterns when a leading `b` may be either the bishop or the pawn.
 */
export function parseMovePatterns(text: string): MovePattern[] {
  const trimmed = text.trim();
  if (trimmed.length > LONGEST_MOVE) return [];
  const typed = figurinesToLetters(normalizeDashes(trimmed)).replace(TRAILER, "");
  if (FILE_AS_PIECE.test(typed)) return [];
  const lower = typed.toLowerCase();

  const castling = CASTLING.exec(lower);
  if (castling) return [makePattern({ role: KING, wing: castling[1] ? QUEENSIDE : KINGSIDE })];

  const role = roleOfLetter(lower[0]);
  const withPiece = role === NO_ROLE ? [] : parseSquares(role, lower.slice(1));
  const withoutPiece = [...parseSquares(NO_ROLE, lower), ...parseFileCapture(lower)];
  if (typed[0] !== "B") return [...withoutPiece, ...withPiece];
  return typed === typed.toUpperCase() ? [...withPiece, ...withoutPiece] : withPiece;
}

/** Makes a pattern that leaves open every field that is not given. */
export function makePattern(fields: Partial<MovePattern>): MovePattern {
  const { role = NO_ROLE, file = ANY_LINE, rank = ANY_LINE } = fields;
  const { to = NO_SQUARE, toFile = ANY_LINE, promotion = NO_ROLE, wing = NO_WING } = fields;
  return { role, file, rank, to, toFile, promotion, wing };
}

export function namesOnlyFiles(pattern: MovePattern): boolean {
  return pattern.toFile !== ANY_LINE;
}

/** Expands a capture that names only files into a pattern for each square that it could go to. */
export function withEachTarget(pattern: MovePattern): MovePattern[] {
  return Array.from(
    RANKS,
    (_, rank) => makePattern({ ...pattern, to: squareAt(pattern.toFile, rank), toFile: ANY_LINE }),
  );
}

function parseFileCapture(text: string): MovePattern[] {
  const [, from, to, promoted] = FILE_TO_FILE.exec(text) ?? [];
  const [file, toFile] = [FILES.indexOf(from), FILES.indexOf(to)];
  if (Math.abs(file - toFile) !== 1) return [];
  return [makePattern({ role: PAWN, file, toFile, promotion: roleOfLetter(promoted) })];
}

function parseSquares(role: number, text: string): MovePattern[] {
  const [, fromFile, fromRank, target, promoted] = FROM_AND_TO.exec(text) ?? [];
  if (!target) return [];
  const to = squareCode(target);
  const rank = fromRank ? RANKS.indexOf(fromRank) : ANY_LINE;
  let file = fromFile ? FILES.indexOf(fromFile) : ANY_LINE;

  if (role === NO_ROLE && !fromRank) {
    if (fromFile && Math.abs(file - fileOf(to)) !== 1) return [];
    role = PAWN;
  }
  if (role === NO_ROLE && !fromFile) return [];
  // A pawn that is not said to capture stays on its file.
  if (role === PAWN && text.startsWith(target) && !fromFile) file = fileOf(to);
  return [makePattern({ role, file, rank, to, promotion: roleOfLetter(promoted) })];
}

/**
 * Whether a text has the form of a move in SAN, long algebraic, UCI or figurines; with `strict`, in
 * standard SAN only. No position is consulted.
 *
 * @example
 * ```ts
 * import { isMoveText } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * assert(isMoveText("nf3"));
 * assert(!isMoveText("nf3", { strict: true }));
 * assert(!isMoveText("Nf9"));
 * ```
 */
export function isMoveText(text: string, options: { readonly strict?: boolean } = {}): boolean {
  return parseMovePatterns(text).length > 0 && (!options.strict || STRICT_SAN.test(text));
}

/** What a move's text says by itself. What it leaves open is absent. */
export interface MoveText {
  /** The piece that moves. UCI does not name it. */
  readonly role?: Role;
  /** The square that it leaves, if the text gives all of it. */
  readonly from?: Square;
  /** The letter of the file that it leaves, if the text gives no more. */
  readonly fromFile?: string;
  /** The digit of the rank that it leaves, if the text gives no more. */
  readonly fromRank?: string;
  /** The square that it goes to. Castling has none, nor has a capture such as `ed`. */
  readonly to?: Square;
  /** The letter of the file that such a capture goes to. */
  readonly toFile?: string;
  /** What a pawn becomes. */
  readonly promotion?: Role;
  /** The wing, if the text is `O-O` or `O-O-O`. */
  readonly castling?: "kingside" | "queenside";
}

/**
 * Takes a move's text apart without a position, or gives `undefined` if it is no move. It reads what
 * `Position.play` does, and takes a lower-case `bxc4` for the pawn's capture.
 *
 * @example
 * ```ts
 * import { parseMoveText } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(parseMoveText("e7e8q"), { from: "e7", to: "e8", promotion: "queen" });
 * assert.deepEqual(parseMoveText("Nbxd7+"), { role: "knight", fromFile: "b", to: "d7" });
 * ```
 */
export function parseMoveText(text: string): MoveText | undefined {
  const [pattern] = parseMovePatterns(text);
  if (!pattern) return undefined;
  const { role, file, rank, to, toFile, promotion, wing } = pattern;
  const [hasFile, hasRank] = [file !== ANY_LINE, rank !== ANY_LINE];
  return {
    ...(role !== NO_ROLE && { role: roleName(role) }),
    ...(hasFile && hasRank && { from: SQUARES[squareAt(file, rank)] }),
    ...(hasFile && !hasRank && { fromFile: FILES[file] }),
    ...(hasRank && !hasFile && { fromRank: RANKS[rank] }),
    ...(to !== NO_SQUARE && { to: SQUARES[to] }),
    ...(toFile !== ANY_LINE && { toFile: FILES[toFile] }),
    ...(promotion !== NO_ROLE && { promotion: roleName(promotion) }),
    ...(wing !== NO_WING && { castling: wing === KINGSIDE ? "kingside" : "queenside" }),
  };
}
