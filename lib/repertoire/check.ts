// Checking a repertoire for flaws. Each flaw concerns a position in which the owner is to move.
// Conflicts and unfinished lines show in the text alone; refutation.ts finds the rest with an
// engine.

import { yieldToEventLoop } from "../core/async.ts";
import { requireInteger } from "../core/error.ts";
import type { Score } from "../core/types.ts";
import type { Analyser } from "../engine/analyser.ts";
import type { Reason } from "../review/types.ts";
import type { Position } from "../rules/position.ts";
import type { RepertoireStop } from "./graph.ts";
import {
  gameToRoute,
  groupBySan,
  type Occurrence,
  occurrenceToRoute,
  type RepertoireRoute,
} from "./occurrences.ts";
import { findRefutedMoves } from "./refutation.ts";
import { getParts, getSource, hasMovesInSource, type Repertoire } from "./repertoire.ts";

/** What one place in a repertoire says to play. */
export interface ConflictingAdvice {
  /** The place. */
  readonly route: RepertoireRoute;
  /** The moves that it gives. */
  readonly moves: readonly string[];
  /** The moves that it writes as a warning. */
  readonly avoided: readonly string[];
}

/** Places that reach one position, and disagree on what to play in it. */
export interface Conflict {
  /** Tells it from other flaws. */
  readonly kind: "conflict";
  /** The position. */
  readonly position: Position;
  /** Each different advice, at the first place that gives it. */
  readonly advice: readonly ConflictingAdvice[];
}

/** A line that stops on the opponent's move. */
export interface UnfinishedLine {
  /** Tells it from other flaws. */
  readonly kind: "unfinished";
  /** The position that has no answer. */
  readonly position: Position;
  /** The first place that reaches it. */
  readonly route: RepertoireRoute;
  /** The moves that are written there only as a warning. */
  readonly avoided: readonly string[];
}

/** A prepared move that the engine finds to be a mistake or a blunder. */
export interface RefutedMove {
  /** Tells it from other flaws. */
  readonly kind: "refuted";
  /** The position before the move. */
  readonly position: Position;
  /** The first place that gives the move. */
  readonly route: RepertoireRoute;
  /** The move, in SAN. */
  readonly move: string;
  /** The mark that it would get in a review. */
  readonly mark: "?" | "??";
  /** White's score after the best move. */
  readonly before: Score;
  /** White's score after this one. */
  readonly after: Score;
  /** The best play after it. */
  readonly refutation: readonly string[];
  /** The best line in its place. */
  readonly better: readonly string[];
  /** Why it fails, if the lines prove that. */
  readonly reason?: Reason;
}

/** Something to mend in a repertoire. */
export type RepertoireFlaw = Conflict | UnfinishedLine | RefutedMove;

/** What one occurrence of a position says to play. The route is lazy, as few are ever shown. */
interface Advice {
  readonly moves: string[];
  readonly avoided: string[];
  route(): RepertoireRoute;
}

function readAdvice(occurrence: Occurrence): Advice {
  return {
    moves: [...groupBySan(occurrence.advised).keys()],
    avoided: [...groupBySan(occurrence.warned).keys()],
    route: () => occurrenceToRoute(occurrence),
  };
}

/** A book has no occurrences, and gives one piece of advice for each position. */
function collectPartAdvice(part: Repertoire, position: Position): Advice[] {
  const stop = part.at(position);
  if (!stop) return [];
  const { occurrences } = getSource(part);
  if (occurrences) return occurrences.get(position.key)?.map(readAdvice) ?? [];
  return [{
    moves: stop.moves.map(({ san }) => san),
    avoided: [],
    route: () => gameToRoute(stop.line),
  }];
}

function collectAdvice(repertoire: Repertoire, position: Position): Advice[] {
  const parts = getParts(repertoire);
  if (parts.all.length === 1) return collectPartAdvice(parts.all[0], position);
  return parts.at(position).flatMap(({ part, index }) =>
    collectPartAdvice(part, position)
      .map((advice) => ({ ...advice, route: () => ({ part: index, ...advice.route() }) }))
  );
}

/** Finds where a position is first written or, given `san`, that move from it. */
function findFirstRoute(
  repertoire: Repertoire,
  { position, line }: RepertoireStop,
  san?: string,
): RepertoireRoute {
  const first = collectAdvice(repertoire, position).find(({ moves }) =>
    !san || moves.includes(san)
  );
  return first?.route() ?? gameToRoute(line);
}

