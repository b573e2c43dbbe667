// What games and their variations say of each position.

import type { Color } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import type { GameNode, GameRoot } from "../game/tree.ts";
import type { Position } from "../rules/position.ts";
import type { Entry, WrittenMove } from "./graph.ts";

/** `?`, `??` and `?!` */
const WARNING_GLYPHS = [2, 4, 6];

interface Draft {
  readonly comments: Set<string>;
  readonly moves: Map<string, WrittenMove>;
  /** The SAN of the owner's moves that carry a warning anywhere. */
  readonly warned: Set<string>;
}

export function isWarnedAgainst({ glyphs }: GameNode): boolean {
  return glyphs.some((glyph) => WARNING_GLYPHS.includes(glyph));
}

function note(draft: Draft, node: GameNode): void {
  const { move, san, commentsBefore, comments } = node;
  const earlier = draft.moves.get(san)?.comments ?? [];
  const all = [...new Set([...earlier, ...commentsBefore, ...comments])];
  draft.moves.set(san, { move: move!, san, comments: all, weight: 1 });
}

/** A line with a null move in it shows a threat, and is left out from there. */
export function entriesOfGames(
  games: readonly Game[],
  owner: Color,
): (position: Position) => Entry {
  const drafts = new Map<string, Draft>();
  const draftAt = ({ key }: Position): Draft =>
    drafts.get(key) ??
      drafts.set(key, { comments: new Set(), moves: new Map(), warned: new Set() }).get(key)!;

  for (const { start, root } of games) {
    for (const comment of root.comments) draftAt(start).comments.add(comment);
    const queue: [GameRoot, Position][] = [[root, start]];
    for (const [{ children }, position] of queue) {
      for (const node of children.filter(({ move }) => move !== null)) {
        const draft = draftAt(position);
        note(draft, node);
        if (position.turn === owner && isWarnedAgainst(node)) draft.warned.add(node.san);
        else queue.push([node, position.play(node.move!)]);
      }
    }
  }

  return (position) => {
    const { comments, moves, warned } = draftAt(position);
    const written = [...moves.values()];
    return {
      comments: [...comments],
      moves: written.filter(({ san }) => !warned.has(san)),
      avoided: written.filter(({ san }) => warned.has(san)),
    };
  };
}
