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

/** The move attacks the pinned piece, which cannot run, and is taken. */
function fallsToPin(plies: readonly Ply[], index: number, pin: Lineup): number | undefined {
  const { after, color, to, check } = plies[index];
  const { front, attacker } = pin;
  // After a check it would have no time to run, pinned or not.
  if (front.role === "pawn" || check) return undefined;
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

/** The move takes something that only the pinned piece guards. */
function guardsInVain(plies: readonly Ply[], index: number, pin: Lineup): number | undefined {
  const { after, to, captured, role } = plies[index];
  const guards = Bitboard.attackers(after, to, pin.front.color);
  if (!captured || pin.attacker.square === to || !guards.has(pin.front.square)) return undefined;
  if (after.moves().some((move) => move.to === to)) return undefined;
  // Taking a dearer piece would have paid without the pin.
  return VALUES[captured] <= VALUES[role] ? index : undefined;
}

/** A piece cannot leave the line to its king, and so is lost or fails as a guard. */
export function pin(plies: readonly Ply[], index: number): Tactic | undefined {
  const { after, color, to } = plies[index];
  for (const lineup of lineupsOf(after, color).filter(({ back }) => back.role === "king")) {
    const cashed = fallsToPin(plies, index, lineup) ?? guardsInVain(plies, index, lineup);
    if (cashed === undefined) continue;
    const standing = lineup.attacker.square !== to;
    return { motif: "pin", index, cashed, pieces: [lineup.front, lineup.back], standing };
  }
}
