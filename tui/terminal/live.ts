// A few lines on standard error that are drawn again in place, and only on a terminal.

import { truncate } from "./layout.ts";
import { writeError } from "./output.ts";
import { colorDepth, type Line, renderLine } from "./style.ts";

const REDRAW_INTERVAL_MS = 100;

export class LiveLines {
  readonly #enabled = Deno.stderr.isTerminal();
  #drawnAt = -Infinity;
  #height = 0;

  show(lines: () => readonly Line[]): void {
    if (!this.#enabled || performance.now() - this.#drawnAt < REDRAW_INTERVAL_MS) return;
    this.#drawnAt = performance.now();
    // What wraps or scrolls away could not be erased.
    const { columns, rows } = Deno.consoleSize();
    const shown = lines().slice(0, Math.max(rows - 1, 1));
    const text = shown.map((line) =>
      `${renderLine(truncate(line, columns - 1), colorDepth(true))}\n`
    ).join("");
    writeError(this.#erasure() + text);
    this.#height = shown.length;
  }

  clear(): void {
    writeError(this.#erasure());
    this.#height = 0;
  }

  #erasure(): string {
    // Up, and erase from there down. `ansi-escapes` would need the environment, even for a pipe.
    return this.#height > 0 ? `\r\x1b[${this.#height}A\x1b[J` : "";
  }
}
