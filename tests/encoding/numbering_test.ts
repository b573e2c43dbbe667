import assert from "node:assert/strict";
import { Chess, makeUci, type NormalMove } from "chessops";
import { makeFen, parseFen } from "chessops/fen";
import { perftInParallel, threadCounter } from "../../lib/host/mod.ts";
import { Numbering, perft, Position } from "../../mod.ts";
import { assertRefused } from "../support/assertions.ts";

const KIWIPETE = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
/** So few moves that a tree with two plies above its checkpoints can be listed. It has dead ends. */
const SPARSE = "k7/P7/2K5/8/8/7p/7P/8 w - - 0 1";
const ROOK_ENDING = "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1";

const TREES: readonly (readonly [fen: string, depth: number])[] = [
  [SPARSE, 6],
  [KIWIPETE, 2],
  ["n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 0 1", 2],
  ["1r3kr1/8/8/8/8/8/8/1R3KR1 w GBgb - 0 1", 2],
  ["k7/2p5/8/3P4/8/8/8/K7 b - - 0 1", 5],
  ["7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", 6],
];

/** The order of the documentation, by plain recursion over an independent library. */
function* expectedFens(peer: Chess, depth: number): Generator<string> {
  yield makeFen(peer.toSetup());
  if (depth === 0) return;
  for (const from of peer.board[peer.turn]) {
    for (const to of peer.dests(from)) {
      const moves: NormalMove[] = peer.board.pawn.has(from) && (to < 8 || to >= 56)
        ? (["knight", "bishop", "rook", "queen"] as const).map((promotion) => ({
          from,
          to,
          promotion,
        }))
        : [{ from, to }];
      for (const move of moves) {
        const child = peer.clone();
        assert(child.isLegal(move), makeUci(move));
        child.play(move);
        yield* expectedFens(child, depth - 1);
      }
    }
  }
}

function listing(fen: string, depth: number): string[] {
  return [...expectedFens(Chess.fromSetup(parseFen(fen).unwrap()).unwrap(), depth)];
}

function summedPerft(position: Position, depth: number): number {
  return Array.from({ length: depth + 1 }, (_, ply) => perft(position, ply))
    .reduce((sum, count) => sum + count);
}

/** About 150 indexes, from the first to the last. */
function spread(size: number): number[] {
  const step = Math.ceil(size / 150);
  return [...Array.from({ length: Math.ceil(size / step) }, (_, nth) => nth * step), size - 1];
}

Deno.test("a numbering's size is the sum of the perft counts", async () => {
  const roots = [Position.initial(), Position.chess960(77), Position.fromFen(ROOK_ENDING)];
  for (const root of roots) {
    for (const depth of [0, 1, 4, 5]) {
      assert.equal(await new Numbering(root, depth).size(), summedPerft(root, depth));
    }
  }
});

Deno.test("positions are numbered depth first, by the squares of their moves", async () => {
  for (const [fen, depth] of TREES) {
    const entries = await Array.fromAsync(new Numbering(Position.fromFen(fen), depth).entries());
    assert.deepEqual(entries.map(({ position }) => position.toFen()), listing(fen, depth));
    assert(entries.every(({ index }, nth) => index === nth));
  }
});

Deno.test("an index gives its position and line, and a position its first index", async () => {
  for (const [fen, depth] of TREES) {
    const root = Position.fromFen(fen);
    const fens = listing(fen, depth);
    const places = fens.map((fen) => fen.replace(/ \d+ \d+$/, ""));
    const [forAt, forIndexOf] = [new Numbering(root, depth), new Numbering(root, depth)];
    for (const index of spread(fens.length)) {
      const { position, moves } = (await forAt.at(index))!;
      assert.equal(position.toFen(), fens[index]);
      assert.equal(moves.reduce((before, move) => before.play(move), root).toFen(), fens[index]);
      assert.equal(await forIndexOf.indexOf(position), places.indexOf(places[index]));
    }
    assert.equal(await forAt.at(fens.length), undefined);
  }
});

Deno.test("the search for a position finds it behind castling, en passant and promotion", async () => {
  const root = Position.fromFen("r3k3/2p3P1/8/3P4/8/8/8/4K2R b Kq - 0 1");
  for (const line of ["O-O-O O-O", "c5 dxc6 O-O-O", "Ra1+ Kd2 Rxh1 g8=N"]) {
    const moves = line.split(" ");
    const target = moves.reduce((position, move) => position.play(move), root);
    const numbering = new Numbering(root, moves.length);
    const index = await numbering.indexOf(target);
    assert.equal((await numbering.at(index!))?.position.key, target.key, line);
  }
});

