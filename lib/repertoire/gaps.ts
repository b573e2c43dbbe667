// Finding the replies that a repertoire has no answer to. A book's games are followed through the
// repertoire, dividing at each position by the weights of its moves. A gap is where some leave it.

import { requireInteger } from "../core/error.ts";
import { sum } from "../core/numbers.ts";
import { type Book, type BookMove, totalWeight } from "../openings/book.ts";
import type { Position } from "../rules/position.ts";
import type { RepertoireStop } from "./graph.ts";
import { gameToRoute, type RepertoireRoute } from "./occurrences.ts";
import { hasMovesInSource, type Repertoire } from "./repertoire.ts";

/** A move, with its share of the position's games. */
interface Branch {
  readonly san: string;
  readonly share: number;
  readonly position: Position;
  /** The stop is undefined for a reply that has no answer. */
  readonly to: RepertoireStop | undefined;
  readonly isEstimate?: boolean;
}

function isAnswered(repertoire: Repertoire, { position, moves }: RepertoireStop): boolean {
  return moves.length > 0 || hasMovesInSource(repertoire, position) ||
    position.moves().length === 0;
}

/**
 * The owner plays by the repertoire's weights. So does the opponent, where the book has no move.
 */
function listBranches(repertoire: Repertoire, book: Book, stop: RepertoireStop): Branch[] {
  const isOwners = stop.position.turn === repertoire.color;
  const known = isOwners ? [] : book.moves(stop.position);
  const moves: readonly BookMove[] = known.length > 0 ? known : stop.moves;
  const total = totalWeight(moves);
  return moves.map(({ move, weight, isEstimate }) => {
    const position = stop.position.play(move);
    const next = repertoire.at(position);
    const to = next && (isOwners || isAnswered(repertoire, next)) ? next : undefined;
    return { san: stop.position.formatMove(move), share: weight / total, position, to, isEstimate };
  });
}

/** Finds a move that leads from outside the repertoire back into it. */
function findWayBack(repertoire: Repertoire, position: Position): string | undefined {
  const avoided = repertoire.at(position)?.avoided.map(({ san }) => san) ?? [];
  return position.moves().filter((move) => repertoire.at(position.play(move)))
    .map((move) => position.formatMove(move)).find((san) => !avoided.includes(san));
}

/** A move of the opponent's to which there is no answer. */
export interface Gap {
  /** The position before it. */
  readonly position: Position;
  /** A shortest way there. */
  readonly route: RepertoireRoute;
  /** The move, in SAN. */
  readonly reply: string;
  /** The share of all games that it takes out of the repertoire, from 0 to 1. */
  readonly share: number;
  /** An answer that would lead straight back in, if there is one. */
  readonly wayBack?: string;
  /** Set if its share rests on a model's estimate, of this move or of one on the way. */
  readonly isEstimate?: true;
}

/** What becomes of the games from one of a repertoire's starts. Shares are from 0 to 1. */
export interface Coverage {
  /** Where they start. */
  readonly start: Position;
  /** The share that meets no gap. */
  readonly covered: number;
  /** For the owner's first move, second and so on: the share in which it is a prepared one. */
  readonly prepared: readonly number[];
  /** The likeliest first. Their shares and `covered` add up to 1. */
  readonly gaps: readonly Gap[];
  /** Set if `covered` rests on an estimate. */
  readonly isEstimate?: true;
  /** The index in `prepared` from which its shares rest on estimates, if any do. */
  readonly estimatedFrom?: number;
}

/** How far to look for gaps. */
export interface FindGapsOptions {
  /** Every reply within so many plies needs an answer, even at the end of a line; no later one does. */
  readonly depth?: number;
}

/** A cycle keeps a share of its games each time round. A share this small is not followed. */
const NEGLIGIBLE = 1e-12;
/** A cycle with no way out keeps all of its games, so the plies are limited too. */
const MAX_PLIES = 1000;

interface Flow {
  readonly prepared: number[];
  readonly leaks: Map<Branch, { readonly stop: RepertoireStop; readonly share: number }>;
  /** The stops that some games reach by way of an estimate. */
  readonly estimated: Set<RepertoireStop>;
  estimatedFrom?: number;
}

