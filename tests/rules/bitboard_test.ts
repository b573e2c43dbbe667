import assert from "node:assert/strict";
import { attacks, Chess, makeSquare, parseSquare, ROLES, SquareSet } from "chessops";
import { parseFen as parsePeerFen } from "chessops/fen";
import fc from "fast-check";
import { SQUARES } from "../../lib/rules/names.ts";
import { SYMMETRIES } from "../../lib/rules/symmetry.ts";
import { Bitboard, makeFen, parseFen, perft, Position, transformSetup } from "../../mod.ts";
import { assertRefused } from "../support/assertions.ts";
import { randomSteps } from "../support/random_play.ts";

const COLORS = ["white", "black"] as const;
const someSquares = fc.subarray([...SQUARES]);
const named = (set: SquareSet): string[] => [...set].map(makeSquare);

Deno.test("a bitboard's operations agree with those of a Set", () => {
  const agree = fc.property(someSquares, someSquares, (left, right) => {
    const [a, b] = [Bitboard.of(...left), Bitboard.of(...right)];
    const [x, y] = [new Set(left), new Set(right)];
    for (const name of ["union", "intersection", "difference", "symmetricDifference"] as const) {
      assert.deepEqual(new Set(a[name](b)), x[name](y), name);
    }
    assert.deepEqual(new Set(a.complement()), new Set(SQUARES).difference(x));
    assert.deepEqual(
      [a.size, a.has("h8"), a.isSubsetOf(b), a.isDisjointFrom(b), a.equals(b)],
      [x.size, x.has("h8"), x.isSubsetOf(y), x.isDisjointFrom(y), String(left) === String(right)],
    );
    assert(a.complement().complement().equals(a));
  });
  fc.assert(agree, { seed: 1 });
});

Deno.test("a bitboard iterates from a1 along the ranks, and draws as White sees the board", () => {
  const board = Bitboard.of("h8", "a2", "c1", "a2");
  assert.equal(JSON.stringify(board), '["c1","a2","h8"]');
  const rows = String(board).split("\n");
  assert.deepEqual([rows[0], rows[6], rows[7]], [
    ". . . . . . . x",
    "x . . . . . . .",
    ". . x . . . . .",
  ]);
});

Deno.test("every piece's attacks from every square are those that chessops gives", () => {
  for (const blockers of fc.sample(someSquares, { seed: 1, numRuns: 8, examples: [[]] })) {
    const occupied = blockers.reduce((set, name) => set.with(parseSquare(name)), SquareSet.empty());
    for (const piece of COLORS.flatMap((color) => ROLES.map((role) => ({ color, role })))) {
      for (const from of SQUARES) {
        const ours = Bitboard.attacks(piece, from, Bitboard.of(...blockers));
        assert.deepEqual([...ours], named(attacks(piece, parseSquare(from), occupied)));
      }
    }
  }
});

Deno.test("a position's pieces and attackers are those that chessops gives", () => {
  for (const { after } of randomSteps(6, 30)) {
    const peer = Chess.fromSetup(parsePeerFen(after.toFen()).unwrap()).unwrap();
    const { board } = peer;
    assert.deepEqual([...Bitboard.pieces(after)], named(board.occupied));
    assert.deepEqual([...Bitboard.pieces(after, { role: "rook" })], named(board.rook));
    for (const color of COLORS) {
      assert.deepEqual([...Bitboard.pieces(after, { color })], named(board[color]));
      for (const role of ROLES) {
        const ours = Bitboard.pieces(after, { color, role });
        assert.deepEqual([...ours], named(board.pieces(color, role)));
      }
      const attackers = peer.kingAttackers(parseSquare("d4"), color, board.occupied);
      assert.deepEqual([...Bitboard.attackers(after, "d4", color)], named(attackers));
    }
  }
});

Deno.test("each symmetry takes b1 to its own square", () => {
  const images = SYMMETRIES.map((name) => [name, ...Bitboard.of("b1").transform(name)]);
  assert.deepEqual(Object.fromEntries(images), {
    "flip-vertical": "b8",
    "flip-horizontal": "g1",
    "rotate-90": "a7",
    "rotate-180": "g8",
    "rotate-270": "h2",
    "transpose": "a2",
    "anti-transpose": "h7",
  });
});

Deno.test("a position without pawns has as many lines however it is turned", () => {
  const setup = parseFen("1r2k3/5n2/8/2b5/8/1Q6/8/N5RK w - - 0 1");
  for (const symmetry of SYMMETRIES) {
    const turned = Position.fromSetup(transformSetup(setup, symmetry));
    assert.notEqual(turned.toFen(), makeFen(setup));
    assert.equal(perft(turned, 3), perft(Position.fromSetup(setup), 3));
  }
});

Deno.test("castling lapses under a symmetry, and en passant outlives only a horizontal flip", () => {
  const setup = parseFen("4k3/8/8/Pp6/8/8/8/4K2R w K b6 0 9");
  const after = (symmetry: typeof SYMMETRIES[number]) => makeFen(transformSetup(setup, symmetry));
  assert.equal(after("flip-horizontal"), "3k4/8/8/6pP/8/8/8/R2K4 w - g6 0 9");
  assert.equal(after("flip-vertical"), "4K2R/8/8/8/Pp6/8/8/4k3 w - - 0 9");
});

Deno.test("a wrong square, role or symmetry is refused by name", () => {
  assertRefused(() => Bitboard.of("i9" as never), "invalid-argument", /"i9"/);
  assertRefused(() => Bitboard.of().transform("spin" as never), "invalid-argument", /"spin"/);
  const dukes = { role: "duke" as never };
  assertRefused(() => Bitboard.pieces(Position.initial(), dukes), "invalid-argument", /"duke"/);
});
