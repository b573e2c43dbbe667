// What one line shows for the side that starts it.

import type { Move } from "../../core/types.ts";
import type { Position } from "../../rules/position.ts";
import type { Motif } from "../verdict.ts";
import { discoveredAttack, fork, hangingPiece } from "./attacks.ts";
import { VALUES } from "./exchange.ts";
import { gainIn, type Haul, haulOf } from "./haul.ts";
import { pin, skewer } from "./lineups.ts";
import { matesIn } from "./mate.ts";
import { changesMaterial, type Ply, replay } from "./plies.ts";
import { promotion } from "./promotion.ts";
import type { Detector, Tactic } from "./tactic.ts";

/** What a line proves. */
export interface Finding {
  /** The most telling first. None if the line neither mates nor wins material. */
  readonly motifs: readonly Motif[];
  /** Those of the motifs that win material, in the same order. */
  readonly tactics: readonly Tactic[];
  /** The material won, if the line does not mate. */
  readonly gain?: Haul;
  readonly plies: readonly Ply[];
}

const DETECTORS: readonly Detector[] = [
  hangingPiece,
  discoveredAttack,
  fork,
  skewer,
  pin,
  promotion,
];

/** A player can be asked to see a tactic that comes after this many plies, if they are forcing. */
const LONGEST_LEAD_IN = 4;

function isForced(plies: readonly Ply[], { motif, index }: Tactic): boolean {
  if (motif === "promotion") return true;
  const leadIn = plies.slice(0, index).filter(({ color }) => color === plies[0].color);
  return index <= LONGEST_LEAD_IN && leadIn.every((ply) => ply.check || changesMaterial(ply));
}

/** A tactic explains a gain only if it comes before it, and brings in at least half of it. */
function explains(tactic: Tactic, plies: readonly Ply[], gain: Haul): boolean {
  const { color } = plies[0];
  const start = gain.plies.indexOf(plies[0]);
  if (!gain.plies.includes(plies[tactic.cashed])) return false;
  const spoils = haulOf([...new Set([plies[tactic.index], plies[tactic.cashed]])], color).net;
  const onward = haulOf(gain.plies.slice(start + tactic.index), color).net;
  // A piece that is paid for at once was traded, not left hanging.
  const isFree = tactic.motif !== "hanging-piece" || gain.net >= spoils - 2 * VALUES.pawn;
  return isFree && 2 * Math.min(spoils, onward) >= gain.net;
}

/**
 * The motifs that a line cashes in. Given the move that led to `position`, material is counted from
 * before it, so that a recapture wins nothing.
 */
export function findTactics(position: Position, moves: readonly Move[], previous?: Ply): Finding {
  const plies = replay(position, moves);
  const mates = matesIn(plies);
  if (mates.length > 0 || plies.length === 0) return { motifs: mates, tactics: [], plies };
  const gain = gainIn(previous ? [previous, ...plies] : plies, position.turn);
  if (!gain) return { motifs: [], tactics: [], plies };
  const tactics = plies
    .flatMap(({ color }, index) =>
      color === position.turn ? DETECTORS.flatMap((detect) => detect(plies, index) ?? []) : []
    )
    .filter((tactic) => isForced(plies, tactic) && explains(tactic, plies, gain));
  const motifs = new Set<Motif>([...tactics.map(({ motif }) => motif), "material"]);
  return { motifs: [...motifs], tactics, gain, plies };
}
