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
