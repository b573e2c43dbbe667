import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { NETWORK_BASE64 } from "../../data/network.generated.ts";
import { Rng } from "../../lib/core/rng.ts";
import { Engine, enginePlayer } from "../../lib/engine/mod.ts";
import { NULL_MOVE } from "../../lib/kernel/codes.ts";
import * as shape from "../../lib/kernel/network.ts";
import { ROLES, SQUARES } from "../../lib/rules/names.ts";
import { loadBoard, requireLegalMove } from "../../lib/rules/position.ts";
import { Game, mirrorSetup, Position } from "../../mod.ts";
import { startEvaluator } from "./evaluator.ts";

const evaluate = await startEvaluator("network");
const weights = new Int16Array(new Uint8Array(Buffer.from(NETWORK_BASE64, "base64")).buffer);

/** The network from its description, in plain numbers that cannot overflow. */
function recomputed(position) {
  const { NEURONS } = shape;
  const men = Object.entries(position.toSetup().pieces);
  const bucket = (men.length - 1) >> 2;
  let total = 0;
  for (
    const [half, side] of (position.turn === "white" ? ["white", "black"] : ["black", "white"])
      .entries()
  ) {
    const flip = (side === "black" ? 56 : 0) ^ (position.king(side) >= "e" ? 7 : 0);
    const king = SQUARES[SQUARES.indexOf(position.king(side)) ^ flip];
    const kingBucket = /[ab][12]/.test(king) ? 0 : /[cd][12]/.test(king) ? 1 : 2;
    const inputs = men.map(([square, { color, role }]) =>
      768 * kingBucket + (color === side ? 0 : 384) + 64 * ROLES.indexOf(role) +
      (SQUARES.indexOf(square) ^ flip)
    );
    for (let neuron = 0; neuron < NEURONS; neuron++) {
      const bias = weights[shape.HIDDEN_BIASES + neuron];
      const sum = inputs.reduce((sum, input) => sum + weights[input * NEURONS + neuron], bias);
      const level = Math.max(0, Math.min(sum, shape.FULL_ACTIVATION));
      total += level ** 2 * weights[shape.OUTPUT_WEIGHTS + (2 * bucket + half) * NEURONS + neuron];
    }
  }
  const divided = Math.trunc(total / weights[shape.OUTPUT_DIVISORS + bucket]);
  return divided + weights[shape.OUTPUT_BIASES + bucket];
}

function kindOf(position, move) {
  if (!move) return "null";
  const san = position.formatMove(move);
  const pawnTakes = /^[a-h]x/.test(san);
  if (san.startsWith("O-O")) return `${san.replace(/[+#]/, "")} ${position.chess960}`;
  if (move.promotion) return `${move.promotion} ${pawnTakes}`;
  if (pawnTakes && !position.pieceAt(move.to)) return "en passant";
  if (san[0] === "K" && move.from >= "e" !== move.to >= "e") return "king changes wing";
  if (san[0] === "K" && /[1278]/.test(move.from) !== /[1278]/.test(move.to)) return "king advances";
  return san.includes("x") ? "capture" : "quiet";
}

Deno.test("the score that is updated move by move equals a full recomputation, after every kind of move", () => {
  const starts = [
    Position.fromFen("r3k2r/1P4P1/2n2q2/pp4pp/2PPpp2/2N2Q2/1p4p1/R3K2R w KQkq - 0 1"),
    Position.fromFen("r3k2r/pppppppp/8/2P2P2/2p2p2/8/PP1PP1PP/R3K2R w KQkq - 0 1"),
    Position.fromFen("1r3kr1/pppppppp/8/8/8/8/PPPPPPPP/1R3KR1 w GBgb - 0 1"),
    Position.chess960(333),
  ];
  const seen = new Set();
  for (let seed = 0; seed < 80; seed++) {
    const rng = new Rng(seed);
    const line = [starts[seed % starts.length]];
    const codes = [];
    // Like a search, it goes back and forth, and leaves some positions unevaluated.
    for (let step = 0; step < 60; step++) {
      if (rng.next() < 0.2) line.length = 1 + rng.below(line.length);
      const position = line.at(-1);
      const moves = [...position.moves(), ...position.isCheck() ? [] : [null]];
      if (moves.length === 0) break;
      const kinds = Map.groupBy(moves, (move) => kindOf(position, move));
      const [kind, ofKind] = rng.pick([...kinds]);
      const move = rng.pick(ofKind);
      codes.length = line.length - 1;
      codes.push(move ? requireLegalMove(loadBoard(position), move) : NULL_MOVE);
      const ply = line.push(move ? position.play(move) : position.pass()) - 1;
      if (rng.next() < 0.3) continue;
      const score = evaluate(line[0], codes);
      assert.equal(score, recomputed(line[ply]), `${kind} to ${line[ply].toFen()}`);
      seen.add(kind);
    }
  }
  // Four castlings, eight promotions, and six more.
  assert.equal(seen.size, 18, [...seen].join());
});

