// Counting the material that a line wins. An engine's line cannot be taken at its word: it may stop
// in the middle of an exchange, and near its end, where the search was shallow, the defender may
// give things away. So a gain counts only if it comes soon and lasts.

import { type Color, type Move, opponentOf, type Role, type Square } from "../../core/types.ts";
import { kernel } from "../../kernel/wasm.ts";
import { loadBoard, type Position, requireLegalMove } from "../../rules/position.ts";
import { changesMaterial, isForcing, makePly, type Ply } from "./plies.ts";

/** The values are in pawns, as players count them. */
export const PIECE_VALUES: Readonly<Record<Role, number>> = {
  pawn: 1,
  knight: 3,
  bishop: 3,
  rook: 5,
  queen: 9,
  king: Infinity,
};

/** Returns how many pawns' worth of material a side is ahead. */
export function materialLead(position: Position, side: Color): number {
  return kernel.materialLead(loadBoard(position)) * (position.turn === side ? 1 : -1);
}

function winsMaterial(position: Position, move: Move): boolean {
  if (move.promotion) return move.promotion === "queen";
  const board = loadBoard(position);
  return kernel.seeGe(board, requireLegalMove(board, move), 1) === 1;
}

/**
 * Finds the promotion or winning capture that takes the most with the least, on `square` if given.
 */
export function bestCapture(position: Position, square?: Square): Ply | undefined {
  const taken = ({ captured, promotion }: Ply): number =>
    (captured ? PIECE_VALUES[captured] : 0) + (promotion ? PIECE_VALUES[promotion] : 0);
  return position.moves()
    .filter((move) => (square ?? move.to) === move.to && winsMaterial(position, move))
    .map((move) => makePly(position, move))
    .filter(changesMaterial)
    .sort((a, b) => taken(b) - taken(a) || PIECE_VALUES[a.role] - PIECE_VALUES[b.role])[0];
}

/** Plays the captures on one square for as long as they pay. */
export function playOutExchange(first: Ply | undefined): Ply[] {
  return first ? [first, ...playOutExchange(bestCapture(first.after, first.to))] : [];
}

/** What one side wins and loses in the first plies of a line. */
export interface MaterialGain {
  readonly won: readonly Role[];
  readonly lost: readonly Role[];
  /** The balance in pawns, promotions included. */
  readonly net: number;
  /** The plies that were counted. */
  readonly plies: readonly Ply[];
}

/** Material that changes hands after this many plies is only the engine's guess. */
const HORIZON = 8;

export function countMaterial(plies: readonly Ply[], side: Color): MaterialGain {
  const won: Role[] = [];
  const lost: Role[] = [];
  let net = 0;
  for (const [index, { color, captured, promotion, to, isShared }] of plies.entries()) {
    if (isShared) continue;
    // To a player, a new queen that is taken at once was only ever a pawn.
    const wasPawn = plies[index - 1]?.promotion && plies[index - 1].to === to;
    if (captured) (color === side ? won : lost).push(wasPawn ? "pawn" : captured);
    const gain = (captured ? PIECE_VALUES[captured] : 0) +
      (promotion ? PIECE_VALUES[promotion] - PIECE_VALUES.pawn : 0);
    net += color === side ? gain : -gain;
  }
  return { won, lost, net, plies };
}

/** Doubt goes against `side`: it may only recapture, while the other side takes what it can. */
function countAfterExchanges(plies: readonly Ply[], side: Color): MaterialGain {
  const last = plies.at(-1);
  if (!last) return countMaterial(plies, side);
  const finished = [...plies, ...playOutExchange(bestCapture(last.after, last.to))];
  const { after } = finished.at(-1)!;
  const counts = [countMaterial(finished, side)];
  if (after.turn !== side) {
    counts.push(countMaterial([...finished, ...playOutExchange(bestCapture(after))], side));
  }
  return counts.reduce((least, count) => count.net < least.net ? count : least);
}

/** Counts the material before each quiet move, and at the end of the line. */
export function countAtQuietPlies(plies: readonly Ply[], side: Color): MaterialGain[] {
  const atQuietPlies = plies.flatMap((ply, index) =>
    isForcing(ply) || ply.before.isCheck() ? [] : [countMaterial(plies.slice(0, index), side)]
  );
  return [...atQuietPlies, countAfterExchanges(plies, side)];
}

/** Whoever has won a piece may give a pawn back, and has still won a piece. */
export const leastGain = (pawns: number): number =>
  pawns >= PIECE_VALUES.knight ? pawns - PIECE_VALUES.pawn : pawns;

