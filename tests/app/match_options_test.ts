import assert from "node:assert/strict";
import { planMatch } from "../../lib/app/match/plan.ts";
import { runMatch } from "../../lib/app/match/run.ts";
import { readStandings } from "../../lib/app/match/standings.ts";
import { resolveInputs } from "../../lib/app/inputs.ts";
import { parsePlayerSpecs } from "../../lib/match/player_spec.ts";
import { parsePgn } from "../../mod.ts";
import { standingsSummary } from "../../tui/widgets/reports/standings.ts";
import { MAIN, workspace } from "../commands/run.ts";

/** It takes its name from a file in its folder, and knows one first move for each side. */
const ENGINE = `#!/bin/sh
while read line; do
  case "$line" in
    uci) echo "id name $(cat name)"; echo uciok ;;
    isready) echo readyok ;;
    "position startpos") move=e2e4 ;;
    position*) move=e7e5 ;;
    go*) test -e broken && { printf 'assertion \\033[31mfailed\\n' >&2; exit 3; }
      echo "info depth 9 score cp 20 pv $move"; echo "bestmove $move" ;;
  esac
done
`;

const gamesIn = (text) => text.split(/(?=^\[Event )/m).map((game) => parsePgn(game));

function arena(files = {}) {
  const folder = workspace({ "my engine": ENGINE, name: "Alpha 1", ...files });
  Deno.chmodSync(folder.path("my engine"), 0o755);
  const warnings = [];
  const onFault = ({ message }) => warnings.push(message);
  const play = (players, file, options) =>
    runMatch(players, {
      seed: 1,
      threads: 1,
      maxPlies: 2,
      output: { path: folder.path(file) },
      onFault,
      ...options,
    });
  const outsider = `uci:./my engine,name=A,dir=${folder.path(".")}`;
  return Object.assign(folder, { play, warnings, onFault, outsider });
}

Deno.test("more games with resume give the bytes of the longer match, whole or as a shard", async () => {
  using folder = arena();
  const players = ["random:name=$&", "random"];
  for (const [index, options] of [{}, { shard: { index: 2, count: 2 }, book: "club" }].entries()) {
    await folder.play(players, `long${index}.pgn`, { ...options, games: 8 });
    await folder.play(players, `${index}.pgn`, { ...options, games: 3 });
    await folder.play(players, `${index}.pgn`, { ...options, games: 8, resume: true });
    assert.equal(folder.read(`${index}.pgn`), folder.read(`long${index}.pgn`));
  }
  for (const other of [{ games: 6 }, { games: 10, maxPlies: 3 }]) {
    await assert.rejects(
      folder.play(players, "0.pgn", { ...other, resume: true }),
      /other settings/,
    );
  }
  assert.equal(folder.read("0.pgn"), folder.read("long0.pgn"));
});

Deno.test("a tournament whose last round had one colour is not extended", async () => {
  using folder = arena();
  const players = ["random", "random", "random"];
  await folder.play(players, "a.pgn", { games: 1 });
  const before = [folder.list(), folder.read("a.pgn")];
  await assert.rejects(folder.play(players, "a.pgn", { games: 2, resume: true }), /odd number/);
  assert.deepEqual([folder.list(), folder.read("a.pgn")], before);
});

Deno.test("a match of 0.1.0 is extended, and its games keep their moves", async () => {
  const old = Deno.readTextFileSync(new URL("../fixtures/match-1/shard-1.pgn", import.meta.url));
  using folder = arena({ "a.pgn": old });
  const options = { games: 8, maxPlies: 20, shard: { index: 1, count: 2 }, resume: true };
  const { games } = await folder.play(["random", "minimax:depth=1"], "a.pgn", options);
  const moves = (text) => text.replace(/^[[%].*\n/gm, "");
  assert.equal(games, 4);
  assert(moves(folder.read("a.pgn")).startsWith(moves(old)));
  assert.equal(folder.read("a.pgn").match(/MatchGames "8"/g).length, 4);
});

Deno.test("an engine runs in its folder, and another one behind its path cannot resume", async () => {
  using folder = arena();
  const players = [folder.outsider, "random"];
  const { players: [first], adjudications } = await folder.play(players, "a.pgn", { games: 2 });
  assert.deepEqual([first.engines, adjudications], [["Alpha 1"], { "max-plies": 2 }]);
  const before = folder.read("a.pgn");
  assert.deepEqual(gamesIn(before).map(({ tags }) => [tags.WhiteEngine, tags.BlackEngine]), [
    ["Alpha 1", undefined],
    [undefined, "Alpha 1"],
  ]);

  Deno.writeTextFileSync(folder.path("name"), "Alpha 2");
  await assert.rejects(
    folder.play(players, "a.pgn", { games: 4, resume: true }),
    /left as it is: it holds games of "Alpha 1", but A is now "Alpha 2"/,
  );
  assert.equal(folder.read("a.pgn"), before);

  Deno.writeTextFileSync(folder.path("b.pgn"), before.replace("Alpha 1", "Alpha 2"));
  await readStandings(resolveInputs([folder.path("b.pgn")]), folder);
  assert.equal(folder.warnings.at(-1), 'A was "Alpha 2" in some games, and "Alpha 1" in others');
  await assert.rejects(folder.play(["uci:sh,dir=/no/where", "random"], "c.pgn"), /no such folder/);
});

Deno.test("the log has the dialogue and standard error, and a crash quotes the latter", async () => {
  using folder = arena({ "notes.txt": "mine" });
  const [players, log] = [[`${folder.outsider},tc=40/1:00`, "random"], folder.path("uci.log")];
  await folder.play(players, "a.pgn", { games: 1, log });
  Deno.writeTextFileSync(folder.path("broken"), "");
  await folder.play(players, "b.pgn", { games: 1, log });
  const text = folder.read("uci.log");
  assert.match(text, /^\S+Z game 0 A < uci\n\S+ game 0 A > id name Alpha 1\n/);
  assert.match(
    text,
    /game 1 A < go wtime 60000 btime 60000 movestogo 40\n[^]*game 1 A ! assertion/,
  );
  assert(!text.includes("\x1b"));
  assert.match(folder.warnings.at(-1), /White forfeits: .*exited with code 3: assertion .*failed/);
  for (const name of ["notes.txt", "c.pgn"]) {
    await assert.rejects(folder.play(players, "c.pgn", { log: folder.path(name) }), /is no log/);
  }
  assert.equal(folder.read("notes.txt"), "mine");
});

Deno.test("a player's own control outranks the match's, and bad settings are refused", async () => {
  using folder = arena();
  const tc = { base: 90_000, increment: 0 };
  await folder.play(["random:tc=1:00+1", "random", "random:tc=inf"], "a.pgn", { games: 1, tc });
  assert.deepEqual(
    gamesIn(folder.read("a.pgn")).map(({ tags }) => [tags.WhiteTimeControl, tags.BlackTimeControl]),
    [["60+1", "90+0"], ["60+1", "-"], ["90+0", "-"]],
  );
  assert.throws(() => parsePlayerSpecs(["engine:tc=0"]), /tc must be seconds/);
  assert.throws(() => parsePlayerSpecs(["uci:x,ponder=TRUE"]), /no player ponders/);
  assert.deepEqual(parsePlayerSpecs(["uci:x,Ponder=false"])[0].options, { Ponder: "false" });
  assert.throws(() => parsePlayerSpecs(["uci:x,option.Ponder=true"]), /no player ponders/);
  const [{ settings, options }] = parsePlayerSpecs(["uci:x,depth=3,option.depth=5"]);
  assert.deepEqual([settings, options], [{ depth: 3 }, { depth: "5" }]);
});

Deno.test("a list is played in its order on request, and the end of the book is noted", async () => {
  using folder = arena({ "book.pgn": "1. a3 *\n\n1. b3 *\n\n1. c3 *\n" });
  const options = { games: 8, book: folder.path("book.pgn"), bookOrder: "sequential" };
  await folder.play(["random", "random"], "a.pgn", options);
  const games = gamesIn(folder.read("a.pgn"));
  assert.equal(games.map((game) => game.mainline()[0].san[0]).join(""), "aabbccaa");
  assert.deepEqual(games[0].mainline()[0].comments, ["End of book."]);
  assert.match(games[0].tags.Replay, /--book-order sequential/);
  const drawn = folder.play(["random", "random"], "b.pgn", { ...options, book: "masters" });
  await assert.rejects(drawn, /no list of openings/);
});

Deno.test("a sequential test warns of repeated openings only once it runs short", async () => {
  using folder = arena({ "book.pgn": "1. a3 *\n\n1. b3 *\n" });
  const specs = parsePlayerSpecs(["engine:depth=1", "engine:depth=2"]);
  const options = { book: folder.path("book.pgn"), sprt: { elo0: 0, elo1: 5 } };
  using plan = await planMatch(specs, options, 1, folder.onFault);
  const counts = [0, 1, 2, 3].map((round) => plan.openings(round) && folder.warnings.length);
  assert.deepEqual(counts, [0, 0, 1, 1]);
});

Deno.test("a log's line has the score, the Elo, the LLR and the pairs", async () => {
  using folder = arena();
  const options = { games: 4, sprt: { elo0: 0, elo1: 5 } };
  assert.match(
    standingsSummary(await folder.play(["random:name=A", "random"], "a.pgn", options)),
    /^A \+0 =4 -0, Elo 0 ± \?, LLR \S+ in \(-2\.94, 2\.94\), pairs 0 0 2 0 0$/,
  );
});

Deno.test("Ctrl-C prints the standings of the games that are in the file", async () => {
  using folder = workspace();
  const match = ["match", "random", "random", "--games", "20000", "--threads", "1", "--json"];
  const args = ["run", "-A", MAIN, ...match, "-o", folder.path("a.pgn")];
  const child = new Deno.Command(Deno.execPath(), { args, stdout: "piped", stderr: "piped" })
    .spawn();
  while (!folder.list().length || !folder.read("a.pgn")) {
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  Deno.kill(child.pid, "SIGINT");
  const { signal, stdout, stderr } = await child.output();
  const [out, error] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  assert.deepEqual([signal, JSON.parse(out).games], [
    "SIGINT",
    gamesIn(folder.read("a.pgn")).length,
  ]);
  assert.match(error, /Stopped after .* --resume goes on/);
});
