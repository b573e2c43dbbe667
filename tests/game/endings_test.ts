import assert from "node:assert/strict";
import { type AutomaticDraws, Game, parsePgn, Position } from "../../mod.ts";
import { assertRefused } from "../support/assertions.ts";

const from = (fen: string, draws?: AutomaticDraws) => Game.start(Position.fromFen(fen), draws);
const play = (game: Game, moves: string) =>
  moves.trim().split(" ").reduce((next, move) => next.play(move), game);
const draw = (reason: string) => ({ winner: undefined, reason });

const SHUFFLE = "Nf3 Nf6 Ng1 Ng8 ";
const ROOK_ENDING = "k7/8/1K6/8/8/8/7P/7R w - -";

Deno.test("checkmate and stalemate end the game", () => {
  const mated = play(Game.start(), "f3 e5 g4 Qh4");
  assert.deepEqual([mated.outcome, mated.result], [
    { winner: "black", reason: "checkmate" },
    "0-1",
  ]);
  assert.deepEqual([mated.back()?.outcome, mated.back()?.result], [undefined, "0-1"]);
  assertRefused(() => mated.play("a3"), "game-over", /0-1, by checkmate/);
  assert.deepEqual(from("k7/8/8/8/8/8/8/1Q2K3").play("Qb6").outcome, draw("stalemate"));
});

const AUTOMATIC = [
  ["insufficient-material", "insufficientMaterial", "4k3/8/8/8/8/8/4r3/4K3", "Kxe2", "Ke7"],
  [
    "fivefold-repetition",
    "fivefoldRepetition",
    Position.initial().toFen(),
    SHUFFLE.repeat(4),
    "e4",
  ],
  ["seventy-five-moves", "seventyFiveMoves", `${ROOK_ENDING} 149 90`, "Rg1", "Kb8"],
] as const;

for (const [reason, option, fen, moves, next] of AUTOMATIC) {
  Deno.test(`${reason} ends the game by itself, unless it is switched off`, () => {
    const ended = play(from(fen), moves);
    assert.deepEqual([ended.back()?.outcome, ended.outcome], [undefined, draw(reason)]);
    assert.equal(ended.result, "1/2-1/2");
    assertRefused(() => ended.play(next), "game-over");
    assert.equal(play(from(fen, { [option]: false }), moves).play(next).result, "*");
  });
}

Deno.test("mate on the seventy-fifth move is mate", () => {
  assert.equal(from("k7/8/1K6/8/8/8/8/7R w - - 149 90").play("Rh8").outcome?.reason, "checkmate");
});

Deno.test("threefold repetition and fifty moves are draws only when claimed", () => {
  const table = [
    ["threefold-repetition", play(Game.start(), SHUFFLE.repeat(2))],
    ["fifty-moves", from(`${ROOK_ENDING} 99 70`).play("Rg1")],
  ] as const;
  for (const [reason, game] of table) {
    assert.deepEqual([game.outcome, game.claimableDraw], [undefined, reason]);
    assert.deepEqual(game.claimDraw().outcome, draw(reason));
    assertRefused(() => game.delete().claimDraw(), "no-draw-to-claim");
  }
});

Deno.test("a position with other castling rights is not a repetition", () => {
  const game = play(Game.start(), "e4 e5 " + "Ke2 Ke7 Ke1 Ke8 ".repeat(2));
  assert.equal(game.repetitions, 2);
});

Deno.test("resignation and agreement end the game after its last move", () => {
  const game = play(Game.start(), "e4 e5").goTo(0);
  const resigned = game.resign("white");
  assert.deepEqual([resigned.outcome, resigned.ply], [
    { winner: "black", reason: "resignation" },
    2,
  ]);
  assert.deepEqual(game.agreeDraw().outcome, draw("agreement"));
  assertRefused(() => resigned.play("Nf3"), "game-over");
  assertRefused(() => resigned.agreeDraw(), "game-over");
  assert.equal(resigned.goTo(1).play("c5").result, "0-1");
});

Deno.test("resigning to a side that cannot mate is a draw", () => {
  assert.deepEqual(from(ROOK_ENDING).resign("white").outcome, draw("resignation"));
});

Deno.test("a recorded game that went on past an automatic draw is read whole", () => {
  const game = parsePgn(`${SHUFFLE.repeat(5)} f3 e5 g4 Qh4# 0-1`);
  assert.deepEqual([game.ply, game.outcome?.reason], [24, "checkmate"]);
});

Deno.test("a recorded result has the reason that its Termination tag gives", () => {
  const reason = (tag: string) => parsePgn(`[Termination "${tag}"] 1. e4 1-0`).outcome?.reason;
  assert.deepEqual(["Time forfeit", "Anna won by resignation", "Normal"].map(reason), [
    "timeout",
    "resignation",
    "recorded",
  ]);
  assert.equal(reason("NeverResign won on time"), "timeout");
});

Deno.test("an unfinished recorded game can be played to its end", () => {
  assert.equal(parsePgn("1. f3 e5 2. g4 *").play("Qh4").result, "0-1");
});
