export function decodeBase64(base64: string): Uint8Array<ArrayBuffer> {
  // The loop below is for Node 20, and is slow enough to show in every start.
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** Into `room` if it is given and large enough; the first part may already lie in it. */
export function concat(parts: readonly Uint8Array[], room?: Uint8Array): Uint8Array {
  const size = parts.reduce((length, part) => length + part.length, 0);
  const whole = room && size <= room.length ? room.subarray(0, size) : new Uint8Array(size);
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Gathers many small runs of bytes, in memory that it uses again. */
export class ByteBuffer {
  #bytes = new Uint8Array(0);
  #size = 0;

  append(part: Uint8Array): void {
    const size = this.#size + part.length;
    if (size > this.#bytes.length) {
      const larger = new Uint8Array(2 * size);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    this.#bytes.set(part, this.#size);
    this.#size = size;
  }

  /** Returns a copy of what was gathered, and begins again. */
  take(): Uint8Array {
    const whole = this.#bytes.slice(0, this.#size);
    this.#size = 0;
    return whole;
  }
}

/**
 * Looks at the first `size` bytes or more, and yields what `use` makes of all of them. The head is
 * shorter only when the input is.
 */
export async function* withHead<T>(
  chunks: AsyncIterable<Uint8Array>,
  size: number,
  use: (head: Uint8Array, all: AsyncIterable<Uint8Array>) => AsyncIterable<T>,
): AsyncGenerator<T> {
  const rest = chunks[Symbol.asyncIterator]();
  let head: Uint8Array = new Uint8Array();
  let failure: unknown;
  async function* all(): AsyncGenerator<Uint8Array> {
    if (head.length > 0) yield head;
    if (failure) throw failure;
    yield* { [Symbol.asyncIterator]: () => rest };
  }
  try {
    for (let step; head.length < size && !(step = await rest.next()).done;) {
      head = concat([head, step.value]);
    }
  } catch (error) {
    // What came before a failure is still passed on.
    if (head.length === 0) throw error;
    failure = error;
  }
  try {
    yield* use(head, all());
  } finally {
    await rest.return?.();
  }
}
