// The notes that a game already has. Those that a marker claims are ours, and can be stripped. The
// rest are the user's or another annotator's, such as Lichess's, and so is any of ours that has
// been edited since.

import type { Move, Score } from "../../core/types.ts";
import { parseComment, tidyComments } from "../../game/comment.ts";
import { type Game, gameFromTree } from "../../game/game.ts";
import { parseGlyph } from "../../game/glyphs.ts";
import type { GameNode, GameRoot } from "../../game/tree.ts";
import { walkAll } from "../../game/walk.ts";
import {
  fingerprint,
  hash,
  locateFingerprint,
  type Marker,
  MARKER_PATTERN,
  readMarker,
} from "./marker.ts";

const RECOMMENDATION = /(\S+)\s+was\s+best\b/;
const EVAL_PATTERN = /\[%eval\s[^[\]]*\]/;

/** Reads White's score from the first `[%eval]` of a move's comments. */
export function readEval({ comments }: GameRoot): Score | undefined {
  return comments.flatMap(parseComment).find((part) => part.kind === "eval")?.score;
}

export const hasRecommendation = (comment: string): boolean => RECOMMENDATION.test(comment);

/** Reads the move that a comment says was best in place of the current one. */
export function readRecommendedMove(at: Game): Move | undefined {
  const { comments, san } = at.node!;
  const { position } = at.back()!;
  const [, text] = RECOMMENDATION.exec(comments.join(" ")) ?? [];
  const isOther = text && position.isLegal(text) && position.formatMove(text) !== san;
  return isOther ? position.parseMove(text) : undefined;
}

/** Our words within a move's comments. Other programs join comments, so they may stand anywhere. */
interface OurText {
  readonly text: string;
  /** The comments without our words. */
  readonly rest: readonly string[];
}

export function findOurText({ comments }: GameNode, { t }: Marker): OurText | undefined {
  if (!t) return undefined;
  for (const [index, comment] of comments.entries()) {
    const words = [...comment.matchAll(/\S+/g)];
    const [start, count] = locateFingerprint(t, words.map(([word]) => word)) ?? [];
    if (start === undefined || !count) continue;
    const ours = words.slice(start, start + count);
    const end = ours[count - 1].index + ours[count - 1][0].length;
    const rest = comment.slice(0, ours[0].index) + comment.slice(end);
    return { text: ours.join(" "), rest: comments.with(index, rest) };
  }
  return undefined;
}

/** Returns the moves of a variation, or undefined when it has a note or a branch. */
function readBareLine(first: GameNode): string[] | undefined {
  const sans: string[] = [];
  for (let node: GameNode | undefined = first; node; node = node.children[0]) {
    const notes = node.comments.length + node.commentsBefore.length + node.glyphs.length;
    if (notes > 0 || node.children.length > 1) return undefined;
    sans.push(node.san);
  }
  return sans;
}

/**
 * Finds our variation among a move's alternatives. One that was made the main line is the user's.
 */
export function findOurVariation(
  { children }: GameRoot,
  { v }: Marker,
): { readonly node: GameNode; readonly sans: string[] } | undefined {
  if (!v) return undefined;
  for (const node of children.slice(1).reverse()) {
    const sans = readBareLine(node);
    if (sans && fingerprint(sans) === v) return { node, sans };
  }
  return undefined;
}

function stripMarkers(comments: readonly string[]): string[] {
  return comments.flatMap((comment) => tidyComments(comment.replace(MARKER_PATTERN, "")));
}

function stripEval(comments: readonly string[]): readonly string[] {
  const index = comments.findIndex((comment) => EVAL_PATTERN.test(comment));
  return index < 0 ? comments : comments.with(index, comments[index].replace(EVAL_PATTERN, ""));
}

function stripMove(node: GameNode): GameNode {
  const marker = readMarker(node);
  if (!marker) return node;
  const comments = findOurText(node, marker)?.rest ?? node.comments;
  const glyph = marker.g === undefined ? -1 : node.glyphs.indexOf(parseGlyph(marker.m ?? "") ?? -1);
  return {
    ...node,
    glyphs: node.glyphs.filter((_, index) => index !== glyph),
    comments: stripMarkers(marker.e === undefined ? comments : stripEval(comments)),
  };
}

/** Returns a node's children, without the variations that any of their markers claims. */
export function usersChildren(parent: GameRoot): GameNode[] {
  const ours = parent.children.map((child) =>
    findOurVariation(parent, readMarker(child) ?? {})?.node
  );
  return parent.children.filter((child) => !ours.includes(child));
}

/** The whole tree is searched, since a line that we annotated may no longer be the main one. */
export function stripOurNotes(game: Game): Game {
  const nodes = Array.from(walkAll(game.root), ({ node }) => node);
  if (!nodes.some(readMarker)) return game;

  const stripped = new Map<GameRoot, GameNode>();
  const strippedChildren = (parent: GameRoot) =>
    usersChildren(parent).map((child) => stripped.get(child)!);
  // In reverse, every node comes after its children.
  for (const node of nodes.slice(1).reverse() as GameNode[]) {
    stripped.set(node, { ...stripMove(node), children: strippedChildren(node) });
  }
  const root = {
    ...game.root,
    comments: stripMarkers(game.root.comments),
    children: strippedChildren(game.root),
  };
  const { by, tag } = readMarker(game.root) ?? {};
  const tagIsOurs = tag !== undefined && by === hash(game.tags.Annotator ?? "");
  return gameFromTree(game.start, game.tags, root).withTags(
    tagIsOurs ? { Annotator: undefined } : {},
  );
}
