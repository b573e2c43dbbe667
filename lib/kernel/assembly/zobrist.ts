// The random numbers whose exclusive-or is a position's key. Users may store keys, so the seed and
// the order of this table never change.

const PIECE_ROWS = 16;
const CASTLING_ROW = PIECE_ROWS;
const EN_PASSANT_ROW = PIECE_ROWS + 1;
const TURN_ROW = PIECE_ROWS + 2;
const COUNT = (TURN_ROW + 1) * 64;
const KEYS = memory.data(COUNT * 8, 64);

function key(row: i32, square: i32): u64 {
  return load<u64>(KEYS + ((row << 6) + square) * 8);
}

export function pieceKey(piece: i32, square: i32): u64 {
  return key(piece, square);
}

export function castlingKey(rook: i32): u64 {
  return key(CASTLING_ROW, rook);
}

export function enPassantKey(square: i32): u64 {
  return key(EN_PASSANT_ROW, square);
}

export function turnKey(): u64 {
  return key(TURN_ROW, 0);
}

/** The nth output of SplitMix64 from seed 0. */
function splitMix(n: i32): u64 {
  let mixed = (n as u64) * 0x9e3779b97f4a7c15;
  mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
  return mixed ^ (mixed >> 31);
}

for (let index = 0; index < COUNT; index++) store<u64>(KEYS + index * 8, splitMix(index + 1));
