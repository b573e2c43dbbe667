// What several repertoires say of each position, taken together.

import type { RepertoireStop, Source, WrittenMove } from "./graph.ts";
import type { Repertoire } from "./repertoire.ts";

/** Each move once, as the first to have it writes it. */
function distinct(moves: readonly WrittenMove[]): WrittenMove[] {
  return moves.filter(({ san }, index) => moves.findIndex((move) => move.san === san) === index);
}

export function sourceOfMany(parts: readonly Repertoire[]): Source {
  return {
    starts: parts.flatMap(({ roots }) => roots.map(({ line }) => line)),
    entryAt(position) {
      const stops: RepertoireStop[] = parts.flatMap((part) => part.at(position) ?? []);
      const moves = distinct(stops.flatMap(({ moves }) => moves));
      const avoided = distinct(stops.flatMap(({ avoided }) => avoided))
        .filter(({ san }) => !moves.some((move) => move.san === san));
      return { comments: stops.flatMap(({ comments }) => comments), moves, avoided };
    },
  };
}
