// Fills a new book from plain numbers, without an object or a `bigint` for each of its millions.

import { ENTRY_SIZE, fitWeight, MOVE_OFFSET, WEIGHT_OFFSET } from "./entry.ts";

const KEY_LOW_OFFSET = 4;

export class BookWriter {
  positions = 0;
  moves = 0;
  neverPlayed = 0;

  readonly #view: DataView;
  #keyHigh = 0;
  #keyLow = 0;
  #greatest = 0;

  constructor(capacity: number) {
    this.#view = new DataView(new ArrayBuffer(capacity * ENTRY_SIZE));
  }

  get bytes(): Uint8Array {
    return new Uint8Array(this.#view.buffer, 0, this.moves * ENTRY_SIZE);
  }

  /** Moves must come in the order of their keys, and a position's heaviest first. */
  add(keyHigh: number, keyLow: number, move: number, weight: number): void {
    if (keyHigh !== this.#keyHigh || keyLow !== this.#keyLow) {
      this.#keyHigh = keyHigh;
      this.#keyLow = keyLow;
      this.#greatest = weight;
      this.positions++;
    }
    if (weight === 0) this.neverPlayed++;
    const at = this.moves++ * ENTRY_SIZE;
    this.#view.setInt32(at, keyHigh);
    this.#view.setInt32(at + KEY_LOW_OFFSET, keyLow);
    this.#view.setUint16(at + MOVE_OFFSET, move);
    this.#view.setUint16(at + WEIGHT_OFFSET, fitWeight(weight, this.#greatest));
  }
}
