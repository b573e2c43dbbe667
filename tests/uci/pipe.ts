/** Lines that one side of a test writes and the other reads. */
export class Pipe implements AsyncIterable<string> {
  readonly #lines: string[] = [];
  #hasEnded = false;
  #wake = (): void => {};

  write(...lines: readonly string[]): void {
    this.#lines.push(...lines);
    this.#wake();
  }

  end(): void {
    this.#hasEnded = true;
    this.#wake();
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    while (this.#lines.length > 0 || !this.#hasEnded) {
      if (this.#lines.length > 0) yield this.#lines.shift()!;
      else await new Promise<void>((resolve) => this.#wake = resolve);
    }
  }
}

/** Lets everything happen that waits for no timer. */
export function settle(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}
