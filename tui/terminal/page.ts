// Prints styled lines in the colours and the width that the stream has.

import { translateLine } from "./language.ts";
import { truncate } from "./layout.ts";
import { write } from "./output.ts";
import { clearProgress, showLive } from "./progress.ts";
import { type ColorDepth, colorDepth, type Line, renderLine } from "./style.ts";

export type OutputStream = Pick<typeof Deno.stdout, "isTerminal">;

/** A pipe gets a generous width, because a name that was truncated could not be searched for. */
const PIPED_WIDTH = 200;

export function streamColorDepth(stream: OutputStream = Deno.stdout): ColorDepth {
  return colorDepth(stream.isTerminal());
}

/** Returns undefined for a pipe, and for a terminal that reports no size. */
export function streamColumns(stream: OutputStream = Deno.stdout): number | undefined {
  return stream.isTerminal() && Deno.consoleSize().columns || undefined;
}

export function renderPage(lines: readonly Line[], stream: OutputStream = Deno.stdout): string {
  const depth = streamColorDepth(stream);
  return lines.map((line) => `${renderLine(translateLine(line), depth).trimEnd()}\n`).join("");
}

export function printLines(lines: readonly Line[]): void {
  clearProgress();
  write(renderPage(lines));
}

/** Shows styled lines in the live area of standard error, until `clearProgress` is called. */
export function showLiveLines(draw: () => readonly Line[]): void {
  showLive((width) =>
    draw().map((line) => renderLine(truncate(line, width), streamColorDepth(Deno.stderr)))
  );
}

export function printPage(draw: (width: number) => readonly Line[]): void {
  printLines(draw(streamColumns() ?? PIPED_WIDTH));
}
