// What a person sees in a position and in each of its moves, as the network's inputs. Squares are
// as the mover sees them. Any change here needs new weights: see `docs/human.md`.

import type { Game } from "../../game/game.ts";
import { NO_PIECE, NO_ROLE, NO_SQUARE, NULL_MOVE, PAWN } from "../../kernel/codes.ts";
import {
  castlingFilesOf,
  halfmovesOf,
  inCheck,
  keyOf,
  pieceOn,
  reserveBoard,
  restoreBoard,
  turnOf,
} from "../../kernel/memory.ts";
import {
  colorOf,
  fileOf,
  originOf,
  packPiece,
  promotionOf,
  rankOf,
  roleOf,
  squareAt,
  targetOf,
} from "../../kernel/packing.ts";
import { kernel } from "../../kernel/wasm.ts";
import { capturedRole, isCastling, isKingside, movingRole } from "../../rules/moves.ts";
import { loadBoard, requireLegalMove } from "../../rules/position.ts";
import type { SearchRoot } from "../stack.ts";
import { type Glance, PASSES } from "./glance.ts";
import { allotFacts, appendRow, grade } from "./inputs.ts";
import { findThreats, type Threats } from "./threats.ts";

/** A move of the game so far. One that is not known has no role, and is on no square. */
interface PastMove {
  readonly role: number;
  readonly from: number;
  readonly to: number;
  readonly victim: number;
}

/** What all the moves of a position have in common. */
interface Scene {
  readonly root: SearchRoot;
  readonly rating: number;
  /** The last four moves, the latest first. */
  readonly past: readonly PastMove[];
  /** What hangs of the mover's, and of the other side's. */
  readonly dangers: Threats;
  readonly chances: Threats;
  readonly mobility: number;
  /** For each pass of the search, the values of all the moves, the best first. */
  readonly rankings: readonly (readonly number[])[];
}

const UNKNOWN: PastMove = { role: NO_ROLE, from: NO_SQUARE, to: NO_SQUARE, victim: NO_ROLE };

const LOSSES = [1, 12, 25, 45, 70, 110, 170, 260, 400, 700, 5000];
const RANKS = [1, 2, 3, 5, 8, 12, 20];
const LEADS = [-5000, -700, -350, -150, -50, 50, 150, 350, 700, 5000];
const MATERIAL_LEADS = [-7, -4, -2, 0, 1, 3, 5, 8];
const EXCHANGES = [-600, -300, 0, 1, 150, 400];
const MOBILITY_GAINS = [-8, -4, -1, 1, 3, 6, 10];
const QUIET_PLIES = [1, 2, 4, 8, 16];
const REPLY_COUNTS = [1, 2, 3, 6];

const fact = allotFacts();
const POSITION = {
  man: fact(2, 6, 64),
  lastMove: fact(6, 64),
  lastCapture: fact(7, 6),
  ownLastCapture: fact(6),
  turn: fact(2, 2),
  castling: fact(2, 2),
  phase: fact(9),
  material: fact(9),
  lead: fact(11),
  quietPlies: fact(6),
  hanging: fact(6, 6),
};
const MOVE = {
  to: fact(6, 64),
  from: fact(6, 64),
  step: fact(6, 4, 9),
  capture: fact(6, 6),
  exchange: fact(7, 2, 2),
  check: fact(6, 5),
  promotion: fact(6),
  castling: fact(2),
  nearLastTarget: fact(6, 2),
  originNearLastTarget: fact(6),
  nearLastOrigin: fact(4),
  nearOwnLastTarget: fact(5),
  sameMan: fact(6, 3),
  sameManEarlier: fact(2),
  cover: fact(6, 4, 4),
  escape: fact(6, 2),
  dangers: fact(6, 6),
  newDanger: fact(3, 6),
  taker: fact(6, 4, 2),
  chances: fact(6, 6),
  fork: fact(3, 2),
  attack: fact(6, 6),
  nearTheirKing: fact(6, 7),
  kingApproach: fact(6, 3),
  passer: fact(8),
  mobility: fact(8),
  repeats: fact(3),
  reply: fact(6, 2, 2),
  loss: fact(PASSES.length, 12),
  rank: fact(PASSES.length, 8),
};

const board = reserveBoard();
const after = reserveBoard();
const passed = reserveBoard();

const orient = (square: number): number => square ^ (56 * turnOf(board));

/** The king's steps between two squares. */
function distance(a: number, b: number): number {
  return Math.max(Math.abs(fileOf(a) - fileOf(b)), Math.abs(rankOf(a) - rankOf(b)));
}

