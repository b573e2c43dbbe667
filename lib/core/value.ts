// What makes an immutable class behave as a value in other people's code. Deep equality sees only
// own enumerable fields, a `#private` field cannot be read through a proxy, and the type of Vue's
// `ref` loses a `private` one. So a value keeps its workings in a field that its class does not
// declare, and shows what it stands for in another, which is computed when it is read.

/** Holds what deep equality must not look into, such as a cache. Any two are deep-equal. */
class Hidden<State> {
  readonly #state: State;

  constructor(state: State) {
    this.#state = state;
  }

  read(): State {
    return this.#state;
  }

  /** Vue does not wrap, and Vitest does not copy, an object that has a tag of its own. */
  get [Symbol.toStringTag](): string {
    return "Hidden";
  }
}

interface Value<State> {
  state: Hidden<State>;
  __defineGetter__(name: string, get: () => unknown): void;
}

export function hideState<State>(owner: object, state: State): void {
  (owner as Value<State>).state = new Hidden(state);
}

export function readState<State>(owner: object): State {
  return (owner as Value<State>).state.read();
}

/** Gives an object an own, enumerable getter. `Object.defineProperty` takes three times as long. */
export function showField<Owner extends object>(
  owner: Owner,
  name: string,
  get: (this: Owner) => unknown,
): void {
  (owner as Owner & Value<unknown>).__defineGetter__(name, get);
}