/** Moves that are written side by side somewhere are alternatives, and not a conflict. */
function findConflict(
  repertoire: Repertoire,
  { position }: RepertoireStop,
): Conflict | undefined {
  const all = collectAdvice(repertoire, position);
  const recommended = new Set(all.flatMap(({ moves }) => moves));
  const areSideBySide = recommended.size === 0 ||
    all.some(({ moves }) => moves.length === recommended.size);
  const isDisputed = all.some(({ avoided }) => avoided.some((san) => recommended.has(san)));
  if (areSideBySide && !isDisputed) return undefined;

  const reported = new Set<string>();
  const advice = all.flatMap(({ route, moves, avoided }) => {
    const key = `${moves.toSorted()} not ${avoided.filter((san) => recommended.has(san)).sort()}`;
    const matters = moves.length > 0 || avoided.some((san) => recommended.has(san));
    if (!matters || reported.has(key)) return [];
    reported.add(key);
    return { route: route(), moves, avoided };
  });
  return { kind: "conflict", position, advice };
}

/** A line that only the depth has cut short is not unfinished, nor is one that ends the game. */
function findUnfinishedLine(
  repertoire: Repertoire,
  stop: RepertoireStop,
): UnfinishedLine | undefined {
  const { position, line, moves, avoided } = stop;
  if (moves.length > 0 || line.ply === 0) return undefined;
  if (hasMovesInSource(repertoire, position)) return undefined;
  if (position.moves().length === 0 || position.isInsufficientMaterial()) return undefined;
  const route = findFirstRoute(repertoire, stop);
  return { kind: "unfinished", position, route, avoided: avoided.map(({ san }) => san) };
}

/** How to check a repertoire. */
export interface CheckRepertoireOptions {
  /** Judges the owner's moves. Without one, only conflicts and unfinished lines are found. */
  readonly engine?: Analyser;
  /** For each search: 10,000. A suspect move gets twenty times as many. */
  readonly nodes?: number;
  /** Ends the check, which then throws the signal's reason. */
  readonly signal?: AbortSignal;
  /** Hears how many of the owner's positions have been searched. */
  readonly onProgress?: (done: number, total: number) => void;
}

export const CHECK_NODES = 10_000;

/**
 * A repertoire's conflicts and unfinished lines and then, as the engine finds them, its refuted
 * moves. Within each kind, those nearer the start come first.
 *
 * @example
 * ```ts
 * import { parsePgn } from "@tabiya/chess";
 * import { checkRepertoire, Repertoire } from "@tabiya/chess/repertoire";
 * import assert from "node:assert/strict";
 *
 * const chapter = parsePgn("1. d4 Nf6 (1... e6 2. c4 Nf6 3. Nf3) 2. c4 e6 3. Nc3 Bb4 *");
 * const kinds = [];
 * for await (const flaw of checkRepertoire(Repertoire.fromGames([chapter], { color: "white" }))) {
 *   kinds.push(flaw.kind);
 * }
 * assert.deepEqual(kinds, ["conflict", "unfinished"]);
 * ```
 */
export async function* checkRepertoire(
  repertoire: Repertoire,
  { engine, nodes = CHECK_NODES, signal, onProgress }: CheckRepertoireOptions = {},
): AsyncGenerator<RepertoireFlaw> {
  requireInteger("nodes", nodes, 1, Number.MAX_SAFE_INTEGER);
  const own = [...repertoire.stops()].filter(({ position }) => position.turn === repertoire.color);
  yield* own.flatMap((stop) => findConflict(repertoire, stop) ?? []);
  yield* own.flatMap((stop) => findUnfinishedLine(repertoire, stop) ?? []);
  if (!engine) return;

  const answered = own.filter(({ moves }) => moves.length > 0);
  for (const [index, stop] of answered.entries()) {
    await yieldToEventLoop(signal);
    for (
      const found of await findRefutedMoves({ engine, nodes, signal }, stop.position, stop.moves)
    ) {
      yield { ...found, route: findFirstRoute(repertoire, stop, found.move) };
    }
    onProgress?.(index + 1, answered.length);
  }
}
