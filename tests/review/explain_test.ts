import assert from "node:assert/strict";
import { searchReason } from "../../lib/review/search/explain.ts";
import { lineToSan } from "../../lib/rules/position.ts";
import { Game, Position } from "../../mod.ts";
import { movesOf } from "./tactics_support.ts";

const makeLine = (position, [score, sans]) => ({
  score: typeof score === "number" ? { cp: score } : score,
  moves: movesOf(position, sans),
});

/** `answers` has the lines that a search finds, by the moves that lead there; `--` is a pass. */
async function explain(fen, san, better, refutation, answers) {
  const position = Position.fromFen(fen);
  const reach = (path) =>
    path.split(" ").reduce((at, move) => move === "--" ? at.pass() : at.play(move), position);
  const known = new Map(Object.entries(answers).map(([path, lines]) => [reach(path).key, lines]));
  const search = ({ position }) => {
    const [best, ...alternatives] = (known.get(position.key) ?? [[0, ""]])
      .map((line) => makeLine(position, line));
    return Promise.resolve({ ...best, alternatives });
  };
  const lines = [makeLine(position, better), makeLine(reach(san), refutation)];
  const found = await searchReason(
    { search },
    Game.start(position),
    position.parseMove(san),
    lines,
  );
  return { ...found.reason, refutation: lineToSan(reach(san), found.refutation.moves).join(" ") };
}

Deno.test("a pawn that can be taken back is not lost, though the engine likes the gambit", async () => {
  const fen = "rnbqkbnr/pppppppp/8/8/2P5/8/PP1PPPPP/RNBQKBNR b KQkq - 0 1";
  const withRecaptureAt = (score, drop = 70) =>
    explain(fen, "d5", [0, "e5 g3"], [drop, "cxd5 c6 dxc6 Nxc6 Nc3"], {
      "d5 cxd5": [[-70, "c6 dxc6 Nxc6 Nc3"]],
      "d5 cxd5 Qxd5": [[-score, "Nc3 Qa5"]],
    });
  assert.equal((await withRecaptureAt(-150)).text, undefined);
  assert.deepEqual((await withRecaptureAt(-400, 130)).claim, { pawns: 1 });
  const { text, claim } = await withRecaptureAt(-400, 70);
  assert(text.endsWith("takes the pawn on d5") && !claim, "a cheap pawn is not called won");
});

Deno.test("a claim allows for a capture elsewhere that wins some of it back", async () => {
  const fen = "4r1k1/5ppp/8/8/1Q6/8/5nPP/5BKR b - - 0 1";
  const withCounterAt = (score) =>
    explain(fen, "Re1", [0, "Nxh1 Kxh1"], [600, "Qxe1 Ng4 Qe2 Nf6"], {
      "Re1 Qxe1": [[-600, "Ng4 Qe2 Nf6"]],
      "Re1 Qxe1 Nxh1": [[-score, "Kxh1 g6 h3"]],
    });
  assert.deepEqual((await withCounterAt(-1000)).claim, { pawns: 5 });
  assert.deepEqual((await withCounterAt(-800)).claim, { pawns: 3 });
});

Deno.test("a plain capture replaces a clever refutation, if it costs nearly as much", async () => {
  const fen = "2kr4/7p/8/8/B7/8/7P/6K1 b - - 0 1";
  const withCaptureAt = (score) =>
    explain(fen, "Rd7", [200, "Kc7 Kf2"], [0, "Kf2 h6"], {
      "Rd7 Bxd7+": [[score, "Kxd7 Kf2"]],
    });
  assert.equal((await withCaptureAt(20)).refutation, "Bxd7+ Kxd7 Kf2");
  assert.equal((await withCaptureAt(150)).refutation, "Kf2 h6");
});

Deno.test("a quiet refutation is explained by the tactic that it prepares", async () => {
  const fen = "r3k3/7p/8/8/8/2N5/7P/6K1 b - - 0 1";
  const { text } = await explain(fen, "h6", [200, "Kd7 Kf2"], [0, "Nd5 Kd7"], {
    "h6 Nd5 --": [[300, "Nc7+ Kd7 Nxa8 h5"]],
  });
  assert.equal(text, "allows Nd5, which threatens Nc7+, a fork of king and rook");
});
