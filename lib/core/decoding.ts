// The one place where bytes become text. Whatever reads them afterwards knows only UTF-8.
//
// Files are often joined, so one input may have both UTF-8 and a code page. What is valid UTF-8
// passes untouched, and all the rest is read in one code page, which is given or else guessed.

import { concat, withHead } from "./bytes.ts";
import { decodeWhole, guessCodePage, guessUtf16, isUtf16, parseEncoding } from "./encodings.ts";
import type { Fault } from "./fault.ts";
import { decodeText } from "./text.ts";

/** How an input that is not all UTF-8 was read. */
export interface Decoding {
  readonly encoding: string;
  /** Whether it is a code page that nobody named. */
  readonly isGuess?: boolean;
  /** Whether another code page fits almost as well, and would give other letters. */
  readonly isDoubtful?: boolean;
  /** The likeliest such code page, if it is one that can be named. */
  readonly rival?: string;
  /** Whether some bytes are no text in that encoding. */
  readonly isDamaged?: boolean;
}

export interface DecodeOptions {
  /** The encoding of whatever is not UTF-8. */
  readonly encoding?: string;
  /** Is called once the encoding is settled, and once more if damage shows only later. */
  readonly onDecoding?: (decoding: Decoding) => void;
  /** Settles the code page, for a caller that gives only a part of the input. */
  readonly guess?: () => Promise<Decoding>;
  /** A runtime's own check is ten times as fast as the default. */
  readonly isUtf8?: (bytes: Uint8Array) => boolean;
}

type Chunks = AsyncIterable<Uint8Array>;

const MARK_SIZE = 4;
const HEAD_SIZE = 512;
/** A guess waits for this much text that is not UTF-8, but reads no further ahead than the next. */
const EVIDENCE_SIZE = 1 << 14;
const LOOKAHEAD_SIZE = 1 << 22;
/** A piece of this size is quicker to decode than to cut. */
const SMALL_PIECE = 1 << 14;
/** A longer line is cut at any space or, without one, anywhere. */
const MAX_HELD_SIZE = 1 << 24;

const encoder = new TextEncoder();
const strictUtf8 = new TextDecoder("utf-8", { fatal: true });

const [LINE_FEED, CARRIAGE_RETURN, SPACE] = encoder.encode("\n\r ");
const GAME_START = encoder.encode("\n[Event ");
const MARK = encoder.encode("\ufeff");
const REPLACEMENT = "\ufffd";

/**
 * Each tag and comment is judged alone, but for Chinese or Japanese each game: a second byte can be
 * a brace there, and a short name can pass for UTF-8.
 */
