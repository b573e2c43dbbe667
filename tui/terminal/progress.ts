// A line of progress on standard error, shown only on a terminal, and only for work that takes a while.

import { writeError } from "./output.ts";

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
