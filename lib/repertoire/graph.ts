// A repertoire as a graph: a stop for each position, joined by prepared moves. The graph is built
// breadth first from a source, which says what is written for each position.

import { ChessError } from "../core/error.ts";
import { withCommas } from "../core/format.ts";
import type { Move } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import { Position, positionPly } from "../rules/position.ts";
import type { LeftOutMoves } from "./left_out.ts";
import type { Occurrence } from "./occurrences.ts";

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
  /** The owner's moves that are written down only as a warning, by a mark or in a lesson. */
  readonly avoided: readonly WrittenMove[];
}

/** What a source says of one position. */
export interface PositionContent {
  readonly comments: readonly string[];
  readonly moves: readonly WrittenMove[];
  readonly avoided: readonly WrittenMove[];
}

/** Games, a book or other repertoires, as the graph sees them. */
export interface RepertoireSource {
  readonly starts: readonly Game[];
  contentAt(position: Position): PositionContent;
  /** Only a source made of games has occurrences, by their positions' keys, counts and chapters. */
  readonly occurrences?: ReadonlyMap<string, readonly Occurrence[]>;
  readonly leftOut?: LeftOutMoves;
  readonly chapters?: readonly Game[];
}

export interface RepertoireGraph {
  readonly roots: readonly RepertoireStop[];
  /** Lists each root's nearer stops first. */
  stops(): IterableIterator<RepertoireStop>;
  at(position: Position): RepertoireStop | undefined;
}

const MAX_STOPS = 200_000;

/** The graph holds everything that the source's moves reach within `depth` plies of the starts. */
export function buildGraph(
  starts: Iterable<Game>,
  contentAt: (position: Position) => PositionContent,
  depth = Infinity,
): RepertoireGraph {
  const roots: RepertoireStop[] = [];
  const stops = new Map<string, RepertoireStop>();
  const queue: { stop: RepertoireStop; ahead: readonly WrittenMove[]; moves: PreparedMove[] }[] =
    [];

  function visit(line: Game): RepertoireStop {
    if (stops.size === MAX_STOPS) throw tooManyPositions();
    const { position } = line;
    const { comments, avoided, moves: ahead } = contentAt(position);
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
  return { roots, stops: () => stops.values(), at: ({ key }) => stops.get(key) };
}

function tooManyPositions(): ChessError {
  return new ChessError(
    "limit-exceeded",
    `the repertoire has over ${withCommas(MAX_STOPS)} positions: choose a line or a depth`,
  );
}

/**
 * Returns the starts that no other leads to, the initial position first. A chapter that is set up
 * in the middle of another's line joins that line, and is no root. Move numbers only order the
 * roots.
 */
export function findRoots({ starts, contentAt }: RepertoireSource): readonly Game[] {
  if (starts.length < 2) return starts;
  const initial = Position.initial().key;
  const rank = ({ position }: Game): number =>
    position.key === initial ? -1 : positionPly(position);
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
      for (const { move } of contentAt(position).moves) pending.push(position.play(move));
    }
    roots.set(start.position.key, start);
  }
  return [...roots.values()];
}
