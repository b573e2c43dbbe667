// A fingerprint is sixty-four bits that stand for a line of play, by which duplicate games are
// found. Databases store fingerprints, so the mixing must never change.

import { keyHighOf, keyLowOf } from "../kernel/memory.ts";
import type { Board } from "../kernel/wasm.ts";

const mix = (hash: number, key: number): number =>
  Math.imul(((hash << 5) | (hash >>> 27)) ^ key, 0x9e3779b1);

export class Fingerprint {
  low = 0;
  high = 0;

  addBoard(board: Board): void {
    this.#add(keyLowOf(board), keyHighOf(board));
  }

  addText(text: string): void {
    for (let at = 0; at < text.length; at++) this.#add(text.charCodeAt(at), text.charCodeAt(at));
  }

  /** The top 53 bits, which are as many as a number holds. */
  get short(): number {
    return this.high * 2 ** 21 + (this.low >>> 11);
  }

  #add(low: number, high: number): void {
    this.low = mix(this.low, low);
    this.high = mix(this.high, high);
  }
}

/** A set that takes 16 to 32 bytes for each fingerprint. A `Set` would stop at 16 million. */
export class FingerprintSet {
  #slots = new Int32Array(2 << 10);
  #count = 0;

  /** Adds a fingerprint, and returns whether it is new. */
  add(low: number, high: number): boolean {
    if (this.#count * 4 >= this.#slots.length) this.#grow();
    // A zero marks a free slot, which costs one bit of the fingerprint.
    const isNew = this.#insert(low, high | 1);
    if (isNew) this.#count++;
    return isNew;
  }

  #insert(low: number, high: number): boolean {
    const slots = this.#slots;
    const mask = slots.length - 2;
    let at = low & mask;
    for (; slots[at + 1] !== 0; at = (at + 2) & mask) {
      if (slots[at] === low && slots[at + 1] === high) return false;
    }
    slots[at] = low;
    slots[at + 1] = high;
    return true;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(old.length * 2);
    for (let at = 0; at < old.length; at += 2) {
      if (old[at + 1] !== 0) this.#insert(old[at], old[at + 1]);
    }
  }
}
