// What one line shows for the side that starts it.

import type { Move } from "../../core/types.ts";
import type { Position } from "../../rules/position.ts";
import type { Motif } from "../verdict.ts";
import { discoveredAttack, fork, hangingPiece } from "./attacks.ts";
import { VALUES } from "./exchange.ts";
import { gainIn, type Haul, haulOf } from "./haul.ts";
import { pin, skewer } from "./lineups.ts";
import { matesIn } from "./mate.ts";
import { isForcing, type Ply, replay } from "./plies.ts";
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
  return index <= LONGEST_LEAD_IN && leadIn.every(isForcing);
}

/** What a tactic itself brings in, once the exchange on the square where it is cashed is over. */
function yieldOf({ index, cashed }: Tactic, plies: readonly Ply[], gain: Haul): number {
  const [start, cash] = [index, cashed].map((at) => gain.plies.indexOf(plies[at]));
  if (cash < 0) return 0;
  const over = gain.plies.findIndex(({ to }, at) => at > cash && to !== plies[cashed].to);
  const whole = gain.plies.slice(start, over < 0 ? undefined : over);
  const own = [...new Set([plies[index], plies[cashed]])];
  return Math.min(...[whole, own].map((part) => haulOf(part, plies[0].color).net));
}

/** A piece that was paid for, before or after it fell, was traded and not left hanging. */
function isTrade({ motif, pieces }: Tactic, gain: Haul, previous?: Ply): boolean {
  if (motif !== "hanging-piece") return false;
  const tookPiece = previous?.captured !== undefined && previous.captured !== "pawn";
  return tookPiece || gain.net < VALUES[pieces[0].role] - VALUES.pawn;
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
    .filter((tactic) => isForced(plies, tactic) && !isTrade(tactic, gain, previous))
    // What brings in less than half of the gain does not explain it.
    .filter((tactic) => 2 * yieldOf(tactic, plies, gain) >= gain.net)
    .sort((a, b) => yieldOf(b, plies, gain) - yieldOf(a, plies, gain));
  const motifs = new Set<Motif>([...tactics.map(({ motif }) => motif), "material"]);
  return { motifs: [...motifs], tactics, gain, plies };
}
