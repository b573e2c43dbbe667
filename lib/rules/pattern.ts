// The syntax of a move, apart from any position: SAN, long algebraic, UCI and figurines, with the
// liberties that people take in typing them.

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
import { fileOf } from "../kernel/packing.ts";
import { figurinesToLetters, FILES, RANKS, roleOfLetter, squareCode } from "./names.ts";

/** What a move's text says, in the kernel's codes. */
export interface Pattern {
  /** `NO_ROLE` when the text gives a square of origin and no piece. */
  readonly role: number;
  readonly file: number;
  readonly rank: number;
  readonly to: number;
  readonly promotion: number;
  /** The side to castle on, or `NO_WING`. */
  readonly wing: number;
}

const CASTLING = /^[o0]-?[o0](-?[o0])?$/;
const FROM_AND_TO = /^([a-h])?([1-8])?[-x:×]?([a-h][1-8])(?:[=/]?\(?([nbrq])\)?)?$/;
const TRAILER = /(?:[+#†‡!?]|\s*e\.? ?p\.?)*$/i;
const DASHES = /[\u2010-\u2015\u2212]/g;
const LONGEST_MOVE = 24;

const STRICT_SAN =
  /^(?:O-O(?:-O)?|(?:K|[NBRQ][a-h]?[1-8]?)x?[a-h][1-8]|(?:[a-h]x)?[a-h](?:[2-7]|[18]=[NBRQ]))[+#]?$/;

/** Typeset dashes as hyphens. */
export function plainDashes(text: string): string {
  return text.replace(DASHES, "-");
}

/**
 * The ways to read a move's text, likeliest first; none if it is no move. There are two when the
 * case of a leading `b` cannot be trusted to tell the bishop from the pawn.
 */
export function readings(text: string): Pattern[] {
  const trimmed = text.trim();
  if (trimmed.length > LONGEST_MOVE) return [];
  const typed = figurinesToLetters(plainDashes(trimmed)).replace(TRAILER, "");
  const lower = typed.toLowerCase();

  const castling = CASTLING.exec(lower);
  if (castling) return [castlingPattern(castling[1] ? QUEENSIDE : KINGSIDE)];

  const role = roleOfLetter(lower[0]);
  const withPiece = role === NO_ROLE ? [] : squaresPattern(role, lower.slice(1));
  const withoutPiece = squaresPattern(NO_ROLE, lower);
  if (typed[0] !== "B") return [...withoutPiece, ...withPiece];
  return typed === typed.toUpperCase() ? [...withPiece, ...withoutPiece] : withPiece;
}

function castlingPattern(wing: number): Pattern {
  return { role: KING, file: ANY_LINE, rank: ANY_LINE, to: NO_SQUARE, promotion: NO_ROLE, wing };
}

function squaresPattern(role: number, text: string): Pattern[] {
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
  return [{ role, file, rank, to, promotion: roleOfLetter(promoted), wing: NO_WING }];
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
  return readings(text).length > 0 && (!options.strict || STRICT_SAN.test(text));
}
