// Comparing two versions of a repertoire.

import type { Position } from "../rules/position.ts";
import type { PreparedMove, RepertoireStop } from "./graph.ts";
import { gameToRoute, type RepertoireRoute } from "./occurrences.ts";
import type { Repertoire } from "./repertoire.ts";

/** A run of moves that only one of two repertoires has. Each such move is in one run. */
export interface RepertoireChange {
  /** `"added"` if the second has them, and `"removed"` if the first. */
  readonly kind: "added" | "removed";
  /** The position before the first of them. */
  readonly position: Position;
  /** A shortest way there. */
  readonly route: RepertoireRoute;
  /** The moves, in SAN, one after the other. */
  readonly moves: readonly string[];
}

function findRunsOnlyIn(
  one: Repertoire,
  other: Repertoire,
  kind: RepertoireChange["kind"],
): RepertoireChange[] {
  const reported = new Set<PreparedMove>();
  const findUnreported = ({ position, moves }: RepertoireStop): PreparedMove | undefined =>
    moves.find((move) =>
      !reported.has(move) && !other.at(position)?.moves.some(({ san }) => san === move.san)
    );

  const runs: RepertoireChange[] = [];
  for (const stop of one.stops()) {
    while (findUnreported(stop)) {
      const moves: string[] = [];
      for (let move = findUnreported(stop); move; move = findUnreported(move.to)) {
        reported.add(move);
        moves.push(move.san);
      }
      runs.push({ kind, position: stop.position, route: gameToRoute(stop.line), moves });
    }
  }
  return runs;
}

/**
 * What was removed and added between two repertoires. Moves belong to positions, so the order of
 * chapters and variations does not matter, nor under which move order a line is written.
 *
 * @example
 * ```ts
 * import { parsePgn } from "@tabiya/chess";
 * import { diffRepertoires, Repertoire } from "@tabiya/chess/repertoire";
 * import assert from "node:assert/strict";
 *
 * const read = (pgn: string) => Repertoire.fromGames([parsePgn(pgn)], { color: "white" });
 * const [added] = diffRepertoires(read("1. e4 e5 2. Nf3 *"), read("1. e4 c5 (1... e5 2. Nf3) 2. c3 *"));
 * assert.deepEqual([added.kind, added.moves], ["added", ["c5", "c3"]]);
 * ```
 */
export function diffRepertoires(before: Repertoire, after: Repertoire): RepertoireChange[] {
  return [...findRunsOnlyIn(before, after, "removed"), ...findRunsOnlyIn(after, before, "added")];
}
