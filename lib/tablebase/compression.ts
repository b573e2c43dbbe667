// How the values of one part of a table are packed. A symbol stands for a value or for a pair of
// symbols, and blocks of a fixed size hold the symbols' Huffman codes. Each block's count of values
// is listed, and evenly spaced anchors say in which block an index lies.

import { type Cursor, damageError, type PageCache, Records, type TableFile } from "./reading.ts";

/** A symbol with this for its right half stands for the value in its left. */
const LEAF = 0xfff;
const MAX_CODE_BITS = 32;
const MAX_BLOCK_VALUES = 0x10000;
const MAX_BLOCK_SHIFT = 16;
const ANCHOR_BYTES = 6;
const BLOCK_ALIGNMENT = 64;
/** The first bits of a code give the least length that it can have. */
const PREFIX_BITS = 8;
/**
 * Each stretch of 256 bits in a block gets a mark, so that a look-up need not decode from the start.
 * It holds the count of values before the stretch's first code, and in its low byte that code's bit.
 */
const STRETCH_SHIFT = 8;
const STRETCH_MASK = (1 << STRETCH_SHIFT) - 1;

/** Returns the 32 bits that start at a bit of a page. */
function peekBits(view: DataView, bit: number): number {
  const byte = bit >> 3, shift = bit & 7;
  return ((view.getUint32(byte) << shift) | (view.getUint8(byte + 4) >> (8 - shift))) >>> 0;
}

/** A stretch that holds only padding has no mark. */
const isMarkWithin = (mark: number, offset: number): boolean =>
  mark !== 0 && mark >> STRETCH_SHIFT <= offset;

/** The symbols of a part, and their canonical Huffman code, in which longer codes are lower. */
class Symbols {
  /** How many values each symbol stands for. */
  readonly spans: Uint32Array;
  readonly #left: Uint16Array;
  readonly #right: Uint16Array;
  /** By length, the first symbol, and its code filled up to 32 bits. */
  readonly #firstSymbols = new Uint16Array(MAX_CODE_BITS + 1);
  readonly #floors = new Uint32Array(MAX_CODE_BITS + 1);
  readonly #leastLengths = new Uint8Array(1 << PREFIX_BITS);

