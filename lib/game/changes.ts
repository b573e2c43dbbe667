// What edits have changed in a game's tree. An edited tree shares all else with the one before, so
// finding that takes time for the edits alone, however large the tree is.

import { NULL_MOVE_SAN } from "../rules/notation.ts";
import { type Game, gameFromTree } from "./game.ts";
import type { Tags } from "./tags.ts";
import { EMPTY_LIST, EMPTY_ROOT, type GameNode, type GameRoot } from "./tree.ts";
import { visitToPath, walk } from "./walk.ts";
import { followPath, goToPly, type MoveNotes, playOrFollow, setNotes, Zipper } from "./zipper.ts";

/** The notes and continuations that one place of a tree has now. */
export interface NodeChange extends MoveNotes {
  /** The way to the place, in the tree as the earlier changes have left it. */
  readonly path: readonly number[];
  /** A number is the index that a continuation had before, and a text is a new move. */
  readonly children: readonly (number | string)[];
}

/** Returns, for each of the new children, its index among the old ones, or -1 if it is new. */
export function matchChildren(old: readonly GameNode[], now: readonly GameNode[]): number[] {
  const indices = now.map((child) => old.indexOf(child));
  now.forEach(({ san }, at) => {
    if (indices[at] >= 0) return;
    indices[at] = old.findIndex((child, index) => child.san === san && !indices.includes(index));
  });
  return indices;
}

function notesOf(node: GameRoot & Partial<GameNode>): MoveNotes {
  const { comments, commentsBefore = EMPTY_LIST, glyphs = EMPTY_LIST } = node;
  return { comments, commentsBefore, glyphs };
}

/** Lists the changes from one tree to another of the same start, each before those below it. */
export function listChanges(before: GameRoot, after: GameRoot): NodeChange[] {
  const compare = (old: GameRoot, now: GameRoot) =>
    old === now ? undefined : { old, indices: matchChildren(old.children, now.children) };
  const first = compare(before, after);
  if (!first) return [];
  const changes: NodeChange[] = [];
  const visits = walk(
    after,
    first,
    (node, { context: { old, indices } }, at) =>
      compare(old.children[indices[at]] ?? EMPTY_ROOT, node),
  );
  for (const visit of visits) {
    const { node, context: { old, indices } } = visit;
    const isSame = indices.length === old.children.length && indices.every((index, at) =>
      index === at
    ) &&
      JSON.stringify(notesOf(node)) === JSON.stringify(notesOf(old));
    if (isSame) continue;
    const children = indices.map((index, at) => index < 0 ? node.children[at].san : index);
    changes.push({ path: visitToPath(visit), children, ...notesOf(node) });
  }
  return changes;
}

/**
 * Returns the game with the changes of `listChanges`, and with these tags.
 *
 * @throws {ChessError} if the changes are not of this game
 */
export function applyChanges(
  { start, root }: Game,
  changes: readonly NodeChange[],
  tags: Tags,
): Game {
  const changed = changes.reduce((top, { path, children, ...notes }) => {
    const place = followPath(top, path);
    const nodes = children.map((child) =>
      typeof child === "number"
        ? followPath(place, [child])
        : playOrFollow(place, child === NULL_MOVE_SAN ? null : child, "add")
    );
    return goToPly(setNotes(place.edit({ children: nodes.map(({ move }) => move!) }), notes), 0);
  }, Zipper.root(root, start));
  return gameFromTree(start, tags, changed.node);
}
