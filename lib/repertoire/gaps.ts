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
interface Branch extends BookMove {
  readonly share: number;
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
  return moves.map(({ move, weight, isEstimate }) => (
    { move, weight, isEstimate, share: weight / total }
  ));
}

/** Returns undefined for a reply that has no answer. */
function followBranch(
  repertoire: Repertoire,
  { position }: RepertoireStop,
  { move }: Branch,
): RepertoireStop | undefined {
  const next = repertoire.at(position.play(move));
  const isOwners = position.turn === repertoire.color;
  return next && (isOwners || isAnswered(repertoire, next)) ? next : undefined;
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
  /** A reply needs an answer if one game in so many meets it, even at the end of a line. */
  readonly rarity?: number;
}

/** The largest `rarity`. */
export const MAX_RARITY = 10_000;

/** A cycle keeps a share of its games each time round. A share this small is not followed. */
const NEGLIGIBLE = 1e-12;
/** Under a rarity, games are followed while they are this many times rarer, as move orders add up. */
const RARITY_MARGIN = 10;
/** A cycle with no way out keeps all of its games, so the plies are limited too. */
const MAX_PLIES = 1000;

interface Flow {
  readonly prepared: number[];
  /** The share of the games that come to each stop. */
  readonly reach: Map<RepertoireStop, number>;
  readonly leaks: Map<Branch, { readonly stop: RepertoireStop; readonly share: number }>;
  /** The stops that some games reach by way of an estimate. */
  readonly estimated: Set<RepertoireStop>;
  estimatedFrom?: number;
}

/** Advances a ply at a time, so that lines of any length add up where they meet. */
function traceFlow(
  repertoire: Repertoire,
  book: Book,
  root: RepertoireStop,
  { depth, rarity }: FindGapsOptions,
): Flow {
  const flow: Flow = { prepared: [], reach: new Map(), leaks: new Map(), estimated: new Set() };
  const least = rarity ? 1 / (rarity * RARITY_MARGIN) : NEGLIGIBLE;
  const ends = new Map<Branch, RepertoireStop | undefined>();
  const forks = new Map<RepertoireStop, Branch[]>();
  let current = new Map([[root, 1]]);
  for (let ply = 0; current.size > 0 && ply < (depth ?? MAX_PLIES); ply++) {
    const next = new Map<RepertoireStop, number>();
    for (const [stop, arrived] of current) {
      if (!forks.has(stop)) forks.set(stop, listBranches(repertoire, book, stop));
      flow.reach.set(stop, Math.min(1, (flow.reach.get(stop) ?? 0) + arrived));
      const needsAnswers = stop.moves.length > 0 ||
        ((depth ?? rarity) !== undefined && !hasMovesInSource(repertoire, stop.position));
      for (const branch of forks.get(stop)!) {
        const share = arrived * branch.share;
        if (share < least) continue;
        if (!ends.has(branch)) ends.set(branch, followBranch(repertoire, stop, branch));
        const to = ends.get(branch);
        if (to) {
          next.set(to, (next.get(to) ?? 0) + share);
          if (branch.isEstimate || flow.estimated.has(stop)) flow.estimated.add(to);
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
  root: RepertoireStop,
  { prepared, leaks, estimated, estimatedFrom }: Flow,
  rarity = Infinity,
): Coverage {
  const common = [...leaks].filter(([, { share }]) => share >= 1 / rarity);
  const gaps = common.map(([{ move, isEstimate }, { stop, share }]): Gap => ({
    position: stop.position,
    route: gameToRoute(stop.line),
    reply: stop.position.formatMove(move),
    share,
    wayBack: findWayBack(repertoire, stop.position.play(move)),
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

/** A start's coverage, with the share of its games that come to each stop. */
export interface TracedCoverage {
  readonly coverage: Coverage;
  readonly reach: ReadonlyMap<RepertoireStop, number>;
}

export function traceCoverage(
  repertoire: Repertoire,
  book: Book,
  options: FindGapsOptions,
): TracedCoverage[] {
  const { depth, rarity } = options;
  if (depth !== undefined) requireInteger("the depth", depth, 1, MAX_PLIES);
  if (rarity !== undefined) requireInteger("the rarity", rarity, 1, MAX_RARITY);
  return repertoire.roots.filter((root) => isInBook(repertoire, book, root)).map((root) => {
    const flow = traceFlow(repertoire, book, root, options);
    return { coverage: measureCoverage(repertoire, root, flow, rarity), reach: flow.reach };
  });
}

/**
 * The gaps of a repertoire against an opponent who plays by a book's weights, for each of its
 * starts at which the book has that opponent's first move. A reply that transposes to an answered
 * position is no gap and, without a depth or a rarity, neither is one at the end of a line.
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
  options: FindGapsOptions = {},
): Coverage[] {
  return traceCoverage(repertoire, book, options).map(({ coverage }) => coverage);
}
