// What makes an immutable class behave as a value in other people's code. Deep equality sees only
// own enumerable fields, and a `#private` field cannot be read through a proxy. So a value keeps its
// workings in a `Hidden`, and shows what it stands for in a field that is computed when it is read.

/** Holds what deep equality must not look into, such as a cache. Any two are deep-equal. */
export class Hidden<T> {
  readonly #value: T;

  constructor(value: T) {
    this.#value = value;
  }

  get value(): T {
    return this.#value;
  }

  /** Vue does not wrap, and Vitest does not copy, an object that has a tag of its own. */
  get [Symbol.toStringTag](): string {
    return "Hidden";
  }
}

interface DefinesGetters {
  __defineGetter__(name: string, get: () => unknown): void;
}

/** Gives an object an own, enumerable getter. `Object.defineProperty` takes three times as long. */
export function showField<T extends object>(
  owner: T,
  name: string,
  get: (this: T) => unknown,
): void {
  (owner as T & DefinesGetters).__defineGetter__(name, get);
}