Deno.test("the network sees both colours alike, knows material, and fits in 2 MB", () => {
  const queenUp = Position.fromFen("rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
  assert.equal(evaluate(Position.fromSetup(mirrorSetup(queenUp.toSetup()))), evaluate(queenUp));
  assert(evaluate(queenUp) > 500 && Math.abs(evaluate(Position.initial())) < 80);
  assert(NETWORK_BASE64.length < 1_999_000);
});

Deno.test("it mates a bare king with a rook, and takes the last pawn to get there", async () => {
  const player = enginePlayer(new Engine({ hash: 1 }), { limits: { nodes: 15_000 } });
  let game = Game.start(Position.fromFen("8/8/8/3k3p/8/8/8/R3K3 w - - 0 1"));
  while (!game.outcome && !game.claimableDraw) {
    game = game.play(await player.choose(game, { seed: 0 }));
  }
  assert.deepEqual(game.outcome, { winner: "white", reason: "checkmate" });
});

Deno.test("it mates with a bishop and a knight, from the wrong corner", async () => {
  for (const fen of ["7k/8/8/8/8/8/8/1N2KB2 w - - 0 1", "1n2kb2/8/8/8/8/8/8/7K b - - 0 1"]) {
    const engine = new Engine({ hash: 1 });
    let game = Game.start(Position.fromFen(fen));
    const winner = game.position.turn;
    while (!game.outcome && !game.claimableDraw) {
      game = game.play((await engine.analyse(game, { nodes: 20_000 })).moves[0]);
    }
    assert.deepEqual(game.outcome, { winner, reason: "checkmate" }, fen);
  }
});

Deno.test("a bishop and a knight are never worth giving up a piece or a promotion for", () => {
  const cornered = evaluate(Position.fromFen("k7/8/1K6/8/8/8/8/1N3B2 w - - 0 1"));
  assert(cornered < evaluate(Position.fromFen("k7/8/1K6/8/8/8/8/1N3BR1 w - - 0 1")));
  assert(cornered < evaluate(Position.fromFen("k7/8/1K6/8/8/8/8/2Q2B2 w - - 0 1")));
});

Deno.test("two knights and the wrong bishop draw against a bare king, and their like win", async () => {
  for (
    const [name, pieces, isDrawn] of [
      ["two knights", "8/8/8/4k3/8/8/8/1N2K1N1", true],
      ["the wrong bishop", "7k/8/8/7P/8/4K3/4B3/8", true],
      ["the wrong bishop and two pawns", "1k6/8/8/P7/P7/4K3/3B4/8", true],
      ["a rook pawn", "k7/8/8/8/P7/2K5/8/8", true],
      ["three knights", "8/8/8/4k3/8/8/8/1N2KNN1", false],
      ["the right bishop", "7k/8/8/7P/8/4K3/3B4/8", false],
      ["the wrong bishop, with the king too far", "8/8/8/7P/8/4K3/4B3/k7", false],
      ["the wrong bishop, with a pawn on each edge", "7k/8/8/P6P/8/4K3/4B3/8", false],
    ]
  ) {
    const position = Position.fromFen(`${pieces} w - - 0 1`);
    for (const seen of [position, Position.fromSetup(mirrorSetup(position.toSetup()))]) {
      const { score } = await new Engine({ hash: 1 }).analyse(seen, { depth: 6 });
      assert(isDrawn ? score.cp === 0 : score.cp > 500, `${name}: ${JSON.stringify(score)}`);
    }
  }
  const mate = Position.fromFen("k7/3N4/1K6/1N6/8/8/8/8 w - - 0 1");
  assert.deepEqual((await new Engine({ hash: 1 }).analyse(mate, { depth: 2 })).score, { mate: 1 });
});

Deno.test("no number of queens passes for a mate", async () => {
  const rows = "7k/8/PPPPPPPP/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/KQQQQQQQ";
  const position = Position.fromFen(`${rows} w - - 0 1`);
  for (const judge of [evaluate, await startEvaluator("hand-written")]) {
    assert.equal(judge(position), 20_000);
  }
});

Deno.test("the hand-written terms can still be chosen, and a wrong name is refused", async () => {
  const scores = await Promise.all(
    ["network", "hand-written"].map(async (evaluator) =>
      (await new Engine({ evaluator }).analyse(Position.chess960(7), { depth: 3 })).score
    ),
  );
  assert.notDeepEqual(...scores);
  assert.throws(() => new Engine({ evaluator: "oracle" }), { code: "invalid-argument" });
});
