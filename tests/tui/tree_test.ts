import assert from "node:assert/strict";
import { TreeOutline } from "../../lib/diagram/tree_outline.ts";
import { visitToPath, walkAll } from "../../lib/game/walk.ts";
import { Game, makeTree, parsePgn, Position } from "../../mod.ts";
import { lineWidth } from "../../tui/terminal/layout.ts";
import { type Line, renderLine } from "../../tui/terminal/style.ts";
import { treeLines } from "../../tui/widgets/tree.ts";

const plain = (lines: readonly Line[]): string[] => lines.map((line) => renderLine(line, "none"));

Deno.test("a tree hangs variations under their move, with glyphs and comments", () => {
  const game = parsePgn(
    "e4 e5 (c5 $1 $14 Nf3 (c3) d6) ({Solid:} e6) Nf3 {Best. [%eval 0.3]} Nc6 {[%clk 0:01:00]} *",
  );
  assert.deepEqual(plain(treeLines(game, 40)), [
    " 1. e4 e5",
    " ├─ 1... c5! += 2. Nf3",
    " │  └─ 2. c3",
    " │  2... d6",
    " └─ {Solid:} 1... e6",
    " 2. Nf3 {Best.} 2... Nc6",
  ]);
  assert.equal(
    plain(treeLines(game, 20)).join("\n"),
    makeTree(game, { width: 18 }).replace(/^/gm, " "),
  );
});

Deno.test("a tree numbers from its start position, and again after a wrap", () => {
  const start = Position.fromFen("4k3/8/8/8/8/8/8/R3K3 b - - 0 40");
  const game = Game.start(start).graft(["Kd7", "Ra7+", "Kc6"]);
  assert.deepEqual(plain(treeLines(game, 21)), [" 40... Kd7 41. Ra7+", " 41... Kc6"]);
});

Deno.test("variations nested thousands deep are all laid out within the width", () => {
  const shuffle = ["Nf3", "Nf6", "Ng1", "Ng8"];
  let game = Game.start();
  for (let ply = 0; ply < 12_000; ply++) {
    game = game.graft([ply % 2 === 0 ? "a3" : "a6"]).back()!.graft([shuffle[ply % 4]]);
  }
  const lines = treeLines(game, 40);
  assert.equal(lines.length, 12_001);
  assert(lines.every((line) => lineWidth(line) <= 40));
  assert.match(plain(lines).at(-1)!, /^ ⋯ +└─ 6000\.\.\. Ng8$/);
});

Deno.test("from any move, the paragraphs above and below are those of the whole outline", () => {
  const game = parsePgn("e4 (d4 d5 (Nf6 c4 (Nf3) e6) (f5) c4) (c4) e5 Nf3 Nc6 (d6 d4 (Bc4)) Bb5 *");
  const outline = new TreeOutline(game, 40);
  const paths = (paragraphs) => paragraphs.map(({ places }) => places.map(({ path }) => `${path}`));
  const whole = paths([outline.first, ...outline.below(outline.first)]);
  for (const path of walkAll(game.root).map(visitToPath)) {
    const own = outline.find(path);
    assert(paths([own])[0].includes(`${path}`));
    assert.deepEqual(
      paths([...[...outline.above(own)].reverse(), own, ...outline.below(own)]),
      whole,
    );
  }
});
