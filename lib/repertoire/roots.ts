// A chapter that is set up in the middle of another's line joins that line, and is no root.

import type { Game } from "../game/game.ts";
import { plyOf, Position } from "../rules/position.ts";
import type { Source } from "./graph.ts";

/** The starts that no other leads to, the initial position first. Move numbers only order them. */
export function rootsOf({ starts, entryAt }: Source): readonly Game[] {
  if (starts.length < 2) return starts;
  const initial = Position.initial().key;
  const rank = ({ position }: Game): number => position.key === initial ? -1 : plyOf(position);
  const roots = new Map<string, Game>();
  const seen = new Set<string>();
  for (const start of starts.toSorted((a, b) => rank(a) - rank(b))) {
    if (seen.has(start.position.key)) continue;
    const pending = [start.position];
    for (let position = pending.pop(); position; position = pending.pop()) {
      const { key } = position;
      if (key !== initial) roots.delete(key);
      if (seen.has(key)) continue;
      seen.add(key);
      for (const { move } of entryAt(position).moves) pending.push(position.play(move));
    }
    roots.set(start.position.key, start);
  }
  return [...roots.values()];
}
