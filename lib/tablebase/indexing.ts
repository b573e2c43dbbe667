// Where in a table a placement of men is found. The men fall into groups, each group's squares are
// numbered, and those numbers are the digits of the index. The leading group takes up the board's
// symmetries. An index may pass 2^32, so it is multiplied and never shifted.

import { PAWN } from "../kernel/codes.ts";
import { fileOf, rankOf, roleOf, squareAt } from "../kernel/packing.ts";
import { MAX_MEN } from "./material.ts";

const SQUARES = Array.from({ length: 64 }, (_, square) => square);
const PAWN_SQUARES = 48;
const FILE_MIRROR = 7;
export const RANK_MIRROR = 56;

/** This is positive above the diagonal from a1 to h8, and negative below it. */
const heightOf = (square: number): number => rankOf(square) - fileOf(square);

const BINOMIALS = Array.from({ length: MAX_MEN }, () => new Float64Array(65));
BINOMIALS[0].fill(1);
for (let k = 1; k < MAX_MEN; k++) {
  for (let n = 1; n <= 64; n++) BINOMIALS[k][n] = BINOMIALS[k][n - 1] + BINOMIALS[k - 1][n - 1];
}
const choose = (n: number, k: number): number => BINOMIALS[k][n];

/** Gives each item of a list its place in that list. */
function numberItems(items: readonly number[], limit: number): Uint16Array {
  const places = new Uint16Array(limit);
  items.forEach((item, place) => places[item] = place);
  return places;
}

const BELOW = SQUARES.filter((square) => heightOf(square) < 0);
const BELOW_PLACES = numberItems(BELOW, 64);
/** The triangle a1-d1-d4: its six squares below the diagonal, and then its four on it. */
const TRIANGLE = [...BELOW, ...SQUARES.filter((square) => heightOf(square) === 0)]
  .filter((square) => fileOf(square) < 4);
const TRIANGLE_PLACES = numberItems(TRIANGLE, 64);

/** The 462 ways for two kings to stand. Those with both on the diagonal come last. */
const KING_PAIRS = ((): number[] => {
  const pairs = TRIANGLE.flatMap((first) => SQUARES.map((second) => [first, second]))
    .filter(([a, b]) => Math.abs(fileOf(a) - fileOf(b)) > 1 || Math.abs(rankOf(a) - rankOf(b)) > 1);
  return [
    ...pairs.filter(([a, b]) => (heightOf(a) || heightOf(b)) < 0),
    ...pairs.filter(([a, b]) => (heightOf(a) || heightOf(b)) === 0),
  ].map(([a, b]) => 64 * a + b);
})();
const KING_PAIR_PLACES = numberItems(KING_PAIRS, 64 * 64);

/** Three men are numbered by which is the first to stand off the diagonal. Each case starts here. */
const SECOND_IS_OFF = 6 * 63 * 62;
const THIRD_IS_OFF = SECOND_IS_OFF + 4 * BELOW.length * 62;
const NONE_IS_OFF = THIRD_IS_OFF + 4 * 7 * BELOW.length;
const TRIPLES = NONE_IS_OFF + 4 * 7 * 6;

function numberTriple(a: number, b: number, c: number): number {
  const skippedByB = Number(b > a);
  const skippedByC = Number(c > a) + Number(c > b);
  if (heightOf(a)) return (TRIANGLE_PLACES[a] * 63 + b - skippedByB) * 62 + c - skippedByC;
  if (heightOf(b)) {
    return SECOND_IS_OFF + (rankOf(a) * BELOW.length + BELOW_PLACES[b]) * 62 + c - skippedByC;
  }
  const pair = rankOf(a) * 7 + rankOf(b) - skippedByB;
  if (heightOf(c)) return THIRD_IS_OFF + pair * BELOW.length + BELOW_PLACES[c];
  return NONE_IS_OFF + pair * 6 + rankOf(c) - skippedByC;
}

/** The file from a to d that a square is on, once the board is folded down its middle. */
export const foldedFileOf = (square: number): number =>
  Math.min(fileOf(square), fileOf(square ^ FILE_MIRROR));

/** The leading pawn is the one with most: a2 has 47, then come h2, a3, h3 and so on to e7. */
export function precedenceOf(square: number): number {
  const before = 12 * foldedFileOf(square) + 2 * (rankOf(square) - 1) + Number(fileOf(square) > 3);
  return PAWN_SQUARES - 1 - before;
}

/** By the leading pawn's rank, how many placements of its group come first. The last is the total. */
function countPawnPlacements(pawns: number, file: number): number[] {
  const before = [0, 0];
  for (let rank = 1; rank < 7; rank++) {
    before.push(before[rank] + choose(precedenceOf(squareAt(file, rank)), pawns - 1));
  }
  return before;
}

/** Men that stand from `start` to `end` in a table's order, and what their digit is worth. */
interface Group {
  readonly start: number;
  readonly end: number;
  readonly isPawns: boolean;
  stride: number;
}

