// The detector of pins, to the king or to any dearer piece.

import { findPins, listAttackers, listTargets, threatens, type XRay } from "./attacks.ts";
import { bestCapture, PIECE_VALUES } from "./material.ts";
import type { Tactic } from "./motifs.ts";
import { findCapture, type Ply } from "./plies.ts";

/** The move attacks the pinned piece, which cannot run. It is taken, or the piece behind it is. */
function findCaptureOfPinned(plies: readonly Ply[], index: number, pin: XRay): number | undefined {
  const { after, color, to, check } = plies[index];
  const { front, attacker, back } = pin;
  // After a check it would have no time to run, pinned or not.
  if (front.role === "pawn" || check) return undefined;
  if (!listAttackers(after, front.square, color).some(({ square }) => square === to)) {
    return undefined;
  }
  const [reply, next] = plies.slice(index + 1);
  // The pinned piece may give itself up for the pinner.
  if (reply?.from === front.square && reply.to === attacker.square) {
    const losesMaterial = next?.to === reply.to &&
      PIECE_VALUES[front.role] > PIECE_VALUES[attacker.role];
    return losesMaterial ? index + 2 : undefined;
  }
  if (reply?.from === front.square && next?.to === back.square) return index + 2;
  const capturedAt = findCapture(plies, index, front.square);
  if (capturedAt === undefined) return undefined;
  // A piece that is pinned to its king can run no further than along the line.
  const stays = plies[capturedAt].to === front.square || back.role === "king";
  return stays ? capturedAt : undefined;
}

/** The move goes where only the pinned man could take it with profit. */
function findMovePastPinned(plies: readonly Ply[], index: number, pin: XRay): number | undefined {
  const { after, to, captured, role, check } = plies[index];
  const { attacker, front, back } = pin;
  const mover = listTargets(after, front).find(({ square }) => square === to);
  if (!mover || attacker.square === to || !threatens(after, front, mover)) return undefined;
  // Taking a more valuable piece would have paid without the pin.
  if (captured && PIECE_VALUES[captured] > PIECE_VALUES[role]) return undefined;
  if (back.role === "king") {
    const isBarred = !after.moves(front.square).some((move) => move.to === to);
    return isBarred && !bestCapture(after, to) ? index : undefined;
  }
  const [reply, next] = plies.slice(index + 1);
  if (reply?.to !== to) return captured && !check ? index : undefined;
  return reply.from === front.square && next?.to === back.square ? index + 2 : undefined;
}

/** A man cannot leave the line to a dearer one, and so is lost or fails as a guard. */
export function detectPin(plies: readonly Ply[], index: number): Tactic | undefined {
  const { after, color, to } = plies[index];
  const pins = findPins(after, color)
    .sort((a, b) => Number(b.back.role === "king") - Number(a.back.role === "king"));
  for (const pin of pins) {
    const capturedAt = findCaptureOfPinned(plies, index, pin) ??
      findMovePastPinned(plies, index, pin);
    if (capturedAt === undefined) continue;
    return {
      motif: pin.back.role === "king" ? "pin" : "relative-pin",
      index,
      capturedAt,
      pieces: [pin.front, pin.back],
      usesExistingPin: pin.attacker.square !== to,
    };
  }
}
