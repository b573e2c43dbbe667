// Tactics of plain attack: a hanging piece, a fork, a discovered attack.

import { opponentOf } from "../../core/types.ts";
import { Bitboard } from "../../rules/bitboard.ts";
import { VALUES } from "./exchange.ts";
import { attackedBy, hiddenBehind, placedOn, threatens } from "./geometry.ts";
import { captureAfter, follow, type Placed, type Ply } from "./plies.ts";
import type { Tactic } from "./tactic.ts";

function moved({ color, role, promotion, to }: Ply): Placed {
  return { color, role: promotion ?? role, square: to };
}

/** The index of the ply at which `attacker`, from where it stands, takes `target` where it stands. */
function strike(
  plies: readonly Ply[],
  index: number,
  attacker: Placed,
  target: Placed,
): number | undefined {
  const cashed = captureAfter(plies, index, target.square);
  if (cashed === undefined) return undefined;
  const from = follow(attacker.square, plies.slice(index + 1, cashed));
  return plies[cashed].from === from && plies[cashed].to === target.square ? cashed : undefined;
}

/** The line starts by taking a piece that nothing guards. */
export function hangingPiece(plies: readonly Ply[], index: number): Tactic | undefined {
  const { captured, color, to, after } = plies[index];
  if (index > 0 || !captured || captured === "pawn") return undefined;
  const owner = opponentOf(color);
  if (after.isAttacked(to, owner)) return undefined;
  const pieces = [{ color: owner, role: captured, square: to }];
  return { motif: "hanging-piece", index, cashed: index, pieces };
}

/** The moved piece threatens two pieces at once, and goes on to take one. */
export function fork(plies: readonly Ply[], index: number): Tactic | undefined {
  const ply = plies[index];
  if (ply.castles) return undefined;
  const forker = moved(ply);
  const targets = attackedBy(ply.after, forker)
    .filter((target) => target.role !== "pawn" && threatens(ply.after, forker, target));
  if (targets.length < 2) return undefined;
  for (const victim of targets) {
    const cashed = strike(plies, index, forker, victim);
    if (cashed === undefined) continue;
    const other = targets.find((target) => target !== victim)!;
    const pieces = targets.filter((target) => target === victim || target === other);
    return { motif: "fork", index, cashed, pieces };
  }
}

/** The move opens a line. Its target falls, or is the king, and the moved piece makes off with one. */
export function discoveredAttack(plies: readonly Ply[], index: number): Tactic | undefined {
  const ply = plies[index];
  if (ply.castles) return undefined;
  const { before, after, color, from } = ply;
  for (const attacker of placedOn(before, Bitboard.attackers(before, from, color))) {
    const target = hiddenBehind(before, attacker, from);
    if (!target || target.role === "pawn") continue;
    if (!attackedBy(after, attacker).some(({ square }) => square === target.square)) continue;
    const cashed = target.role === "king"
      ? spoilsOfCheck(plies, index)
      : strike(plies, index, attacker, target);
    if (cashed !== undefined) {
      return { motif: "discovered-attack", index, cashed, pieces: [target] };
    }
  }
}

function spoilsOfCheck(plies: readonly Ply[], index: number): number | undefined {
  const [{ to, captured }, , next] = plies.slice(index);
  const takesNext = next?.from === to && next.captured;
  if (takesNext && (!captured || VALUES[takesNext] > VALUES[captured])) return index + 2;
  return captured ? index : undefined;
}
