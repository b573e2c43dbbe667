// The games of the players that a name finds.

import { type GameCriteria, sidesTest } from "../../collection/criteria.ts";
import { searchable } from "../../core/text.ts";
import { GameSet } from "./game_set.ts";
import type { Store } from "./store.ts";

/** Whose games: `player` and `color` mean what they do to `gameFilter`. */
export type PlayerCriteria = Pick<GameCriteria, "player" | "color">;

export interface Career {
  /** The names that fit and have games, the busiest first. */
  readonly names: string[];
  readonly games: GameSet;
}

/** Nothing if the choice is everyone. */
export function careerOf(store: Store, { player, color }: PlayerCriteria): Career | undefined {
  const sidesOf = sidesTest({ player, color });
  if (player === undefined) return undefined;
  const games = new GameSet(store.size);
  const counts = new Map<string, number>();
  for (const { id, name } of candidates(store, player)) {
    for (const side of sidesOf({ White: name, Black: name })) {
      const sql = `SELECT json_group_array(id) FROM games WHERE ${side} = ?`;
      const played: number[] = JSON.parse(store.column<string>(sql, id)[0]);
      for (const game of played) games.add(game);
      if (played.length > 0) counts.set(name, (counts.get(name) ?? 0) + played.length);
    }
  }
  return { names: [...counts].sort(([, a], [, b]) => b - a).map(([name]) => name), games };
}

/** SQLite rules out most names much faster than the real test could. */
function candidates(store: Store, player: string): { id: number; name: string }[] {
  const longest = searchable(player).split(" ").reduce((a, b) => b.length > a.length ? b : a);
  return store.rows("SELECT id, name FROM players WHERE instr(words, ?)", longest);
}
