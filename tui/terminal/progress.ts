// A line of progress on standard error, shown only on a terminal.

import ansi from "ansi-escapes";
import { writeError } from "./output.ts";

const BAR_WIDTH = 24;
const REDRAW_INTERVAL_MS = 100;

export class Progress {
  readonly #enabled = Deno.stderr.isTerminal();
  #drawnAt = performance.now();
  #visible = false;

  /** Shows a bar for `fraction`, from 0 to 1, and some words after it. */
  show(fraction: number, words: string): void {
    if (!this.#enabled || performance.now() - this.#drawnAt < REDRAW_INTERVAL_MS) return;
    this.#drawnAt = performance.now();
    this.#visible = true;
    const bar = "█".repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
    writeError(`\r${bar} ${words}${ansi.eraseEndLine}`);
  }

  /** Makes room for other output. */
  clear(): void {
    if (this.#visible) writeError(`\r${ansi.eraseEndLine}`);
    this.#visible = false;
  }
}
