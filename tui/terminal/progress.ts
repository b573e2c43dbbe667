// A line of progress on standard error, shown only on a terminal, and only for work that takes a while.

import { truncate } from "./layout.ts";
import { writeError } from "./output.ts";
import { colorDepth, type Line, renderLine } from "./style.ts";

const BAR_WIDTH = 24;
const REDRAW_INTERVAL_MS = 150;
/** Spelled out, because loading `ansi-escapes` would slow the start of every command. */
const ERASE_LINE = "\r\x1b[K";

const enabled = Deno.stderr.isTerminal();
let drawnAt = performance.now();
let visible = false;

/** Shows a bar for `fraction`, from 0 to 1, if it is known, and some words after it. */
export function showProgress(fraction: number | undefined, words: () => string): void {
  if (!enabled || performance.now() - drawnAt < REDRAW_INTERVAL_MS) return;
  drawnAt = performance.now();
  visible = true;
  const filled = Math.round(Math.min(fraction ?? 0, 1) * BAR_WIDTH);
  const bar = fraction === undefined ? "" : `${"█".repeat(filled).padEnd(BAR_WIDTH, "░")} `;
  // A line that wraps could not be erased.
  writeError(ERASE_LINE + (bar + words()).slice(0, Deno.consoleSize().columns - 1));
}

/** Makes room for other output. */
export function clearProgress(): void {
  if (!visible) return;
  writeError(ERASE_LINE);
  visible = false;
  // A bar that other output keeps clearing comes back at once.
  drawnAt = -Infinity;
}

// A few lines on standard error that are drawn again in place, and only on a terminal.

const LIVE_INTERVAL_MS = 100;

export class LiveLines {
  readonly #enabled = Deno.stderr.isTerminal();
  #drawnAt = -Infinity;
  #height = 0;

  show(lines: () => readonly Line[]): void {
    if (!this.#enabled || performance.now() - this.#drawnAt < LIVE_INTERVAL_MS) return;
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
