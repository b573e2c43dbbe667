// The one encoding that a save writes: the file's own if the text survives in it, or else UTF-8.

import { Buffer, isUtf8 } from "node:buffer";
import { isUtf16 } from "../core/encodings.ts";
import { RemediableError } from "../core/fault.ts";
import { decodeText } from "../core/text.ts";
import { readAllBytes } from "../host/fs/read_whole.ts";
import type { PgnDocument } from "../pgn/edit/document.ts";
import { textChunks } from "../pgn/source.ts";
import type { ReadingOptions } from "./inputs.ts";

const isSame = (a: Uint8Array, b: Uint8Array): boolean => Buffer.compare(a, b) === 0;

/**
 * Returns undefined when the file mixes encodings, or the text would not be read back as it is.
 * Otherwise the untouched text keeps its bytes, so even a wrong guess does it no harm.
 */
async function encodeAsBefore(
  text: Uint8Array,
  old: PgnDocument,
  encoding: string,
  reading: ReadingOptions,
): Promise<Uint8Array | undefined> {
  const { default: iconv } = await import("iconv-lite");
  if (!iconv.encodingExists(encoding)) return undefined;
  const oldBytes = old.bytes();
  const addBOM = isUtf16(encoding) && oldBytes[0] >= 0xfe;
  const encode = (utf8: Uint8Array) => iconv.encode(decodeText(utf8), encoding, { addBOM });
  if (!isSame(encode(old.text()), oldBytes)) return undefined;
  const bytes = encode(text);
  const readBack = textChunks(bytes, { encoding: reading.encoding, isUtf8 });
  return isSame(await readAllBytes("", readBack, Infinity), text) ? bytes : undefined;
}

/**
 * Encodes the UTF-8 text that was made from `old`. `source` names the file if it is to be replaced.
 *
 * @throws {ChessError} if that would put text that may be wrong in the place of the only right one
 */
export async function encodeForSave(
  text: Uint8Array,
  old: PgnDocument,
  source: string | undefined,
  reading: ReadingOptions,
): Promise<Uint8Array> {
  if (!old.decoding) return text;
  const { encoding, isDamaged, isDoubtful } = old.decoding;
  const bytes = isDamaged ? undefined : await encodeAsBefore(text, old, encoding, reading);
  if (bytes || source === undefined || !(isDamaged || isDoubtful)) return bytes ?? text;
  const cause = isDamaged
    ? `some of its bytes are no text in ${encoding}`
    : `it would become UTF-8, and ${encoding} is only a close guess at what it is now`;
  const message = `${source} is left as it is, since ${cause}: save under another name`;
  throw new RemediableError("file-error", message, "name-encoding");
}
