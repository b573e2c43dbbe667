// Random games, with an independent library as the judge of every position on the way.

import assert from "node:assert/strict";
import { Chess, makeSquare, makeUci, parseUci, type Role } from "chessops";
import { makeFen, parseFen } from "chessops/fen";
import { makeSan } from "chessops/san";
import fc from "fast-check";
import { isMoveText, Position } from "../../mod.ts";

const PROMOTIONS: Role[] = ["queen", "rook", "bishop", "knight"];

/** Random play from the usual start seldom castles, promotes, or runs out of material. */
const SHARP_STARTS = [
  "r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq - 0 1",
  "rr2k1rr/8/8/8/8/8/8/RR2K1RR w GBgb - 0 1",
  "4k3/p1p1p1p1/8/1P1P1P1P/1p1p1p1p/8/P1P1P1P1/4K3 w - - 0 1",
  "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1",
  "1q1q3k/q5pp/8/8/8/8/Q5PP/1Q1Q3K w - - 0 1",
  "2b1k1n1/8/8/8/8/8/8/1N2KB2 w - - 0 1",
];

function legalUcis(judge: Chess): string[] {
  return [...judge.allDests()].flatMap(([from, targets]) =>
    [...targets].flatMap((to) =>
      judge.board.pawn.has(from) && (to < 8 || to >= 56)
        ? PROMOTIONS.map((promotion) => makeUci({ from, to, promotion }))
        : [makeUci({ from, to })]
    )
  ).sort();
}

function assertAgrees(position: Position, judge: Chess, ucis: string[]): void {
  const fen = makeFen(judge.toSetup());
  assert.equal(position.toFen(), fen);
  assert.equal(Position.fromFen(fen).key, position.key, fen);
  assert.deepEqual(
    [position.checkers(), position.isCheckmate(), position.isStalemate()],
    [[...judge.ctx().checkers].map(makeSquare), judge.isCheckmate(), judge.isStalemate()],
  );
  for (const color of ["white", "black"] as const) {
    assert.equal(position.isInsufficientMaterial(color), judge.hasInsufficientMaterial(color), fen);
  }
  const sans = ucis.map((uci) => makeSan(judge, parseUci(uci)!));
  const moves = position.moves();
  assert.deepEqual(moves.map((move) => position.formatMove(move)).sort(), sans.toSorted(), fen);
  sans.forEach((san, index) => {
    assert.equal(position.parseMove(san, { strict: true }), position.parseMove(ucis[index]), fen);
  });
}

function playOut(start: Position, choices: number[]): void {
  let position = start;
  const judge = Chess.fromSetup(parseFen(start.toFen()).unwrap()).unwrap();
  for (const choice of choices) {
    const ucis = legalUcis(judge);
    assertAgrees(position, judge, ucis);
    if (ucis.length === 0) return;
    const uci = ucis[choice % ucis.length];
    const move = position.parseMove(uci);
    assert(isMoveText(position.formatMove(move), { strict: true }));
    for (const notation of ["long", "uci", "figurine"] as const) {
      assert.equal(position.parseMove(position.formatMove(move, notation)), move);
    }
    position = position.play(move);
    judge.play(parseUci(uci)!);
  }
}

const choices = fc.array(fc.noBias(fc.nat(9999)), { minLength: 120, maxLength: 120 });
const STARTS = {
  "standard games": fc.constant(Position.initial()),
  "Chess960 games": fc.noBias(fc.nat(959)).map(Position.chess960),
  "games from sharp positions": fc.constantFrom(...SHARP_STARTS).map((fen) =>
    Position.fromFen(fen)
  ),
};

for (const [kind, starts] of Object.entries(STARTS)) {
  Deno.test(`moves, SAN, FEN, checks and material agree with chessops in random ${kind}`, () => {
    fc.assert(fc.property(starts, choices, playOut), { seed: 1851, numRuns: 20 });
  });
}
