// A move's comments and glyphs, as a person edits them.

import { type CommentPart, makeComment, parseComment, reflowComment } from "./comment.ts";
import { isMoveGlyph } from "./glyphs.ts";

/** This mark stands for a blank line where only one line can be typed. */
export const PARAGRAPH_MARK = "¶";
/** This mark stands for a line break there. */
export const LINE_BREAK_MARK = "↵";

/** Clocks, evaluations and other commands are a program's record, which a person does not edit. */
const isEditable = ({ kind }: CommentPart): boolean => ["text", "arrows", "circles"].includes(kind);

/** Returns the words, arrows and circles of some comments, on one line. */
export function commentsToEditableText(comments: readonly string[]): string {
  return makeComment(comments.map(reflowComment).flatMap(parseComment).filter(isEditable))
    .replaceAll("\n\n", ` ${PARAGRAPH_MARK} `).replaceAll("\n", ` ${LINE_BREAK_MARK} `);
}

/** Replaces the words, arrows and circles of some comments, and keeps their other commands. */
export function replaceEditableText(comments: readonly string[], text: string): string[] {
  // Commands stay as they are written, since `[%clk 1:29]` may be hours and minutes.
  const recorded = comments.flatMap((comment) => comment.match(/\[%\w[^[\]]*\]/g) ?? [])
    .filter((command) => !parseComment(command).some(isEditable));
  const lines = text.replace(/ ?([¶↵]) ?/g, (_, mark) => mark === PARAGRAPH_MARK ? "\n\n" : "\n");
  return [`${lines} ${recorded.join(" ")}`];
}

const isPositionGlyph = (code: number): boolean => code >= 10 && code <= 21;

/**
 * Removes or adds a glyph. One that judges the move or the position replaces any other that does.
 */
export function toggleGlyph(glyphs: readonly number[], code: number): number[] {
  if (glyphs.includes(code)) return glyphs.filter((other) => other !== code);
  const isSameKind = [isMoveGlyph, isPositionGlyph].find((isKind) => isKind(code));
  return [...glyphs.filter((other) => !isSameKind?.(other)), code].sort((a, b) => a - b);
}
