// Finding the tactics that a line shows for the side that starts it.

import type { Move } from "../../core/types.ts";
import type { Position } from "../../rules/position.ts";
import type { Motif } from "../types.ts";
import { countMaterial, findLastingGain, type MaterialGain, PIECE_VALUES } from "./material.ts";
import {
  detectDiscoveredAttack,
  detectFork,
  detectHangingPiece,
  detectMates,
  type Detector,
  detectPin,
  detectPromotion,
  detectSkewer,
  type Tactic,
} from "./motifs.ts";
import { isForcing, type Ply, replayLine } from "./plies.ts";

/** What a line proves. */
export interface LineTactics {
  /**
   * The most telling motif comes first. There are none if the line neither mates nor wins material.
   */
  readonly motifs: readonly Motif[];
  /** The tactics behind those motifs that win material, in the same order. */
  readonly tactics: readonly Tactic[];
  /** The material won, if the line does not mate. */
  readonly gain?: MaterialGain;
  readonly plies: readonly Ply[];
}

const DETECTORS: readonly Detector[] = [
  detectHangingPiece,
  detectDiscoveredAttack,
  detectFork,
  detectSkewer,
  detectPin,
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

/** A piece that was paid for, before or after it fell, was traded and not left hanging. */
function isTrade({ motif, pieces }: Tactic, gain: MaterialGain, previous?: Ply): boolean {
  if (motif !== "hanging-piece") return false;
  const tookPiece = previous?.captured !== undefined && previous.captured !== "pawn";
  return tookPiece || gain.net < PIECE_VALUES[pieces[0].role] - PIECE_VALUES.pawn;
}

/**
 * Given `previous`, the move that led to `position`, material is counted from before that move, so
 * that a recapture wins nothing.
 */
export function findTactics(
  position: Position,
  moves: readonly Move[],
  previous?: Ply,
): LineTactics {
  const plies = replayLine(position, moves);
  const mates = detectMates(plies);
  if (mates.length > 0 || plies.length === 0) return { motifs: mates, tactics: [], plies };
  const gain = findLastingGain(previous ? [previous, ...plies] : plies, position.turn);
  if (!gain) return { motifs: [], tactics: [], plies };
  const tactics = plies
    .flatMap(({ color }, index) =>
      color === position.turn ? DETECTORS.flatMap((detect) => detect(plies, index) ?? []) : []
    )
    .filter((tactic) => isForced(plies, tactic) && !isTrade(tactic, gain, previous))
    // What brings in less than half of the gain does not explain it.
    .filter((tactic) => 2 * measureTacticGain(tactic, plies, gain) >= gain.net)
    .sort((a, b) => measureTacticGain(b, plies, gain) - measureTacticGain(a, plies, gain));
  const motifs = new Set<Motif>([...tactics.map(({ motif }) => motif), "material"]);
  return { motifs: [...motifs], tactics, gain, plies };
}
