import assert from "node:assert/strict";
import { findReason } from "../../lib/review/tactics/reason.ts";
import { Position } from "../../mod.ts";
import { evidence } from "./tactics_support.ts";

const reason = (...facts) => findReason(evidence(...facts));
const text = (...facts) => reason(...facts)?.text;

const BACK_RANK = "r6k/6pp/8/8/8/8/6PP/4R1K1 b - - 0 1";
const KNIGHT_ON_D5 = "6k1/r6p/8/3n4/8/8/1B5P/3R2K1 b - - 0 1";

Deno.test("an allowed mate is counted, and called back-rank only if the line shows it", () => {
  assert.deepEqual(reason(BACK_RANK, "Ra2", [0, "Kg8"], [{ mate: 1 }, "Re8#"]), {
    kind: "allowed",
    motifs: ["back-rank-mate", "mate", "moved-defender"],
    text: "takes a defender away from e8, and allows a back-rank mate in 1",
    instead: "Kg8 keeps e8 guarded",
    claim: { mate: 1 },
  });
  assert.equal(text(BACK_RANK, "Ra2", [0, "Kg8"], [{ mate: 2 }, "Re7"]), "allows mate in 2");
  assert.equal(text(BACK_RANK, "Ra2", [0, "Kg8"], [{ mate: 1 }, ""]), "allows mate in 1");
});

Deno.test("only a short mate is stated as exact, and a long one is not counted", () => {
  const allows = (mate) => text(BACK_RANK, "Ra2", [0, "Kg8"], [{ mate }, "Re7"]);
  assert.deepEqual([3, 4, 13].map(allows), [
    "allows mate in 3",
    "allows mate in at most 4",
    "allows a forced mate",
  ]);
});

Deno.test("a mate is missed only if it is gone, and allowed only if it could be avoided", () => {
  const fen = "7k/8/6K1/8/8/8/8/4R3 w - - 0 1";
  const mate = [{ mate: 1 }, "Re8#"];
  assert.equal(text(fen, "Kf5", mate, [-900, "Kg7"]), "misses mate in 1");
  assert.equal(text(fen, "Re2", mate, [{ mate: -1 }, "Kg8 Re8#"]), undefined);
  assert.equal(text(BACK_RANK, "Ra2", [{ mate: -9 }, "Kg8"], [{ mate: 1 }, "Re8#"]), undefined);
});

Deno.test("a stalemate in place of mate is called one", () => {
  const fen = "7k/5K2/8/8/8/8/8/6Q1 w - - 0 1";
  assert.equal(
    text(fen, "Qg6", [{ mate: 1 }, "Qg7#"], [0, ""]),
    "stalemates, and misses mate in 1",
  );
});

Deno.test("a hanging piece is named with its square", () => {
  assert.deepEqual(reason(KNIGHT_ON_D5, "h6", [0, "Ne7 Kf2"], [400, "Rxd5 Kf7"]), {
    kind: "allowed",
    motifs: ["hanging-piece", "material"],
    text: "leaves the knight on d5 hanging",
    instead: "Ne7 moves the knight to safety",
    claim: { pawns: 3 },
  });
});

Deno.test("material is no reason unless the scores agree", () => {
  assert.equal(text(KNIGHT_ON_D5, "h6", [-350, "Ne7 Kf2"], [400, "Rxd5 Kf7"]), undefined);
  assert.equal(text(KNIGHT_ON_D5, "h6", [300, "Ne7 Kf2"], [-50, "Rxd5 Kf7"]), undefined);
});

Deno.test("a slip is not blamed for what the better line loses too", () => {
  assert.equal(text(KNIGHT_ON_D5, "h6", [-200, "Kf7 Rxd5 Ke6"], [500, "Rxd5 Kf7"]), undefined);
});

Deno.test("a recapture in an even trade is no hanging piece", () => {
  const fen = "6k1/7p/8/3n4/8/4N3/5P1P/6K1 b - - 0 1";
  assert.equal(text(fen, "Nxe3", [0, "Nf6 Kg2"], [300, "fxe3 Kf7"]), "trades into a pawn ending");
});

Deno.test("a loss with no motif says what goes, and for what", () => {
  const guarded = "6k1/7p/5n2/3p4/4P3/5P2/1B6/6K1 b - - 0 1";
  assert.equal(
    text(guarded, "Nxe4", [0, "Nd7 Kf2"], [300, "fxe4 dxe4 Kf2"]),
    "takes a pawn that the pawn on f3 guards: fxe4 wins a knight for two pawns",
  );
});

