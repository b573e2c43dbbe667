// Writing a review into its game, and reading it back. Each annotated move gets a marker that says
// which of its notes are ours. A checksum at the root shows whether any has been edited since.

import { ChessError } from "../../core/error.ts";
import { makeComment, parseComment } from "../../game/comment.ts";
import type { Game } from "../../game/game.ts";
import { isMoveGlyph } from "../../game/glyphs.ts";
import { countAdjacentComments } from "../../game/layout.ts";
import type { GameNode, GameRoot } from "../../game/tree.ts";
import { assembleReview } from "../assemble.ts";
import { describeReason } from "../report/move.ts";
import { isCheckmating } from "../scoring.ts";
import { listSideLines, placeVariation } from "../side_lines.ts";
import type { Theory } from "../theory.ts";
import type {
  GameAnalysis,
  Mark,
  MoveAnalysis,
  Praise,
  Reason,
  Review,
  ReviewedMove,
  ReviewedVariation,
} from "../types.ts";
import {
  fingerprint,
  hash,
  makeClaimField,
  makeMarker,
  makeScoreField,
  type Marker,
  parseClaimField,
  parseScoreField,
  readMarker,
  ROOT_FIELDS,
} from "./marker.ts";
import {
  findOurText,
  findOurVariation,
  hasRecommendation,
  readEval,
  readRecommendedMove,
  stripOurNotes,
} from "./notes.ts";
import { makeRemark, parseRemark } from "./remark.ts";

/** How to annotate a game. */
export interface AnnotateOptions {
  /** Who or what made the review. It becomes the Annotator tag of a game that has none. */
  readonly annotator?: string;
}

function holdsOnlyCommands(comment: string): boolean {
  return parseComment(comment).every(({ kind }) => kind !== "text");
}

/**
 * Orders comments as Lichess does: the words first, then one comment for the score and the clock.
 */
function arrangeComments(
  node: GameNode,
  remark: string,
  score: string,
  marker: string,
): string[] {
  const own = node.comments.slice(0, countAdjacentComments(node));
  const index = own.findIndex(holdsOnlyCommands);
  const commands = [score, own[index] ?? "", marker].join(" ");
  const comments = index < 0 ? [commands, ...own] : own.with(index, commands);
  // Our remark goes on from another annotator's verdict, if there is one.
  return comments.toSpliced(comments.findIndex(hasRecommendation) + 1, 0, remark)
    .concat(node.comments.slice(own.length));
}

/** `at` stands after the move, and so does the game that is returned. `fields` join its marker. */
function annotateMove(at: Game, move: ReviewedMove, isDecisive: boolean, fields?: Marker): Game {
  const node = at.node!;
  const { mark, better, reason, praise } = move;
  const theirs = readEval(node);
  const score = theirs || isCheckmating(move)
    ? ""
    : makeComment([{ kind: "eval", score: move.after }]);
  const ours = makeScoreField(move.after);
  const addsGlyph = mark && !node.glyphs.some(isMoveGlyph);
  const before = at.back()!;
  const recommended = readRecommendedMove(at);
  const isBetterNamed = !!recommended && before.position.formatMove(recommended) === better?.[0];
  const remark = makeRemark(move, isDecisive, isBetterNamed);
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
    c: reason?.claim && makeClaimField(reason.claim),
    p: praise && [praise.kind, ...praise.motifs].join(),
    ...fields,
  });
  const noted = at.withNotes({
    glyphs: addsGlyph ? [mark, ...node.glyphs] : node.glyphs,
    comments: arrangeComments(node, remark, score, marker),
  });
  return addsLine ? noted.back()!.graft(better).goTo(at.path) : noted;
}

function requireSameMoves(
  line: readonly GameNode[] | undefined,
  moves: readonly ReviewedMove[],
): void {
  if (line?.length === moves.length && line.every(({ san }, at) => san === moves[at].san)) return;
  throw new ChessError("invalid-argument", "the review is of another game");
}

/** Our lines are added after the author's, so a side line's path holds while the others are written. */
function annotateVariation(game: Game, { path, moves }: ReviewedVariation): Game {
  const [first, ...rest] = moves;
  const fields = { from: makeScoreField(first.before), sum: checksumMoves(moves) };
  return rest.reduce(
    (at, move) => annotateMove(at.forward()!, move, false),
    annotateMove(game.goTo(path), first, false, fields),
  );
}

