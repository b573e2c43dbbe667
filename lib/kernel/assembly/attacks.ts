// The squares that each piece attacks.
//
// Sliders use kindergarten bitboards: one multiplication gathers a line's six inner squares into
// an index. The tables are small enough to stay in the first-level cache and to fill at start-up.

import { BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, WHITE } from "../codes";
import { bit, FILE_A, has, rankSquares } from "./bits";

/** A square's attacks and lines on an empty board. */
@unmanaged
export class Geometry {
  // The attacks of each role, in the order of their codes.
  knight: u64;
  bishop: u64;
  rook: u64;
  queen: u64;
  king: u64;
  whitePawn: u64;
  blackPawn: u64;
  diagonal: u64;
  antidiagonal: u64;
}

const GEOMETRY = memory.data(64 * offsetof<Geometry>(), 64);
/** The files that a slider reaches along a line, on every rank, by its file and the blockers. */
const FILES_REACHED = memory.data(8 * 64 * 8, 64);
/** The squares that a slider reaches along the a-file, by its rank and the blockers. */
const RANKS_REACHED = memory.data(8 * 64 * 8, 64);
const BETWEEN = memory.data(64 * 64 * 8, 64);
const THROUGH = memory.data(64 * 64 * 8, 64);

const FILE_B: u64 = FILE_A << 1;
const DIAGONAL_C2_H7: u64 = 0x0080402010080400;

function geometry(square: i32): Geometry {
  return changetype<Geometry>(GEOMETRY + square * offsetof<Geometry>());
}

function cell(table: usize, row: i32, column: i32): usize {
  return table + ((row << 6) + column) * 8;
}

function fileBlockerIndex(fileA: u64): i32 {
  return ((fileA * DIAGONAL_C2_H7) >> 58) as i32;
}

function alongLine(square: i32, line: u64, occupied: u64): u64 {
  const blockers = (((occupied & line) * FILE_B) >> 58) as i32;
  return load<u64>(cell(FILES_REACHED, square & 7, blockers)) & line;
}

function alongFile(square: i32, occupied: u64): u64 {
  const file = (square & 7) as u64;
  const blockers = fileBlockerIndex((occupied >> file) & FILE_A);
  return load<u64>(cell(RANKS_REACHED, square >> 3, blockers)) << file;
}

export function pawnAttacks(square: i32, color: i32): u64 {
  return select(geometry(square).whitePawn, geometry(square).blackPawn, color == WHITE);
}

export function knightAttacks(square: i32): u64 {
  return geometry(square).knight;
}

export function kingAttacks(square: i32): u64 {
  return geometry(square).king;
}

export function bishopAttacks(square: i32, occupied: u64): u64 {
  return alongLine(square, geometry(square).diagonal, occupied) |
    alongLine(square, geometry(square).antidiagonal, occupied);
}

export function rookAttacks(square: i32, occupied: u64): u64 {
  return alongLine(square, rankSquares(square >> 3), occupied) | alongFile(square, occupied);
}

/** A bishop's attacks on an empty board. */
export function bishopRays(square: i32): u64 {
  return geometry(square).bishop;
}

/** A rook's attacks on an empty board. */
export function rookRays(square: i32): u64 {
  return geometry(square).rook;
}

/** The attacks on an empty board of any role but the pawn, without a branch. */
export function pieceRays(role: i32, square: i32): u64 {
  return load<u64>(
    changetype<usize>(geometry(square)) + (role - KNIGHT) * 8,
    offsetof<Geometry>("knight"),
  );
}

export function attacks(role: i32, color: i32, square: i32, occupied: u64): u64 {
  if (role == PAWN) return pawnAttacks(square, color);
  if (role == KNIGHT) return knightAttacks(square);
  if (role == KING) return kingAttacks(square);
  let reached: u64 = 0;
  if (role == BISHOP || role == QUEEN) reached |= bishopAttacks(square, occupied);
  if (role == ROOK || role == QUEEN) reached |= rookAttacks(square, occupied);
  return reached;
}

/** The squares strictly between two others. The set is empty if those share no line. */
export function between(a: i32, b: i32): u64 {
  return load<u64>(cell(BETWEEN, a, b));
}

/** The ray that leaves `origin` and passes through `square`, to the edge of the board. */
export function rayThrough(origin: i32, square: i32): u64 {
  return load<u64>(cell(THROUGH, origin, square));
}

function step(square: i32, files: i32, ranks: i32): u64 {
  const file = (square & 7) + files;
  const rank = (square >> 3) + ranks;
  return (file as u32) < 8 && (rank as u32) < 8 ? bit(rank * 8 + file) : 0;
}

function ray(square: i32, files: i32, ranks: i32, occupied: u64): u64 {
  let reached: u64 = 0;
  for (let distance = 1; distance < 8 && (reached & occupied) == 0; distance++) {
    reached |= step(square, files * distance, ranks * distance);
  }
  return reached;
}

function bothWays(square: i32, files: i32, ranks: i32, occupied: u64): u64 {
  return ray(square, files, ranks, occupied) | ray(square, -files, -ranks, occupied);
}

function fillRay(origin: i32, files: i32, ranks: i32): void {
  const whole = ray(origin, files, ranks, 0);
  let passed: u64 = 0;
  const stride = ranks * 8 + files;
  for (let square = origin + stride; has(whole & ~passed, square); square += stride) {
    store<u64>(cell(BETWEEN, origin, square), passed);
    store<u64>(cell(THROUGH, origin, square), whole);
    passed |= bit(square);
  }
}

function fillGeometry(square: i32): void {
  const entry = geometry(square);
  for (let files = -2; files <= 2; files++) {
    for (let ranks = -2; ranks <= 2; ranks++) {
      if (abs(files * ranks) == 2) entry.knight |= step(square, files, ranks);
      if (max(abs(files), abs(ranks)) != 1) continue;
      entry.king |= step(square, files, ranks);
      fillRay(square, files, ranks);
    }
  }
  entry.whitePawn = step(square, -1, 1) | step(square, 1, 1);
  entry.blackPawn = step(square, -1, -1) | step(square, 1, -1);
  entry.diagonal = bothWays(square, 1, 1, 0);
  entry.antidiagonal = bothWays(square, 1, -1, 0);
  entry.bishop = entry.diagonal | entry.antidiagonal;
  entry.rook = bothWays(square, 1, 0, 0) | bothWays(square, 0, 1, 0);
  entry.queen = entry.bishop | entry.rook;
}

function fillSliders(index: i32, blockers: i32): void {
  const onRank = (blockers as u64) << 1;
  store<u64>(cell(FILES_REACHED, index, blockers), bothWays(index, 1, 0, onRank) * FILE_A);

  let onFile: u64 = 0;
  for (let rank = 1; rank < 7; rank++) if (has(onRank, rank)) onFile |= bit(rank * 8);
  const reached = bothWays(index * 8, 0, 1, onFile);
  store<u64>(cell(RANKS_REACHED, index, fileBlockerIndex(onFile)), reached);
}

for (let square = 0; square < 64; square++) fillGeometry(square);
for (let index = 0; index < 8; index++) {
  for (let blockers = 0; blockers < 64; blockers++) fillSliders(index, blockers);
}
