// What pieces are worth, and how an exchange that a line leaves open would end.

import { type Color, type Move, opponentOf, type Role, type Square } from "../../core/types.ts";
import { kernel } from "../../kernel/wasm.ts";
import { loadBoard, type Position, requireLegalMove } from "../../rules/position.ts";
import { changesMaterial, isForcing, makePly, type Ply } from "./plies.ts";

/** In pawns, as players count. */
export const PIECE_VALUES: Readonly<Record<Role, number>> = {
  pawn: 1,
  knight: 3,
  bishop: 3,
  rook: 5,
  queen: 9,
  king: Infinity,
};

/** How many pawns' worth a side is ahead. */
export function materialLead(position: Position, side: Color): number {
  return kernel.materialLead(loadBoard(position)) * (position.turn === side ? 1 : -1);
}

function winsMaterial(position: Position, move: Move): boolean {
  if (move.promotion) return move.promotion === "queen";
  const board = loadBoard(position);
  return kernel.winsAtLeast(board, requireLegalMove(board, move), 1) === 1;
}

/** The promotion or winning capture that takes the most with the least, anywhere or on a square. */
export function bestCapture(position: Position, square?: Square): Ply | undefined {
  const taken = ({ captured, promotion }: Ply): number =>
    (captured ? PIECE_VALUES[captured] : 0) + (promotion ? PIECE_VALUES[promotion] : 0);
  return position.moves()
    .filter((move) => (square ?? move.to) === move.to && winsMaterial(position, move))
    .map((move) => makePly(position, move))
    .filter(changesMaterial)
    .sort((a, b) => taken(b) - taken(a) || PIECE_VALUES[a.role] - PIECE_VALUES[b.role])[0];
}

/** The captures on one square for as long as they pay. */
export function playOutExchange(first: Ply | undefined): Ply[] {
  return first ? [first, ...playOutExchange(bestCapture(first.after, first.to))] : [];
}

// The material that a line wins and keeps.

/** What one side has to show for the start of a line. */
export interface MaterialGain {
  readonly won: readonly Role[];
  readonly lost: readonly Role[];
  /** In pawns, promotions included. */
  readonly net: number;
  /** The plies that it takes. */
  readonly plies: readonly Ply[];
}

/** In plies. Material that changes hands later than this is the engine's guess. */
const HORIZON = 8;

export function countMaterial(plies: readonly Ply[], side: Color): MaterialGain {
  const won: Role[] = [];
  const lost: Role[] = [];
  let net = 0;
  for (const [index, { color, captured, promotion, to }] of plies.entries()) {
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
  const hauls = [countMaterial(finished, side)];
  if (after.turn !== side) {
    hauls.push(countMaterial([...finished, ...playOutExchange(bestCapture(after))], side));
  }
  return hauls.reduce((least, haul) => haul.net < least.net ? haul : least);
}

/** The haul at each pause in the fighting, and at the end. */
function countAtQuietPlies(plies: readonly Ply[], side: Color): MaterialGain[] {
  const pauses = plies.flatMap((ply, index) =>
    isForcing(ply) || ply.before.isCheck() ? [] : [countMaterial(plies.slice(0, index), side)]
  );
  return [...pauses, countAfterExchanges(plies, side)];
}

/** Whoever has won a piece may give a pawn back, and has still won a piece. */
function isLasting({ net }: MaterialGain, later: readonly MaterialGain[]): boolean {
  const least = net >= PIECE_VALUES.knight ? net - PIECE_VALUES.pawn : net;
  return later.every((haul) => haul.net >= least);
}

/** The less that is won, the more directly it must be: after a slow line a pawn proves nothing. */
function isDirect({ plies, net }: MaterialGain, side: Color): boolean {
  const start = plies.findIndex(({ color }) => color === side);
  const end = plies.findLastIndex((ply) => ply.color === side && changesMaterial(ply));
  const own = plies.slice(start, end + 1).filter(({ color }) => color === side);
  const promotes = own.some(({ promotion }) => promotion);
  const quiet = own.filter((ply) => !isForcing(ply) && !(promotes && ply.role === "pawn")).length;
  if (end - start >= HORIZON) return false;
  return net > PIECE_VALUES.pawn ? quiet <= 2 : quiet === 0 && own.length <= 3;
}

/** A run of checks has no pause, so a piece that falls in one is counted where a check is parried. */
function findGainAmidChecks(
  plies: readonly Ply[],
  side: Color,
  hauls: readonly MaterialGain[],
): MaterialGain | undefined {
  const lulls = plies.flatMap((ply, index) =>
    ply.color !== side && ply.before.isCheck() && !changesMaterial(ply)
      ? [countMaterial(plies.slice(0, index), side)]
      : []
  );
  return lulls.find((lull) =>
    lull.net >= PIECE_VALUES.knight && isDirect(lull, side) &&
    isLasting(lull, hauls.filter((haul) => haul.plies.length > lull.plies.length))
  );
}

/** What `side` wins soon and keeps to the end of the line, if anything. */
export function findLastingGain(plies: readonly Ply[], side: Color): MaterialGain | undefined {
  const hauls = countAtQuietPlies(plies, side);
  const gains = hauls.filter((haul, index) =>
    haul.net > 0 && isLasting(haul, hauls.slice(index + 1)) && isDirect(haul, side)
  );
  // The first piece to fall is the story: after that, engines give things away.
  const piece = gains.find(({ net }) => net >= PIECE_VALUES.knight);
  if (piece) return piece;
  if (gains.length === 0) return findGainAmidChecks(plies, side, hauls);
  const gain = gains.findLast(({ net }) => net > gains[0].net) ?? gains[0];
  // To name a pawn would mislead when the line goes on to win far more.
  return hauls.at(-1)!.net < gain.net + PIECE_VALUES.knight ? gain : undefined;
}

/** The most that `side` is ahead at any pause of a line, lasting or not. */
export function findPeakGain(plies: readonly Ply[], side: Color): number {
  return Math.max(0, ...countAtQuietPlies(plies, side).map(({ net }) => net));
}

// An engine's line grows shallower as it goes, and near its end the defender may give things away.

/** In plies. A move that has more of its line after it was searched deep enough to be believed. */
const UNRELIABLE_TAIL = 4;

/** In pawns: what a move loses if it is answered by `grab` and the exchange that follows. */
function measureLoss(ply: Ply, grab: Ply | undefined): number {
  return countMaterial([ply, ...playOutExchange(grab)], opponentOf(ply.color)).net;
}

function hasMateInOne(position: Position): boolean {
  return position.moves().some((move) => position.play(move).isCheckmate());
}

/** Whether a quiet move lets `reply` win material that another move would plainly have kept. */
function isHorizonBlunder(ply: Ply, reply: Ply | undefined): boolean {
  if (!reply?.captured || isForcing(ply) || ply.before.isCheck()) return false;
  const cost = measureLoss(ply, reply);
  return cost > 0 && ply.before.moves().some((move) => {
    const other = makePly(ply.before, move);
    // A check only puts the loss off.
    if (other.check) return false;
    return 2 * measureLoss(other, bestCapture(other.after)) < cost && !hasMateInOne(other.after);
  });
}

/** The index of the defender's first move in the tail of a line that hands over part of a gain. */
export function findHorizonBlunder(line: readonly Ply[], gain: MaterialGain): number | undefined {
  return [...line.keys()].slice(-UNRELIABLE_TAIL - 1).find((index) => {
    const [ply, reply] = line.slice(index);
    return ply.color !== line[0].color && gain.plies.includes(ply) && isHorizonBlunder(ply, reply);
  });
}
