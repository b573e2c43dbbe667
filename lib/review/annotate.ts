// Writing a review into its game.

import { ChessError } from "../core/error.ts";
import { makeComment, parseComment } from "../game/comment.ts";
import type { Game } from "../game/game.ts";
import { judgesMove } from "../game/glyphs.ts";
import { isMate } from "./findings.ts";
import { evalOf, recommendedMove, recommends } from "./notes/foreign.ts";
import { fingerprint, hash, HEAD, makeMarker, makeScoreField } from "./notes/marker.ts";
import { makeRemark } from "./notes/remark.ts";
import { withoutOurNotes } from "./notes/strip.ts";
import { checksumOf } from "./stored.ts";
import type { Review, ReviewedMove } from "./verdict.ts";

/** How to annotate a game. */
export interface AnnotateOptions {
  /** Who or what made the review. It becomes the Annotator tag of a game that has none. */
  readonly annotator?: string;
}

function holdsOnlyCommands(comment: string): boolean {
  return parseComment(comment).every(({ kind }) => kind !== "text");
}

/** As Lichess has it: the words first, and then one comment for the score and the clock. */
function arranged(own: readonly string[], remark: string, score: string, marker: string): string[] {
  const index = own.findIndex(holdsOnlyCommands);
  const commands = [score, own[index] ?? "", marker].join(" ");
  const comments = index < 0 ? [commands, ...own] : own.with(index, commands);
  // Our remark goes on from another annotator's verdict, if there is one.
  return comments.toSpliced(comments.findIndex(recommends) + 1, 0, remark);
}

/** `at` stands after the move, and so does the result. */
function withVerdict(at: Game, move: ReviewedMove, decisive: boolean): Game {
  const node = at.node!;
  const { mark, better, reason } = move;
  const theirs = evalOf(node);
  const score = theirs || isMate(move) ? "" : makeComment([{ kind: "eval", score: move.after }]);
  const ours = makeScoreField(move.after);
  const addsGlyph = mark && !node.glyphs.some(judgesMove);
  const before = at.back()!;
  const recommended = recommendedMove(at);
  const told = !!recommended && before.position.formatMove(recommended) === better?.[0];
  const remark = makeRemark(move, decisive, told);
  // A variation of the user's that begins with the same move is neither lengthened nor doubled.
  const siblings = (before.node ?? before.root).children;
  const addsLine = better && !siblings.some(({ san }) => san === better[0]);
  const marker = makeMarker({
    e: score ? "" : undefined,
    s: theirs && makeScoreField(theirs) !== ours ? ours : undefined,
    m: mark,
    g: addsGlyph ? "" : undefined,
    t: remark ? fingerprint(remark.split(" ")) : undefined,
    v: addsLine ? fingerprint(better) : undefined,
    b: addsLine ? undefined : better?.join(),
    why: reason && [reason.kind, ...reason.motifs].join(),
  });
  const noted = at.withNotes({
    glyphs: addsGlyph ? [mark, ...node.glyphs] : node.glyphs,
    comments: arranged(node.comments, remark, score, marker),
  });
  return addsLine ? noted.back()!.graft(better).goTo(move.ply - 1).forward()! : noted;
}

function withHead(game: Game, review: Review, annotator: string | undefined): Game {
  const addsTag = annotator !== undefined && game.tags.Annotator === undefined;
  const tagged = addsTag ? game.withTags({ Annotator: annotator }) : game;
  const marker = makeMarker({
    ...HEAD,
    s: makeScoreField(review.moves[0].before),
    sum: checksumOf(review),
    by: annotator && hash(addsTag ? tagged.tags.Annotator! : annotator),
    tag: addsTag ? "" : undefined,
  });
  return tagged.withNotes({ comments: [...game.root.comments, marker] });
}

/**
 * The game with a review's scores, marks, remarks and better lines, in the form that Lichess exports.
 * They replace those of an earlier review. All else stays, and a move that has a score or a mark of
 * someone else's keeps it.
 *
 * @example
 * ```ts
 * import { makePgn, parsePgn } from "@tabiya/chess";
 * import { Engine } from "@tabiya/chess/engine";
 * import { annotateGame, reviewGame } from "@tabiya/chess/review";
 * import assert from "node:assert/strict";
 *
 * const game = parsePgn("1. f3 e5 2. g4 Qh4#");
 * const annotated = annotateGame(game, await reviewGame(game, { engine: new Engine() }));
 * assert(makePgn(annotated, { suffixes: true }).includes("g4??"));
 * ```
 *
 * @throws {ChessError} `invalid-argument`, if the review is of another game
 */
export function annotateGame(game: Game, review: Review, options: AnnotateOptions = {}): Game {
  const line = game.mainline();
  const { moves, turningPoint } = review;
  if (line.length !== moves.length || line.some(({ san }, index) => san !== moves[index].san)) {
    throw new ChessError("invalid-argument", "the review is of another game");
  }
  const bare = withoutOurNotes(game).goTo([]);
  if (moves.length === 0) return bare;
  return moves.reduce(
    (at, move) => withVerdict(at.forward()!, move, move.ply === turningPoint?.ply),
    withHead(bare, review, options.annotator),
  );
}
