// Finding stray side lines. A repertoire takes each of the owner's moves as an equal choice, so a
// `1. d4` that was left in a study of 1. e4 would have half of all games.

import { counted, withCommas } from "../core/format.ts";
import { Position } from "../rules/position.ts";
import type { PreparedMove, RepertoireStop } from "./graph.ts";
import { formatContinuation, formatRoute, gameToRoute } from "./occurrences.ts";
import type { Repertoire } from "./repertoire.ts";

/** A choice of the owner's, and how many of the owner's positions are answered from it on. */
interface Choice {
  /** With its number, as in `2. Bc4`. */
  readonly move: string;
  readonly size: number;
}

export interface StrayLine extends Choice {
  /** The moves from the start, of which the stray one is the last. */
  readonly line: string;
  /** The choice that it stands beside. */
  readonly main: Choice;
}

/** A later choice takes few games from the main one. */
const EARLY_PLIES = 8;
/** The main choice has at least this share of the repertoire. */
const MAIN_SHARE = 1 / 3;
/** It is at least so many times as large as a stray one. */
const MAIN_RATIO = 10;
/** A choice with more is a second repertoire, however large the first is. */
const LARGEST_STRAY = 12;

function countAnswers({ color }: Repertoire, from: RepertoireStop): number {
  const reached = new Set([from]);
  // A set's loop also visits what is added meanwhile.
  for (const { moves } of reached) for (const { to } of moves) reached.add(to);
  return [...reached].filter(({ position, moves }) => position.turn === color && moves.length > 0)
    .length;
}

/** Lists those that are nearer the start first. */
export function findStrayLines(repertoire: Repertoire): StrayLine[] {
  const root = repertoire.at(Position.initial());
  if (!root) return [];
  const least = MAIN_SHARE * countAnswers(repertoire, root);
  const strays: StrayLine[] = [];
  for (const { position, line, moves } of repertoire.stops()) {
    const isEarly = line.start.key === root.position.key && line.ply < EARLY_PLIES;
    if (!isEarly || position.turn !== repertoire.color || moves.length < 2) continue;
    const route = gameToRoute(line);
    const measure = ({ san, to }: PreparedMove): Choice => (
      { move: formatContinuation(route, san), size: 1 + countAnswers(repertoire, to) }
    );
    const choices = moves.map(measure);
    const main = choices.reduce((best, choice) => choice.size > best.size ? choice : best);
    if (main.size < least) continue;
    choices.forEach((choice, index) => {
      if (choice.size > Math.min(main.size / MAIN_RATIO, LARGEST_STRAY)) return;
      strays.push({ ...choice, line: formatRoute(route, moves[index].san), main });
    });
  }
  return strays;
}

export function describeStrayLine({ line, size, main }: StrayLine): string {
  return `${line} has only ${counted(size, "move")} of yours, beside ${withCommas(main.size)} ` +
    `for ${main.move}, and yet it is an equal choice in drills and gaps`;
}
