import assert from "node:assert/strict";
import { Game, Position } from "../../mod.ts";
import { compareGame, rankDepartures } from "../../lib/repertoire/mod.ts";
import { after, read, SOUND, text } from "./support.ts";

const repertoire = read("white", SOUND);
const compare = (moves) => compareGame(repertoire, after(moves));

for (
  const [name, moves, verdict, line] of [
    ["a forgotten move", "d4 Nf6 c4 e6 g3 d5", "forgot", "1. d4 Nf6 2. c4 e6 3. g3"],
    ["another first move", "e4 e5 Nf3", "chose", "1. e4"],
    ["a new reply", "d4 f5 g3", "surprised", "1. d4 f5"],
    [
      "the end of a line",
      "d4 e6 c4 Nf6 Nc3 Bb4 e3 b6",
      "ran-out",
      "1. d4 e6 2. c4 Nf6 3. Nc3 Bb4 4. e3 b6",
    ],
    ["an alternative", "d4 Nf6 c4 g6 g3 Bg7", "ran-out", "1. d4 Nf6 2. c4 g6 3. g3 Bg7"],
    ["my own move order", "c4 e6 d4 d5 Nc3 Nf6 Bg5 Be7", "transposed", "1. c4"],
    ["the opponent's move order", "d4 g6 c4 Nf6 Nc3", "transposed", "1. d4 g6"],
    ["forgetting after a detour", "d4 g6 c4 Nf6 f3", "forgot", "1. d4 g6 2. c4 Nf6 3. f3"],
    ["a game that ends early", "d4 d5 c4", "followed", undefined],
  ]
) {
  Deno.test(`${name} is told as ${verdict}`, () => {
    const { departure, ...comparison } = compare(moves);
    assert.equal(comparison.verdict, verdict);
    assert.equal(departure && text(departure.route, departure.played), line);
  });
}

Deno.test("Black's first move is a choice too, but not the first from a set-up position", () => {
  const black = read("black", "1. e4 e5 2. Nf3 Nc6 *");
  assert.equal(compareGame(black, after("e4 c5")).verdict, "chose");
  assert.equal(compareGame(black, after("e4 e5 Nf3 d6")).verdict, "forgot");
  assert.equal(
    compareGame(repertoire, Game.start(after("d4 d5").position).play("a3")).verdict,
    "forgot",
  );
});

Deno.test("a comparison has the prepared moves, the detour and how far the game stayed in", () => {
  assert.deepEqual(compare("d4 Nf6 c4 g6 f3").departure.prepared, ["Nc3", "g3"]);
  const { departure, plies } = compare("d4 g6 c4 Nf6 Nc3 d5");
  assert.deepEqual([departure.detour, plies], [["g6", "c4", "Nf6"], 5]);
});

Deno.test("a game from elsewhere has no verdict, and a null move is only a move", () => {
  assert.equal(compareGame(repertoire, Game.start(Position.chess960(1)).play("e4")), undefined);
  assert.equal(compareGame(repertoire, Game.start().graft(["d4", null])).verdict, "surprised");
});

Deno.test("departures are ranked by position, whatever the move order", () => {
  const games = [
    "d4 f5",
    "d4 Nf6 c4 e6 g3",
    "d4 c5",
    "d4 e6 c4 Nf6 Nf3",
    "d4 c5 d5",
    "d4 e6 c4 Nf6 a3",
    "d4",
  ];
  const ranked = rankDepartures(games.map(compare));
  assert.deepEqual(ranked.map((group) => group.map(({ departure }) => departure.played)), [
    ["g3", "Nf3", "a3"],
    ["c5", "c5"],
    ["f5"],
  ]);
});
