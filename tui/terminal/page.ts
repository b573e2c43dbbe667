// Styled lines on standard output, drawn to its width.

import { write } from "./output.ts";
import { colorDepth, type Line, renderLine } from "./style.ts";

/** A pipe has no edge, and a name that was cut short could not be searched for. */
const PIPED_WIDTH = 200;

export function printPage(draw: (width: number) => readonly Line[]): void {
  const isTerminal = Deno.stdout.isTerminal();
  const depth = colorDepth(isTerminal);
  const width = isTerminal && Deno.consoleSize().columns || PIPED_WIDTH;
  write(draw(width).map((line) => `${renderLine(line, depth).trimEnd()}\n`).join(""));
}