function annotateRoot(game: Game, review: Review, annotator: string | undefined): Game {
  const addsTag = annotator !== undefined && game.tags.Annotator === undefined;
  const tagged = addsTag ? game.withTags({ Annotator: annotator }) : game;
  const marker = makeMarker({
    ...ROOT_FIELDS,
    s: makeScoreField(review.moves[0].before),
    sum: checksumMoves(review.moves),
    lines: review.variations && "",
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
  const { moves, turningPoint, variations = [] } = review;
  requireSameMoves(game.mainline(), moves);
  const bare = stripOurNotes(game).goTo([]);
  if (moves.length === 0) return bare;
  const lines = variations.length > 0 ? listSideLines(bare) : [];
  variations.forEach(({ moves }, index) => requireSameMoves(lines[index]?.nodes, moves));
  const main = moves.reduce(
    (at, move) => annotateMove(at.forward()!, move, move.ply === turningPoint?.ply),
    annotateRoot(bare, review, options.annotator),
  );
  return variations.reduce(annotateVariation, main).goTo(main.path);
}

function checksum(sans: readonly string[], analyses: readonly MoveAnalysis[]): string {
  const rows = analyses.map(({ after, mark, better, refutation, reason, praise }, index) =>
    [
      sans[index],
      makeScoreField(after),
      mark,
      better,
      refutation,
      reason?.kind,
      reason?.motifs,
      reason && describeReason(reason),
      ...reason?.claim ? [makeClaimField(reason.claim)] : [],
      ...praise ? [praise.kind, praise.motifs, praise.text] : [],
    ]
      .join(" ")
  );
  return hash(rows.join("\n"));
}

/** The checksum covers all that the engine found, so that a reader can tell if any was edited. */
function checksumMoves(moves: readonly ReviewedMove[]): string {
  return checksum(moves.map(({ san }) => san), moves);
}

/** The marker is not validated here, since the checksum rejects anything that was changed. */
function readMoveAnalysis(parent: GameRoot, node: GameNode): MoveAnalysis {
  const marker = readMarker(node) ?? {};
  const { words, refutation } = parseRemark(findOurText(node, marker)?.text ?? "", node.san);
  const [kind, ...motifs] = (marker.why ?? marker.p)?.split(",") ?? [];
  const claim = parseClaimField(marker.c);
  return {
    after: parseScoreField(marker.s) ?? readEval(node) ?? { mate: 0 },
    mark: marker.m as Mark | undefined,
    better: marker.b?.split(",") ?? findOurVariation(parent, marker)?.sans,
    refutation,
    ...words &&
      (marker.p
        ? { praise: { kind, motifs, ...words } as Praise }
        : { reason: { kind, motifs, ...words, ...claim && { claim } } as Reason }),
  };
}

/** `start` and `sum` are fields of the marker that opens the line. */
function readLineAnalysis(
  parent: GameRoot,
  line: readonly GameNode[],
  start: string | undefined,
  sum: string | undefined,
): GameAnalysis | undefined {
  const score = parseScoreField(start);
  if (!score) return undefined;
  const moves = line.map((node, index) => readMoveAnalysis(line[index - 1] ?? parent, node));
  return checksum(line.map(({ san }) => san), moves) === sum ? { start: score, moves } : undefined;
}

/** Returns undefined when any side line is new, or has changed. */
function readStoredVariations(game: Game, theory?: Theory): ReviewedVariation[] | undefined {
  const variations = listSideLines(game).map((line) => {
    const { from, sum } = readMarker(line.nodes[0]) ?? {};
    const analysis = readLineAnalysis(line.parent, line.nodes, from, sum);
    return analysis && placeVariation(line, assembleReview(line.game, analysis, theory));
  });
  return variations.every((variation) => variation !== undefined) ? variations : undefined;
}

/**
 * Reads the review that `annotateGame` wrote. Returns undefined when the moves or our notes
 * changed.
 */
export function readStoredReview(game: Game, theory?: Theory): Review | undefined {
  const line = game.mainline();
  if (line.length === 0) return assembleReview(game, { start: { cp: 0 }, moves: [] }, theory);
  const { version, s, sum, lines } = readMarker(game.root) ?? {};
  const analysis = version === ROOT_FIELDS.version && readLineAnalysis(game.root, line, s, sum);
  if (!analysis) return undefined;
  const variations = lines === undefined ? undefined : readStoredVariations(game, theory);
  return { ...assembleReview(game, analysis, theory), ...variations && { variations } };
}
