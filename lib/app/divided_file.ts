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

type RunOrder = (order: RangeOrder) => Promise<BatchResult | undefined>;

export class DividedFile {
  readonly input: Input;
  /** Where the next range's first game is in the file. */
  origin: Distance = { games: 0, lines: 0 };
  /** Whether no further range is wanted. */
  isDone = false;
  readonly #path: string;
  readonly #number: number | undefined;
  /** This settles when all the ranges so far have been read. */
  #reads = Promise.resolve();
  #guess: Decoding | undefined;
  #onGuess = (): void => {};
  readonly #guessed = new Promise<void>((resolve) => this.#onGuess = resolve);
  #told: Decoding | undefined;

  constructor(input: Input, path: string) {
    this.input = input;
    this.#path = path;
    this.#number = readFileNumber(path);
  }

  /**
   * Has a range read by `run`. Only the first range that needs a code page guesses it, since the
   * detector takes much memory, and later ones wait for that. A thread that `isAlone`
   * reads each range in its turn anyway.
   */
  read(range: FileRange, run: RunOrder, isAlone: boolean): Promise<BatchResult | undefined> {
    const { encoding, language } = this.input.reading ?? {};
    const earlier = this.#reads;
    const attempt = async (mayGuess: boolean): ReturnType<RunOrder> => {
      const result = await run({ range, encoding, language, decoding: this.#guess, mayGuess });
      if (result?.needsGuess) {
        await Promise.race([earlier, this.#guessed]);
        return attempt(true);
      }
      if ((this.#guess ??= result?.decodings?.[0])) this.#onGuess();
      return result;
    };
    const result = attempt(isAlone);
    this.#reads = Promise.allSettled([earlier, result]).then(() => {});
    return result;
  }

  /** Tells of the first decoding, and once more if damage shows only later. */
  tellDecoding(decoding: Decoding, listener: InputListener): void {
    const told = this.#told;
    if (told && (told.isDamaged || !decoding.isDamaged)) return;
    this.#told = { ...told ?? decoding, isDamaged: decoding.isDamaged };
    toTextOptions({}, listener).onDecoding!(this.#told, this.#path);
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
    const { encoding, language } = this.input.reading ?? {};
    const told = this.#told;
    const text = decodeUnpacked(readOnward(range, listener.onRead), {
      encoding,
      guess: told && (() => Promise.resolve(told)),
      onDecoding: (decoding) => this.tellDecoding(decoding, listener),
    });
    return withLanguage(text, language);
  }
}
