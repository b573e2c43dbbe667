import assert from "node:assert/strict";
import { wholeGame } from "../../lib/match/file.ts";
import { MatchTally } from "../../lib/match/standings.ts";
import { readPgn } from "../../lib/pgn/read/read.ts";
import { jsonLines, workspace } from "./run.ts";

const MATCH = "match random random --games 12 --seed 1 --max-plies 2 --threads 1";

const game = (white: string, black: string, result: string): string =>
  `[White "${white}"]\n[Black "${black}"]\n[Result "${result}"]\n\n1. e4 ${result}\n\n`;

Deno.test("another program's return games are found however far apart, and the rest are counted", () => {
  using folder = workspace({
    "a.pgn": [
      game("A", "B", "1-0"),
      game("A", "C", "1-0"),
      game("A", "B", "0-1"),
      game("B", "C", "*"),
      game("B", "A", "0-1"),
      game("C", "A", "1/2-1/2"),
    ].join(""),
  });
  const { stdout, stderr } = folder.tabiya("standings a.pgn --json");
  const [{ games, unpaired, players }] = jsonLines(stdout);
  assert.deepEqual([games, unpaired, players[0].pairs], [5, 1, [0, 0, 0, 1, 1]]);
  assert.equal(stderr, "warning: not counted: 1 game with no result\n");
  assert.match(folder.tabiya("standings a.pgn").stdout, /leave out 1 game with no return game/);
});

Deno.test("games of one round are a pair in whatever order they ended, and the rest pair up after", () => {
  const tally = new MatchTally();
  for (
    const game of ["1 A B 1-0", "2 B A 0-1", "3 A B 1-0", "2 A B 0-1", "1 B A 1-0", "4 B A 0-1"]
  ) {
    const [Round, White, Black, Result] = game.split(" ");
    tally.add({ Round, White, Black, Result });
  }
  const { unpaired, players } = tally.standings();
  assert.deepEqual([unpaired, ...players.map(({ pairs }) => pairs)], [0, [0, 0, 2, 0, 1], [
    1,
    0,
    2,
    0,
    0,
  ]]);
  assert.deepEqual(tally.standings().players, players, "asking changes nothing");
});

Deno.test("a join replaces an earlier join, but no file whose games would be lost", () => {
  using folder = workspace({ "notes.txt": "% mine\n" });
  for (const index of [1, 2]) folder.tabiya(`${MATCH} --shard ${index}/2 -o ${index}.pgn`);
  for (const name of ["1.pgn", "notes.txt"]) {
    const before = folder.read(name);
    assert.match(folder.tabiya(`standings -o ${name} 2.pgn`).stderr, /would be lost/);
    assert.equal(folder.read(name), before);
  }
  folder.tabiya("standings 1.pgn -o all.pgn");
  assert.equal(folder.tabiya("standings 1.pgn 2.pgn -o all.pgn").status, 0);
});

Deno.test("shards of different counts are called so, and no one shard is blamed", () => {
  using folder = workspace();
  folder.tabiya(`${MATCH} --shard 1/2 -o a.pgn`);
  folder.tabiya(`${MATCH} --shard 2/3 -o b.pgn`);
  assert.deepEqual(folder.tabiya("standings a.pgn b.pgn").stderr.trimEnd().split("\n"), [
    "error: these files mix shards of 2 and of 3",
    "error: games 7-8, 11-12 are missing",
    "error: games 9-10 are repeated, and counted once",
  ]);
});

Deno.test("a decided test that lacks its first game says so, and is still of the first player", () => {
  using folder = workspace();
  const { stdout } = folder.tabiya("match minimax:depth=2 random --seed 1 --sprt 0,100 -o -");
  const [, ...rest] = stdout.split(/(?=^\[Event )/m);
  const further = rest.slice(1, 3).map((text, index) =>
    text.replace(/Round "\d+"/, `Round "${rest.length + 2 + index}"`)
  );
  Deno.writeTextFileSync(folder.path("a.pgn"), [...rest, ...further].join(""));
  const standings = folder.tabiya("standings a.pgn --json");
  assert.equal(jsonLines(standings.stdout)[0].sprt.accepted, "elo1");
  assert.equal(standings.stderr, "error: game 1 is missing\n");
});

Deno.test("a draw that is cut off inside its result is not whole, but one written as 1/2 is", async () => {
  const draw = game("A", "B", "1/2-1/2").trimEnd();
  const isWhole = async (text: string) =>
    wholeGame((await Array.fromAsync(readPgn(text)))[0]) !== undefined;
  for (let lost = 1; lost <= 7; lost++) assert(!await isWhole(draw.slice(0, -lost)), `${lost}`);
  for (const text of [draw, `${draw.slice(0, -4)}\n`, game("A", "B", "1/2").trimEnd()]) {
    assert(await isWhole(text), text);
  }
  using folder = workspace({ "a.pgn": game("A", "B", "1-0") + draw.slice(0, -4) });
  const { stdout, stderr } = folder.tabiya("standings a.pgn --json");
  assert.equal(jsonLines(stdout)[0].games, 1);
  assert.match(stderr, /game 2 .*it is cut off/);
});

Deno.test("a result may stand after the moves alone, and endings do not name their winners", () => {
  const ended = (how: string): string => `[Termination "${how}"]\n`;
  using folder = workspace({
    "a.pgn": [
      ended("A won by resignation") + game("A", "B", "1-0").replace(/\[Result.*\n/, ""),
      ended("C won by resignation") + game("C", "D", "1-0"),
      `[MatchSprt "soon"]\n${game("A", "C", "0-1")}`,
    ].join(""),
  });
  const { stdout, stderr } = folder.tabiya("standings a.pgn --json");
  const [{ endings, players }] = jsonLines(stdout);
  assert.deepEqual(endings, { resignation: 2 });
  assert.deepEqual(players[0].against, [{ name: "B", wins: 1, draws: 0, losses: 0 }]);
  assert.match(stderr, /^error: a.pgn:\d+: game 3 .*MatchSprt/);
});
