import assert from "node:assert/strict";
import { jsonLines, workspace } from "./run.ts";

const PAWN_ENDING = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
const AFTER_E4 = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR";

Deno.test("pack and unpack undo each other, for a FEN, for moves and for lines of input", () => {
  using folder = workspace();
  assert.equal(folder.tabiya(["position", "pack", PAWN_ENDING]).stdout, "EBAQAAAAAAAQUNA\n");
  const [row] = jsonLines(folder.tabiya("position pack e4 e5 Nf3 --json").stdout);
  assert.match(row.fen, / b KQkq - 1 2$/);
  assert.deepEqual(jsonLines(folder.tabiya(`position unpack ${row.code} --json`).stdout), [row]);

  const fens = `${PAWN_ENDING}\r\n\nnonsense\n${row.fen}`;
  const packed = folder.tabiya("position pack --fens - --no-counters", fens);
  assert.equal(packed.status, 1);
  assert.match(packed.stderr, /^error: standard input:3: invalid FEN/);
  const { stdout } = folder.tabiya("position unpack -", packed.stdout);
  assert.equal(stdout, `${PAWN_ENDING}\n${row.fen.replace("1 2", "0 1")}\n`);
});

Deno.test("a list of positions may hold EPD, and end its lines with CR alone", () => {
  using folder = workspace();
  const epd = `${PAWN_ENDING.replace(" 0 1", "")} bm e4;`;
  const { stdout } = folder.tabiya("position pack --fens -", `${PAWN_ENDING}\r${epd}\r`);
  assert.equal(stdout, "EBAQAAAAAAAQUNA\n".repeat(2));
});

Deno.test("a bad code is named, and the others are still unpacked", () => {
  using folder = workspace();
  const { status, stdout, stderr } = folder.tabiya("position unpack EBAQ EBAQAAAAAAAQUNA");
  assert.deepEqual([status, stdout], [1, `${PAWN_ENDING}\n`]);
  assert.match(stderr, /^error: EBAQ: invalid packed position: it is too short/);
});

Deno.test("parents prints each move with the position before it", () => {
  using folder = workspace();
  const rows = jsonLines(folder.tabiya("position parents e4 --counters --json").stdout);
  assert.deepEqual(rows.map(({ san, uci }) => `${san} ${uci}`), ["e4 e3e4", "e4 e2e4"]);
  assert.match(folder.tabiya("position parents").stdout, /^(N[bg]8 +r\S+ b KQkq - 0 1\n){4}$/);
});

Deno.test("index and at undo each other, and say when there is no answer", () => {
  using folder = workspace();
  const index = folder.tabiya("position index e4 e5 --depth 3").stdout.trim();
  const rows = jsonLines(folder.tabiya(`position at ${index} --depth 3 --count 2 --json`).stdout);
  assert.deepEqual(rows.map(({ moves }) => moves.join(" ")), ["e2e4 e7e5", "e2e4 e7e5 b1a3"]);

  const fromRoot = folder.tabiya(["position", "index", "Kf1", "--root", PAWN_ENDING, "--depth=1"]);
  assert.equal(fromRoot.stdout, "2\n");
  const tooDeep = folder.tabiya("position index e4 e5 --depth 1");
  assert.deepEqual([tooDeep.status, /no line of up to 1 ply/.test(tooDeep.stderr)], [1, true]);
  const tooHigh = folder.tabiya("position at 421 --depth 2");
  assert.deepEqual([tooHigh.status, /the last is 420/.test(tooHigh.stderr)], [1, true]);
  assert.equal(folder.tabiya("position at 1").status, 2);
});

Deno.test("checkpoints are saved compressed, resumed, and never taken for another tree's", () => {
  using folder = workspace({ "notes.txt": "mine" });
  assert.equal(folder.tabiya("position at 500000 --depth 5 --checkpoints c.gz").status, 0);
  assert.deepEqual([...Deno.readFileSync(folder.path("c.gz")).subarray(0, 2)], [0x1f, 0x8b]);
  assert.equal(folder.tabiya("position count --checkpoints c.gz").stdout, "5072213\n");

  const other = folder.tabiya("position count --depth 6 --checkpoints c.gz");
  assert.deepEqual([other.status, /c\.gz is for depth 5/.test(other.stderr)], [2, true]);
  const foreign = folder.tabiya("position count --depth 2 --checkpoints notes.txt");
  assert.match(foreign.stderr, /^error: notes\.txt: invalid checkpoints/);
  assert.deepEqual([folder.read("notes.txt"), folder.list()], ["mine", ["c.gz", "notes.txt"]]);
});

Deno.test("attacks draws a piece's squares or a square's attackers, and sans lists the moves", () => {
  using folder = workspace();
  assert.match(folder.tabiya("position attacks b1").stdout, /^3 x \. x \. \. \. \. \.$/m);
  assert.equal(folder.tabiya("position attacks d5 e4 d5 --to --json").stdout, '["e4","d8"]\n');
  assert.match(folder.tabiya("position attacks e4").stderr, /no piece on e4/);
  assert.equal(folder.tabiya("position sans").stdout.trimEnd().split("\n").length, 9758);
});

Deno.test("perft divides the same on one thread and on two", () => {
  using folder = workspace();
  const [one, two] = ["1", "2"].map((threads) =>
    folder.tabiya(["perft", "8", "--divide", "--fen", PAWN_ENDING, "--threads", threads]).stdout
  );
  assert.match(one, /^e1d1: \d+\n/);
  assert.equal(two, one);
});

Deno.test("show -o draws the board as SVG, and refuses a name that promises another format", () => {
  using folder = workspace({ "game.pgn": "1. e4 {[%csl Re4]} e5 *" });
  assert.equal(folder.tabiya("show game.pgn --ply 1 --flip -o board.svg").stdout, "");
  assert(folder.read("board.svg").includes(`<title>${AFTER_E4} b`));
  assert.match(folder.read("board.svg"), /<circle cx="350" cy="350"/);
  assert.match(folder.tabiya("show -o - --no-coordinates").stdout, /viewBox="0 0 800 800"/);
  assert.equal(folder.tabiya("show -o board.png").status, 2);
  assert.deepEqual(folder.list(), ["board.svg", "game.pgn"]);
});
