import assert from "node:assert/strict";
import { isInstalled } from "../../lib/host/engines/command.ts";
import { jsonLines, workspace } from "./run.ts";

Deno.test("wrong usage exits with 2, and help with 0", () => {
  using folder = workspace();
  for (
    const args of ["fly", "perft deep", "perft 99", "annotate", "annotate sample:none", "opening"]
  ) {
    const { status, stdout, stderr } = folder.tabiya(args);
    assert.deepEqual([status, stdout, stderr.slice(0, 7)], [2, "", "error: "], args);
  }
  const help = folder.tabiya("--help");
  assert.equal(help.status, 0);
  assert.match(help.stdout, /annotate[^]*study[^]*pgn/);
});

Deno.test("perft counts, divides, and refuses a bad position", () => {
  using folder = workspace();
  assert.equal(folder.tabiya("perft 3").stdout, "8902\n");
  const fen = "4k3/8/8/8/8/8/8/4K2R w K - 0 1";
  const [{ nodes, moves }] = jsonLines(
    folder.tabiya(["perft", "2", "--divide", "--json", "--fen", fen]).stdout,
  );
  assert.deepEqual([nodes, Object.keys(moves).length, moves.e1g1], [66, 15, 3]);
  assert.deepEqual(folder.tabiya("perft 1 --fen 8/8/8/8/8/8/8/7k"), {
    status: 1,
    stdout: "",
    stderr: "error: illegal position: White has no king\n",
  });
});

Deno.test("opening names moves, or each game of a file", () => {
  using folder = workspace({ "a.pgn": '1. e4 e6 *\n[FEN "4k3/8/8/8/8/8/8/4K2R w K -"]\n1. O-O *' });
  assert.equal(folder.tabiya("opening e4 c5").stdout, "B20 Sicilian Defense\n");
  assert.equal(folder.tabiya(["opening", "1. e2e4 c7c5"]).stdout, "B20 Sicilian Defense\n");
  assert.deepEqual(jsonLines(folder.tabiya("opening a.pgn --json").stdout), [
    { eco: "C00", name: "French Defense", ply: 2 },
    null,
  ]);
  assert.match(folder.tabiya("opening e4 e4").stderr, /^error: 1\.\.\. e4 is illegal/);
  assert.match(folder.tabiya("opening e4.pgn").stderr, /no such file/);
});

Deno.test("opening searches, lists continuations and loads another list", () => {
  using folder = workspace({
    "a.tsv": "eco\tname\tpgn\nB00\tMine\t1. e4\n",
    "b.tsv": "\nB00\tBad\t1. e5\n",
  });
  assert.match(
    folder.tabiya("opening --search ruy lopez").stdout,
    /^C60 Ruy Lopez\n +1\. e4 e5 2\. Nf3 Nc6 3\. Bb5\n/,
  );
  assert.match(folder.tabiya("opening e4 --next").stdout, /1\.\.\. c6 +B10 Caro-Kann Defense/);
  assert.equal(folder.tabiya("opening e4 c5 --openings a.tsv").stdout, "B00 Mine\n");
  assert.match(
    folder.tabiya("opening e4 --openings a.tsv b.tsv").stderr,
    /^error: b\.tsv:2: Bad: e5/,
  );
});

Deno.test("annotate reports the turning point without colour, and writes PGN", async () => {
  using folder = workspace();
  const { status, stdout, stderr } = folder.tabiya(
    "annotate sample:fools-mate --nodes 2000 -o out.pgn",
  );
  assert.equal(status, 0);
  assert.equal(stderr.includes("--engine stockfish"), await isInstalled("stockfish"));
  assert.match(stderr, /^(?:Stockfish is installed.*\n)?$/);
  assert.match(stdout, /Turning point[^]*2\. g4\?\? allows mate in 1\./);
  assert(!stdout.includes("\x1b"));
  assert.match(folder.read("out.pgn"), /g4\?\?\s[^]*\[%eval #-1\]/);
});

Deno.test("annotate goes on past a bad game, and picks one on request", () => {
  using folder = workspace({ "a.pgn": "1. e4 e4 *\n1. f3 e5 2. g4 Qh4# 0-1\n" });
  const all = folder.tabiya("annotate a.pgn --nodes 2000 --json");
  assert.deepEqual([all.status, jsonLines(all.stdout).map((row) => row.turningPoint.san)], [1, [
    "g4",
  ]]);
  const second = folder.tabiya("annotate a.pgn --nodes 2000 --json --game 2");
  assert.deepEqual([second.status, second.stdout], [0, all.stdout]);
  assert.match(
    folder.tabiya("annotate a.pgn --game 2 -o a.pgn").stderr,
    /would lose what is left out/,
  );
});

Deno.test("eval prints the best lines and the terms, with scores for White", () => {
  using folder = workspace();
  const { stdout } = folder.tabiya("eval f3 e5 g4 --depth 4");
  assert.match(stdout, /Best lines.*\n +#-1 +2\.\.\. Qh4#\n/);
  assert.match(stdout, /Material[^]*Passed pawns[^]*Total/);
  const [{ lines, evaluation }] = jsonLines(
    folder.tabiya("eval sample:opera --ply -4 --mate 2 --lines 1 --threads 2 --json").stdout,
  );
  assert.deepEqual(lines, [{
    score: { mate: 2 },
    san: ["Qb8+", "Nxb8", "Rd8#"],
    uci: ["b3b8", "d7b8", "d1d8"],
  }]);
  assert.equal(evaluation.terms[0].name, "Material");
  assert.doesNotMatch(folder.tabiya("eval sample:opera").stdout, /Best lines/);
});
