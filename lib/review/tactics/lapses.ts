// The errors that show in the choice between two moves, though neither line has an idea to name.

import type { Reason } from "../types.ts";
import { findDelay, findWrongCapture } from "./cause.ts";
import type { Comparisons } from "./compare.ts";
import { findKingWalk } from "./king.ts";
import { isForcing, type Ply } from "./plies.ts";

/** Both lines from the position of the choice. */
interface Choice {
  readonly played: readonly Ply[];
  readonly better: readonly Ply[];
  readonly previous?: Ply;
}

/** The better line forces a reply first, and makes the slip's capture after that. */
function findHastyCapture(
  { played: [slip], better: [first, , third] }: Choice,
): Reason | undefined {
  if (!slip.captured || !isForcing(first) || first.to === slip.to || third?.to !== slip.to) {
    return undefined;
  }
  const move = `${first.check ? "check" : "capture"} ${first.san}`;
  const text = `takes at once, and misses the in-between ${move}`;
  return { kind: "missed", motifs: ["in-between-move"], text };
}

function findWrongRecapture({ played, better, previous }: Choice): Reason | undefined {
  const cause = findWrongCapture(played[0], better[0], previous);
  const instead = `${better[0].san} is the way to take`;
  return cause && { kind: "allowed", motifs: ["wrong-recapture"], text: cause.text, instead };
}

function findIdleCheck({ played }: Choice): Reason | undefined {
  const cause = findDelay(played);
  return cause && { kind: "allowed", motifs: ["ignored-threat"], text: cause.text };
}

function findAbandonedCastling({ played: [slip], better }: Choice): Reason | undefined {
  if (!findKingWalk([slip], slip.color) || findKingWalk(better, slip.color)) return undefined;
  const text = "gives up castling while the enemy queen is on the board";
  return { kind: "allowed", motifs: ["king-safety"], text };
}

/** The better move castles. After the slip the king is checked, or a rook faces it, before it can. */
function findDelayedCastling({ played, better: [first] }: Choice): Reason | undefined {
  if (!first.castles) return undefined;
  const harassment = played.find(({ color, castles, check, role, to, after }) =>
    color === first.color
      ? castles
      : check || (role === "rook" && to[0] === after.king(first.color)[0])
  );
  if (!harassment || harassment.castles) return undefined;
  const text = `leaves the king in the centre, where ${harassment.san} gets at it`;
  return {
    kind: "allowed",
    motifs: ["king-safety"],
    text,
    instead: `${first.san} takes it to safety`,
  };
}

/** `previous` is the opponent's move before the slip. */
export function findLapse({ allowed, missed }: Comparisons, previous?: Ply): Reason | undefined {
  const choice = { played: missed.other, better: allowed.other, previous };
  return findIdleCheck(choice) ?? findHastyCapture(choice) ?? findWrongRecapture(choice) ??
    findAbandonedCastling(choice) ??
    findDelayedCastling(choice);
}
