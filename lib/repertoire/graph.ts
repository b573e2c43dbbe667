// A repertoire's positions and moves, and the walk that joins them into a graph.

import { ChessError } from "../core/error.ts";
import { withCommas } from "../core/text.ts";
import type { Move } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import type { Position } from "../rules/position.ts";
import type { Place } from "./places.ts";

/** A move as a repertoire has it, wherever that is written. */
export interface WrittenMove {
  /** The move. */
  readonly move: Move;
  /** Its name. */
  readonly san: string;
  /** The comments before and after it, each once. */
  readonly comments: readonly string[];
  /** Its weight in a book. In PGN it is 1. */
  readonly weight: number;
}

/** A move that belongs to a repertoire, of either side. */
export interface PreparedMove extends WrittenMove {
  /** Where it leads. */
  readonly to: RepertoireStop;
}

/** A position of a repertoire. However many lines reach it, it is there once. */
export interface RepertoireStop {
  /** The position. */
  readonly position: Position;
  /** A shortest way here, as a game that stands at the position. */
  readonly line: Game;
  /** The comments that open a chapter which starts here. */
  readonly comments: readonly string[];
  /** The moves that go on from here, the main one first. */
  readonly moves: readonly PreparedMove[];
  /** The owner's moves that are written down only as a warning: those marked `?`, `??` or `?!`. */
  readonly avoided: readonly WrittenMove[];
}

/** What a source says of one position. */
export interface Entry {
  readonly comments: readonly string[];
  readonly moves: readonly WrittenMove[];
  readonly avoided: readonly WrittenMove[];
}

/** Games, a book or other repertoires, as the graph sees them. */
export interface Source {
  readonly starts: readonly Game[];
  entryAt(position: Position): Entry;
  /** Only games have places. */
  placesAt?(position: Position): readonly Place[];
}

export interface Graph {
  readonly roots: readonly RepertoireStop[];
  /** By the position's key, nearer ones first. */
  readonly stops: ReadonlyMap<string, RepertoireStop>;
}

const MOST_STOPS = 200_000;

/** Everything that the source's moves reach within `depth` plies of the starts. */
export function explore(
  starts: Iterable<Game>,
  entryAt: (position: Position) => Entry,
  depth = Infinity,
): Graph {
  const roots: RepertoireStop[] = [];
  const stops = new Map<string, RepertoireStop>();
  const queue: { stop: RepertoireStop; ahead: readonly WrittenMove[]; moves: PreparedMove[] }[] =
    [];

  function visit(line: Game): RepertoireStop {
    if (stops.size === MOST_STOPS) throw tooLarge();
    const { position } = line;
    const { comments, avoided, moves: ahead } = entryAt(position);
    const moves: PreparedMove[] = [];
    const stop = { position, line, comments, moves, avoided };
    stops.set(position.key, stop);
    queue.push({ stop, ahead, moves });
    return stop;
  }

  for (const start of starts) {
    if (stops.has(start.position.key)) continue;
    queue.length = 0;
    roots.push(visit(start));
    // An array's loop also visits what is added meanwhile, which makes this breadth first.
    for (const { stop: { line, position }, ahead, moves } of queue) {
      if (line.ply - start.ply >= depth) break;
      for (const written of ahead) {
        const known = stops.get(position.play(written.move).key);
        moves.push({ ...written, to: known ?? visit(line.graft([written.move])) });
      }
    }
  }
  return { roots, stops };
}

function tooLarge(): ChessError {
  return new ChessError(
    "limit-exceeded",
    `the repertoire has over ${withCommas(MOST_STOPS)} positions: choose a line or a depth`,
  );
}
