import assert from "node:assert/strict";
import { Game, parsePgn, Position } from "../../mod.ts";
import { assertRefused } from "../support/assertions.ts";
import { movetext, sansOf } from "../support/trees.ts";

const game = parsePgn('[White "Anna"] {Open} 1. e4! e5 (1... c5 {Sharp} 2. Nf3 (2. c3)) 2. f4 1-0');

Deno.test("a game that was read stands at the end of its main line", () => {
  assert.deepEqual([game.ply, game.node?.san, game.position.turn], [3, "f4", "black"]);
});

Deno.test("steps go back and forward, and stop at the ends", () => {
  assert.equal(game.back()?.back()?.forward(1)?.node?.san, "c5");
  assert.deepEqual([game.forward(), game.goTo(0).back(), game.goTo(1).forward(2)], [
    undefined,
    undefined,
    undefined,
  ]);
  assert.equal(game.goTo(0).position, Position.initial());
});

Deno.test("a ply is counted from either end of the current line", () => {
  const at = (from: Game) => [0, 2, 3, -1, -2, -4].map((ply) => from.goTo(ply).node?.san);
  assert.deepEqual(at(game), [undefined, "e5", "f4", "f4", "e5", undefined]);
  assert.deepEqual(at(game.goTo([0, 1])), [undefined, "c5", "Nf3", "Nf3", "c5", undefined]);
});

Deno.test("a place that is not there is refused", () => {
  for (const target of [4, -5, 0.5, [1], [0, 0, 0, 0], [-1]]) {
    assertRefused(() => game.goTo(target), "invalid-argument");
  }
});

Deno.test("all lines are listed, the main line first", () => {
  assert.deepEqual([...game.lines()].map(sansOf), ["e4 e5 f4", "e4 c5 Nf3", "e4 c5 c3"]);
});

Deno.test("a split keeps tags and notes, and gives the result to the main line alone", () => {
  const games = [...game.split()];
  assert.deepEqual(games.map(movetext), [
    "{ Open } 1. e4 $1 e5 2. f4 1-0",
    "{ Open } 1. e4 $1 c5 { Sharp } 2. Nf3 *",
    "{ Open } 1. e4 $1 c5 { Sharp } 2. c3 *",
  ]);
  assert.deepEqual(games.map(({ tags }) => tags.White), ["Anna", "Anna", "Anna"]);
  assert.equal([...Game.start().split()].length, 1);
});