Deno.test("a piece for a pawn explains even a large drop", () => {
  const fen = "6k1/7p/5n2/3p4/4P3/5P2/1B6/6K1 b - - 0 1";
  assert.equal(
    text(fen, "Nxe4", [0, "Nd7 Kf2"], [700, "fxe4 d4 Kf2"]),
    "takes a pawn that the pawn on f3 guards: fxe4 wins a knight for a pawn",
  );
});

Deno.test("a pawn is the measure of a small drop, and only the start of a large one", () => {
  const fen = "3r2k1/7p/8/3p4/8/8/P6P/3R2K1 b - - 0 1";
  const [small, large] = [150, 800].map((cp) =>
    reason(fen, "Rf8", [0, "d4 Kf2"], [cp, "Rxd5 Kg7"])
  );
  assert.equal(small.text, "takes a defender away from the pawn on d5: Rxd5 wins a pawn");
  assert.deepEqual([small.claim, large.claim], [{ pawns: 1 }, undefined]);
  assert.match(large.text, /Rxd5 takes the pawn on d5$/);
});

Deno.test("what the defender gives away at the end of a line is no reason", () => {
  const start = Position.initial().toFen();
  assert.equal(text(start, "g4", [35, "e4 d5 e5"], [327, "b6 c4 Bb7 d4 Bxh1"]), undefined);
  assert.equal(text(start, "f3", [250, "e4 Nf6 d4 Nd5 exd5"], [50, "e5 e3"]), undefined);
});

Deno.test("a piece that is left to be taken is no gift if saving it allows mate", () => {
  const fen = "7k/6pp/8/8/8/8/2n3PP/3R3K b - - 0 1";
  assert.equal(
    text(fen, "Na3", [-200, "h6 h3"], [500, "Ra1 h6 Rxa3 Kh7"]),
    "loses a knight after Ra1 h6 Rxa3",
  );
});

Deno.test("a capture that the slip made too was not missed", () => {
  const fen = "6k1/p2qBppp/2n3b1/1B6/1p1P4/2P5/5PPP/2Q3K1 w - - 0 1";
  assert.equal(
    text(fen, "Bxb4", [0, "Bxc6 Qxc6 Bxb4 h6"], [130, "Nxd4 cxd4 Qxb5 h3"]),
    "allows Nxd4, a discovered attack on the bishop on b5, and loses a pawn",
  );
});

Deno.test("a fork is told with its move, its targets and its cost", () => {
  const fen = "r3k3/1b5p/8/1N6/8/8/7P/2R3K1 b - - 0 1";
  assert.equal(
    text(fen, "h6", [0, "Kf7 Kf2"], [300, "Nc7+ Kd7 Nxa8 Bxa8"]),
    "allows Nc7+, a fork of king and rook, and loses the exchange",
  );
});

Deno.test("a tactic is missed only if the played line does not win as much", () => {
  const fen = "4k3/1p6/2q5/8/P7/8/7K/1R3B2 w - - 0 1";
  const pin = [700, "Bb5 Qxb5 axb5 Kd7"];
  assert.deepEqual(reason(fen, "a5", pin, [100, "Kd8 Kg3"]), {
    kind: "missed",
    motifs: ["pin", "material"],
    text: "misses Bb5, a pin of the queen on c6 to the king, which wins the queen for a bishop",
    claim: { pawns: 6 },
  });
  assert.equal(text(fen, "a5", pin, [-400, "b6 Bb5 Qxb5 Rxb5 Kd7"]), undefined);
});

Deno.test("a promotion names the pawn, unless it promotes in the better line too", () => {
  const fen = "8/3k4/1P6/8/8/8/8/6K1 b - - 0 1";
  const queens = [900, "b7 Kf5 b8=Q Ke4"];
  assert.equal(text(fen, "Ke6", [0, "Kc6 Kf2 Kxb6"], queens), "lets the b-pawn promote");
  assert.equal(text(fen, "Ke6", [-600, "Ke7 b7 Kd7 b8=Q"], queens), undefined);
});

Deno.test("a Chess960 castling can be the slip", () => {
  const fen = "6k1/7p/8/8/6r1/6N1/8/1RK5 w B - 0 1";
  assert.equal(
    text(fen, "O-O-O", [200, "Ne2 Kf7"], [0, "Rxg3 Kd2"]),
    "leaves the knight on g3 hanging",
  );
});

Deno.test("empty and illegal lines give no reason", () => {
  const sound = evidence(KNIGHT_ON_D5, "h6", [0, "Ne7 Kf2"], [400, "Rxd5 Kf7"]);
  for (const moves of [[], [{ from: "a1", to: "h8" }]]) {
    assert.equal(findReason({ ...sound, refutation: { score: { cp: 400 }, moves } }), undefined);
    assert.equal(findReason({ ...sound, better: { score: { cp: 0 }, moves } }), undefined);
  }
});
