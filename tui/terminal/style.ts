// Styled text as plain data, and the one place where it becomes escape sequences.

import { printable } from "../../lib/core/text.ts";
import { type ColorDepth, colorParameters, type TerminalColor } from "./color.ts";

export { type ColorDepth, detectColorDepth as colorDepth, type TerminalColor } from "./color.ts";

export interface Style {
  readonly fg?: TerminalColor;
  readonly bg?: TerminalColor;
  readonly bold?: boolean;
  readonly dim?: boolean;
  readonly italic?: boolean;
  readonly underline?: boolean;
  readonly inverse?: boolean;
}

export const BOLD: Style = { bold: true };
export const DIM: Style = { dim: true };

/** What the mouse finds under a span: `{ pane: "board", item: "e4" }`. */
export interface Target {
  readonly pane: string;
  readonly item?: string | number;
}

/** A run of text in one style. */
export interface Span {
  readonly text: string;
  readonly style?: Style;
  readonly target?: Target;
  /** Set on a person's own words, whose moves may be in any language and are never translated. */
  readonly isVerbatim?: boolean;
}

export type Line = readonly Span[];

export const RESET = "\x1b[0m";

/** A board uses the same few styles in hundreds of spans, frame after frame. */
const sequenceCache = new WeakMap<Style, { depth: ColorDepth; sequence: string }>();

/** Returns the escape sequence that selects a style. */
export function styleSequence(style: Style, depth: ColorDepth): string {
  const cached = sequenceCache.get(style);
  if (cached?.depth === depth) return cached.sequence;
  const sequence = buildSequence(style, depth);
  sequenceCache.set(style, { depth, sequence });
  return sequence;
}

function buildSequence(style: Style, depth: ColorDepth): string {
  const parameters = [
    style.bold && "1",
    style.dim && "2",
    style.italic && "3",
    style.underline && "4",
    style.inverse && "7",
    style.fg && colorParameters(style.fg, "fg", depth),
    style.bg && colorParameters(style.bg, "bg", depth),
  ].filter(Boolean);
  return parameters.length > 0 ? `\x1b[${parameters.join(";")}m` : "";
}

/** Renders a line, without a line break. Control characters in it are made visible. */
export function renderLine(line: Line, depth: ColorDepth): string {
  let rendered = "";
  let current = "";
  for (const { text, style } of line) {
    const wanted = style && depth !== "none" ? styleSequence(style, depth) : "";
    if (wanted !== current) rendered += (current && RESET) + wanted;
    current = wanted;
    rendered += printable(text);
  }
  return rendered + (current && RESET);
}
