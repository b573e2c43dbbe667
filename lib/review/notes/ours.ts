// Finding the notes that a marker claims. What the user has edited since is theirs, and is not found.

import type { GameNode, GameRoot } from "../../game/tree.ts";
import { fingerprint, locate, type Marker } from "./marker.ts";

/** Our words within a move's comments. Other programs join comments, so they may stand anywhere. */
interface OurText {
  readonly text: string;
  /** The comments without it. */
  readonly rest: readonly string[];
}

export function ourText({ comments }: GameNode, { t }: Marker): OurText | undefined {
  if (!t) return undefined;
  for (const [index, comment] of comments.entries()) {
    const words = [...comment.matchAll(/\S+/g)];
    const [start, count] = locate(t, words.map(([word]) => word)) ?? [];
    if (start === undefined || !count) continue;
    const ours = words.slice(start, start + count);
    const end = ours[count - 1].index + ours[count - 1][0].length;
    const rest = comment.slice(0, ours[0].index) + comment.slice(end);
    return { text: ours.join(" "), rest: comments.with(index, rest) };
  }
  return undefined;
}

/** The moves of a variation, if it has no note and no branch. */
function bareLine(first: GameNode): string[] | undefined {
  const sans: string[] = [];
  for (let node: GameNode | undefined = first; node; node = node.children[0]) {
    const notes = node.comments.length + node.commentsBefore.length + node.glyphs.length;
    if (notes > 0 || node.children.length > 1) return undefined;
    sans.push(node.san);
  }
  return sans;
}

/** Our variation among a move's alternatives. One that was made the main line is the user's. */
export function ourVariation(
  { children }: GameRoot,
  { v }: Marker,
): { readonly node: GameNode; readonly sans: string[] } | undefined {
  if (!v) return undefined;
  for (const node of children.slice(1).reverse()) {
    const sans = bareLine(node);
    if (sans && fingerprint(sans) === v) return { node, sans };
  }
  return undefined;
}
