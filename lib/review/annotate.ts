// Writing a review into its game.

import { makeComment, parseComment } from "../game/comment.ts";
import type { Game } from "../game/game.ts";
import { judgesMove } from "../game/glyphs.ts";
import type { Review, ReviewedMove } from "./review.ts";
import { consequence, MARK_NAMES, moveLabel } from "./wording.ts";

function withScore(at: Game, { after }: ReviewedMove): Game {
  const { comments } = at.node!;
  const scored = comments.flatMap(parseComment).some((part) => part.kind === "eval");
  if (scored || ("mate" in after && after.mate === 0)) return at;
  return at.withNotes({ comments: [makeComment([{ kind: "eval", score: after }]), ...comments] });
}

function withVerdict(at: Game, move: ReviewedMove, decisive: boolean): Game {
  const { glyphs, comments } = at.node!;
  if (!move.mark || !move.better || glyphs.some(judgesMove)) return at;
  const verdict = `${MARK_NAMES[move.mark]}. ${move.better[0]} was best.` +
    (decisive ? ` The turning point: ${moveLabel(move)} ${consequence(move)}.` : "");
  const marked = at.withNotes({ glyphs: [move.mark, ...glyphs], comments: [...comments, verdict] });
  return marked.back()!.graft(move.better).goTo(move.ply - 1).forward()!;
}

/**
 * The game with a review's scores as `[%eval]`, and its marks with their better lines. Nothing that
 * the game had is changed: a move that has a score or a mark already keeps its own.
 */
export function annotateGame(game: Game, review: Review): Game {
  return review.moves.reduce(
    (at, move) =>
      withVerdict(withScore(at.forward()!, move), move, move.ply === review.turningPoint?.ply),
    game.goTo([]),
  );
}
