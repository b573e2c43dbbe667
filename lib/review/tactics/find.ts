// Finding the tactics that a line shows for the side that starts it.

import type { Motif } from "../types.ts";
import { detectDeflection, detectRemovedDefender } from "./defenders.ts";
import { countMaterial, findLastingGain, type MaterialGain, PIECE_VALUES } from "./material.ts";
import {
  detectDiscoveredAttack,
  detectFork,
  detectHangingPiece,
  detectMates,
  type Detector,
  detectPromotion,
  detectSkewer,
  detectTrappedPiece,
  type Tactic,
} from "./motifs.ts";
import { detectPin } from "./pins.ts";
import { isForcing, type Ply } from "./plies.ts";

/** What a line proves. */
export interface LineTactics {
  /**
   * The most telling motif comes first. There are none if the line neither mates nor wins material.
   */
  readonly motifs: readonly Motif[];
  /** The tactics behind those motifs, in the same order. */
  readonly tactics: readonly Tactic[];
  /** The material won, if the line does not mate. */
  readonly gain?: MaterialGain;
}

const DETECTORS: readonly Detector[] = [
  detectHangingPiece,
  detectDiscoveredAttack,
  detectFork,
  detectSkewer,
  detectPin,
  detectTrappedPiece,
  detectRemovedDefender,
  detectDeflection,
  detectPromotion,
];

/** A player can be asked to see a tactic that comes after this many plies, if they are forcing. */
const MAX_LEAD_IN = 4;

function isForced(plies: readonly Ply[], { motif, index }: Tactic): boolean {
  if (motif === "promotion") return true;
  const leadIn = plies.slice(0, index).filter(({ color }) => color === plies[0].color);
  return index <= MAX_LEAD_IN && leadIn.every(isForcing);
}

/** Measures what a tactic itself wins, once the exchange on the square of its capture is over. */
function measureTacticGain(
  { index, capturedAt }: Tactic,
  plies: readonly Ply[],
  gain: MaterialGain,
): number {
  const [start, capture] = [index, capturedAt].map((at) => gain.plies.indexOf(plies[at]));
  if (capture < 0) return 0;
  const over = gain.plies.findIndex(({ to }, at) => at > capture && to !== plies[capturedAt].to);
  const whole = gain.plies.slice(start, over < 0 ? undefined : over);
  const own = [...new Set([plies[index], plies[capturedAt]])];
  return Math.min(...[whole, own].map((part) => countMaterial(part, plies[0].color).net));
}

/** A pin may only make a square safe, for a move that wins by other means. */
function isPreparation({ motif, index, capturedAt }: Tactic, plies: readonly Ply[]): boolean {
  return motif === "pin" && index === capturedAt && plies.length > index + 1;
}

/** A piece that was paid for, before or after it fell, was traded and not left hanging. */
function isTrade({ motif, pieces }: Tactic, plies: readonly Ply[], previous?: Ply): boolean {
  if (motif !== "hanging-piece") return false;
  const [{ role, square }] = pieces;
  const paid = previous?.to === square && previous.captured ? PIECE_VALUES[previous.captured] : 0;
  const { net } = countMaterial(plies.slice(0, 3), plies[0].color);
  return paid >= PIECE_VALUES[role] || net < PIECE_VALUES[role] - PIECE_VALUES.pawn;
}

function detectTactics(
  plies: readonly Ply[],
  detectors: readonly Detector[],
  previous?: Ply,
): Tactic[] {
  return plies
    .flatMap(({ color }, index) =>
      color === plies[0].color ? detectors.flatMap((detect) => detect(plies, index) ?? []) : []
    )
    .filter((tactic) => isForced(plies, tactic) && !isTrade(tactic, plies, previous));
}

export const listMotifs = (tactics: readonly Tactic[]): Motif[] => [
  ...new Set(tactics.map(({ motif }) => motif)),
];

/**
 * Given `previous`, the move before the line, material is counted from before that move, so that a
 * recapture wins nothing.
 */
export function findTactics(plies: readonly Ply[], previous?: Ply): LineTactics {
  const mates = detectMates(plies);
  if (mates.length > 0) {
    const tactics = detectTactics(plies, [detectHangingPiece, detectPin], previous)
      .filter(({ motif }) => motif !== "relative-pin");
    return { motifs: [...mates, ...listMotifs(tactics)], tactics };
  }
  const gain = plies[0] && findLastingGain(previous ? [previous, ...plies] : plies, plies[0].color);
  if (!gain) return { motifs: [], tactics: [] };
  const tactics = detectTactics(plies, DETECTORS, previous)
    // What brings in less than half of the gain does not explain it, unless it makes the rest possible.
    .filter((tactic) =>
      isPreparation(tactic, plies) || 2 * measureTacticGain(tactic, plies, gain) >= gain.net
    )
    .sort((a, b) => measureTacticGain(b, plies, gain) - measureTacticGain(a, plies, gain));
  return { motifs: [...listMotifs(tactics), "material"], tactics, gain };
}
