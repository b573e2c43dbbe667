import assert from "node:assert/strict";
import { Game, parsePgn } from "../../mod.ts";
import { EMPTY_LIST, leafNode, lineToTree } from "../../lib/game/tree.ts";
import { visitToLine, visitToPath, walk, walkAll } from "../../lib/game/walk.ts";

const game = parsePgn("1. e4 (1. d4 d5) (1. c4) e5 (1... c5 2. Nf3) 2. Nc3 *");
const spell = (visit) => visitToLine(visit).map(({ san }) => san).join(" ");

Deno.test("a walk starts at the root, and ends each line before it begins the next", () => {
  assert.deepEqual(
    Array.from(walkAll(game.root), spell),
    ["", "e4", "e4 e5", "e4 e5 Nc3", "e4 c5", "e4 c5 Nf3", "d4", "d4 d5", "c4"],
  );
  assert.deepEqual(Array.from(walkAll(Game.start().root), spell), [""]);
});

Deno.test("a visit has its own context, ply and path, even after the walk", () => {
  const visits = [...walk(game.root, game.start, ({ san }, { context }) => context.play(san))];
  assert.equal(visits.length, 9);
  for (const visit of visits) {
    const there = game.goTo(visitToPath(visit));
    assert.equal(visit.context.toFen(), there.position.toFen());
    assert.equal(visit.ply, there.ply);
  }
});

Deno.test("a step that returns undefined skips a subtree, and other falsy contexts do not", () => {
  const visits = walk(game.root, 0, ({ san }) => san === "e5" || san === "d4" ? undefined : 0);
  assert.deepEqual(Array.from(visits, spell), ["", "e4", "e4 c5", "e4 c5 Nf3", "c4"]);
});

Deno.test("a walk goes deeper than the call stack would", () => {
  const root = lineToTree(EMPTY_LIST, Array(100_000).fill(leafNode(null, "--")));
  assert.equal([...walkAll(root)].at(-1).ply, 100_000);
});
