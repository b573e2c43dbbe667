// Comments: their text, and the `[%name value]` commands inside them.

import { printable } from "../core/text.ts";
import type { Score, Square } from "../core/types.ts";

/** The colour of an arrow or circle. */
export type Brush = "green" | "red" | "yellow" | "blue";

/** A coloured square of `[%csl]`. */
export interface Circle {
  /** The colour that it is drawn in. */
  readonly color: Brush;
  /** The square that it rings. */
  readonly square: Square;
}

/** A coloured arrow of `[%cal]`. */
export interface Arrow {
  /** The colour that it is drawn in. */
  readonly color: Brush;
  /** The square of its tail. */
  readonly from: Square;
  /** The square of its head. */
  readonly to: Square;
}

/** A piece of a comment. A command that is unknown, or not well formed, is kept as a `command`. */
export type CommentPart =
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "clock"; readonly seconds: number }
  /** The score is White's. */
  | { readonly kind: "eval"; readonly score: Score; readonly depth?: number }
  | { readonly kind: "circles"; readonly circles: readonly Circle[] }
  | { readonly kind: "arrows"; readonly arrows: readonly Arrow[] }
  | { readonly kind: "command"; readonly name: string; readonly value: string };

const BRUSHES: Readonly<Record<string, Brush>> = { G: "green", R: "red", Y: "yellow", B: "blue" };

export const COMMAND = /\[%(\w+)(?:\s([^[\]]*))?\]/g;
/** ChessBase may break a line after a colon. */
const CLOCK = /^(?:(\d+):\s*)?(\d+):\s*(\d+(?:\.\d+)?)$/;
const EVAL = /^(?:#([+-]?\d+)|([+-]?(?:\d+\.?\d*|\.\d+)))(?:\s*,\s*(\d+))?$/;
const CIRCLE = /^([GRYB])([a-h][1-8])$/;
const ARROW = /^([GRYB])([a-h][1-8])([a-h][1-8])$/;

/** An indent of one space means nothing, and the writer has its own before `%` and `[`. */
function tidyLine(line: string): string {
  const words = printable(line).replace(/ +/g, " ").trim();
  const indent = /^[ \t]*/.exec(line)![0].replaceAll("\t", "  ");
  return indent.length > 1 && /^[^%[]/.test(words) ? indent + words : words;
}

/** Keeps line breaks and indents, except inside a command. Other white space becomes one space. */
function tidyComment(text: string): string {
  if (!/\p{Cc}| {2}/u.test(text)) return text.trim();
  return text.replace(COMMAND, (command) => command.replace(/\s+/g, " "))
    .split(/\r\n?|\n/).map(tidyLine).join("\n").trim();
}

/**
 * Turns a text into comments as a game holds them: usually one, and none when the text is blank.
 */
export function tidyComments(text: string): string[] {
  const comment = tidyComment(text);
  if (!comment.includes("}")) return comment === "" ? [] : [comment];
  // PGN can hold a `}` only in a one-line comment, so each line with one is a comment of its own.
  return comment.split(/(?<![^\n])([^\n}]*\}[^\n]*)/).map((part) => part.trim()).filter(Boolean);
}

export function hasCommand(comment: string): boolean {
  return comment.includes("[%");
}

const LIST_ITEM = /^\s*(?:[-*+•·–—]|\d+\)|[a-zA-Z]\))\s/;
/** Programs wrap PGN at widths between these. */
const [MIN_WRAP_WIDTH, MAX_WRAP_WIDTH] = [66, 100];

/** Whether the break after a line only wraps it. */
function isWrapped(lines: readonly string[], index: number): boolean {
  const [line, next] = [lines[index], lines[index + 1]];
  if (!line || !next || line.length > MAX_WRAP_WIDTH) return false;
  const isFull = line.length + 1 + /\S*/.exec(next.trimStart())![0].length >= MIN_WRAP_WIDTH;
  if (LIST_ITEM.test(next) || (!isFull && index > 0)) return false;
  if (isFull) return true;
  // The first line began somewhere along a line of moves, so its length shows nothing.
  return lines[2] ? !line.endsWith(":") && isWrapped(lines, 1) : !/[.:!?]$/.test(line);
}

/** Joins the lines that some program wrapped, for showing a comment. An author's breaks stay. */
export function reflowComment(comment: string): string {
  if (!comment.includes("\n")) return comment;
  return comment.split("\n").map((line, index, lines) =>
    index === 0 ? line : isWrapped(lines, index - 1) ? ` ${line.trimStart()}` : `\n${line}`
  ).join("");
}

