// What the ordered merge knows of a file that threads read by ranges: how far it has come, and how
// the text was decoded.

import type { Decoding } from "../core/decoding.ts";
import type { Fault } from "../core/fault.ts";
import { readFileNumber } from "../host/fs/paths.ts";
import { type FileRange, readOnward } from "../host/fs/ranges.ts";
import { decodeUnpacked } from "../host/fs/read.ts";
import type { BatchResult, Distance, RangeOrder } from "../host/threads/batches.ts";
import { type PgnSource, withLanguage } from "../pgn/source.ts";
import { type Input, type InputListener, toTextOptions } from "./inputs.ts";

export class DividedFile {
  readonly input: Input;
  /** Where the next range's first game is in the file. */
  origin: Distance = { games: 0, lines: 0 };
  /** Whether no further range is wanted. */
  isDone = false;
  readonly #path: string;
  readonly #number: bigint | undefined;
  #decoding: Decoding | undefined;

  constructor(input: Input, path: string) {
    this.input = input;
    this.#path = path;
    this.#number = readFileNumber(path);
  }

  makeOrder(range: FileRange): RangeOrder {
    const { encoding, language } = this.input.reading ?? {};
    return { range, encoding, language, decoding: this.#decoding };
  }

  /** Whether a range's thread may have guessed another code page than an earlier range did. */
  mayBeMisread(result: BatchResult | undefined): boolean {
    const settled = this.#decoding;
    if (!settled) return false;
    return !result || result.decodings!.some(({ encoding }) => encoding !== settled.encoding);
  }

  /** Tells of the first decoding, and once more if damage shows only later. */
  tellDecoding(decoding: Decoding, listener: InputListener): void {
    const told = this.#decoding;
    if (told && (told.isDamaged || !decoding.isDamaged)) return;
    this.#decoding = { ...told ?? decoding, isDamaged: decoding.isDamaged };
    toTextOptions({}, listener).onDecoding!(this.#decoding, this.#path);
  }

  advance({ games, lines }: Distance): void {
    this.origin = { games: this.origin.games + games, lines: this.origin.lines + lines };
  }

  /** Each range opens the file anew, so it is a fault if the path has come to mean another. */
  finish(): Fault | undefined {
    this.isDone = true;
    if (readFileNumber(this.#path) === this.#number) return undefined;
    return { message: `${this.#path}: it was replaced or removed while it was read` };
  }

  /** Gives the text from a range's first game to the end of the file. */
  openRest(range: FileRange, listener: InputListener): PgnSource {
    const { encoding, language, decoding: settled } = this.makeOrder(range);
    const text = decodeUnpacked(readOnward(range, listener.onRead), {
      encoding,
      guess: settled && (() => Promise.resolve(settled)),
      onDecoding: (decoding) => this.tellDecoding(decoding, listener),
    });
    return withLanguage(text, language);
  }
}
