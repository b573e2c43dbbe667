import assert from "node:assert/strict";
import { findTactics } from "../../lib/review/tactics/find.ts";
import { replayLine } from "../../lib/review/tactics/plies.ts";
import { Position } from "../../mod.ts";
import { movesOf } from "./tactics_support.ts";

function motifs(fen, line) {
  const position = Position.fromFen(fen);
  return findTactics(replayLine(position, movesOf(position, line))).motifs;
}

/** Each row: what holds, a position, a line, and every motif that it shows. */
// deno-fmt-ignore
const CASES = [
  ["a king shut in by its own pawns is mated on the back rank",
    "7k/6pp/8/8/8/8/8/K3R3 w - - 0 1", "Re8#", ["back-rank-mate", "mate"]],
  ["a mate on the edge by king and rook is no back-rank mate",
    "7k/8/6K1/8/8/8/8/4R3 w - - 0 1", "Re8#", ["mate"]],
  ["a smothered mate is no back-rank mate",
    "6rk/6pp/8/6N1/8/8/8/K7 w - - 0 1", "Nf7#", ["mate"]],
  ["a line in which its first mover is mated shows nothing",
    "7k/p5pp/8/8/8/8/8/K3R3 b - - 0 1", "a6 Re8#", []],

  ["a piece with no guard hangs",
    "6k1/7p/8/3n4/8/8/7P/3R2K1 w - - 0 1", "Rxd5 Kf7", ["hanging-piece", "material"]],
  ["a guarded piece that a pawn takes is lost, but did not hang",
    "6k1/8/2p5/3n4/4P3/8/7P/6K1 w - - 0 1", "exd5 cxd5", ["material"]],
  ["a pawn is no hanging piece",
    "6k1/7p/8/3p4/8/8/7P/3R2K1 w - - 0 1", "Rxd5 Kf7", ["material"]],
  ["a line that stops before the recapture wins nothing",
    "6k1/8/2p5/3n4/8/8/7P/3R2K1 w - - 0 1", "Rxd5", []],
  ["a line that stops before a capture elsewhere wins nothing",
    "6k1/7p/8/3n4/1p6/N7/7P/3R2K1 w - - 0 1", "Rxd5", []],

  ["a fork counts once it is cashed in",
    "r3k3/7p/8/3N4/8/8/7P/6K1 w - - 0 1", "Nc7+ Kd7 Nxa8", ["fork", "material"]],
  ["a fork that the line does not cash in is not named",
    "r3k3/7p/8/3N4/8/8/7P/6K1 w - - 0 1", "Nc7+ Kd7 Nb5", []],
  ["a fork whose forker is taken is not named",
    "r3k3/7p/3b4/3N4/8/8/7P/6K1 w - - 0 1", "Nc7+ Bxc7", []],

  ["a queen pinned to the king is lost",
    "4k3/1p6/2q5/8/P7/8/8/5BK1 w - - 0 1", "Bb5 Qxb5 axb5", ["pin", "material"]],
  ["a pinned piece falls to a second attacker",
    "4k3/8/3p4/4n3/8/8/5P2/4R1K1 w - - 0 1", "f4 Kd7 fxe5 dxe5 Rxe5", ["pin", "material"]],
  ["a pinned pawn guards nothing",
    "6k1/6p1/7n/8/8/8/3Q4/K5R1 w - - 0 1", "Qxh6 Kf7", ["pin", "material"]],
  ["a pin that ends in an even trade is not named",
    "4k3/1p6/2n5/8/8/8/7P/5BK1 w - - 0 1", "Bb5 Ke7 Bxc6 bxc6", []],

  ["a pawn that is pinned to the queen guards nothing",
    "3r2k1/8/8/3q4/4R3/3P4/7K/3Q4 b - - 0 1", "Qxe4 dxe4 Rxd1 Kg3", ["relative-pin", "material"]],
  ["a pin makes a mate possible",
    "5rk1/5pb1/7Q/8/8/8/8/1K4RR w - - 0 1", "Qh8#", ["mate", "pin"]],

  ["a knight on the rim is trapped",
    "6k1/1p6/2p5/n7/8/8/1P2BK2/1R6 w - - 0 1", "b4 Kf7 bxa5 Ke6", ["trapped-piece", "material"]],
  ["a defender is taken, and what it guarded falls",
    "6k1/6pp/5n2/3b2B1/8/8/7P/3R2K1 w - - 0 1", "Bxf6 gxf6 Rxd5 Kf7", ["removed-defender", "material"]],
  ["a queen that guards two pieces is overloaded",
    "2rq2k1/6pp/1b6/8/8/8/7P/1RR4K w - - 0 1", "Rxc8 Qxc8 Rxb6 Kf7", ["overloaded-defender", "material"]],
  ["a sacrifice draws the king away from the queen",
    "3qk3/5p2/8/8/2B5/8/8/3QK3 w - - 0 1", "Bxf7+ Kxf7 Qxd8 Kg7", ["deflection", "material"]],

  ["a skewer wins the piece behind the king",
    "8/8/8/3k3q/8/8/8/RK6 w - - 0 1", "Ra5+ Ke4 Rxh5", ["skewer", "material"]],
  ["a skewer that ends in an even trade is not named",
    "8/8/8/5k1r/8/8/8/RK6 w - - 0 1", "Ra5+ Kg6 Rxh5 Kxh5", []],

  ["a check uncovers an attack on the queen",
    "6k1/6pp/8/3q4/8/3B4/8/3R2K1 w - - 0 1", "Bxh7+ Kxh7 Rxd5", ["discovered-attack", "material"]],
  ["a discovered check lets the moved piece take",
    "4k3/q7/8/4N3/8/8/8/4R2K w - - 0 1", "Nc6+ Kd7 Nxa7", ["discovered-attack", "material"]],
  ["a discovered attack that is parried is not named",
    "6k1/6pp/8/3q4/8/3B4/8/3R2K1 w - - 0 1", "Bc2 Qc5+ Kg2", []],

  ["a pawn that outruns the king promotes",
    "8/7k/1P6/8/8/8/8/6K1 w - - 0 1", "b7 Kg6 b8=Q Kf5", ["promotion", "material"]],
  ["a new queen that is taken for nothing is not named",
    "7r/1P5k/8/8/8/8/8/6K1 w - - 0 1", "b8=Q", []],
  ["a race that both pawns finish is not named",
    "8/1P5k/8/8/8/8/3p2K1/8 w - - 0 1", "b8=Q d1=Q", []],

  ["a piece is won though the checks go on past the horizon, and take more",
    "4r3/6k1/p7/8/8/8/6PP/3Q2K1 w - - 0 1", "Qd7+ Kg6 Qxe8+ Kg5 Qe5+ Kg6 Qd6+ Kg7 Qxa6", ["fork", "material"]],
  ["a fork wins the exchange though a threat must be met first",
    "6k1/7p/1p6/r3r3/8/8/P2N3P/6K1 w - - 0 1", "Nc4 Rg5+ Kf1 Kf7 Nxa5 bxa5 Ke2", ["fork", "material"]],
  ["a pawn that falls after slow play proves nothing",
    "6k1/8/8/p7/8/8/8/1R4K1 w - - 0 1", "Rb5 Kf7 Rxa5 Ke6", []],
  ["castling onto one's own rook in Chess960 takes nothing",
    "4k3/8/8/8/8/8/8/1RK5 w B - 0 1", "O-O-O Ke7", []],
];

for (const [name, fen, line, expected] of CASES) {
  Deno.test(name, () => assert.deepEqual(motifs(fen, line), expected));
}
