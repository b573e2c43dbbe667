// A packed position as text, in the URL-safe base64 of RFC 4648 without padding.

import { decodeBase64 } from "../core/base64.ts";
import { quote } from "../core/error.ts";
import type { Position } from "../rules/position.ts";
import { invalidPacking, type PackOptions, packPosition, unpackPosition } from "./packed.ts";

function toBase64(bytes: Uint8Array): string {
  const text = btoa(String.fromCharCode(...bytes));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64(text: string): Uint8Array {
  return decodeBase64(text.replaceAll("-", "+").replaceAll("_", "/"));
}

/**
 * A packed position as at most 39 characters that are safe in a URL. The first is always a letter.
 *
 * @throws {ChessError} `limit-exceeded`, as {@linkcode packPosition} does
 *
 * @example
 * ```ts
 * import { makePositionCode, parsePositionCode, Position } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * const position = Position.fromFen("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1");
 * assert.equal(makePositionCode(position), "EBAQAAAAAAAQUNA");
 * assert.equal(parsePositionCode("EBAQAAAAAAAQUNA").toFen(), position.toFen());
 * ```
 */
export function makePositionCode(position: Position, options?: PackOptions): string {
  return toBase64(packPosition(position, options));
}

/**
 * The position that {@linkcode makePositionCode} gave this text for. No other text is accepted.
 *
 * @throws {ChessError} `invalid-data` or `illegal-setup`
 */
export function parsePositionCode(code: string): Position {
  const stray = /[^\w-]/u.exec(code)?.[0];
  if (stray) throw invalidPacking(`${quote(stray)} is not a character of URL-safe base64`);
  if (code.length % 4 === 1) throw invalidPacking("a character is missing, or one is too many");
  const bytes = fromBase64(code);
  const position = unpackPosition(bytes);
  if (toBase64(bytes) === code) return position;
  throw invalidPacking("its last character has bits to spare that are not zero");
}
