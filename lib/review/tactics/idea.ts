// An idea is what a line achieves for the side that starts it. The same idea is told as a slip's
// refutation, as a chance that was missed, or as the purpose of a good move.

import type { Score } from "../../core/types.ts";
import type { EngineLine } from "../../engine/analyser.ts";
import type { Claim, Motif } from "../types.ts";
import type { Ply } from "./plies.ts";
import { listSans } from "./wording.ts";

/** A line to look for ideas in, beside the line that the other choice would have led to. */
export interface Comparison {
  /** Only a mate can be found in a line that has none. */
  readonly plies: readonly Ply[];
  /** The score of `plies`, for the side that starts them. */
  readonly score: Score;
  /** Other good defences to the first ply, each as a line that begins with that ply. */
  readonly sidelines: readonly (readonly Ply[])[];
  /** How the same side would go on if the first ply were answered by a pass. */
  readonly followUp?: EngineLine;
  /** The move before `plies`, if material is to be counted from before it. */
  readonly previous?: Ply;
  /** The other line, from the position of the choice. What it achieves too explains nothing. */
  readonly other: readonly Ply[];
}

export interface Idea {
  readonly motifs: readonly Motif[];
  /** The line as far as the move that matters. */
  readonly plies: readonly Ply[];
  /** The mechanism: `a fork of king and queen`. It or `effect` is always there. */
  readonly means?: string;
  /** The result: `wins the queen`. */
  readonly effect?: string;
  readonly claim?: Claim;
  /** Set if it only prepares a blow, and so cannot itself be called the threat that was ignored. */
  readonly isThreat?: true;
  /** Words for a slip that allows or misses it, where there are better than the usual ones. */
  readonly allowed?: string;
  readonly missed?: string;
}

export type IdeaFinder = (comparison: Comparison) => Idea | undefined;

export function findFirstIdea(
  finders: readonly IdeaFinder[],
  comparison: Comparison,
): Idea | undefined {
  for (const find of finders) {
    const idea = find(comparison);
    if (idea) return idea;
  }
}

/** Writes `Nc7+, a fork of king and rook, which wins the exchange`. */
export function nameIdea({ plies, means, effect }: Idea): string {
  return [listSans(plies), means, effect && `which ${effect}`].filter(Boolean).join(", ");
}

/** Writes `Nc7+, a fork of king and rook, wins the exchange`. */
export function stateIdea(idea: Idea): string {
  const { plies, means, effect } = idea;
  if (!effect) return `there follows ${nameIdea(idea)}`;
  return `${listSans(plies)}${means ? `, ${means},` : ""} ${effect}`;
}
