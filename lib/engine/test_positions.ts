// The positions of an EPD test suite: what each asks of an engine, and whether a search answers it.

import { ChessError, quote } from "../core/error.ts";
import type { Epd } from "../rules/epd.ts";
import type { Language } from "../rules/languages.ts";
import type { Position } from "../rules/position.ts";
import { parseTypedMoves } from "../rules/typed_moves.ts";
import type { Analysis } from "./analyser.ts";

/** A position and its demands, all of which must be met. Moves are in SAN. */
export interface TestPosition {
  readonly position: Position;
  readonly id?: string;
  /** The engine must play one of these, if there are any. */
  readonly bm: readonly string[];
  /** It must play none of these. */
  readonly am: readonly string[];
  /** It must report a mate in at most so many moves; if negative, a mate against itself. */
  readonly dm?: number;
}

/** ChestUCI and matetrack write a mate as `bm #3`. */
const MATE_AS_MOVE = /^(?:#|M(?=[+-]?\d+$))/;
/** These words stand beside a move, and are none. */
const FILLER = /^(?:\d*[.…]+|[!?]+|e\.?p\.?|or)$/;
const KNOWN_OPCODE = /^(?:[abd]m|id|c0)$/;

function invalidTest(reason: string): ChessError {
  return new ChessError("invalid-epd", `invalid EPD: ${reason}`);
}

function splitOperands(operands: readonly string[]): string[] {
  return operands.flatMap((operand) => operand.match(/[^\s,/]+/g) ?? []);
}

function parseMoves(position: Position, words: readonly string[], language?: Language): string[] {
  const opcode = words.find((word) => KNOWN_OPCODE.test(word));
  if (opcode) throw invalidTest(`a semicolon is missing before ${opcode}`);
  const moves = words.filter((word) => !FILLER.test(word))
    .flatMap((word) => parseTypedMoves(position, word, language));
  return [...new Set(moves.map((move) => position.formatMove(move)))];
}

function parseMate(words: readonly string[]): number | undefined {
  if (words.length === 0) return undefined;
  const [mate, ...others] = new Set(words.map((word) => Number(word.replace(MATE_AS_MOVE, ""))));
  if (Number.isSafeInteger(mate) && mate !== 0 && others.length === 0) return mate;
  throw invalidTest(`${quote(words.join(" "))} is not a number of moves to mate`);
}

/**
 * Returns undefined for a position that has no `bm`, `am` or `dm`.
 *
 * @throws {ChessError} if a move is illegal, or no engine could meet the demands
 */
export function epdToTest(
  { position, operations }: Epd,
  language?: Language,
): TestPosition | undefined {
  const [best, avoided, mates] = ["bm", "am", "dm"]
    .map((opcode) => splitOperands(operations.get(opcode) ?? []));
  const isMate = (word: string): boolean => MATE_AS_MOVE.test(word);
  const bm = parseMoves(position, best.filter((word) => !isMate(word)), language);
  const am = parseMoves(position, avoided, language);
  const dm = parseMate([...mates, ...best.filter(isMate)]);
  if (bm.length + am.length === 0 && dm === undefined) return undefined;
  const both = bm.find((san) => am.includes(san));
  if (both) throw invalidTest(`${both} is both a best move and one to avoid`);
  if (position.moves().length === 0) throw invalidTest("the game is over in this position");
  return { position, id: operations.get("id")?.join(" ").trim() || undefined, bm, am, dm };
}

export function solvesTest(
  { moves: [move], score, isUnscored }: Analysis,
  { position, bm, am, dm }: TestPosition,
): boolean {
  const san = position.formatMove(move);
  if (am.includes(san) || (bm.length > 0 && !bm.includes(san))) return false;
  if (dm === undefined) return true;
  if (isUnscored || !("mate" in score)) return false;
  return Math.sign(score.mate) === Math.sign(dm) && Math.abs(score.mate) <= Math.abs(dm);
}
