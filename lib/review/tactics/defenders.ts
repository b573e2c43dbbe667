// The detectors of a defender that is taken or drawn away, so that what it guarded falls.

import { listAttackers, listPiecesOn } from "./attacks.ts";
import { PIECE_VALUES } from "./material.ts";
import type { Tactic } from "./motifs.ts";
import type { PlacedPiece, Ply } from "./plies.ts";

/** A man that falls two plies later, though it was guarded before the ply at `index`. */
interface Ward {
  readonly ward: PlacedPiece;
  /** Those that guarded it then. */
  readonly guards: readonly PlacedPiece[];
}

function findFallenWard(plies: readonly Ply[], index: number): Ward | undefined {
  const [ply, reply, next] = plies.slice(index);
  if (!next?.captured || next.to === reply.to || next.to === ply.to) return undefined;
  // A dearer piece is worth taking whether it is guarded or not.
  if (PIECE_VALUES[next.captured] > PIECE_VALUES[next.role]) return undefined;
  const [ward] = listPiecesOn(ply.before, [next.to]);
  if (!ward || next.after.moves().some(({ to }) => to === next.to)) return undefined;
  return { ward, guards: listAttackers(ply.before, ward.square, ward.color) };
}

/** The move takes a defender, and another piece takes what it guarded. */
export function detectRemovedDefender(plies: readonly Ply[], index: number): Tactic | undefined {
  const [ply, reply, next] = plies.slice(index);
  const { ward, guards } = findFallenWard(plies, index) ?? {};
  const guard = guards?.find(({ square }) => square === ply.to);
  if (!ward || !guard || next.from === ply.to || reply.to !== ply.to) return undefined;
  return { motif: "removed-defender", index, capturedAt: index + 2, pieces: [guard, ward] };
}

/**
 * A defender has to recapture or to meet a check, and leaves what it guarded. If a plain exchange is
 * enough for that, it was overloaded.
 */
export function detectDeflection(plies: readonly Ply[], index: number): Tactic | undefined {
  const [ply, reply] = plies.slice(index);
  const { ward, guards } = findFallenWard(plies, index) ?? {};
  const guard = guards?.find(({ square }) => square === reply.from);
  if (!ward || !guard || !(ply.check || reply.to === ply.to)) return undefined;
  const isExchange = ply.captured && PIECE_VALUES[ply.captured] >= PIECE_VALUES[ply.role];
  const motif = isExchange ? "overloaded-defender" : "deflection";
  return { motif, index, capturedAt: index + 2, pieces: [guard, ward] };
}
