import assert from "node:assert/strict";
import { ACCOUNT, played, scoredEnding, series } from "../insights/support.ts";
import { workspace } from "./run.ts";

const FOOLS_MATE = played("white", 0, "f3 e5 g4 Qh4#", { Date: "2025.01.01", TimeControl: "600" });
const findIn = (folder) => (flags = "") =>
  JSON.parse(folder.tabiya(`insights --json ${flags}`.trim()).stdout);

Deno.test("the database and a file give the same insights, however they are narrowed", () => {
  using folder = workspace({ "a.pgn": ACCOUNT + FOOLS_MATE });
  const find = findIn(folder);
  assert.match(folder.tabiya("insights").stderr, /tabiya account add/);
  folder.tabiya("account add Ann");
  folder.tabiya("db import a.pgn");
  const whole = find();
  assert.deepEqual(
    whole.openings.map((
      { color, games, wins, draws, losses },
    ) => [color, games, wins, draws, losses]),
    [["black", 24, 1, 1, 22]],
  );
  assert.deepEqual([whole.isUser, whole.reviews.games], [true, 24]);
  assert.deepEqual(find("a.pgn"), whole);
  for (
    const [flags, games] of [["--until 2024-01", 12], ["--color white --speed rapid --last 5", 1]]
  ) {
    assert.deepEqual([find(flags).games, find(`a.pgn ${flags}`).games], [games, games]);
  }
});

Deno.test("a review counts once it is kept, and so do scores that a later copy brings", () => {
  const scored = scoredEnding(0, [0, 0, -5, -5]);
  const partly = scored.replaceAll("{[%eval -5]}", "");
  using folder = workspace({ "a.pgn": FOOLS_MATE + partly, "b.pgn": scored });
  const find = findIn(folder);
  folder.tabiya("account add Ann");
  folder.tabiya("db import a.pgn");
  assert.match(folder.tabiya("insights").stdout, /No game has a review[^]*annotate mine --last/);
  folder.tabiya("annotate mine --last 1 --nodes 300 --threads 1");
  folder.tabiya("db import b.pgn");
  const { games, kinds, overall } = find().reviews;
  assert.deepEqual([games, kinds.games, overall.moves], [2, 1, 4]);
});

Deno.test("a file is about the player who is in most of its games, who is spoken of", () => {
  const games = series("white", "e4", [1, 0, 1]);
  using folder = workspace({ "a.pgn": games + played("black", 1, "d4", { White: "Cy" }) });
  assert.match(folder.tabiya("insights a.pgn").stdout, /^Ann\n[^]*Ann scored[^]*Weak spots/);
  assert.match(folder.tabiya("insights -", games).stderr, /not one player's; .*--player/);
  folder.tabiya("account add Cy");
  assert.equal(findIn(folder)("a.pgn").player, "Ann");
  assert.match(folder.tabiya("insights a.pgn --player Di").stderr, /no player fits "Di"/);
});

Deno.test("after a rejected game the rest count, and the page replaces no file", () => {
  const atomic = played("white", 1, "e4", { Variant: "Atomic" });
  using folder = workspace({ "a.pgn": FOOLS_MATE + atomic, "old.html": "old", b: FOOLS_MATE });
  const { status, stderr } = folder.tabiya("insights a.pgn --player Ann --html old.html");
  assert.deepEqual([status, folder.read("old.html")], [1, "old"]);
  assert.match(folder.tabiya("insights b --player Ann --html b").stderr, /b is an input/);
  assert.match(stderr, /Atomic is not supported/);
  assert.match(folder.read("old.html.partial"), /1 game on 2025-01-01/);
});
