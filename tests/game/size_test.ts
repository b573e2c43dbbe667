// At these sizes recursion overflows the stack, and quadratic work takes many minutes.

import assert from "node:assert/strict";
import { Game, makePgn, parsePgn, Position } from "../../mod.ts";
import { nodesOf } from "../support/trees.ts";

const SHUFFLE = ["Nf3", "Nf6", "Ng1", "Ng8"];
const PLIES = 40_000;

Deno.test("a very long game is played, edited, split, written and read", () => {
  let game = Game.start(Position.initial(), { fivefoldRepetition: false, seventyFiveMoves: false });
  for (let ply = 0; ply < PLIES; ply++) game = game.play(SHUFFLE[ply % 4]);
  assert.equal(game.repetitions, PLIES / 4 + 1);

  const edited = game.back()!.play("e5").promoteToMain();
  assert.deepEqual([...edited.split()].map((line) => line.mainline().at(-1)?.san), ["e5", "Ng8"]);
  const read = parsePgn(makePgn(edited));
  assert.deepEqual([read.ply, read.position.key], [PLIES, edited.position.key]);
});

Deno.test("variations nested thousands deep are read, promoted and written", () => {
  const depth = 9000;
  const nested = Array.from(
    { length: depth },
    (_, ply) => `${ply % 2 ? "a6" : "a3"} (${SHUFFLE[ply % 4]} `,
  );
  const game = parsePgn(`[Event "Deep"] ${nested.join("")}${")".repeat(depth)} *`);
  const again = parsePgn(makePgn(game));
  assert.equal([...nodesOf(again.root)].length, 2 * depth);
  assert.equal(again.goTo(new Array(depth).fill(1)).promoteToMain().mainline().length, depth);
});

Deno.test("a move may have tens of thousands of variations", () => {
  const game = parsePgn(`1. e4 ${"(1. d4) ".repeat(PLIES)} *`);
  assert.equal(parsePgn(makePgn(game)).root.children.length, PLIES + 1);
});
