// Game trees in forms that are easy to compare. None recurses, so they suit trees of any depth.

import { type Game, type GameNode, type GameRoot, makePgn } from "../../mod.ts";

/** Every move of a tree with its ply, each before its continuations. */
export function* nodesOf(root: GameRoot): Generator<{ node: GameNode; ply: number }> {
  const pending = root.children.map((node) => ({ node, ply: 1 })).reverse();
  for (let step = pending.pop(); step; step = pending.pop()) {
    yield step;
    for (const node of step.node.children.toReversed()) pending.push({ node, ply: step.ply + 1 });
  }
}

/** All that a game's tree holds, a row for each move. */
export function outline({ start, root }: Game): string[] {
  const rows = [...nodesOf(root)].map(({ node, ply }) =>
    JSON.stringify([ply, node.move, node.san, node.glyphs, node.commentsBefore, node.comments])
  );
  return [JSON.stringify([start, start.chess960, root.comments]), ...rows];
}

export function sansOf(line: readonly GameNode[]): string {
  return line.map((node) => node.san).join(" ");
}

/** A game's moves as they are written, on one line. */
export function movetext(game: Game): string {
  const text = makePgn(game);
  return text.slice(text.indexOf("\n\n")).replace(/\s+/g, " ").trim();
}

/** Every move, glyph and comment of a game, each with the key of the position where it stands. */
export function contentsOf(game) {
  const contents = game.root.comments.map((text) => `${game.start.key} ${text}`);
  const queue = [game.goTo([])];
  for (const parent of queue) {
    for (let index = 0, at; (at = parent.forward(index)); index++) {
      const { san, glyphs, commentsBefore, comments } = at.node;
      contents.push(`${parent.position.key} ${san}`);
      for (const note of [...glyphs, ...commentsBefore, ...comments]) {
        contents.push(`${at.position.key} ${note}`);
      }
      queue.push(at);
    }
  }
  return contents;
}
