import assert from "node:assert/strict";
import { Chess } from "chessops";
import { makeFen, parseFen } from "chessops/fen";
import { parseSan } from "chessops/san";
import { type ParentOptions, parents, Position } from "../../mod.ts";
import { randomSteps } from "../support/random_play.ts";

const withoutCounters = (fen: string): string => fen.split(" ").slice(0, 4).join(" ");

/** Each parent as its move and its FEN. */
function listed(fen: string, options?: ParentOptions): string[] {
  return parents(Position.fromFen(fen), options)
    .map(({ san, position }) => `${san} ${position.toFen({ shredder: position.chess960 })}`);
}

/** The castling rights, or another field, of the parents with a move. */
function fieldsFor(san: string, fen: string, field = 3): string[] {
  return listed(fen).map((row) => row.split(" ")).filter(([move]) => move === san)
    .map((words) => words[field]).sort();
}

Deno.test("in random games the real predecessor is among the parents, and each is listed once", () => {
  const kinds = new Set<string>();
  for (const { before, move, after } of randomSteps(30, 16)) {
    const found = parents(after, { counters: true });
    const labels = found.map(({ position, san }) => `${position.key} ${san}`);
    assert.equal(new Set(labels).size, labels.length);
    const real = found[labels.indexOf(`${before.key} ${before.formatMove(move)}`)];
    assert(real, `${before.formatMove(move)} from ${before.toFen()}`);
    assert.deepEqual([real.move, real.position.chess960], [move, before.chess960]);
    if (after.halfmoves > 0) assert.equal(real.position.toFen(), before.toFen());

    const { castling, enPassant, captured } = before.describe(move);
    if (castling) kinds.add(before.chess960 ? "castling in Chess960" : "castling");
    if (enPassant) kinds.add("en passant");
    if (move.promotion) kinds.add(captured ? "capture and promotion" : "promotion");
  }
  assert.equal(kinds.size, 5);
});

Deno.test("chessops plays every parent's move, and reaches the position", () => {
  const rows = randomSteps(8, 10).flatMap(({ after }) =>
    parents(after).map((parent) => ({ ...parent, after }))
  );
  assert(rows.length > 1000);
  for (const { position, san, after } of rows) {
    const peer = Chess.fromSetup(parseFen(position.toFen()).unwrap()).unwrap();
    peer.play(parseSan(peer, san)!);
    assert.equal(withoutCounters(makeFen(peer.toSetup())), withoutCounters(after.toFen()));
  }
});

Deno.test("a king in a corner came from three squares, taking nothing or one of four pieces", () => {
  assert.equal(listed("7k/8/8/8/8/8/8/K7 b - - 0 1").length, 3 * 5);
});

Deno.test("a side with all its men has lost none, unless the position has too many already", () => {
  const moves = parents(Position.initial()).map(({ move }) => move.from + move.to);
  assert.deepEqual(moves, ["a6b8", "c6b8", "f6g8", "h6g8"]);
  const crowded = listed("rnbqkbnr/pppppppp/8/8/8/7N/PPPPPPPP/RNBQKBNR w - - 0 1");
  assert(crowded.some((row) => row.startsWith("Nxb8")));
});

Deno.test("a position with an en passant right has only the double step before it", () => {
  assert.deepEqual(listed("4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 9"), [
    "e4 4k3/8/8/8/3p4/8/4P3/4K3 w - - 0 9",
  ]);
  assert.deepEqual(fieldsFor("e4", "4k3/8/8/8/3pP3/8/8/4K3 b - - 0 9", 1), [
    "4k3/8/8/8/3p4/4P3/8/4K3",
  ]);
});

Deno.test("a parent may have had an en passant right, used or not", () => {
  assert(
    listed("4k3/8/3P4/8/8/8/8/4K3 b - - 0 9").includes("exd6 4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9"),
  );
  const rights = fieldsFor("Ka1", "4k3/8/8/3pPp2/8/8/BB6/K7 b - - 1 9", 4);
  assert.deepEqual(rights, ["-", "d6", "f6"]);
});

Deno.test("a parent may have had any of the castling rights that its move costs", () => {
  const rightsBefore = (san: string, fen: string) => [...new Set(fieldsFor(san, fen))];
  assert.deepEqual(rightsBefore("Ke2", "4k3/8/8/8/8/8/4K3/R6R b - - 1 9"), ["-", "K", "KQ", "Q"]);
  assert.deepEqual(fieldsFor("O-O", "4k3/8/8/8/8/8/8/R4RK1 b - - 1 9"), ["K", "KQ"]);
  assert.deepEqual(rightsBefore("Rxh8+", "4k2R/8/8/8/8/8/8/4K3 b - - 0 9"), ["-", "K", "Kk", "k"]);
});

Deno.test("a king that may still castle has not moved", () => {
  const rows = listed("4k3/8/8/8/8/8/P7/4K2R b K - 0 9");
  assert.deepEqual(rows, []);
});

Deno.test("in Chess960 castling may have started from any squares of the back rank", () => {
  const position = Position.fromFen("4k3/8/8/8/8/8/8/3N1RK1 b - - 1 9", { chess960: true });
  const castlings = parents(position).filter(({ san }) => san === "O-O");
  const moves = castlings.map(({ move }) => move.from + move.to);
  assert.deepEqual(moves, ["e1f1", "e1g1", "e1h1", "f1g1", "f1h1", "g1h1"]);
});

Deno.test("counters rule out parents only on request", () => {
  const quiet = "7k/8/8/8/8/8/8/K7 b - - 5 9";
  assert.equal(listed(quiet).length, 15);
  assert.deepEqual(listed(quiet, { counters: true }).map((row) => row.slice(-4)), [
    " 4 9",
    " 4 9",
    " 4 9",
  ]);
  assert.equal(listed("7k/8/8/8/8/8/8/K7 b - - 0 9", { counters: true }).length, 12);
  assert.deepEqual(parents(Position.initial(), { counters: true }), []);
});