/** Like men form a group. Without pawns, three single men lead, or else the two kings. */
function groupMen(pieces: readonly number[]): Group[] {
  const singles = pieces.filter((piece) => pieces.indexOf(piece) === pieces.lastIndexOf(piece));
  const groups: Group[] = [];
  for (let start = 0; start < pieces.length; start = groups.at(-1)!.end) {
    const isPawns = roleOf(pieces[start]) === PAWN;
    const end = start === 0 && !isPawns
      ? Math.min(singles.length, 3)
      : pieces.lastIndexOf(pieces[start]) + 1;
    groups.push({ start, end, isPawns, stride: 0 });
  }
  return groups;
}

/** Whether men are listed as an index needs them: like men together, and the leading ones first. */
export function isIndexOrder(pieces: readonly number[]): boolean {
  const groups = groupMen(pieces);
  const pawnGroups = new Set(pieces.filter((piece) => roleOf(piece) === PAWN)).size;
  return groups.every(({ start, end, isPawns }, at) =>
    isPawns === at < pawnGroups &&
    pieces.slice(start, end).every((piece, offset) =>
      at === 0 && !isPawns ? pieces.lastIndexOf(piece) === offset : piece === pieces[start]
    )
  );
}

function mirror(squares: Uint8Array, count: number, mask: number): void {
  for (let at = 0; at < count; at++) squares[at] ^= mask;
}

/** The numbering of one part of a table. */
export class Indexer {
  /** How many indexes there are, or 0 if the digits' places make no sense. */
  readonly size: number;
  readonly #count: number;
  readonly #groups: readonly Group[];
  readonly #pawnsBefore: readonly number[];

  /**
   * `places` says which digit, from the lowest, is the leading group's, and which is that of the
   * other side's pawns if both have some. `file` is the leading pawn's.
   */
  constructor(pieces: readonly number[], places: readonly number[], file: number) {
    const groups = groupMen(pieces);
    const [lead] = groups;
    this.#count = pieces.length;
    this.#groups = groups;
    this.#pawnsBefore = lead.isPawns ? countPawnPlacements(lead.end, file) : [];
    const leads = this.#pawnsBefore.at(-1) ?? (lead.end === 3 ? TRIPLES : KING_PAIRS.length);
    const others = groups.slice(places.length);
    let size = 1;
    for (let place = 0; place < groups.length && size > 0; place++) {
      const group: Group | undefined = groups[places.indexOf(place)] ?? others.shift();
      if (group) {
        const { start, end, isPawns } = group;
        group.stride = size;
        size *= start === 0 ? leads : choose((isPawns ? PAWN_SQUARES : 64) - start, end - start);
      } else size = 0;
    }
    this.size = size;
  }

  /** `squares` are in the table's order of men, with the leading pawn first. They are changed. */
  indexOf(squares: Uint8Array): number {
    const groups = this.#groups;
    const lead = groups[0];
    if (fileOf(squares[0]) > 3) mirror(squares, this.#count, FILE_MIRROR);
    let index = lead.stride *
      (lead.isPawns ? this.#numberPawns(squares, lead.end) : this.#numberPieces(squares, lead.end));
    for (let at = 1; at < groups.length; at++) {
      index += groups[at].stride * numberGroup(squares, groups[at]);
    }
    return index;
  }

  #numberPieces(squares: Uint8Array, leaders: number): number {
    if (rankOf(squares[0]) > 3) mirror(squares, this.#count, RANK_MIRROR);
    let height = 0;
    for (let at = 0; at < leaders; at++) height ||= heightOf(squares[at]);
    for (let at = 0; height > 0 && at < this.#count; at++) {
      squares[at] = squareAt(rankOf(squares[at]), fileOf(squares[at]));
    }
    return leaders === 3
      ? numberTriple(squares[0], squares[1], squares[2])
      : KING_PAIR_PLACES[64 * squares[0] + squares[1]];
  }

  #numberPawns(squares: Uint8Array, pawns: number): number {
    let number = this.#pawnsBefore[rankOf(squares[0])];
    for (let at = 1; at < pawns; at++) {
      const precedence = precedenceOf(squares[at]);
      let lesser = 0;
      for (let other = 1; other < pawns; other++) {
        if (precedenceOf(squares[other]) < precedence) lesser++;
      }
      number += choose(precedence, lesser + 1);
    }
    return number;
  }
}

/** Numbers like men as a combination of the squares that earlier groups have left free. */
function numberGroup(squares: Uint8Array, { start, end, isPawns }: Group): number {
  let number = 0;
  for (let at = start; at < end; at++) {
    let free = squares[at] - (isPawns ? 8 : 0);
    let lesser = 0;
    for (let other = 0; other < end; other++) {
      if (squares[other] >= squares[at]) continue;
      if (other < start) free--;
      else lesser++;
    }
    number += choose(free, lesser + 1);
  }
  return number;
}
