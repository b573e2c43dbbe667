import { requireInteger } from "./error.ts";

/** A bijection on 32 bits in which each input bit affects every output bit. */
function scramble(value: number): number {
  value = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  value = Math.imul(value ^ (value >>> 13), 0xc2b2ae35);
  return value ^ (value >>> 16);
}

/**
 * Seeded random numbers, by Doty-Humphrey's SFC32. Stored games are replayed from their seeds, so
 * what a seed gives never changes.
 *
 * @example
 * ```ts
 * import { Game } from "@tabiya/chess";
 * import { type Player, Rng } from "@tabiya/chess/engine";
 * import assert from "node:assert/strict";
 *
 * const player: Player = {
 *   name: "Dice",
 *   choose: (game, { seed }) => new Rng(seed, game.ply).pick(game.position.moves()),
 * };
 * const choose = () => player.choose(Game.start(), { seed: 7 });
 * assert.deepEqual(choose(), choose());
 * ```
 */
export class Rng {
  #a = 0;
  #b = 0;
  #c = 0;
  #counter = 1;

  /** Several numbers make one seed, such as a match's seed and a game's number. */
  constructor(...seeds: readonly number[]) {
    for (const seed of seeds) {
      requireInteger("a seed", seed, 0, Number.MAX_SAFE_INTEGER);
      this.#b ^= scramble(seed);
      this.#c ^= scramble(Math.floor(seed / 2 ** 32));
      for (let round = 0; round < 12; round++) this.next();
    }
  }

  /** From 0 up to but not including 1. */
  next(): number {
    const output = (this.#a + this.#b + this.#counter++) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = Math.imul(this.#c, 9);
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + output) | 0;
    return (output >>> 0) / 2 ** 32;
  }

  /** A whole number from 0 up to but not including `limit`. */
  below(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  /** One of the items, each as likely as another. */
  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }
}

/** Fisher and Yates's shuffle, in place. */
export function shuffle<Items extends unknown[] | Uint32Array>(items: Items, rng: Rng): Items {
  for (let last = items.length - 1; last > 0; last--) {
    const other = rng.below(last + 1);
    const item = items[last];
    items[last] = items[other];
    items[other] = item;
  }
  return items;
}
