// An author's comments often name the next move or draw it, which would answer the question.

import { type CommentPart, makeComment, parseComment } from "../game/comment.ts";
import type { WrittenMove } from "../repertoire/graph.ts";

const BLANK = "___";

export function concealName(text: string, san: string): string {
  const name = new RegExp(`(?<![\\w-])${san.replace(/[+#]$/, "")}[+#]?(?![\\w-])`, "g");
  return text.replace(name, BLANK);
}

function concealInPart(part: CommentPart, { san, move: { from, to } }: WrittenMove): CommentPart[] {
  switch (part.kind) {
    case "text":
      return [{ ...part, text: concealName(part.text, san) }];
    case "arrows": {
      const arrows = part.arrows.filter((arrow) => arrow.from !== from || arrow.to !== to);
      return arrows.length > 0 ? [{ ...part, arrows }] : [];
    }
    case "circles": {
      const circles = part.circles.filter(({ square }) => square !== from && square !== to);
      return circles.length > 0 ? [{ ...part, circles }] : [];
    }
    default:
      return [part];
  }
}

/** Removes the moves' names, arrows and circles from comments. */
export function concealMoves(comments: readonly string[], moves: readonly WrittenMove[]): string[] {
  const concealInParts = (parts: CommentPart[], move: WrittenMove): CommentPart[] =>
    parts.flatMap((part) => concealInPart(part, move));
  return comments.map((comment) => makeComment(moves.reduce(concealInParts, parseComment(comment))))
    .filter((comment) => comment !== "");
}
