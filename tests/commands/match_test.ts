import assert from "node:assert/strict";
import { keepGames } from "../../lib/app/match/resume.ts";
import { ResumablePgn } from "../../lib/app/resumable.ts";
import { parsePgn } from "../../mod.ts";
import { jsonLines, MAIN, workspace } from "./run.ts";

const MATCH =
  "match random mcts:playouts=4 engine:nodes=50,level=5 --games 5 --seed 9 --max-plies 60";
const gamesIn = (text) => text.split(/(?=^\[Event )/m);

const reference = (() => {
  using folder = workspace();
  const { stdout } = folder.tabiya(`${MATCH} --threads 1 --json -o all.pgn`);
  return { pgn: folder.read("all.pgn"), json: stdout };
})();

Deno.test("each pairing plays its games with colours in turn, and the figures add up", () => {
  const sides = gamesIn(reference.pgn).map((text) => parsePgn(text).tags).map(({ White, Black }) =>
    White[0] + Black[0]
  );
  assert.equal(sides.join(" "), "rm mr re er me em rm mr re er me em rm re me");
  const [{ games, players }] = jsonLines(reference.json);
  assert.equal(players.reduce((total, { points }) => total + points, 0), games);
  assert.deepEqual(players.map(({ pairs }) => pairs.reduce((a, b) => a + b)), [4, 4, 4]);
  const [first, , third] = players;
  assert.deepEqual(first.against.map(({ name }) => name), [players[1].name, third.name]);
  assert.equal(first.against[1].losses, third.against[0].wins);
});

Deno.test("two threads write the same bytes, and a game's tag plays it again", () => {
  using folder = workspace();
  assert.equal(folder.tabiya(`${MATCH} --threads 2 -o -`).stdout, reference.pgn);
  const game = gamesIn(reference.pgn)[10];
  assert.equal(folder.tabiya(parsePgn(game).tags.Replay.replace("tabiya ", "")).stdout, game);
});

Deno.test("shards join into the same bytes and figures, and one that is missing or repeated is named", () => {
  using folder = workspace();
  for (const index of [1, 2, 3]) folder.tabiya(`${MATCH} --shard ${index}/3 -o ${index}.pgn`);
  assert.deepEqual(folder.tabiya("standings 3.pgn 1.pgn 2.pgn --json -o all.pgn"), {
    status: 0,
    stdout: reference.json,
    stderr: "",
  });
  assert.equal(folder.read("all.pgn"), reference.pgn);
  const { status, stderr } = folder.tabiya("standings 1.pgn 3.pgn 3.pgn");
  assert.deepEqual([status, ...stderr.trimEnd().split("\n")], [
    1,
    "error: shard 2/3: games 3-4, 9-10, 15 are missing",
    "error: shard 3/3: games 5-6, 11-12 are repeated, and counted once",
  ]);
  folder.tabiya("match random random --games 2 --seed 1 --threads 1 -o other.pgn");
  assert.match(folder.tabiya("standings 1.pgn other.pgn").stderr, /different matches/);
  assert.match(folder.tabiya(`${MATCH} --shard 2/3 -o 1.pgn --resume`).stderr, /another shard/);
});

Deno.test("a file cut at any byte is taken up after its last whole game", async () => {
  using folder = workspace();
  const games = gamesIn(reference.pgn);
  const { MatchId: id } = parsePgn(games[0]).tags;
  const match = { id, playerSpecs: [0, 1], gamesPerPairing: 2 };
  const drawn = games.find((text) => text.endsWith("1/2-1/2\n\n"));
  const texts = [games[0], drawn.replace(/Round "\d+"/, 'Round "2"')];
  const whole = texts.join("");
  for (let length = 0; length <= whole.length; length++) {
    Deno.writeTextFileSync(folder.path("a.pgn"), whole.slice(0, length));
    using file = new ResumablePgn(folder.path("a.pgn"), { mayExist: true, job: "match" });
    const kept = await keepGames(file, match);
    file.append(texts.slice(kept.games).join(""));
    assert.equal(folder.read("a.pgn"), whole, `cut at ${length}`);
  }
});

Deno.test("a file that was cut, or is finished, is resumed to the same bytes and figures", () => {
  for (const cut of [gamesIn(reference.pgn)[0].length + 400, reference.pgn.length]) {
    using folder = workspace({ "a.pgn": reference.pgn.slice(0, cut) });
    const { stdout, stderr } = folder.tabiya(`${MATCH} --json -o a.pgn --resume --threads 1`);
    assert.deepEqual([stderr, stdout, folder.read("a.pgn")], ["", reference.json, reference.pgn]);
  }
});

Deno.test("after kill -9 the match goes on, with the seed that it had picked", async () => {
  using folder = workspace();
  const match = "match minimax:depth=2 random --games 400";
  const args = ["run", "-A", MAIN, ...match.split(" "), "-o", folder.path("a.pgn")];
  const child = new Deno.Command(Deno.execPath(), { args, stdout: "null", stderr: "piped" })
    .spawn();
  while (!folder.list().length || folder.read("a.pgn").length < 3000) {
    await new Promise((resolve) => setTimeout(resolve, 2));
  }
  child.kill("SIGKILL");
  const [, seed] = /The seed is (\d+)/.exec(await new Response(child.stderr).text());
  assert.equal((await child.status).success, false);
  assert.equal(folder.tabiya(`${match} -o a.pgn --resume`).status, 0);
  assert.equal(folder.read("a.pgn"), folder.tabiya(`${match} --seed ${seed} -o -`).stdout);
});

Deno.test("a file is never overwritten, nor resumed with other settings or other content", () => {
  const damaged = reference.pgn.replace("\n1. ", "\n1. Ka8 ");
  const files = {
    "a.pgn": reference.pgn,
    "mine.pgn": '[Event "Club"]\n\n1. e4',
    "damaged.pgn": damaged,
    "more.pgn": `${reference.pgn}1. d4 *`,
    "added.pgn": `${reference.pgn.slice(0, -30)}\n\n[Event "Club"]\n\n1. d4 *`,
  };
  using folder = workspace(files);
  assert.match(folder.tabiya(`${MATCH} -o a.pgn`).stderr, /exists already/);
  assert.match(
    folder.tabiya(`${MATCH} --chess960 -o a.pgn --resume`).stderr,
    /other settings: tabiya match random/,
  );
  for (const name of Object.keys(files).slice(1)) {
    assert.match(folder.tabiya(`${MATCH} -o ${name} --resume`).stderr, /cannot be resumed/);
  }
  assert.match(folder.tabiya(`${MATCH} -o .`).stderr, /this is a folder/);
  assert.equal(folder.tabiya("match random nobody -o new.pgn").status, 2);
  assert.deepEqual(
    Object.fromEntries(folder.list().map((name) => [name, folder.read(name)])),
    files,
  );
});

Deno.test("players that ignore the seed get random first moves, the same for both games of a pair", () => {
  using folder = workspace();
  const { stdout } = folder.tabiya(
    "match engine:depth=1 engine:depth=2 --games 6 --seed 1 --max-plies 4 --threads 1 -o -",
  );
  const keys = gamesIn(stdout).map((text) => parsePgn(text).position.key);
  assert.deepEqual(keys.map((key) => keys.indexOf(key)), [0, 0, 2, 2, 4, 4]);
});

Deno.test("openings come from PGN, EPD or the Chess960 starts, and a bad book is refused by line", () => {
  using folder = workspace({
    "a.pgn": `${"#".repeat(60)}\n[Event "Mine"]\n\n1. h4 h5 2. a4 *\n`,
    "a.epd": '\r\n4k3/8/8/8/8/8/8/R3K3 b - - id "x";\r\n',
    "bad.epd": "4k3/8/8/8/8/8/8/R3K3 w - -\n8/8/8/8/8/8/8/8 w - -",
  });
  const first = (options) =>
    parsePgn(
      gamesIn(
        folder.tabiya(`match random random --games 2 --seed 1 --threads 1 -o - ${options}`).stdout,
      )[1],
    );
  assert.deepEqual(first("--book a.pgn").mainline().slice(0, 3).map(({ san }) => san), [
    "h4",
    "h5",
    "a4",
  ]);
  assert.equal(first("--book a.epd").start.turn, "black");
  assert.equal(first("--chess960").tags.Variant, "Chess960");
  assert.match(
    folder.tabiya("match random random --seed 1 --book bad.epd").stderr,
    /^error: bad\.epd:2: illegal position/,
  );
});

Deno.test("a sequential test stops when it is decided, and a clean sweep prints no NaN", () => {
  using folder = workspace();
  const { stdout } = folder.tabiya("match minimax random --seed 1 --sprt 0,100 -o a.pgn");
  assert.match(stdout, /^\d\d games, seed 1\n[^]*\+∞[^]*accepted 100\n/);
  assert.doesNotMatch(stdout, /NaN/);
  assert.deepEqual(folder.tabiya("standings a.pgn"), { status: 0, stdout, stderr: "" });
});

Deno.test("an outside engine that dies forfeits, and is started again for the next game", () => {
  const engine = `
    import { createInterface } from "node:readline";
    for await (const line of createInterface({ input: process.stdin })) {
      if (line === "uci") console.log("uciok");
      if (line === "isready") console.log("readyok");
      if (line === "position startpos") globalThis.white = true;
      if (line.startsWith("go")) globalThis.white ? console.log("bestmove e2e5") : process.exit(1);
    }`;
  using folder = workspace({ "engine.js": engine });
  const player = `uci:'${Deno.execPath()}' run engine.js,name=Flaky`;
  const { status, stdout, stderr } = folder.tabiya([
    "match",
    "random",
    player,
    ..."--games 4 --seed 1 --tc 60+1 --json -o a.pgn".split(" "),
  ]);
  assert.deepEqual([status, jsonLines(stdout)[0].endings], [0, {
    "abandoned": 2,
    "rules infraction": 2,
  }]);
  assert.match(
    stderr,
    /cannot be repeated exactly[^]*game 4 \(Flaky – random\): 0-1, rules infraction\. White forfeits: .*e2e5/,
  );
  assert.match(folder.read("a.pgn"), /\[%clk 0:01:0[^]*Black forfeits/);
  assert.match(
    folder.tabiya("match random uci:no-such-engine --seed 1").stderr,
    /error: .*no-such-engine/,
  );
});

Deno.test("a mistake in a player is laid to that player", () => {
  using folder = workspace();
  for (const player of ["minimax:depth=99", "engine:nodes=1,nodes=2", "random:name="]) {
    const { status, stderr } = folder.tabiya(`match random ${player} --seed 1`);
    assert.deepEqual([status, stderr.includes(`the player "${player}"`)], [2, true]);
  }
  assert.match(folder.tabiya("match random stockfish").stderr, /as in uci:stockfish/);
});

Deno.test("a finished game in a book is refused by line, before any game is played", () => {
  using folder = workspace({ "a.pgn": "1. e4 *\n\n1. d4 *\n\n1. f3 e5 2. g4 Qh4# 0-1\n" });
  for (const seed of [1, 2]) {
    const { stdout, stderr } = folder.tabiya(
      `match random random --seed ${seed} --book a.pgn -o -`,
    );
    assert.equal(stdout, "");
    assert.match(stderr, /^error: a\.pgn:5: this opening is a finished game/);
  }
});

Deno.test("a Polyglot book too narrow for players that ignore the seed gets a warning", () => {
  using folder = workspace();
  const onlyE4 = [0x46, 0x3b, 0x96, 0x18, 0x16, 0x91, 0xfc, 0x9c, 0x03, 0x1c, 0, 1, 0, 0, 0, 0];
  Deno.writeFileSync(folder.path("a.bin"), Uint8Array.from(onlyE4));
  const match = "match engine:depth=1 engine:depth=2 --games 4 --seed 1 --max-plies 2 --book a.bin";
  assert.match(folder.tabiya(match).stderr, /with 1 opening for 2 pairs of games/);
});

Deno.test("adjudication by scores that no two players give gets a warning", () => {
  using folder = workspace();
  const { stderr } = folder.tabiya("match random random --games 1 --seed 1 --draw 0");
  assert.match(stderr, /adjudication by scores will end no game/);
});
