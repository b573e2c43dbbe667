// Measures text in terminal columns, and fits it into them.

import stringWidth from "string-width";
import { printable } from "../../lib/core/text.ts";
import type { Line, Span, Target } from "./style.ts";

/** European letters, our signs, box lines, blocks and chess pieces: all one column each. */
const NARROW = /^[ -~\u00a1-\u00ac\u00ae-\u024fΑ-ωЀ-џ‐-…←-↓⇄⇆∓∞⋯─-◼♔-♟✓✗]*$/;
const ELLIPSIS = "…";
/** The variation selector that keeps the black pawn from being an emoji. It takes no column. */
const TEXT_PRESENTATION = "\ufe0e";

let segmenter: Intl.Segmenter | undefined;

/** Whether each code unit of a text is printable, and takes one column. */
export const isNarrow = (text: string): boolean => NARROW.test(text);

/** Returns the columns that a text takes once it has been made printable. */
export function textWidth(text: string): number {
  if (isNarrow(text)) return text.length;
  const bare = text.replaceAll(TEXT_PRESENTATION, "");
  return isNarrow(bare) ? bare.length : stringWidth(printable(text));
}

export function lineWidth(line: Line): number {
  return line.reduce((width, span) => width + textWidth(span.text), 0);
}

/** Splits a text into what a reader sees as single characters. */
export function splitGraphemes(text: string): string[] {
  if (isNarrow(text)) return text.split("");
  // A segmenter is slow to make, and on a board only the black pawn has two code points.
  if (isNarrow(text.replaceAll(TEXT_PRESENTATION, ""))) return text.match(/.\ufe0e*/g)!;
  return Array.from((segmenter ??= new Intl.Segmenter()).segment(text), ({ segment }) => segment);
}

/** Cuts a text into pieces of at most `width` columns, never inside a character. */
function* splitToWidth(text: string, width: number): Generator<string> {
  let piece = "";
  let used = 0;
  for (const segment of splitGraphemes(text)) {
    const columns = textWidth(segment);
    if (used + columns > width) {
      yield piece;
      [piece, used] = ["", 0];
    }
    piece += segment;
    used += columns;
  }
  yield piece;
}

/** Cuts a line that is too wide, and ends it with an ellipsis. */
export function truncate(line: Line, width: number): Line {
  if (lineWidth(line) <= width) return line;
  if (width < 1) return [];
  const kept: Span[] = [];
  let room = width - ELLIPSIS.length;
  for (const span of line) {
    const columns = textWidth(span.text);
    if (columns > room) {
      const [start] = splitToWidth(span.text, room);
      return [...kept, { ...span, text: start + ELLIPSIS }];
    }
    kept.push(span);
    room -= columns;
  }
  return kept;
}

/** Returns a line of exactly `width` columns, with `left` at its start and `right` at its end. */
export function spread(left: Line, right: Line, width: number, filler: Span = { text: " " }): Line {
  const room = Math.max(0, width - lineWidth(right));
  const shown = truncate(left, room);
  return [...shown, { ...filler, text: filler.text.repeat(room - lineWidth(shown)) }, ...right];
}

/** Splits a text into words. A word that is wider than `width` is cut into pieces. */
export function splitForWrapping(text: string, width: number): string[] {
  return text.split(/\s+/)
    .flatMap((word) => textWidth(word) <= width ? word : [...splitToWidth(word, width)])
    .filter((word) => word !== "");
}

/** Breaks a paragraph between words, into rows of at most `width` columns. */
export function wrap(text: string, width: number): string[] {
  const rows: string[] = [];
  let used = Infinity;
  for (const word of splitForWrapping(text, width)) {
    used += 1 + textWidth(word);
    if (used <= width) {
      rows[rows.length - 1] += ` ${word}`;
    } else {
      rows.push(word);
      used = textWidth(word);
    }
  }
  return rows;
}

/** Cuts or pads a list of lines to exactly `height`. */
export function fillHeight(lines: readonly Line[], height: number): Line[] {
  return Array.from({ length: height }, (_, row) => lines[row] ?? []);
}

/** Returns the columns from `start` up to `end`. Half of a wide character becomes a space. */
export function sliceColumns(line: Line, start: number, end = Infinity): Line {
  const kept: Span[] = [];
  let column = 0;
  for (const span of line) {
    const [from, to] = [column, column += textWidth(span.text)];
    if (to <= start || from >= end) continue;
    if (from >= start && to <= end) {
      kept.push(span);
      continue;
    }
    let at = from;
    const text = splitGraphemes(printable(span.text)).map((character) => {
      const [left, right] = [at, at += textWidth(character)];
      const shown = Math.min(right, end) - Math.max(left, start);
      return shown === right - left ? character : " ".repeat(Math.max(0, shown));
    }).join("");
    kept.push({ ...span, text });
  }
  return kept;
}

/** Cuts or pads a line to exactly `width` columns. */
export function padLine(line: Line, width: number): Line {
  return spread(line, [], width);
}

/** Gives a mouse target to each span that has none. */
export function withTarget(line: Line, target: Target): Line {
  return line.map((span) => span.target ? span : { ...span, target });
}
