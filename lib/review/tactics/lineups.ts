// Tactics against two pieces on one line: a pin, a skewer.

import { Bitboard } from "../../rules/bitboard.ts";
import { VALUES } from "./exchange.ts";
import { type Lineup, lineupsOf } from "./geometry.ts";
import { captureAfter, type Ply } from "./plies.ts";
import type { Tactic } from "./tactic.ts";

/** The dearer piece steps out of the attack, and the one behind it is taken. */
export function skewer(plies: readonly Ply[], index: number): Tactic | undefined {
  const [ply, reply, next] = plies.slice(index);
  if (!next?.captured || next.from !== ply.to) return undefined;
  const found = lineupsOf(ply.after, ply.color).find(({ attacker, front, back }) =>
    attacker.square === ply.to && reply.from === front.square && next.to === back.square &&
    back.role !== "pawn" && VALUES[front.role] > VALUES[back.role]
  );
  return found && { motif: "skewer", index, cashed: index + 2, pieces: [found.front, found.back] };
}

function isPin({ attacker, front, back }: Lineup): boolean {
  const dearest = Math.max(VALUES[attacker.role], VALUES[front.role]);
  return back.role === "king" && VALUES[back.role] > dearest;
}

/** The move attacks the pinned piece, which cannot run, and is taken. */
function fallsToPin(plies: readonly Ply[], index: number, pin: Lineup): number | undefined {
  const { after, color, to } = plies[index];
  const { front, attacker } = pin;
  if (front.role === "pawn") return undefined;
  if (!Bitboard.attackers(after, front.square, color).has(to)) return undefined;
  const [reply, next] = plies.slice(index + 1);
  // It may sell itself for the pinner.
  if (reply?.from === front.square && reply.to === attacker.square) {
    const dearly = next?.to === reply.to && VALUES[front.role] > VALUES[attacker.role];
    return dearly ? index + 2 : undefined;
  }
  const cashed = captureAfter(plies, index, front.square);
  return cashed !== undefined && plies[cashed].to === front.square ? cashed : undefined;
}

/** The move takes something that only the pinned piece guards, or forks from a square like that. */
function guardsInVain(plies: readonly Ply[], index: number, pin: Lineup): number | undefined {
  const { after, to, captured, role } = plies[index];
  const { front, attacker } = pin;
  const guards = Bitboard.attackers(after, to, front.color);
  if (attacker.square === to || !guards.has(front.square)) return undefined;
  if (after.moves().some((move) => move.to === to)) return undefined;
  // An even trade would have needed no pin.
  if (captured) return VALUES[captured] < VALUES[role] || guards.size === 1 ? index : undefined;
  return plies[index + 2]?.from === to && plies[index + 2].captured ? index + 2 : undefined;
}

/** A piece cannot leave the line to its king, and so is lost or fails as a guard. */
export function pin(plies: readonly Ply[], index: number): Tactic | undefined {
  const { after, color, to } = plies[index];
  for (const lineup of lineupsOf(after, color).filter(isPin)) {
    const cashed = fallsToPin(plies, index, lineup) ?? guardsInVain(plies, index, lineup);
    if (cashed === undefined) continue;
    const standing = lineup.attacker.square !== to;
    return { motif: "pin", index, cashed, pieces: [lineup.front, lineup.back], standing };
  }
}