/** From -1 to 1, like a winning chance. */
const squash = (value: number): number => Math.tanh(value / 540);

function recallMoves(game: Game): PastMove[] {
  let at: Game | undefined = game;
  return Array.from({ length: 4 }, () => {
    const played = at?.node?.move;
    at = at?.back();
    if (!played || !at) return UNKNOWN;
    const before = loadBoard(at.position);
    const move = requireLegalMove(before, played);
    const [role, victim] = [movingRole(before, move), capturedRole(before, move)];
    return { role, victim, from: originOf(move), to: targetOf(move) };
  });
}

/** Whether no pawn of the other side can stop the mover's pawn on this square. */
function isPasser(square: number): boolean {
  const theirPawn = packPiece(PAWN, turnOf(after));
  const file = fileOf(square);
  for (let rank = rankOf(orient(square)) + 1; rank < 7; rank++) {
    for (let beside = Math.max(file - 1, 0); beside <= Math.min(file + 1, 7); beside++) {
      if (pieceOn(after, orient(squareAt(beside, rank))) === theirPawn) return false;
    }
  }
  return true;
}

function describePosition(rows: number[], scene: Scene): void {
  const { rating, past: [last, ownLast], dangers, chances, rankings } = scene;
  const us = turnOf(board);
  const phase = kernel.phase(board);
  const best = rankings.at(-1)![0];
  const facts = [
    POSITION.lastCapture(last.role, last.victim),
    POSITION.ownLastCapture(ownLast.victim),
    POSITION.turn(us, +inCheck(board)),
    POSITION.castling(+(castlingFilesOf(board, us) > 0), +(castlingFilesOf(board, us ^ 1) > 0)),
    POSITION.phase(Math.floor(phase / 3)),
    POSITION.material(grade(kernel.materialLead(board), MATERIAL_LEADS)),
    POSITION.lead(grade(best, LEADS)),
    POSITION.quietPlies(grade(halfmovesOf(board), QUIET_PLIES)),
    POSITION.hanging(dangers.victim, chances.victim),
  ];
  if (last !== UNKNOWN) facts.push(POSITION.lastMove(last.role - PAWN, orient(last.to)));
  for (let square = 0; square < 64; square++) {
    const man = pieceOn(board, square);
    if (man === NO_PIECE) continue;
    facts.push(POSITION.man(colorOf(man) ^ us, roleOf(man) - PAWN, orient(square)));
  }
  appendRow(rows, facts, [2 * rating, rating * rating, squash(best), phase / 12 - 1]);
}

/** Adds what the move is: its man, its squares, what it takes. */
function noteShape(facts: number[], move: number, man: number): void {
  const [from, to] = [originOf(move), targetOf(move)];
  const victim = capturedRole(board, move);
  const advance = rankOf(orient(to)) - rankOf(orient(from));
  const theirKing = kernel.kingOf(board, turnOf(after));
  let exchange = 0;
  while (exchange < EXCHANGES.length && kernel.seeGe(board, move, EXCHANGES[exchange])) exchange++;
  facts.push(
    MOVE.to(man, orient(to)),
    MOVE.from(man, orient(from)),
    MOVE.step(man, Math.abs(fileOf(to) - fileOf(from)), Math.max(advance + 4, 0)),
    MOVE.exchange(exchange, +(victim !== NO_ROLE), +inCheck(after)),
    MOVE.nearTheirKing(man, distance(to, theirKing) - 1),
    MOVE.kingApproach(man, 1 + Math.sign(distance(from, theirKing) - distance(to, theirKing))),
  );
  if (victim !== NO_ROLE) facts.push(MOVE.capture(man, victim));
  if (inCheck(after)) facts.push(MOVE.check(man, grade(kernel.countMoves(after), REPLY_COUNTS)));
  if (promotionOf(move) !== NO_ROLE) facts.push(MOVE.promotion(promotionOf(move)));
  if (isCastling(board, move)) facts.push(MOVE.castling(+isKingside(move)));
  if (movingRole(board, move) === PAWN && isPasser(to)) facts.push(MOVE.passer(rankOf(orient(to))));
}