  constructor(cursor: Cursor) {
    const [longest, shortest] = cursor.bytes(2);
    if (shortest < 1 || shortest > longest || longest > MAX_CODE_BITS) {
      throw damageError(cursor.file, "its codes have impossible lengths");
    }
    const firsts = this.#firstSymbols;
    firsts.set(cursor.words(longest - shortest + 1), shortest);
    for (let length = longest - 1, code = 0; length >= shortest; length--) {
      code = Math.floor((code + firsts[length] - firsts[length + 1]) / 2);
      this.#floors[length] = code * 2 ** (MAX_CODE_BITS - length);
    }
    for (let prefix = (1 << PREFIX_BITS) - 1, length = shortest; prefix >= 0; prefix--) {
      while ((prefix + 1) * 2 ** (MAX_CODE_BITS - PREFIX_BITS) <= this.#floors[length]) length++;
      this.#leastLengths[prefix] = length;
    }

    const [count] = cursor.words(1);
    if (count > LEAF) throw damageError(cursor.file, "it has too many symbols");
    const halves = cursor.bytes(3 * count);
    cursor.align(2);
    this.#left = new Uint16Array(count);
    this.#right = new Uint16Array(count);
    for (let symbol = 0, at = 0; symbol < count; symbol++, at += 3) {
      this.#left[symbol] = halves[at] | ((halves[at + 1] & 0xf) << 8);
      this.#right[symbol] = (halves[at + 1] >> 4) | (halves[at + 2] << 4);
    }
    this.spans = this.#measureSpans(cursor.file);
  }

  /** The length of the code with which some bits begin. */
  lengthOf(bits: number): number {
    let length = this.#leastLengths[bits >>> (MAX_CODE_BITS - PREFIX_BITS)];
    while (bits < this.#floors[length]) length++;
    return length;
  }

  symbolOf(bits: number, length: number): number {
    return this.#firstSymbols[length] +
      ((bits - this.#floors[length]) >>> (MAX_CODE_BITS - length));
  }

  /** One of the values that a symbol stands for. */
  valueAt(symbol: number, offset: number): number {
    while (this.#right[symbol] !== LEAF) {
      const leftSpan = this.spans[this.#left[symbol]];
      if (offset < leftSpan) symbol = this.#left[symbol];
      else {
        symbol = this.#right[symbol];
        offset -= leftSpan;
      }
    }
    return this.#left[symbol];
  }

  #measureSpans(file: TableFile): Uint32Array {
    const spans = new Uint32Array(this.#left.length);
    for (let first = 0; first < spans.length; first++) {
      for (const path = [first]; path.length > 0;) {
        const symbol = path[path.length - 1];
        const left = this.#left[symbol], right = this.#right[symbol];
        if (right === LEAF) spans[path.pop()!] = 1;
        else if (spans[left] && spans[right]) spans[path.pop()!] = spans[left] + spans[right];
        else path.push(spans[left] ? right : left);
        // A path that is longer than the list of symbols has gone round in a circle.
        if (Math.max(symbol, path.length - 1) >= spans.length || spans[symbol] > MAX_BLOCK_VALUES) {
          throw damageError(file, "its symbols do not fit together");
        }
      }
    }
    return spans;
  }
}

/** The values of a part. Its three runs of records lie apart in the file, among other parts' runs. */
export class PackedValues {
  readonly #file: TableFile;
  readonly #symbols: Symbols;
  readonly #blockBytes: number;
  readonly #blockCount: number;
  /** The last anchor may lie past the last value, in blocks that have a count and no bytes. */
  readonly #phantomBlocks: number;
  /** Anchors are so many values apart, and the first is half of that from the start. */
  readonly #spacing: number;
  readonly #anchorCount: number;
  #anchors!: Records;
  #counts!: Records;
  #blocks!: Records;

  constructor(cursor: Cursor, size: number) {
    const header = new DataView(cursor.bytes(7).buffer);
    const [blockShift, spacingShift] = [header.getUint8(0), header.getUint8(1)];
    if (blockShift > MAX_BLOCK_SHIFT || spacingShift < 1 || spacingShift > 32) {
      throw damageError(cursor.file, "its blocks have an impossible size");
    }
    this.#file = cursor.file;
    this.#blockBytes = 2 ** blockShift;
    this.#spacing = 2 ** spacingShift;
    this.#anchorCount = Math.ceil(size / this.#spacing);
    this.#phantomBlocks = header.getUint8(2);
    this.#blockCount = header.getUint32(3, true);
    this.#symbols = new Symbols(cursor);
  }

  /** Finds the records of a table's parts, which follow its header. */
  static locate(parts: readonly PackedValues[], cursor: Cursor, cache: PageCache): void {
    for (const part of parts) {
      part.#anchors = new Records(cursor, part.#anchorCount, ANCHOR_BYTES, cache);
    }
    for (const part of parts) {
      part.#counts = new Records(cursor, part.#blockCount + part.#phantomBlocks, 2, cache);
    }
    for (const part of parts) {
      cursor.align(BLOCK_ALIGNMENT);
      part.#blocks = new Records(cursor, part.#blockCount, part.#blockBytes, cache);
    }
  }

  at(index: number): number {
    const next = Math.floor(index / this.#spacing + 0.5);
    if (next < this.#anchorCount) this.#checkAnchor(next);
    let block = this.#blockOfAnchor(next - 1);
    let offset = index - this.#startOfAnchorBlock(next - 1);
    for (let count; offset >= (count = this.#countValues(block)); block++) offset -= count;
    return this.#decode(block, offset);
  }

  /** The start of the part serves as anchor -1. */
  #blockOfAnchor(anchor: number): number {
    if (anchor < 0) return 0;
    return this.#anchors.pageOf(anchor).view.getUint32(this.#anchors.offsetOf(anchor), true);
  }

  /** The index of the first value in an anchor's block. */
  #startOfAnchorBlock(anchor: number): number {
    if (anchor < 0) return 0;
    const { view } = this.#anchors.pageOf(anchor);
    const offset = view.getUint16(this.#anchors.offsetOf(anchor) + 4, true);
    return (anchor + 0.5) * this.#spacing - offset;
  }

  #countValues(block: number): number {
    return this.#counts.pageOf(block).view.getUint16(this.#counts.offsetOf(block), true) + 1;
  }

  /** The counts of the blocks must lead from the anchor before to this one. */
  #checkAnchor(anchor: number): void {
    const { isChecked } = this.#anchors.pageOf(anchor);
    const place = this.#anchors.offsetOf(anchor) / ANCHOR_BYTES;
    if (isChecked[place]) return;
    const end = this.#startOfAnchorBlock(anchor);
    let block = this.#blockOfAnchor(anchor - 1);
    let index = this.#startOfAnchorBlock(anchor - 1);
    while (index < end) index += this.#countValues(block++);
    if (index !== end || block !== this.#blockOfAnchor(anchor)) {
      throw damageError(this.#file, "its index does not fit its blocks");
    }
    isChecked[place] = true;
  }

  #decode(block: number, offset: number): number {
    const symbols = this.#symbols;
    const page = this.#blocks.pageOf(block);
    const { view, isChecked } = page;
    const marks = page.marks ??= new Uint32Array(8 * view.byteLength >> STRETCH_SHIFT);
    const start = this.#blocks.offsetOf(block);
    isChecked[start / this.#blockBytes] ||= this.#checkBlock(block, view, start, marks);

    let bit = 8 * start;
    const first = bit >> STRETCH_SHIFT, end = (bit + 8 * this.#blockBytes) >> STRETCH_SHIFT;
    let stretch = first;
    while (stretch + 1 < end && isMarkWithin(marks[stretch + 1], offset)) stretch++;
    if (stretch > first) {
      bit = stretch << STRETCH_SHIFT | marks[stretch] & STRETCH_MASK;
      offset -= marks[stretch] >> STRETCH_SHIFT;
    }
    while (true) {
      const bits = peekBits(view, bit);
      const length = symbols.lengthOf(bits);
      const symbol = symbols.symbolOf(bits, length);
      if (offset < symbols.spans[symbol]) return symbols.valueAt(symbol, offset);
      offset -= symbols.spans[symbol];
      bit += length;
    }
  }

  /**
   * A block has no checksum, but its symbols must cover its count, and only zeros may follow them. A
   * download that is not finished leaves blocks of zeros, which shows in their ending too soon. The
   * same pass sets the block's marks.
   */
  #checkBlock(block: number, view: DataView, start: number, marks: Uint32Array): true {
    const symbols = this.#symbols;
    const count = this.#countValues(block);
    const end = 8 * (start + this.#blockBytes);
    let bit = 8 * start;
    let covered = 0;
    let isBlank = true;
    while (covered < count && bit < end) {
      marks[bit >> STRETCH_SHIFT] ||= covered << STRETCH_SHIFT | bit & STRETCH_MASK;
      const bits = peekBits(view, bit);
      const length = symbols.lengthOf(bits);
      covered += symbols.spans[symbols.symbolOf(bits, length)] ?? NaN;
      isBlank &&= bits >>> (MAX_CODE_BITS - length) === 0;
      bit += length;
    }
    const mayEndEarly = !isBlank || block === this.#blockCount - 1 || count > MAX_BLOCK_VALUES / 2;
    const isFilled = mayEndEarly || end - bit < MAX_CODE_BITS;
    while (bit < end && peekBits(view, bit) >>> 31 === 0) bit++;
    if (covered >= count && isFilled && bit === end) return true;
    throw damageError(this.#file, "a block does not hold what it should");
  }
}
