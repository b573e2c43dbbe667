// The flaws that show without an engine.

import type { Position } from "../../rules/position.ts";
import type { RepertoireStop } from "../graph.ts";
import { bySan, isWarnedAgainst, movesAt, type Place } from "../places.ts";
import { goesOn, partsOf, type Repertoire, sourceOf } from "../repertoire.ts";
import { type RepertoireRoute, routeOf, routeTo } from "../route.ts";
import type { Conflict, UnfinishedLine } from "./flaw.ts";

/** What one place says. Few of the routes are ever wanted. */
interface Advice {
  readonly moves: string[];
  readonly avoided: string[];
  route(): RepertoireRoute;
}

function adviceAt(place: Place): Advice {
  const nodes = movesAt(place);
  return {
    moves: [...bySan(nodes.filter((node) => !isWarnedAgainst(node))).keys()],
    avoided: [...bySan(nodes.filter(isWarnedAgainst)).keys()],
    route: () => routeTo(place),
  };
}

/** A book has no places, and says one thing of each position. */
function adviceOfPart(part: Repertoire, position: Position): Advice[] {
  const stop = part.at(position);
  if (!stop) return [];
  return sourceOf(part).placesAt?.(position).map(adviceAt) ??
    [{ moves: stop.moves.map(({ san }) => san), avoided: [], route: () => routeOf(stop.line) }];
}

function adviceOn(repertoire: Repertoire, position: Position): Advice[] {
  const parts = partsOf(repertoire);
  if (parts.length === 1) return adviceOfPart(repertoire, position);
  return parts.flatMap((one, part) =>
    adviceOfPart(one, position)
      .map((advice) => ({ ...advice, route: () => ({ part, ...advice.route() }) }))
  );
}

/** Where a position is first written or, given `san`, a move from it. */
export function whereWritten(
  repertoire: Repertoire,
  { position, line }: RepertoireStop,
  san?: string,
): RepertoireRoute {
  const first = adviceOn(repertoire, position).find(({ moves }) => !san || moves.includes(san));
  return first?.route() ?? routeOf(line);
}

/** Moves that stand side by side at some place are alternatives, and there is no conflict. */
export function conflictAt(
  repertoire: Repertoire,
  { position }: RepertoireStop,
): Conflict | undefined {
  const all = adviceOn(repertoire, position);
  const given = new Set(all.flatMap(({ moves }) => moves));
  const areSideBySide = given.size === 0 || all.some(({ moves }) => moves.length === given.size);
  const isDisputed = all.some(({ avoided }) => avoided.some((san) => given.has(san)));
  if (areSideBySide && !isDisputed) return undefined;

  const told = new Set<string>();
  const advice = all.flatMap(({ route, moves, avoided }) => {
    const gist = `${moves.toSorted()} not ${avoided.filter((san) => given.has(san)).sort()}`;
    const matters = moves.length > 0 || avoided.some((san) => given.has(san));
    if (!matters || told.has(gist)) return [];
    told.add(gist);
    return { route: route(), moves, avoided };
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
  if (goesOn(repertoire, position)) return undefined;
  if (position.moves().length === 0 || position.isInsufficientMaterial()) return undefined;
  const route = whereWritten(repertoire, stop);
  return { kind: "unfinished", position, route, avoided: avoided.map(({ san }) => san) };
}
