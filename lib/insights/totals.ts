// Adding digests up. A player's figures and those of the peers' table both come from here.

import { type Color, opponentOf } from "../core/types.ts";
import { PHASES } from "../review/phases.ts";
import type { Phase } from "../review/types.ts";
import type { GameDigest, MistakeKey, Play } from "./digest.ts";

/** One side of a game that has a digest. */
export interface DigestedSide {
  readonly color: Color;
  /** What the side scored: 1, ½ or 0. An unfinished game has none. */
  readonly points?: number;
  readonly digest: GameDigest;
}

/** Of so many finished games with a won or a lost position, so many were converted or saved. */
export interface Attempts {
  readonly games: number;
  readonly successes: number;
}

export interface PlayTotals {
  readonly games: number;
  readonly overall: Play;
  readonly phases: Readonly<Record<Phase, Play>>;
  readonly won: Attempts;
  readonly lost: Attempts;
}

export interface KindTotals {
  /** The games in which an engine looked for reasons, and all their mistakes. */
  readonly games: number;
  readonly mistakes: number;
  readonly kinds: Readonly<Partial<Record<MistakeKey, number>>>;
}

/** Accuracies are weighted by their moves, as they are in the summary of `annotate`. */
export function sumPlay(parts: readonly (Play | undefined)[]): Play {
  let [moves, mistakes, weighted] = [0, 0, 0];
  for (const part of parts) {
    if (!part) continue;
    moves += part.moves;
    mistakes += part.mistakes;
    weighted += part.accuracy * part.moves;
  }
  return { moves, mistakes, accuracy: Math.round(10 * weighted / moves) / 10 || 0 };
}

export const hadWonPosition = ({ digest, color, points }: DigestedSide): boolean =>
  points !== undefined && digest[color]?.lastWon !== undefined;

export const hadLostPosition = ({ digest, color, points }: DigestedSide): boolean =>
  points !== undefined && digest[opponentOf(color)]?.lastWon !== undefined;

export function totalPlay(sides: readonly DigestedSide[]): PlayTotals {
  const own = sides.map(({ digest, color }) => digest[color]);
  const phases = PHASES.map((phase) => [phase, sumPlay(own.map((side) => side?.phases[phase]))]);
  const [won, lost] = [sides.filter(hadWonPosition), sides.filter(hadLostPosition)];
  return {
    games: sides.length,
    overall: sumPlay(own.map((side) => side?.overall)),
    phases: Object.fromEntries(phases),
    won: { games: won.length, successes: won.filter(({ points }) => points === 1).length },
    lost: { games: lost.length, successes: lost.filter(({ points }) => points !== 0).length },
  };
}

export function totalKinds(sides: readonly DigestedSide[]): KindTotals {
  const explained = sides.filter(({ digest }) => digest.isExplained);
  const mistakes = explained.flatMap(({ digest, color }) => digest[color]?.mistakes ?? []);
  const kinds: Partial<Record<MistakeKey, number>> = {};
  for (const { kind } of mistakes) if (kind) kinds[kind] = (kinds[kind] ?? 0) + 1;
  return { games: explained.length, mistakes: mistakes.length, kinds };
}
