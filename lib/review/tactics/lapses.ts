// The errors that show in the choice between two moves, though neither line has an idea to name.

import type { Reason } from "../types.ts";
import { listPiecesOn, listTargets, movedPiece } from "./attacks.ts";
import { findDelay, findWrongCapture } from "./cause.ts";
import type { Comparisons } from "./compare.ts";
import { findKingWalk } from "./king.ts";
import { bestCapture, materialLead, measureRisk, PIECE_VALUES } from "./material.ts";
import { isForcing, isSameMove, listOwnPlies, type Ply } from "./plies.ts";
import { isFalling } from "./pressure.ts";
import { describeDefence } from "./purpose.ts";
import { ranksAdvanced } from "./squares.ts";
import { holdsOpenFile } from "./strategy.ts";
import { MAX_TOLD_PLIES } from "./wins.ts";
import { listSans, namePiece } from "./wording.ts";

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

/** A piece is attacked already. The better move saves it, and after the slip it falls. */
function findStrandedPiece({ played, better: [first] }: Choice): Reason | undefined {
  const [slip, ...refutation] = played;
  const [piece] = listPiecesOn(slip.before, [first.from]);
  if (piece.role === "pawn" || slip.from === first.from || slip.before.isCheck()) return undefined;
  if (!bestCapture(slip.before.pass(), first.from) || measureRisk(first) > 0) return undefined;
  if (!isFalling(refutation, first.from)) return undefined;
  return {
    kind: "allowed",
    motifs: ["ignored-threat"],
    text: `leaves ${namePiece(piece)} under attack`,
    instead: `${first.san} moves it away`,
  };
}

/** The best that the slip's piece can do next is to go back, within so many moves. */
const RETURN_MOVES = 2;

function findLostTime({ played }: Choice): Reason | undefined {
  const [slip, ...later] = listOwnPlies(played).slice(0, RETURN_MOVES + 1);
  const next = later.find(({ from, role }) => from === slip.to && role === slip.role);
  if (next?.to !== slip.from || isForcing(slip) || isForcing(next)) return undefined;
  const lead = listSans(played.slice(1, played.indexOf(next)));
  const text = `loses time: after ${lead} the ${slip.role} does best to go back to ${slip.from}`;
  return { kind: "allowed", motifs: ["tempo"], text };
}

/** Says what an even trade does for the side that takes back. */
function describeConcession(slip: Ply, reply: Ply): string | undefined {
  if (slip.role === "pawn") {
    return "cdef".includes(slip.to[0]) ? "gives up the tension in the centre" : undefined;
  }
  if (materialLead(slip.before, slip.color) < 0) return "trades pieces while behind in material";
  if (slip.role === "rook" && reply.role === "rook" && holdsOpenFile(reply)) {
    return `trades rooks, and gives up the ${reply.to[0]}-file`;
  }
  const develops = PIECE_VALUES[reply.role] === PIECE_VALUES.knight &&
    ranksAdvanced(reply.from, reply.color) === 0;
  return develops ? `trades, and helps the ${reply.role} on ${reply.from} into play` : undefined;
}

/** The slip begins an even trade that the better line does without. */
function findNeedlessTrade({ played, better, previous }: Choice): Reason | undefined {
  const [slip, reply] = played;
  const isRecapture = previous?.captured && previous.to === slip.to;
  const isEven = slip.captured && PIECE_VALUES[slip.captured] === PIECE_VALUES[slip.role];
  if (!isEven || isRecapture || reply.to !== slip.to || played[2]?.to === slip.to) return undefined;
  if (better.slice(0, MAX_TOLD_PLIES).some((ply) => isSameMove(slip, ply))) return undefined;
  const text = describeConcession(slip, reply);
  return text ? { kind: "allowed", motifs: ["trade"], text } : undefined;
}

const isRimward = ({ role, to }: Ply): boolean => role === "knight" && "ah".includes(to[0]);

/** A knight goes to the edge of the board, where it attacks nothing, and is there for no trade. */
function findRimKnight({ played, better: [first] }: Choice): Reason | undefined {
  const [slip, , next] = played;
  const isIdle = !isForcing(slip) && listTargets(slip.after, movedPiece(slip)).length === 0;
  if (!isRimward(slip) || isRimward(first) || !isIdle || next?.from === slip.to) return undefined;
  return { kind: "allowed", motifs: ["tempo"], text: "puts the knight out of play, on the rim" };
}

/** A side's own half of the board ends so many ranks from its home rank. */
const MIDDLE_RANK = 3;

/** The refutation steps into the mover's half, on a square that the better move makes unsafe. */
function findLostSquare({ played: [, reply], better }: Choice): Reason | undefined {
  const isEntry = !reply.captured && ranksAdvanced(reply.to, reply.color) > MIDDLE_RANK;
  const defence = isEntry && describeDefence(better, reply);
  if (!defence || better[0].captured) return undefined;
  const text = `lets the ${reply.role} in on ${reply.to}`;
  return { kind: "allowed", motifs: ["invasion"], text, instead: `${better[0].san} ${defence}` };
}

type LapseFinder = (choice: Choice) => Reason | undefined;

export const PLAIN_LAPSES: readonly LapseFinder[] = [
  findIdleCheck,
  findHastyCapture,
  findWrongRecapture,
  findAbandonedCastling,
  findDelayedCastling,
];
/** This costs a piece, so the scores must bear it out. */
export const COSTLY_LAPSES: readonly LapseFinder[] = [findStrandedPiece];
/** These cost no material, so they explain only a slip whose lines are quiet. */
export const QUIET_LAPSES: readonly LapseFinder[] = [
  findLostTime,
  findLostSquare,
  findNeedlessTrade,
  findRimKnight,
];

/** `previous` is the opponent's move before the slip. */
export function findLapse(
  { allowed, missed }: Comparisons,
  finders: readonly LapseFinder[],
  previous?: Ply,
): Reason | undefined {
  const choice = { played: missed.other, better: allowed.other, previous };
  return finders.map((find) => find(choice)).find(Boolean);
}
