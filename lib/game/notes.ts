// A move's comments and glyphs, as a person edits them.

import { type CommentPart, makeComment, parseComment } from "./comment.ts";
import { isMoveGlyph } from "./glyphs.ts";

/** Stands for a blank line, where only one line can be typed. */
export const PARAGRAPH_MARK = "¶";

/** Clocks, evaluations and the like are a program's record. */
const isEditable = ({ kind }: CommentPart): boolean => ["text", "arrows", "circles"].includes(kind);

/** The words, arrows and circles of some comments, on one line. */
export function commentsToEditableText(comments: readonly string[]): string {
  return makeComment(comments.flatMap(parseComment).filter(isEditable))
    .replaceAll("\n\n", ` ${PARAGRAPH_MARK} `);
}

/** The comments with that part replaced. */
export function replaceEditableText(comments: readonly string[], text: string): string[] {
  const recorded = comments.flatMap(parseComment).filter((part) => !isEditable(part));
  return [`${text.replaceAll(PARAGRAPH_MARK, "\n\n")} ${makeComment(recorded)}`];
}

const isPositionGlyph = (code: number): boolean => code >= 10 && code <= 21;

/** Takes a glyph away or adds it. A move has one judgement, and so has a position. */
export function toggleGlyph(glyphs: readonly number[], code: number): number[] {
  if (glyphs.includes(code)) return glyphs.filter((other) => other !== code);
  const isOfItsKind = [isMoveGlyph, isPositionGlyph].find((judges) => judges(code));
  return [...glyphs.filter((other) => !isOfItsKind?.(other)), code].sort((a, b) => a - b);
}
