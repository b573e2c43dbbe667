// The graph of several repertoires, made a stop at a time from their own graphs, as it is asked.

import { Position } from "../rules/position.ts";
import type { PreparedMove, RepertoireGraph, RepertoireSource, RepertoireStop } from "./graph.ts";
import type { RepertoireParts } from "./parts.ts";

/** `source` is that of the parts together. */
export function overlayGraph(parts: RepertoireParts, source: RepertoireSource): RepertoireGraph {
  const known = new Map<string, RepertoireStop | undefined>();
  const listOwnStops = (position: Position): RepertoireStop[] =>
    parts.at(position).flatMap(({ part }) => part.at(position) ?? []);

  function joinStops(position: Position): RepertoireStop | undefined {
    const [first] = listOwnStops(position);
    if (!first) return undefined;
    const { comments, avoided, moves } = source.contentAt(position);
    const prepared = moves.map((written): PreparedMove => ({
      ...written,
      get to(): RepertoireStop {
        return at(position.play(written.move))!;
      },
    }));
    return { position: first.position, line: first.line, comments, avoided, moves: prepared };
  }

  function at(position: Position): RepertoireStop | undefined {
    const { key } = position;
    if (!known.has(key)) known.set(key, joinStops(position));
    return known.get(key);
  }

  const isInitial = ({ key }: Position): boolean => key === Position.initial().key;
  const roots = source.starts.map(({ position }) => position)
    .filter((start) => isInitial(start) || listOwnStops(start).every(({ line }) => line.ply === 0))
    .sort((a, b) => Number(isInitial(b)) - Number(isInitial(a)))
    .map((start) => at(start)!);

  function stops(): IterableIterator<RepertoireStop> {
    const all = parts.all.flatMap((part) => [...part.stops()]);
    return new Set(all.map(({ position }) => at(position)!)).values();
  }
  return { roots, stops, at };
}
