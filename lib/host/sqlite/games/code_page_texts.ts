// Version 0.1.0 stored a game's bytes as they came, and took any that were not UTF-8 for
// Windows-1252. The names and fingerprints of such games follow from that reading.

import { isUtf8 } from "node:buffer";
import { hash } from "node:crypto";
import type { GameText } from "../../../collection/indexing.ts";
import { concat } from "../../../core/bytes.ts";
import { recode } from "../../../core/decoding.ts";
import type { GameStore } from "./store.ts";

const PAGE_ROWS = 4096;

/** Returns a stored text as UTF-8, which any that is stored today is already. */
export function storedTextToUtf8(text: GameText): GameText {
  if (isUtf8(text.pgn)) return text;
  const [above, game] = [text.pgn.subarray(0, text.lead), text.pgn.subarray(text.lead)]
    .map((part) => recode(part, "windows-1252", isUtf8).bytes);
  return { pgn: concat([above, game]), lead: above.length };
}

/** Knows those games again when their file is read in another code page, and so under other names. */
export class CodePageTexts {
  readonly #store: GameStore;
  readonly #encodings = new Set(["windows-1252"]);
  readonly #digests = new Set<string>();

  constructor(store: GameStore) {
    this.#store = store;
  }

  /** Learns what the stored games are in this encoding, which takes one pass over all texts. */
  addEncoding(encoding: string): void {
    if (this.#encodings.has(encoding) || encoding.startsWith("utf-")) return;
    this.#encodings.add(encoding);
    const sql = "SELECT pgn FROM texts WHERE game > ?1 AND game <= ?1 + ?2";
    for (let passed = 0, { size } = this.#store; passed < size; passed += PAGE_ROWS) {
      for (const pgn of this.#store.column<Uint8Array>(sql, passed, PAGE_ROWS)) {
        if (!isUtf8(pgn)) this.#digests.add(hash("sha1", recode(pgn, encoding, isUtf8).bytes));
      }
    }
  }

  has({ pgn }: GameText): boolean {
    return this.#digests.size > 0 && this.#digests.has(hash("sha1", pgn));
  }
}