function isLasting({ net }: MaterialGain, later: readonly MaterialGain[]): boolean {
  return later.every((count) => count.net >= leastGain(net));
}

/** The smaller a gain is, the more direct it must be: a pawn after a slow line proves nothing. */
function isDirect({ plies, net }: MaterialGain, side: Color): boolean {
  const start = plies.findIndex(({ color }) => color === side);
  const end = plies.findLastIndex((ply) => ply.color === side && changesMaterial(ply));
  const own = plies.slice(start, end + 1).filter(({ color }) => color === side);
  const promotes = own.some(({ promotion }) => promotion);
  const quiet = own.filter((ply) => !isForcing(ply) && !(promotes && ply.role === "pawn")).length;
  if (end - start >= HORIZON) return false;
  return net > PIECE_VALUES.pawn ? quiet <= 2 : quiet === 0 && own.length <= 3;
}

/**
 * A run of checks has no quiet move, so a piece that falls in one is counted when a check is
 * parried.
 */
function findGainAmidChecks(
  plies: readonly Ply[],
  side: Color,
  counts: readonly MaterialGain[],
): MaterialGain | undefined {
  const atParries = plies.flatMap((ply, index) =>
    ply.color !== side && ply.before.isCheck() && !changesMaterial(ply)
      ? [countMaterial(plies.slice(0, index), side)]
      : []
  );
  return atParries.find((atParry) =>
    atParry.net >= PIECE_VALUES.knight && isDirect(atParry, side) &&
    isLasting(atParry, counts.filter((count) => count.plies.length > atParry.plies.length))
  );
}

/** Finds what `side` wins soon and keeps to the end of the line, if anything. */
export function findLastingGain(plies: readonly Ply[], side: Color): MaterialGain | undefined {
  const counts = countAtQuietPlies(plies, side);
  const gains = counts.filter((count, index) =>
    count.net > 0 && isLasting(count, counts.slice(index + 1)) && isDirect(count, side)
  );
  // The first piece to fall explains the line. After that, engines give things away.
  const piece = gains.find(({ net }) => net >= PIECE_VALUES.knight);
  if (piece) return piece;
  if (gains.length === 0) return findGainAmidChecks(plies, side, counts);
  const gain = gains.findLast(({ net }) => net > gains[0].net) ?? gains[0];
  // To name a pawn would mislead when the line goes on to win far more.
  return counts.at(-1)!.net < gain.net + PIECE_VALUES.knight ? gain : undefined;
}

/** Returns how far `side` is ahead when a line has gone quiet for the last time. */
export function countFinalGain(plies: readonly Ply[], side: Color): number {
  return countAfterExchanges(plies, side).net;
}

/** A move with more plies than this after it was searched deeply enough to be believed. */
const UNRELIABLE_TAIL = 4;

/** Returns the pawns that a move loses to `capture` and the exchange that follows. */
function measureLoss(ply: Ply, capture: Ply | undefined): number {
  return countMaterial([ply, ...playOutExchange(capture)], opponentOf(ply.color)).net;
}

/** Returns the pawns that a move loses in the exchange on its own square; less than 0 if it gains. */
export function measureRisk(ply: Ply): number {
  return measureLoss(ply, bestCapture(ply.after, ply.to));
}

export function findMateInOne(position: Position): Move | undefined {
  return position.moves().find((move) => position.play(move).isCheckmate());
}

/**
 * Tests whether a quiet move lets `reply` win material that another move would plainly have kept.
 */
function isHorizonBlunder(ply: Ply, reply: Ply | undefined): boolean {
  if (!reply?.captured || isForcing(ply) || ply.before.isCheck()) return false;
  const cost = measureLoss(ply, reply);
  return cost > 0 && ply.before.moves().some((move) => {
    const other = makePly(ply.before, move);
    // A check only puts the loss off.
    if (other.check) return false;
    return 2 * measureLoss(other, bestCapture(other.after)) < cost && !findMateInOne(other.after);
  });
}

/** Finds the index of the defender's first move in a line's tail that hands over part of a gain. */
export function findHorizonBlunder(line: readonly Ply[], gain: MaterialGain): number | undefined {
  return [...line.keys()].slice(-UNRELIABLE_TAIL - 1).find((index) => {
    const [ply, reply] = line.slice(index);
    return ply.color !== line[0].color && gain.plies.includes(ply) && isHorizonBlunder(ply, reply);
  });
}