const FIELD_BOUNDARY = /([\r\n"{}]+)/;
const GAME_BOUNDARY = /([\r\n]\[Event )/;
const MULTIBYTE = /^(?:gb|big5|euc|shift_jis)/;
/** A decoder gives U+FFFD for bad bytes, or a C1 control for one that its code page leaves out. */
const DAMAGE = /[\ufffd\x80-\x9f]/;

function decodesAsUtf8(bytes: Uint8Array): boolean {
  try {
    strictUtf8.decode(bytes);
    return true;
  } catch {
    return false;
  }
}

const isLineBreak = (byte: number): boolean => byte === LINE_FEED || byte === CARRIAGE_RETURN;

/** Cuts before and after each byte order mark that begins a line, as those of joined files do. */
function* splitAtMarks(bytes: Uint8Array): Generator<Uint8Array> {
  let start = 0;
  for (let at = bytes.indexOf(MARK[0]); at >= 0; at = bytes.indexOf(MARK[0], at + 1)) {
    if (at > 0 && !isLineBreak(bytes[at - 1])) continue;
    if (!MARK.every((byte, index) => bytes[at + index] === byte)) continue;
    yield* [bytes.subarray(start, at), MARK];
    start = at + MARK.length;
  }
  yield bytes.subarray(start);
}

/** Turns what is not UTF-8 into UTF-8. It reads the bytes both ways, and chooses part by part. */
export function recode(
  bytes: Uint8Array,
  encoding: string,
): { bytes: Uint8Array; isDamaged: boolean } {
  const boundary = MULTIBYTE.test(encoding) ? GAME_BOUNDARY : FIELD_BOUNDARY;
  const ownReplacement = decodeWhole(encoder.encode(REPLACEMENT), encoding);
  let isDamaged = false;
  const texts = Array.from(splitAtMarks(bytes), (piece) => {
    const asUtf8 = decodeText(piece);
    if (!asUtf8.includes(REPLACEMENT)) return asUtf8;
    const asCodePage = decodeWhole(piece, encoding).split(boundary);
    return asUtf8.split(boundary).map((part, index) => {
      if (!part.includes(REPLACEMENT)) return part;
      const other = asCodePage[index] ?? part;
      // A text in UTF-8 may have a U+FFFD of its own.
      if (!DAMAGE.test(ownReplacement) && other.includes(ownReplacement)) return part;
      isDamaged ||= DAMAGE.test(other);
      return other;
    }).join("");
  });
  return { bytes: encoder.encode(texts.join("")), isDamaged };
}

/** Whether each of four bytes is from 0x20 to 0x7f. */
const isPrintableAscii = (four: number): boolean =>
  ((four | (four - 0x20202020)) & 0x80808080) === 0;

/** Returns where the last line's first byte outside ASCII is, or the length when it has none. */
function findUnfinishedText(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let start = bytes.length;
  for (let at = start - 1; at >= 0; at--) {
    // A line may be as long as the input, so its ordinary text is passed four bytes at a time.
    while (at >= 4 && isPrintableAscii(view.getInt32(at - 3, true))) at -= 4;
    if (isLineBreak(bytes[at])) break;
    if (bytes[at] >= 0x80) start = at;
  }
  return start;
}

/** Cuts the input anew, so that no line is cut after its first byte outside ASCII. */
async function* keepLinesWhole(chunks: Chunks): AsyncGenerator<Uint8Array> {
  let [held, heldSize] = [[] as Uint8Array[], 0];
  try {
    for await (const chunk of chunks) {
      const goesOn = heldSize > 0 && !chunk.includes(LINE_FEED) && !chunk.includes(CARRIAGE_RETURN);
      if (goesOn && heldSize < MAX_HELD_SIZE) {
        held.push(new Uint8Array(chunk));
        heldSize += chunk.length;
        continue;
      }
      const bytes = heldSize > 0 ? concat([...held, chunk]) : chunk;
      const cut = goesOn ? bytes.lastIndexOf(SPACE) + 1 || bytes.length : findUnfinishedText(bytes);
      [held, heldSize] = [[new Uint8Array(bytes.subarray(cut))], bytes.length - cut];
      if (cut > 0) yield bytes.subarray(0, cut);
    }
  } catch (error) {
    if (heldSize > 0) yield concat(held);
    throw error;
  }
  if (heldSize > 0) yield concat(held);
}

/** Cuts bytes between games, so that little that is UTF-8 stays in a piece with what is not. */
function* isolateCodePage(
  bytes: Uint8Array,
  isUtf8: (bytes: Uint8Array) => boolean,
): Generator<{ piece: Uint8Array; isUtf8: boolean }> {
  if (isUtf8(bytes)) return yield { piece: bytes, isUtf8: true };
  let cut = bytes.length > SMALL_PIECE ? bytes.length >> 1 : -1;
  while (cut >= 0 && !GAME_START.every((byte, index) => bytes[cut + index] === byte)) {
    cut = bytes.indexOf(LINE_FEED, cut + 1);
  }
  if (cut < 0 || cut > bytes.length * 0.75) return yield { piece: bytes, isUtf8: false };
  yield* isolateCodePage(bytes.subarray(0, cut + 1), isUtf8);
  yield* isolateCodePage(bytes.subarray(cut + 1), isUtf8);
}

/** Yields each line that has a byte outside ASCII, after a string that tells it from others. */
function* listAccentedLines(bytes: Uint8Array): Generator<[key: string, line: Uint8Array]> {
  let start = 0;
  // This encoding has one character for each byte.
  for (const key of decodeWhole(bytes, "windows-1252").split(/[\r\n]/)) {
    const end = start + key.length + 1;
    if (/\P{ASCII}/u.test(key)) yield [key, bytes.subarray(start, end)];
    start = end;
  }
}

/** Whether the first bytes rule out UTF-8 and code pages, as those of UTF-16 do. */
export function mayBeUtf16(head: Uint8Array): boolean {
  return head[0] >= 0xfe || head.subarray(0, MARK_SIZE).includes(0);
}

/** Decodes one input, and remembers how. */
class InputDecoder {
  readonly #given: string | undefined;
  readonly #onDecoding: DecodeOptions["onDecoding"];
  readonly #guess: DecodeOptions["guess"];
  readonly #isUtf8: (bytes: Uint8Array) => boolean;
  #reported: Decoding | undefined;

  constructor({ encoding, onDecoding, guess, isUtf8 = decodesAsUtf8 }: DecodeOptions) {
    this.#given = encoding === undefined ? undefined : parseEncoding(encoding);
    this.#onDecoding = onDecoding;
    this.#guess = guess;
    this.#isUtf8 = isUtf8;
  }

  decode(chunks: Chunks): AsyncGenerator<Uint8Array> {
    return withHead(
      chunks,
      MARK_SIZE,
      (start, all) =>
        mayBeUtf16(start)
          ? withHead(all, HEAD_SIZE, (head, all) => this.#decodeWide(head, all))
          : this.#decodeMixed(all),
    );
  }

  async *#decodeWide(head: Uint8Array, chunks: Chunks): AsyncGenerator<Uint8Array> {
    const given = this.#given && isUtf16(this.#given) ? this.#given : undefined;
    const encoding = await guessUtf16(head.subarray(0, HEAD_SIZE)) ?? given;
    if (!encoding) return yield* this.#decodeMixed(chunks);
    const decoder = new TextDecoder(encoding);
    const toUtf8 = (text: string): Uint8Array => {
      this.#report({ encoding }, text.includes(REPLACEMENT));
      return encoder.encode(text);
    };
    for await (const chunk of chunks) yield toUtf8(decoder.decode(chunk, { stream: true }));
    yield toUtf8(decoder.decode());
  }

  async *#decodeMixed(chunks: Chunks): AsyncGenerator<Uint8Array> {
    const blocks = keepLinesWhole(chunks);
    let decoding: Decoding | undefined = this.#given && !isUtf16(this.#given)
      ? { encoding: this.#given }
      : undefined;
    for await (const block of blocks) {
      if (decoding) yield this.#recode(block, decoding);
      else if (this.#isUtf8(block)) yield block;
      else if (this.#guess) yield this.#recode(block, decoding = await this.#guess());
      else {
        const { ahead, evidence, failure } = await this.#readAhead(block, blocks);
        decoding = { ...await guessCodePage(evidence), isGuess: true };
        for (const held of ahead) yield this.#recode(held, decoding);
        if (failure) throw failure;
      }
    }
  }

  /** One accent says little, so this gathers the distinct lines that are not UTF-8 from further on. */
  async #readAhead(
    first: Uint8Array,
    rest: AsyncIterator<Uint8Array>,
  ): Promise<{ ahead: Uint8Array[]; evidence: Uint8Array; failure?: unknown }> {
    const ahead: Uint8Array[] = [];
    const lines = new Map<string, Uint8Array>();
    let [size, evidenceSize, failure] = [0, 0, undefined as unknown];
    try {
      for (let block: Uint8Array | undefined = first; block; block = (await rest.next()).value) {
        ahead.push(block = new Uint8Array(block));
        const accented = [...isolateCodePage(block, this.#isUtf8)]
          .flatMap(({ piece, isUtf8 }) => isUtf8 ? [] : [...listAccentedLines(piece)]);
        for (const [key, line] of accented) {
          if (evidenceSize >= EVIDENCE_SIZE) break;
          if (lines.has(key) || this.#isUtf8(line)) continue;
          lines.set(key, line);
          evidenceSize += line.length;
        }
        if ((size += block.length) >= LOOKAHEAD_SIZE || evidenceSize >= EVIDENCE_SIZE) break;
      }
    } catch (error) {
      failure = error;
    }
    return { ahead, evidence: concat([...lines.values()]), failure };
  }

  #recode(block: Uint8Array, decoding: Decoding): Uint8Array {
    const pieces = Array.from(isolateCodePage(block, this.#isUtf8), ({ piece, isUtf8 }) => {
      if (isUtf8) return piece;
      const { bytes, isDamaged } = recode(piece, decoding.encoding);
      this.#report(decoding, isDamaged);
      return bytes;
    });
    return pieces.length === 1 ? pieces[0] : concat(pieces);
  }

  #report(decoding: Decoding, isDamaged: boolean): void {
    if (this.#reported && (this.#reported.isDamaged || !isDamaged)) return;
    this.#reported = { ...decoding, isDamaged };
    this.#onDecoding?.(this.#reported);
  }
}

/** A chunk that is UTF-8 already is passed on as it is, so it stays valid only as long as before. */
export function decodeToUtf8(chunks: Chunks, options: DecodeOptions): AsyncGenerator<Uint8Array> {
  return new InputDecoder(options).decode(chunks);
}

/** Returns undefined when there is nothing to tell. A lossy text must not replace its source. */
export function decodingToFault(
  { encoding, isGuess, isDoubtful, rival, isDamaged }: Decoding,
  file: string | undefined,
): Fault | undefined {
  if (!isGuess && !isDamaged) return undefined;
  const doubt = rival ? `, though ${rival} fits too` : ", a close guess";
  const message = isDamaged
    ? `it was read as ${encoding}, in which some of its bytes are no text`
    : `it is not all UTF-8, and was read as ${encoding}${isDoubtful ? doubt : ""}`;
  const isLossy = Boolean(isDamaged || isDoubtful);
  return { message, file, isWarning: true, isLossy, remedy: "name-encoding" };
}
