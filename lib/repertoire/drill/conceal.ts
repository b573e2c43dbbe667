// An author's comments often name the next move or draw it, which would answer the question.

import { type CommentPart, makeComment, parseComment } from "../../game/comment.ts";
import type { WrittenMove } from "../graph.ts";

const BLANK = "___";

function hiding(part: CommentPart, { san, move: { from, to } }: WrittenMove): CommentPart[] {
  switch (part.kind) {
    case "text": {
      const name = new RegExp(`(?<![\\w-])${san.replace(/[+#]$/, "")}[+#]?(?![\\w-])`, "g");
      return [{ ...part, text: part.text.replace(name, BLANK) }];
    }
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

/** The comments without the moves' names, their arrows, or circles on their squares. */
export function concealed(comments: readonly string[], moves: readonly WrittenMove[]): string[] {
  const hidden = (parts: CommentPart[], move: WrittenMove): CommentPart[] =>
    parts.flatMap((part) => hiding(part, move));
  return comments.map((comment) => makeComment(moves.reduce(hidden, parseComment(comment))))
    .filter((comment) => comment !== "");
}
