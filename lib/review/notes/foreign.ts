// What another annotator, such as Lichess, has left in a game.

import type { Move, Score } from "../../core/types.ts";
import { parseComment } from "../../game/comment.ts";
import type { Game } from "../../game/game.ts";
import type { GameRoot } from "../../game/tree.ts";

const RECOMMENDATION = /(\S+) was best\b/;

/** White's score in the first `[%eval]` of a move's comments. */
export function evalOf({ comments }: GameRoot): Score | undefined {
  return comments.flatMap(parseComment).find((part) => part.kind === "eval")?.score;
}

export const recommends = (comment: string): boolean => RECOMMENDATION.test(comment);

/** The move that a comment says was best in place of the current one. */
export function recommendedMove(at: Game): Move | undefined {
  const { comments, san } = at.node!;
  const { position } = at.back()!;
  const [, text] = RECOMMENDATION.exec(comments.join(" ")) ?? [];
  const isOther = text && position.isLegal(text) && position.formatMove(text) !== san;
  return isOther ? position.parseMove(text) : undefined;
}
