// Files as version 1 of each format wrote them, which are never written anew. The databases, drafts
// and annotated games have theirs beside their other tests.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { readSettings } from "../lib/app/settings.ts";
import { makeAdjourned, parseAdjourned } from "../lib/play/adjourned.ts";
import { parseSettings } from "../tui/screens/settings.ts";
import { workspace } from "./commands/run.ts";

const fixture = (name) => fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));

Deno.test("every setting of version 1 is still taken", () => {
  const { version, ...stored } = readSettings(fixture("settings-1.json"), assert.fail);
  assert.equal(version, 1);
  const settings = parseSettings(stored);
  for (const [name, value] of Object.entries(stored)) assert.deepEqual(settings[name], value, name);
});

Deno.test("an adjourned game of version 1 goes on with its moves, clocks and opponent", () => {
  const { humanGame, opponent, seed } = parseAdjourned(
    Deno.readTextFileSync(fixture("adjourned-1.pgn")),
  );
  assert.deepEqual(opponent, { engine: "", strength: { level: 3 } });
  assert.deepEqual([seed, humanGame.side, humanGame.openingPlies], [7, "black", 2]);
  const moves = humanGame.timeline.toGame().mainline();
  assert.deepEqual(moves.map(({ san }) => san), ["e4", "c5", "Nf3", "d6", "d4"]);
  assert.match(moves[4].comments[0], /%clk 0:10:09\.302/);
});

Deno.test("an adjourned game of version 2 keeps its rating, book and repertoire", () => {
  const pgn = Deno.readTextFileSync(fixture("adjourned-2.pgn"));
  const game = parseAdjourned(pgn);
  assert.deepEqual(game.opponent, {
    engine: "",
    strength: { rating: 1400 },
    book: "masters",
    repertoire: "starter:white",
  });
  assert.equal(makeAdjourned(game).trim(), pgn.trim());
});

Deno.test("the shards of a match of version 1 are joined and paired", () => {
  using folder = workspace();
  const shards = [2, 1].map((index) => fixture(`match-1/shard-${index}.pgn`));
  const { stdout, stderr } = folder.tabiya(["standings", ...shards, "--json"]);
  assert.equal(stderr, "");
  const { seed, games, players: [{ name, points, pairs }] } = JSON.parse(stdout);
  assert.deepEqual([seed, games, name, points, pairs], [1, 4, "random", 1.5, [0, 1, 1, 0, 0]]);
});

Deno.test("a cut match of version 1 is resumed with the games that it would have had", () => {
  const whole = Deno.readTextFileSync(fixture("match-1/shard-1.pgn"));
  using folder = workspace({ "a.pgn": whole.slice(0, -40) });
  const match = "match random minimax:depth=1 --games 4 --max-plies 20 --shard 1/2 --seed 1";
  assert.equal(folder.tabiya(`${match} -o a.pgn --resume`).stderr, "");
  // The game that was played again now names the rule that ended it.
  const noted = whole
    .replace(/(.*"adjudication"\]\n)/s, '$1[TerminationDetails "max-plies"]\n')
    .replace(/1\/2-1\/2\n\n$/, "{ Adjudicated: the game has reached ply 20. } $&");
  assert.equal(folder.read("a.pgn").replace(/\s+/g, " "), noted.replace(/\s+/g, " "));
});

Deno.test("a match that version 1's engine began is left whole, and no other engine joins it", () => {
  const begun = Deno.readTextFileSync(fixture("match-1/engine.pgn"));
  using folder = workspace({ "a.pgn": begun });
  const { stderr } = folder.tabiya("match engine:nodes=50 random --games 4 -o a.pgn --resume");
  assert.match(stderr, /left as it is: it holds this match, as played by another version/);
  assert.equal(folder.read("a.pgn"), begun);
  assert.equal(JSON.parse(folder.tabiya("standings a.pgn --json").stdout).games, 2);
});
