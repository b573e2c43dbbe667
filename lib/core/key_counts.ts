// Counts 53-bit keys. A `Map` would take several times the memory, and slow the garbage collector.

const FIRST_SLOTS = 16;
const MAX_LOAD = 0.75;

/** A hash table with open addressing. The keys are hashes already, and 0 marks a free slot. */
export class KeyCounts {
  #keys = new Float64Array(FIRST_SLOTS);
  #counts = new Int32Array(FIRST_SLOTS);
  #used = 0;

  get(key: number): number {
    return this.#counts[this.#findSlot(key)];
  }

  add(key: number, change: number): void {
    if (change === 0) return;
    const slot = this.#findSlot(key);
    if (this.#keys[slot] !== key) this.#used++;
    this.#keys[slot] = key;
    this.#counts[slot] += change;
    this.reserve(this.#used);
  }

  /** Makes room for so many keys. Growing a full table later takes a pause that can be felt. */
  reserve(size: number): void {
    if (size > this.#keys.length * MAX_LOAD) this.#grow(2 ** Math.ceil(Math.log2(size / MAX_LOAD)));
  }

  #findSlot(key: number): number {
    const mask = this.#keys.length - 1;
    let slot = key & mask;
    while (this.#keys[slot] !== key && this.#keys[slot] !== 0) slot = (slot + 1) & mask;
    return slot;
  }

  #grow(slots: number): void {
    const [keys, counts] = [this.#keys, this.#counts];
    this.#keys = new Float64Array(slots);
    this.#counts = new Int32Array(slots);
    this.#used = 0;
    for (let slot = 0; slot < keys.length; slot++) this.add(keys[slot], counts[slot]);
  }
}