/** Adds how the move follows on from the last ones, where a person's eyes still are. */
function noteHistory(facts: number[], move: number, man: number, { past, root }: Scene): void {
  const [from, to] = [originOf(move), targetOf(move)];
  const [last, ownLast, , ownEarlier] = past;
  if (last !== UNKNOWN) {
    facts.push(
      MOVE.nearLastTarget(distance(to, last.to), +(last.victim !== NO_ROLE)),
      MOVE.originNearLastTarget(distance(from, last.to) - 1),
      MOVE.nearLastOrigin(distance(to, last.from)),
    );
  }
  if (ownLast !== UNKNOWN) facts.push(MOVE.nearOwnLastTarget(distance(to, ownLast.to)));
  if (from === ownLast.to) {
    facts.push(MOVE.sameMan(man, to === ownLast.from ? 2 : +(ownLast.victim !== NO_ROLE)));
  }
  if (from === ownEarlier.to) facts.push(MOVE.sameManEarlier(+(to === ownEarlier.from)));
  if (root.earlier.length < 3) return;
  const key = keyOf(after);
  const repeats = root.earlier.filter((earlier) => earlier === key).length;
  if (repeats > 0) facts.push(MOVE.repeats(repeats));
}

/** Adds what the move saves, leaves hanging and threatens, and how plain that is to see. */
function noteTactics(facts: number[], move: number, man: number, scene: Scene): void {
  const [from, to] = [originOf(move), targetOf(move)];
  const us = turnOf(board);
  const coverOf = (on: typeof board, square: number): number =>
    2 * +(kernel.attackersOf(on, square, us ^ 1) !== 0n) +
    +(kernel.attackersOf(on, square, us) !== 0n);
  facts.push(MOVE.cover(man, coverOf(board, from), coverOf(after, to)));

  const dangers = findThreats(after);
  facts.push(MOVE.dangers(scene.dangers.victim, dangers.victim));
  if (scene.dangers.squares.includes(from)) {
    facts.push(MOVE.escape(man, +dangers.squares.includes(to)));
  }
  if (dangers.victim !== NO_ROLE) {
    const [taker, square] = [originOf(dangers.capture), targetOf(dangers.capture)];
    const cause = square === to ? 0 : scene.dangers.squares.includes(square) ? 1 : 2;
    const takerRole = movingRole(after, dangers.capture);
    facts.push(
      MOVE.newDanger(cause, dangers.victim),
      MOVE.taker(takerRole - PAWN, distance(taker, square) - 1, +(taker === scene.past[0].to)),
    );
  }

  kernel.play(after, NULL_MOVE, passed);
  const chances = findThreats(passed, to);
  const fresh = chances.squares.filter((square) => !scene.chances.squares.includes(square));
  facts.push(
    MOVE.chances(scene.chances.victim, chances.victim),
    MOVE.mobility(grade(kernel.countMoves(passed) - scene.mobility, MOBILITY_GAINS)),
  );
  if (fresh.length > 0) facts.push(MOVE.fork(fresh.length - 1, +fresh.includes(scene.past[0].to)));
  if (chances.attacked !== NO_ROLE) facts.push(MOVE.attack(man, chances.attacked));
}

function describeMove(rows: number[], { move, values, reply }: Glance, scene: Scene): void {
  kernel.play(board, move, after);
  const man = movingRole(board, move) - PAWN;
  const facts: number[] = [];
  noteShape(facts, move, man);
  noteHistory(facts, move, man, scene);
  noteTactics(facts, move, man, scene);
  if (reply !== NULL_MOVE) {
    const isHit = targetOf(reply) === targetOf(move);
    const isLate = originOf(reply) === scene.past[0].to;
    facts.push(MOVE.reply(capturedRole(after, reply), +isHit, +isLate));
  }
  const measures: number[] = [];
  scene.rankings.forEach((ranking, pass) => {
    const loss = ranking[0] - values[pass];
    const rank = ranking.indexOf(values[pass]);
    facts.push(MOVE.loss(pass, grade(loss, LOSSES)), MOVE.rank(pass, grade(rank, RANKS)));
    const felt = Math.log1p(Math.min(loss, 1000) / 40) / 2;
    measures.push(2 * (squash(ranking[0]) - squash(values[pass])), felt, felt * scene.rating);
  });
  appendRow(rows, facts, measures);
}

/** Returns the position's row, and one for each glance. */
export function describeChoice(
  game: Game,
  root: SearchRoot,
  glances: readonly Glance[],
  rating: number,
): number[] {
  const past = recallMoves(game);
  restoreBoard(board, root.board);
  kernel.play(board, NULL_MOVE, passed);
  const scene: Scene = {
    root,
    rating: (rating - 1600) / 800,
    past,
    dangers: findThreats(passed),
    chances: findThreats(board),
    mobility: glances.length,
    rankings: PASSES.map((_, pass) =>
      glances.map(({ values }) => values[pass]).sort((a, b) => b - a)
    ),
  };
  const rows: number[] = [];
  describePosition(rows, scene);
  for (const glance of glances) describeMove(rows, glance, scene);
  return rows;
}
