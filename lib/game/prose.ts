// Comments as a person reads them, without what programs write into them for themselves. Whatever
// shows a comment gets its words here. A file keeps the comment as it is.

import { reflowComment } from "./comment.ts";

const BREAK = "\n";

const ENTITIES: Readonly<Record<string, string>> = {
  amp: "&",
  apos: "'",
  "#39": "'",
  gt: ">",
  lt: "<",
  nbsp: " ",
  quot: '"',
};

/** What is taken out leaves this mark, so that the space around it can be closed up. */
const GAP = "\0";

/** Each kind of markup, and what is shown for it. The order matters. */
const MARKUP: readonly [RegExp, string | ((whole: string, part: string) => string)][] = [
  // A command. ChessBase's training questions hold quoted sentences, which may have brackets.
  [/\[%\w[^[\]"]*(?:"[^"]{0,2000}"[^[\]"]*)*\]|\[%\w[^[\]]*\]/g, ` ${GAP} `],
  // ChessBase's call for a diagram in print.
  [/(?:\bDiagramm? )?\[#\]|\bDiagramm? #(?![\w#])|^#$/g, ` ${GAP} `],
  // Chessable's markers. A FEN there only tells its board where a line in the text starts.
  [/@@StartFEN@@[^@]*@@EndFEN@@|^-KEY-$/gi, ` ${GAP} `],
  [/([\p{L}\p{N})])\s*@@HeaderEnd@@(?![.,:;!?])/giu, (_, last) => `${last}. ${GAP}`],
  [/@@Header(?:Start|End)@@/gi, ` ${GAP} `],
  [/@@StartBracket@@\s*/gi, "("],
  [/\s?@@EndBracket@@/gi, ")"],
  [/@@StartSquare@@\s*/gi, "["],
  [/\s?@@EndSquare@@/gi, "]"],
  [/@@(?:Start|End)BlockQuote@@/gi, BREAK],
  [/@@(?:(?:Start|End)[a-z]+|[a-z]+(?:Start|End))@@/gi, GAP],
  // The HTML that web editors leave.
  [/<\/?(?:br|p|div|li|[ou]l|h[1-6])\s*\/?>/gi, BREAK],
  [/<\/?(?:a|b|bold|em|i|span|strong|u)(?:\s+[\w-]+="[^"<>]*")*>/gi, GAP],
  [/&(amp|apos|#39|gt|lt|nbsp|quot);/g, (_, name) => ENTITIES[name]],
];

function stripMarkup(comment: string): string {
  return MARKUP.reduce(
    (text, [markup, shown]) =>
      text.replace(markup, (whole, part) => typeof shown === "string" ? shown : shown(whole, part)),
    comment,
  );
}

function closeGaps(paragraph: string): string {
  return paragraph.replace(/\s+/g, " ")
    .replace(/ ?\0[ \0]*([.,;:!?)](?![.\w]))?/g, (gap, sign) => sign ?? (/ /.test(gap) ? " " : ""))
    .trim();
}

/** Returns the words of some comments, split where their authors broke the lines. */
export function commentParagraphs(comments: readonly string[]): string[] {
  return comments.flatMap((comment) => stripMarkup(reflowComment(comment)).split("\n"))
    .map(closeGaps).filter((paragraph) => paragraph !== "");
}