/** Advances a ply at a time, so that lines of any length add up where they meet. */
function traceFlow(repertoire: Repertoire, book: Book, root: RepertoireStop, depth?: number): Flow {
  const flow: Flow = { prepared: [], leaks: new Map(), estimated: new Set() };
  const forks = new Map<RepertoireStop, Branch[]>();
  let current = new Map([[root, 1]]);
  for (let ply = 0; current.size > 0 && ply < (depth ?? MAX_PLIES); ply++) {
    const next = new Map<RepertoireStop, number>();
    for (const [stop, arrived] of current) {
      if (!forks.has(stop)) forks.set(stop, listBranches(repertoire, book, stop));
      const needsAnswers = stop.moves.length > 0 ||
        (depth !== undefined && !hasMovesInSource(repertoire, stop.position));
      for (const branch of forks.get(stop)!) {
        const share = arrived * branch.share;
        if (share < NEGLIGIBLE) continue;
        if (branch.to) {
          next.set(branch.to, (next.get(branch.to) ?? 0) + share);
          if (branch.isEstimate || flow.estimated.has(stop)) flow.estimated.add(branch.to);
        } else if (needsAnswers) {
          flow.leaks.set(branch, { stop, share: (flow.leaks.get(branch)?.share ?? 0) + share });
        }
      }
    }
    const wasOwners = (ply % 2 === 0) === (root.position.turn === repertoire.color);
    if (wasOwners && next.size > 0) {
      if (flow.estimated.size > 0) flow.estimatedFrom ??= flow.prepared.length;
      flow.prepared.push(sum([...next.values()]));
    }
    current = next;
  }
  return flow;
}

function measureCoverage(
  repertoire: Repertoire,
  book: Book,
  root: RepertoireStop,
  depth?: number,
): Coverage {
  const { prepared, leaks, estimated, estimatedFrom } = traceFlow(repertoire, book, root, depth);
  const gaps = [...leaks].map(([{ san, position, isEstimate }, { stop, share }]): Gap => ({
    position: stop.position,
    route: gameToRoute(stop.line),
    reply: san,
    share,
    wayBack: findWayBack(repertoire, position),
    ...(isEstimate || estimated.has(stop)) && { isEstimate: true },
  })).sort((a, b) => b.share - a.share);
  const covered = Math.max(0, gaps.reduce((left, { share }) => left - share, 1));
  return {
    start: root.position,
    covered,
    prepared,
    gaps,
    ...gaps.some(({ isEstimate }) => isEstimate) && { isEstimate: true },
    ...estimatedFrom !== undefined && { estimatedFrom },
  };
}

function isInBook(repertoire: Repertoire, book: Book, root: RepertoireStop): boolean {
  const opponents = root.position.turn === repertoire.color
    ? root.moves.map(({ to }) => to)
    : [root];
  return opponents.some(({ position }) => book.moves(position).length > 0);
}

/**
 * The gaps of a repertoire against an opponent who plays by a book's weights, for each of its
 * starts at which the book has that opponent's first move. A reply that transposes to an answered
 * position is no gap and, unless a depth is given, neither is one at the end of a line.
 *
 * @example
 * ```ts
 * import { parsePgn } from "@tabiya/chess";
 * import { MoveStatistics } from "@tabiya/chess/openings";
 * import { findGaps, Repertoire } from "@tabiya/chess/repertoire";
 * import assert from "node:assert/strict";
 *
 * const repertoire = Repertoire.fromGames([parsePgn("1. e4 e5 2. Nf3 *")], { color: "white" });
 * const [{ gaps }] = findGaps(repertoire, await MoveStatistics.masters());
 * assert.equal(gaps[0].reply, "c5");
 * ```
 */
export function findGaps(
  repertoire: Repertoire,
  book: Book,
  { depth }: FindGapsOptions = {},
): Coverage[] {
  if (depth !== undefined) requireInteger("the depth", depth, 1, MAX_PLIES);
  return repertoire.roots.filter((root) => isInBook(repertoire, book, root))
    .map((root) => measureCoverage(repertoire, book, root, depth));
}