Deno.test("the first numbers from the start of a game never change", async () => {
  const entries = await Array.fromAsync(new Numbering(Position.initial(), 1).entries(1));
  assert.equal(
    entries.map(({ moves }) => Position.initial().formatMove(moves[0])).join(" "),
    "Na3 Nc3 Nf3 Nh3 a3 a4 b3 b4 c3 c4 d3 d4 e3 e4 f3 f4 g3 g4 h3 h4",
  );
});

Deno.test("a position that no line reaches has no index, and needs no counting", async () => {
  const numbering = new Numbering(Position.initial(), 8);
  const onProgress = (): never => assert.fail("something was counted");
  for (const position of [Position.fromFen(KIWIPETE), Position.initial().pass()]) {
    assert.equal(await numbering.indexOf(position, { onProgress }), undefined);
  }
});

Deno.test("only as much is counted as a question needs", async () => {
  let counted = 0;
  const numbering = new Numbering(Position.initial(), 8);
  const entry = await numbering.at(1000, { onProgress: (done) => void (counted = done) });
  assert.deepEqual([entry?.index, counted], [1000, 1]);
});

Deno.test("a count that is stopped and saved resumes where it was, to the same checkpoints", async () => {
  const root = Position.fromFen(SPARSE, { chess960: true });
  const whole = new Numbering(root, 8);
  await whole.size();

  const stop = new AbortController();
  const partial = new Numbering(root, 8);
  const onProgress = (done: number): void => done === 17 ? stop.abort() : undefined;
  await assert.rejects(partial.size({ signal: stop.signal, onProgress }), { name: "AbortError" });

  const steps: number[] = [];
  const resumed = Numbering.resume(partial.save());
  const size = await resumed.size({ onProgress: (done) => void steps.push(done) });
  assert.deepEqual([steps[0], size], [18, summedPerft(root, 8)]);
  assert.equal(resumed.save(), whole.save());
  assert(resumed.root.chess960);
});

Deno.test("questions asked at once share one count", async () => {
  const root = Position.fromFen(SPARSE);
  const numbering = new Numbering(root, 7);
  const sizes = await Promise.all([numbering.size(), numbering.size()]);
  assert.deepEqual(sizes, [summedPerft(root, 7), summedPerft(root, 7)]);
});

Deno.test("the numbers and perft are the same on any number of threads", async () => {
  const root = Position.fromFen(ROOK_ENDING);
  const alone = new Numbering(root, 6);
  await alone.size();
  for (const threads of [1, 3]) {
    const shared = new Numbering(root, 6);
    await shared.size({ counter: threadCounter(threads) });
    assert.equal(shared.save(), alone.save());
    assert.equal(await perftInParallel(root, 6, { threads }), 11_030_083);
  }
  await assert.rejects(perftInParallel(root, 6, { threads: 0 }), { code: "invalid-argument" });
});

Deno.test("saved checkpoints keep their form, and any that cannot be trusted are refused", async () => {
  const fen = "k7/8/8/8/8/8/8/K7 w - - 0 1";
  const numbering = new Numbering(Position.fromFen(fen), 5);
  await numbering.size();
  const sizes = ["Kb1", "Ka2", "Kb2"].map((move) => summedPerft(numbering.root.play(move), 4));
  const sum = sizes[0] + sizes[1] + sizes[2];
  const saved = {
    format: "tabiya-numbering",
    version: 1,
    fen,
    chess960: false,
    depth: 5,
    sum,
    sizes,
  };
  assert.equal(numbering.save(), `${JSON.stringify(saved)}\n`);

  const faults: [change: object, reason: RegExp][] = [
    [{ format: "other" }, /format/],
    [{ version: 2 }, /version is 2/],
    [{ depth: "5" }, /wrong type/],
    [{ depth: 99 }, /depth is above/],
    [{ sizes: [0.5] }, /whole numbers/],
    [{ sum: sum + 1 }, /add up/],
    [{ depth: 6 }, /not those of this position/],
    [{ sizes: [...sizes, 1], sum: sum + 1 }, /not those of this position/],
  ];
  for (const [change, reason] of faults) {
    const text = JSON.stringify({ ...saved, ...change });
    assertRefused(() => Numbering.resume(text), "invalid-data", reason);
  }
  assertRefused(() => Numbering.resume(numbering.save().slice(0, -9)), "invalid-data", /cut short/);
});

Deno.test("a tree that is too large is refused, with the depth that is possible", () => {
  const root = Position.fromFen(ROOK_ENDING);
  assertRefused(() => new Numbering(root, 20), "limit-exceeded", /numbered to depth 9$/);
  assertRefused(() => new Numbering(root, -1), "invalid-argument");
});
