// The live area: the last lines of standard error, which are redrawn in place to show progress.
// Nothing is drawn unless standard error is a terminal.
//
// Every command loads this file, so it spells out its escape sequences and imports no styling.

import { throttle } from "../../lib/core/async.ts";
import { writeError } from "./output.ts";

/** Returns the lines to show, none wider than `width`. */
type Render = (width: number) => readonly string[];

const BAR_WIDTH = 24;

/** Work that ends this soon shows no bar. */
const BAR_DELAY_MS = 150;

const isTerminal = Deno.stderr.isTerminal();
const startedAt = performance.now();
let throttledDraw = throttle(draw);
/** The number of lines that are showing. The cursor is on the last of them. */
let height = 0;

/** Moves the cursor to the start of the live area, and erases from there down. */
function eraseSequence(): string {
  return `\r${height > 1 ? `\x1b[${height - 1}A` : ""}\x1b[J`;
}

function draw(render: Render): void {
  // A line that wraps or scrolls away could not be erased.
  const { columns, rows } = Deno.consoleSize();
  const lines = render(columns - 1).slice(0, Math.max(rows - 1, 1));
  writeError(eraseSequence() + lines.join("\n"));
  height = lines.length;
}

/** Redraws the live area, ten times a second at most. */
export function showLive(render: Render): void {
  if (isTerminal) throttledDraw(render);
}

/** Shows a bar for `fraction`, from 0 to 1, if that is known, and a label after it. */
export function showProgress(fraction: number | undefined, label: () => string): void {
  if (!isTerminal || performance.now() - startedAt < BAR_DELAY_MS) return;
  showLive((width) => {
    const filled = Math.round(Math.min(fraction ?? 0, 1) * BAR_WIDTH);
    const bar = fraction === undefined ? "" : `${"█".repeat(filled).padEnd(BAR_WIDTH, "░")} `;
    return [(bar + label()).slice(0, width)];
  });
}

/** Erases the live area, to make room for other output. */
export function clearProgress(): void {
  if (height === 0) return;
  writeError(eraseSequence());
  height = 0;
  // A new throttle drops any update that is waiting, and lets the next one through at once.
  throttledDraw[Symbol.dispose]();
  throttledDraw = throttle(draw);
}
