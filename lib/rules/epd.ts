// Extended Position Description: a FEN without its counters, and operations such as `bm Qg6;`.

import { ChessError, quote } from "../core/error.ts";
import { readGivenFen } from "./given_fen.ts";
import { Position } from "./position.ts";

/** A position with its operations. */
export interface Epd {
  /** What the first four fields describe. */
  readonly position: Position;
  /** The operands of each opcode, in order. `hmvc` and `fmvn` are the position's counters. */
  readonly operations: ReadonlyMap<string, readonly string[]>;
}

const POSITION = /^\s*((?:[^\s;]+\s+){3}[^\s;]+)(?:\s+(\d+)\s+(\d+)(?![^\s;]))?/;
/** A FEN of four to six fields that anything may follow, as in a table of positions and scores. */
const LEADING_FEN = /^"?((?:[^\s;,|"]+\s+){3}(?:-|[a-h][1-8])(?:\s+\d+){0,2})(?![^\s;,|"])(.*)/s;
/** Where the FEN is spelled oddly, the operations begin with an opcode that suites use. */
const TEST_OPERATIONS = /\s(?:[abd]m|id)\s.*/is;
/** Three-check counts its checks here, so this is no remark. */
const CHECK_COUNTS = /^\s+\+?\d\+\d/;
/** Old programs leave a C string's NUL, or the Ctrl-Z that ended a file, and `cat` leaves a mark. */
const STRAY_CHARACTERS = /[\p{Cc}\ufeff]/gu;
const TOKEN = /"((?:[^"\\]|\\.)*)"|(;)|([^\s;"]+)|"/gs;
const OPCODE = /^[A-Za-z][\w-]*$/;
/** The opcodes whose operands the standard wants quoted, even a single word. */
const TAKES_STRINGS = /^(?:id|[cv]\d|eco|nic|tc[rs]i)$/;

function invalidEpd(reason: string): ChessError {
  return new ChessError("invalid-epd", `invalid EPD: ${reason}`);
}

function requireOpcode(word: string): string {
  if (OPCODE.test(word)) return word;
  throw invalidEpd(`${quote(word)} is not an opcode`);
}

/** `nameOpcode` gives the key of an operation by its first word, or refuses it. */
function parseOperations(
  text: string,
  nameOpcode: (word: string) => string,
): Map<string, string[]> {
  const operations = new Map<string, string[]>();
  let operands: string[] | undefined;
  for (const [token, quoted, semicolon, word] of text.matchAll(TOKEN)) {
    if (semicolon) operands = undefined;
    else if (token === '"') throw invalidEpd("a quoted operand is never closed");
    else if (operands) operands.push(word ?? quoted.replace(/\\(["\\])/g, "$1"));
    else {
      const opcode = nameOpcode(token);
      operations.set(opcode, operands = operations.get(opcode) ?? []);
    }
  }
  return operations;
}

/**
 * Reads one line of EPD. A whole FEN may stand before the operations.
 *
 * @example
 * ```ts
 * import { parseEpd } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * const { position, operations } = parseEpd('k7/8/1K6/8/8/8/8/7R w - - bm Rh8#; id "mate";');
 * assert(position.play(operations.get("bm")![0]).isCheckmate());
 * ```
 *
 * @throws {ChessError} `invalid-epd`, `invalid-fen` or `illegal-setup`
 */
export function parseEpd(text: string): Epd {
  const line = text.replaceAll("\0", "");
  const [head, fields, halfmoves = "0", fullmoves = "1"] = POSITION.exec(line) ?? [];
  if (!head) throw invalidEpd("it must begin with the first four fields of a FEN");
  const operations = parseOperations(line.slice(head.length), requireOpcode);
  const take = (opcode: string): string | undefined => {
    const value = operations.get(opcode)?.[0];
    operations.delete(opcode);
    return value;
  };
  const fen = `${fields} ${take("hmvc") ?? halfmoves} ${take("fmvn") ?? fullmoves}`;
  return { position: Position.fromFen(fen), operations };
}

/** Parts a line of a list into a FEN and what follows it. A blank line or a comment has neither. */
function splitListLine(line: string): { fen: string; rest: string } | undefined {
  const text = line.replace(STRAY_CHARACTERS, " ").trim();
  if (/^(?:[#;%]|\/\/|$)/.test(text)) return undefined;
  const [, fen, rest] = LEADING_FEN.exec(text) ?? [];
  if (fen === undefined || CHECK_COUNTS.test(rest)) {
    return { fen: text, rest: TEST_OPERATIONS.exec(text)?.[0] ?? "" };
  }
  if (rest === "") return { fen, rest };
  const counter = (opcode: string): string | undefined =>
    new RegExp(`(?:^|;)\\s*${opcode}\\s+"?(\\d+)`).exec(rest)?.[1];
  const [board, turn, castling, enPassant, halfmoves = 0, fullmoves = 1] = fen.split(/\s+/);
  const counters = [counter("hmvc") ?? halfmoves, counter("fmvn") ?? fullmoves];
  return { fen: [board, turn, castling, enPassant, ...counters].join(" "), rest };
}

/**
 * Reads the position on a line of a list, whether operations, free text or nothing follow it.
 * Returns undefined for a blank line or a comment.
 *
 * @throws {ChessError} `invalid-fen`, `illegal-setup` or `unsupported-variant`
 */
export function parsePositionLine(line: string): Position | undefined {
  const parts = splitListLine(line);
  return parts && Position.fromFen(parts.fen);
}

/**
 * Reads such a line with its operations, as published suites have them: with stale castling rights,
 * opcodes in capitals, and remarks between semicolons, which become operations that nobody asks for.
 *
 * @throws {ChessError} as `parsePositionLine` does, and `invalid-epd`
 */
export function readGivenEpd(line: string, warn: (message: string) => void): Epd | undefined {
  const parts = splitListLine(line);
  if (!parts) return undefined;
  const position = readGivenFen(parts.fen, warn);
  const text = parts.rest.replace(/^[\s,|]+/, "").replace(/[“”„]/g, '"');
  return { position, operations: parseOperations(text, (word) => word.toLowerCase()) };
}

function makeOperation(opcode: string, operands: readonly string[]): string {
  const words = operands.map((operand) =>
    TAKES_STRINGS.test(opcode) || !/^[^\s;"]+$/.test(operand)
      ? `"${operand.replace(/["\\]/g, "\\$&").replace(/[\r\n]+/g, " ")}"`
      : operand
  );
  return `${[requireOpcode(opcode), ...words].join(" ")};`;
}

/** Writes one line of EPD. Counters other than 0 and 1 become `hmvc` and `fmvn`. */
export function makeEpd({ position, operations }: Epd): string {
  const all = new Map(operations);
  if (position.halfmoves !== 0) all.set("hmvc", [String(position.halfmoves)]);
  if (position.fullmoves !== 1) all.set("fmvn", [String(position.fullmoves)]);
  const fields = position.toFen().split(" ", 4);
  return [...fields, ...[...all].map(([opcode, operands]) => makeOperation(opcode, operands))]
    .join(" ");
}
