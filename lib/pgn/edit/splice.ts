// Edits the games in the bytes of a file, in the file's own encoding and kind of line break.

import { concat } from "../../core/bytes.ts";
import { ChessError } from "../../core/error.ts";
import { decodeText } from "../../core/text.ts";
import type { Game } from "../../game/game.ts";
import { CARRIAGE_RETURN, LINE_FEED, SPACE } from "../../kernel/ascii.ts";
import { lineEnd } from "../read/bytes.ts";
import type { PgnRecord } from "../read/record.ts";
import { detectUtf16 } from "../source.ts";
import { makePgn } from "../write.ts";
import { readEditable, trimToGame } from "./editable.ts";

/** A game that replaces one of the file's records or, without a record, is added at the end. */
interface GameSplice {
  readonly game: Game;
  readonly record?: PgnRecord;
}

const BYTE_ORDER_MARK = "\ufeff";
/** How much of a file's start is looked at to learn its encoding. */
const SAMPLE_SIZE = 1 << 20;

const encoder = new TextEncoder();

function detectLineBreak(bytes: Uint8Array): string | undefined {
  const at = lineEnd(bytes, 0, bytes.length);
  if (bytes[at] === CARRIAGE_RETURN) return bytes[at + 1] === LINE_FEED ? "\r\n" : "\r";
  return at < bytes.length ? "\n" : undefined;
}

/** Returns undefined when the bytes are all ASCII, which fits either encoding. */
function isWindows1252(bytes: Uint8Array): boolean | undefined {
  if (bytes.every((byte) => byte < 0x80)) return undefined;
  return decodeText(bytes).length === bytes.length;
}

/** Returns undefined when the text has a character that the encoding lacks. */
function encodeWindows1252(text: string): Uint8Array | undefined {
  const characters = decodeText(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  const codes = Array.from(text, (character) => characters.indexOf(character));
  return codes.includes(-1) ? undefined : Uint8Array.from(codes);
}

/** Encodes a text with the line break and the encoding of the first `models` that reveal them. */
function encodeLike(text: string, ...models: readonly Uint8Array[]): Uint8Array {
  const broken = text.replaceAll("\n", models.map(detectLineBreak).find(Boolean) ?? "\n");
  const isLegacy = models.map(isWindows1252).find((answer) => answer !== undefined);
  return (isLegacy && encodeWindows1252(broken)) || encoder.encode(broken);
}

/** Returns the line breaks that the file needs in order to end in a blank line. */
function missingBlankLine(text: Uint8Array): string {
  const tail = decodeText(text.subarray(-4)).replace(/\r\n?/g, "\n");
  if (tail === "" || tail === BYTE_ORDER_MARK || tail.endsWith("\n\n")) return "";
  return tail.endsWith("\n") ? "\n" : "\n\n";
}

function spliceText(text: Uint8Array, games: readonly GameSplice[]): Uint8Array {
  const sample = text.subarray(0, lineEnd(text, Math.min(SAMPLE_SIZE, text.length), text.length));
  const pieces: Uint8Array[] = [];
  let passed = 0;
  const replacing = games.filter(({ record }) => record);
  for (const { game, record } of replacing.sort((a, b) => a.record!.index - b.record!.index)) {
    if (readEditable(record!).isLocked) {
      throw new ChessError("invalid-pgn", `game ${record!.index + 1} cannot be read or replaced`);
    }
    const { bytes, start, end, offset } = trimToGame(record!);
    const written = encodeLike(makePgn(game).trimEnd(), bytes.subarray(start, end), sample);
    pieces.push(text.subarray(passed, offset), written);
    passed = offset + end - start;
  }
  const added = games.flatMap(({ game, record }) => record ? [] : makePgn(game)).join("");
  const tail = encodeLike(added && missingBlankLine(text) + added, sample);
  return concat([...pieces, text.subarray(passed), tail]);
}

/** Returns the file with these games in it, and every other byte as it was. */
export function spliceGames(file: Uint8Array, games: readonly GameSplice[]): Uint8Array {
  const encoding = detectUtf16(file);
  if (!encoding) return spliceText(file, games);

  // Records count their offsets in UTF-8, and from after any byte order mark.
  const whole = new TextDecoder(encoding, { ignoreBOM: true }).decode(file);
  const mark = whole.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
  const text = mark + decodeText(spliceText(encoder.encode(whole.slice(mark.length)), games));
  const units = new DataView(new ArrayBuffer(2 * text.length));
  for (let at = 0; at < text.length; at++) {
    units.setUint16(2 * at, text.charCodeAt(at), encoding === "utf-16le");
  }
  return new Uint8Array(units.buffer);
}

/** Returns the file without one of its games, and without the white space after that game. */
export function removeGame(file: Uint8Array, record: PgnRecord): Uint8Array {
  const encoding = detectUtf16(file);
  const text = encoding ? encoder.encode(new TextDecoder(encoding).decode(file)) : file;
  const { start, end, offset } = trimToGame(record);
  let after = offset + end - start;
  while (text[after] <= SPACE) after++;
  const inFile = (at: number): number =>
    encoding ? file.length - 2 * decodeText(text.subarray(at)).length : at;
  return concat([file.subarray(0, inFile(offset)), file.subarray(inFile(after))]);
}
