// The flaws that show without an engine.

import { goesOn, type RepertoireStop } from "../graph.ts";
import { bySan, isWarnedAgainst, movesAt, type Place } from "../places.ts";
import { type Repertoire, sourceOf } from "../repertoire.ts";
import { type RepertoireRoute, routeOf, routeTo } from "../route.ts";
import type { Conflict, UnfinishedLine } from "./flaw.ts";

/** Where a position is first written or, given `san`, a move from it. A book has only lines. */
export function whereWritten(
  repertoire: Repertoire,
  stop: RepertoireStop,
  san?: string,
): RepertoireRoute {
  const place = sourceOf(repertoire).placesAt?.(stop.position)
    .find((place) => !san || movesAt(place).some((node) => node.san === san));
  return place ? routeTo(place) : routeOf(stop.line);
}

function adviceAt(place: Place): { place: Place; moves: string[]; avoided: string[] } {
  const nodes = movesAt(place);
  const moves = [...bySan(nodes.filter((node) => !isWarnedAgainst(node))).keys()];
  return { place, moves, avoided: [...bySan(nodes.filter(isWarnedAgainst)).keys()] };
}

/** Moves that stand side by side at some place are alternatives, and there is no conflict. */
export function conflictAt(
  repertoire: Repertoire,
  { position }: RepertoireStop,
): Conflict | undefined {
  const all = sourceOf(repertoire).placesAt?.(position).map(adviceAt) ?? [];
  const given = new Set(all.flatMap(({ moves }) => moves));
  const areSideBySide = given.size === 0 || all.some(({ moves }) => moves.length === given.size);
  const isDisputed = all.some(({ avoided }) => avoided.some((san) => given.has(san)));
  if (areSideBySide && !isDisputed) return undefined;

  const told = new Set<string>();
  const advice = all.flatMap(({ place, moves, avoided }) => {
    const gist = `${moves.toSorted()} not ${avoided.filter((san) => given.has(san)).sort()}`;
    const matters = moves.length > 0 || avoided.some((san) => given.has(san));
    if (!matters || told.has(gist)) return [];
    told.add(gist);
    return { route: routeTo(place), moves, avoided };
  });
  return { kind: "conflict", position, advice };
}

/** A line that only the depth has cut short is not unfinished, nor is one that ends the game. */
export function unfinishedAt(
  repertoire: Repertoire,
  stop: RepertoireStop,
): UnfinishedLine | undefined {
  const { position, line, moves, avoided } = stop;
  if (moves.length > 0 || line.ply === 0) return undefined;
  if (goesOn(sourceOf(repertoire), position)) return undefined;
  if (position.moves().length === 0 || position.isInsufficientMaterial()) return undefined;
  const route = whereWritten(repertoire, stop);
  return { kind: "unfinished", position, route, avoided: avoided.map(({ san }) => san) };
}
