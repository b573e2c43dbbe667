// Taking our notes out of a game again.

import { tidyComments } from "../../game/comment.ts";
import { type Game, gameOf } from "../../game/game.ts";
import { parseGlyph } from "../../game/glyphs.ts";
import type { GameNode, GameRoot } from "../../game/tree.ts";
import { hash, MARKER_PATTERN, markerOf } from "./marker.ts";
import { ourText, ourVariation } from "./ours.ts";

const EVAL_PATTERN = /\[%eval\s[^[\]]*\]/;

function unmarked(comments: readonly string[]): string[] {
  return comments.flatMap((comment) => tidyComments(comment.replace(MARKER_PATTERN, "")));
}

function withoutEval(comments: readonly string[]): readonly string[] {
  const index = comments.findIndex((comment) => EVAL_PATTERN.test(comment));
  return index < 0 ? comments : comments.with(index, comments[index].replace(EVAL_PATTERN, ""));
}

function stripMove(node: GameNode): GameNode {
  const marker = markerOf(node);
  if (!marker) return node;
  const comments = ourText(node, marker)?.rest ?? node.comments;
  const glyph = marker.g === undefined ? -1 : node.glyphs.indexOf(parseGlyph(marker.m ?? "") ?? -1);
  return {
    ...node,
    glyphs: node.glyphs.filter((_, index) => index !== glyph),
    comments: unmarked(marker.e === undefined ? comments : withoutEval(comments)),
  };
}

/** The continuations of a place, less the variations that any of them claims. */
function usersChildren(parent: GameRoot): GameNode[] {
  const ours = parent.children.map((child) => ourVariation(parent, markerOf(child) ?? {})?.node);
  return parent.children.filter((child) => !ours.includes(child));
}

/** The whole tree is searched, since a line that we annotated may no longer be the main one. */
export function withoutOurNotes(game: Game): Game {
  const order: GameRoot[] = [game.root];
  for (const place of order) for (const child of place.children) order.push(child);
  if (!order.some(markerOf)) return game;

  const stripped = new Map<GameRoot, GameNode>();
  const childrenOf = (place: GameRoot) => usersChildren(place).map((child) => stripped.get(child)!);
  for (const node of order.slice(1).reverse() as GameNode[]) {
    stripped.set(node, { ...stripMove(node), children: childrenOf(node) });
  }
  const root = { comments: unmarked(game.root.comments), children: childrenOf(game.root) };
  const { by, tag } = markerOf(game.root) ?? {};
  const tagIsOurs = tag !== undefined && by === hash(game.tags.Annotator ?? "");
  return gameOf(game.start, game.tags, root).withTags(tagIsOurs ? { Annotator: undefined } : {});
}