function parseList(value: string, item: RegExp): RegExpExecArray[] | undefined {
  const matches = value.split(",").map((text) => item.exec(text.trim()));
  return matches.every((match) => match !== null) ? matches : undefined;
}

/** Reads `h:mm:ss` as seconds. The hours and a fraction are optional. */
export function parseDuration(text: string): number | undefined {
  const [, hours = 0, minutes, seconds] = CLOCK.exec(text) ?? [];
  return seconds ? Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds) : undefined;
}

function parseKnownCommand(name: string, value: string): CommentPart | undefined {
  switch (name) {
    case "clk": {
      const seconds = parseDuration(value);
      return seconds === undefined ? undefined : { kind: "clock", seconds };
    }
    case "eval": {
      const [, mate, number, depth] = EVAL.exec(value) ?? [];
      if (!mate && !number) return undefined;
      // A whole number with a depth is ChessBase's, and in centipawns; any other is in pawns.
      const unit = depth && /^[+-]?\d+$/.test(number) ? 1 : 100;
      const score = mate ? { mate: Number(mate) } : { cp: Math.round(Number(number) * unit) || 0 };
      return { kind: "eval", score, ...(depth && { depth: Number(depth) }) };
    }
    case "csl": {
      const circles = parseList(value, CIRCLE)
        ?.map(([, color, square]) => ({ color: BRUSHES[color], square } as Circle));
      return circles && { kind: "circles", circles };
    }
    case "cal": {
      const arrows = parseList(value, ARROW)
        ?.map(([, color, from, to]) => ({ color: BRUSHES[color], from, to } as Arrow));
      return arrows && { kind: "arrows", arrows };
    }
  }
}

/**
 * A comment's text and commands, in order.
 *
 * @example
 * ```ts
 * import { parseComment } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * assert.deepEqual(parseComment("[%eval #-2] Too late. [%clk 0:01:30]"), [
 *   { kind: "eval", score: { mate: -2 } },
 *   { kind: "text", text: "Too late." },
 *   { kind: "clock", seconds: 90 },
 * ]);
 * ```
 */
export function parseComment(comment: string): CommentPart[] {
  const parts: CommentPart[] = [];
  let end = 0;
  const addTextUpTo = (index: number): void => {
    const text = comment.slice(end, index).trim();
    if (text) parts.push({ kind: "text", text });
  };
  for (const match of comment.matchAll(COMMAND)) {
    addTextUpTo(match.index);
    const [name, value] = [match[1], match[2]?.trim() ?? ""];
    parts.push(parseKnownCommand(name, value) ?? { kind: "command", name, value });
    end = match.index + match[0].length;
  }
  addTextUpTo(comment.length);
  return parts;
}

/** Writes seconds as `h:mm:ss`, with any fraction down to milliseconds. */
export function makeClock(totalSeconds: number): string {
  const milliseconds = Math.round(Math.max(0, totalSeconds) * 1000);
  const hours = Math.floor(milliseconds / 3_600_000);
  const minutes = Math.floor(milliseconds / 60_000) % 60;
  const seconds = (milliseconds % 60_000) / 1000;
  return `${hours}:${String(minutes).padStart(2, "0")}:${seconds < 10 ? "0" : ""}${seconds}`;
}

function makePart(part: CommentPart): string {
  const initial = (color: Brush) => color[0].toUpperCase();
  switch (part.kind) {
    case "text":
      return part.text;
    case "clock":
      return `[%clk ${makeClock(part.seconds)}]`;
    case "eval": {
      const score = "mate" in part.score ? `#${part.score.mate}` : (part.score.cp / 100).toFixed(2);
      return `[%eval ${score}${part.depth === undefined ? "" : `,${part.depth}`}]`;
    }
    case "circles":
      return `[%csl ${part.circles.map(({ color, square }) => initial(color) + square)}]`;
    case "arrows":
      return `[%cal ${part.arrows.map(({ color, from, to }) => initial(color) + from + to)}]`;
    case "command":
      return `[%${part.name}${part.value && ` ${part.value}`}]`;
  }
}

/** Writes parts as a comment. It is the inverse of {@linkcode parseComment}. */
export function makeComment(parts: readonly CommentPart[]): string {
  return parts.map(makePart).join(" ");
}
