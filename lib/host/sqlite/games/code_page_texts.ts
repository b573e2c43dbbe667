// Version 0.1.0 stored a game's bytes as they came, and took any that were not UTF-8 for
// Windows-1252. The names and fingerprints of such games follow from that reading.

import { Buffer, isAscii, isUtf8 } from "node:buffer";
import {
  type GameText,
  gameTextToSpan,
  indexBatch,
  type IndexedGame,
} from "../../../collection/indexing.ts";
import { concat } from "../../../core/bytes.ts";
import { recode } from "../../../core/decoding.ts";
import { decodeText } from "../../../core/text.ts";
import { packBatch } from "../../../pgn/read/span.ts";

const STORED_CODE_PAGE = "windows-1252";

/** Returns undefined when the game cannot have been stored as anything but itself. */
export type Misreader = (game: GameText) => IndexedGame | undefined;

function convertText({ pgn, lead }: GameText, convert: (part: Uint8Array) => Uint8Array): GameText {
  const above = convert(pgn.subarray(0, lead));
  return { pgn: concat([above, convert(pgn.subarray(lead))]), lead: above.length };
}

/** Returns a stored text as UTF-8, which any that is stored today is already. */
export function storedTextToUtf8(text: GameText): GameText {
  if (isUtf8(text.pgn)) return text;
  // The five bytes that Windows-1252 leaves out were read as U+FFFD.
  return convertText(
    text,
    (part) =>
      Buffer.from(
        decodeText(recode(part, STORED_CODE_PAGE).bytes).replace(/[\x80-\x9f]/g, "\ufffd"),
      ),
  );
}

/** Makes a function that gives a game of a file in this encoding as 0.1.0 would have read it. */
export async function createMisreader(encoding: string): Promise<Misreader> {
  const { default: iconv } = await import("iconv-lite");
  const isMisread = encoding !== STORED_CODE_PAGE && !encoding.startsWith("utf-") &&
    iconv.encodingExists(encoding);
  return (game) => {
    if (!isMisread || isAscii(game.pgn)) return undefined;
    const bytes = convertText(game, (part) => iconv.encode(decodeText(part), encoding));
    if (iconv.decode(bytes.pgn, encoding) !== decodeText(game.pgn)) return undefined;
    return indexBatch(packBatch([gameTextToSpan(storedTextToUtf8(bytes))])).games[0];
  };
}
