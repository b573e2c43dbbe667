import assert from "node:assert/strict";
import { Rng } from "../../lib/core/rng.ts";
import { explainPosition } from "../../lib/engine/mod.ts";
import { moveAt, reserveList } from "../../lib/kernel/memory.ts";
import { kernel } from "../../lib/kernel/wasm.ts";
import { loadBoard, requireLegalMove } from "../../lib/rules/position.ts";
import { mirrorSetup, Position } from "../../mod.ts";
import { startEvaluator } from "./evaluator.ts";

const evaluate = await startEvaluator("hand-written");

const positions = Array.from({ length: 12 }, (_, seed) => {
  const rng = new Rng(seed);
  const line = [Position.chess960(seed * 74)];
  while (line.length < 200 && line.at(-1).moves().length > 0) {
    line.push(line.at(-1).play(rng.pick(line.at(-1).moves())));
  }
  return line;
}).flat();

Deno.test("the hand-written evaluation is the same for either colour", () => {
  for (const position of positions) {
    assert.equal(
      evaluate(Position.fromSetup(mirrorSetup(position.toSetup()))),
      evaluate(position),
      position.toFen(),
    );
  }
});

Deno.test("the explained terms add up to the hand-written evaluation, but for rounding", () => {
  for (const position of positions) {
    const { total } = explainPosition(position);
    assert(
      Math.abs((position.turn === "white" ? total : -total) - evaluate(position)) <= 8,
      position.toFen(),
    );
  }
});

for (
  const [name, fen, sign] of [
    ["Material", "4k3/pp6/8/8/8/8/PP6/3RK3", 1],
    ["Bishop pair", "2n1kb2/pp6/8/8/8/8/PP6/2B1KB2", 1],
    ["Isolated pawns", "4k3/ppp5/8/8/8/8/P1P1P3/4K3", -1],
    ["Doubled pawns", "4k3/ppp5/8/8/8/1P6/PP6/4K3", -1],
    ["Passed pawns", "r3k3/p7/7P/8/8/8/P7/R3K3", 1],
    ["Rooks on open files", "r3k3/pp6/8/8/8/8/PP6/3RK3", 1],
    ["Mobility", "n3k3/2p5/1p6/8/3N4/1P6/2P5/4K3", 1],
    ["King pressure", "rq3rk1/pp3ppp/n7/6NQ/8/3B4/PP3PPP/R4RK1", 1],
    ["Pawn shield", "r1bq1rk1/pppp1ppp/2n2n2/8/5PPP/2N2N2/PPPP4/R1BQ1RK1", -1],
    ["Open files near the king", "r1bq1rk1/pppp1ppp/2n2n2/8/8/2N2N2/PPPPPP2/R1BQ1RK1", -1],
    ["King activity", "7k/pp6/8/8/3K4/8/PP6/8", 1],
  ]
) {
  Deno.test(`the term "${name}" points the way that a coach would`, () => {
    const { white, black } = explainPosition(Position.fromFen(fen)).terms.find((term) =>
      term.name === name
    );
    assert.equal(Math.sign(white - black), sign, `${white} and ${black}`);
  });
}

Deno.test("the search's stages list each legal move once, and only those count as legal", () => {
  const list = reserveList();
  const listed = (generate, board) =>
    Array.from({ length: generate(board, list) }, (_, index) => moveAt(list, index));
  positions.forEach((position, index) => {
    const board = loadBoard(position);
    const legal = listed(kernel.legalMoves, board).sort();
    assert.deepEqual(
      [...listed(kernel.noisyMoves, board), ...listed(kernel.quietMoves, board)].sort(),
      legal,
    );
    if (index % 40 > 0) return;
    const accepted = Array.from({ length: 1 << 15 }, (_, move) => move).filter((move) =>
      kernel.isLegal(board, move)
    );
    assert.deepEqual(accepted.sort(), legal);
  });
});

Deno.test("an exchange is worth what is left when both sides stop at the right time", () => {
  for (
    const [fen, move, worth] of [
      ["4k3/8/8/3p4/8/8/8/3RK3", "Rxd5", 100],
      ["4k3/8/4p3/3p4/8/8/8/3RK3", "Rxd5", 100 - 550],
      ["3rk3/8/8/3p4/8/8/3R4/3RK3", "Rxd5", 100],
      ["3rk3/3r4/8/3p4/8/8/3R4/3RK3", "Rxd5", 100 - 550],
      ["4k3/3p4/8/8/8/8/3R4/3RK3", "Rxd7", 100],
      ["4k3/8/4p3/3n4/4P3/8/8/4K3", "exd5", 350 - 100],
      ["4k3/8/4p3/8/8/8/8/3QK3", "Qd5", -1050],
    ]
  ) {
    const board = loadBoard(Position.fromFen(fen));
    assert.deepEqual(
      [worth, worth + 1].map((least) => kernel.seeGe(board, requireLegalMove(board, move), least)),
      [1, 0],
      fen,
    );
  }
});
