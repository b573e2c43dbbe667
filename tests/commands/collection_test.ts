import assert from "node:assert/strict";
import zlib from "node:zlib";
import { SAMPLES } from "../../mod.ts";
import { jsonLines, workspace } from "./run.ts";

const STUDY = '[Event "One"]\n\n1. e4 {a} e6! (1... c5 {b}) *\n\n[Event "../Two"]\n\n1. e4 c6 *\n';

Deno.test("large input gives the same output and messages, in order, on any number of threads", () => {
  const games = Array.from(
    { length: 6000 },
    (_, n) =>
      `[Board "${n}"]\n${
        n % 1000 === 999 ? "1. e5 *\n" : n % 7 ? SAMPLES.opera : SAMPLES.evergreen
      }{${"pad ".repeat(60)}}\n\n`,
  ).join("");
  const packed = zlib.gzipSync(games);
  using folder = workspace({ "a.pgn": games, "b.gz": packed.subarray(0, packed.length >> 1) });
  const [one, three] = [1, 3].map((threads) =>
    folder.tabiya(`pgn filter a.pgn missing b.gz --player anderssen --add-eco --threads ${threads}`)
  );
  assert.deepEqual(three, one);
  assert.equal(one.status, 1);
  assert(one.stdout.match(/\[ECO "C52"\]/g).length > 1000);
  assert.match(
    one.stderr,
    /^error: missing: .*\nerror: b\.gz: the archive is damaged: it is cut short\nKept/,
  );
  const [first, second] = [1, 2].map((threads) =>
    folder.tabiya(`pgn check - --json --threads ${threads}`, games)
  );
  assert.deepEqual(second, first);
  assert.deepEqual([jsonLines(first.stdout)[0].rejected, first.stderr.match(/game \d+/g).at(-1)], [
    6,
    "game 6000",
  ]);
});

Deno.test("convert leaves out notes or variations, or makes each line a game with its own name", () => {
  using folder = workspace({ "a.pgn": STUDY });
  assert.match(
    folder.tabiya("pgn convert a.pgn --no-comments").stdout,
    /^1\. e4 e6 \(1\.\.\. c5\) \*$/m,
  );
  assert.match(
    folder.tabiya("pgn convert a.pgn --no-variations").stdout,
    /^1\. e4 \{ a \} 1\.\.\. e6 \$1 \*$/m,
  );
  const rows = jsonLines(
    folder.tabiya("pgn convert a.pgn --split-variations --add-eco --json").stdout,
  );
  assert.deepEqual(rows.map(({ tags }) => tags.ECO), ["C00", "B20", "B10"]);
});

Deno.test("the output's name chooses its format and compression, and compressed input may be piped", () => {
  using folder = workspace({ "a.pgn": STUDY });
  assert.equal(folder.tabiya("pgn convert - -o a.csv.gz", zlib.zstdCompressSync(STUDY)).status, 0);
  assert.match(
    String(zlib.gunzipSync(Deno.readFileSync(folder.path("a.csv.gz")))),
    /^Event,.*\nOne,.*\n\.\.\/Two,.*\n$/,
  );
  for (const lossy of ["--format uci", "--no-comments", "--no-variations"]) {
    assert.equal(folder.tabiya(`pgn convert a.pgn ${lossy} -o a.pgn`).status, 2);
  }
  assert.equal(folder.read("a.pgn"), STUDY);
});

Deno.test("filter drops repeated main lines on request, and says how many it kept", () => {
  using folder = workspace({
    "a.pgn": "1. e4 e5 2. Nf3 *\n1. Nf3 e5 2. e4 *\n1. e4 {é} e5 (1... c5) 2. Nf3 1-0\n1. d4 *",
  });
  assert.deepEqual(folder.tabiya("pgn filter a.pgn a.pgn --unique --format uci"), {
    status: 0,
    stdout: "e2e4 e7e5 g1f3\ng1f3 e7e5 e2e4\nd2d4\n",
    stderr: "Kept 3 of 8 games.\n",
  });
  assert.equal(folder.tabiya("pgn filter a.pgn --since yesterday").status, 2);
});

Deno.test("split keeps each game's own text, names files safely and overwrites none", () => {
  using folder = workspace({ "a.pgn": `${STUDY}[Event "one"]\n1. e5 *` });
  const names = (path) => [...Deno.readDirSync(folder.path(path))].map(({ name }) => name).sort();
  assert.equal(
    folder.tabiya("pgn split a.pgn --games 2 -o parts").stdout,
    "Wrote 3 games to 2 files in parts.\n",
  );
  assert.deepEqual(names("parts"), ["a-0001.pgn", "a-0002.pgn"]);
  assert.equal(folder.read("parts/a-0001.pgn"), `${STUDY}\n`);
  folder.tabiya("pgn split a.pgn --by event -o named");
  assert.deepEqual(names("named"), ["One.pgn", "Two.pgn", "one (2).pgn"]);
  assert.match(folder.tabiya("pgn split a.pgn -o parts").stderr, /exists already/);
  assert.deepEqual(names("parts"), ["a-0001.pgn", "a-0002.pgn"]);
});

Deno.test("split knows a tag in any case, warns of one that no game has, and always numbers", () => {
  const long = "a".repeat(80);
  using folder = workspace({ [long]: '[ECO "B20"]\n1. e4 c5 *\n[ECO "C00"]\n1. e4 e6 *' });
  const split = (options) => folder.tabiya(`pgn split ${long} ${options}`);
  assert.match(split("--by eco -o a").stdout, /2 games to 2 files/);
  assert.match(split("--by constructor -o b").stderr, /^warning: no game has the tag/);
  assert.equal(split("-o -").status, 2);
  split("-o c");
  for (const { name } of Deno.readDirSync(folder.path("c"))) assert.match(name, /a-000[12]\.pgn$/);
});

Deno.test("a file's name does not promise a format that it does not hold", () => {
  using folder = workspace({ "a.pgn": STUDY });
  folder.tabiya("pgn convert a.pgn -o a.json");
  assert.equal(jsonLines(folder.read("a.json")).length, 2);
  folder.tabiya("pgn convert a.pgn -o a.epd");
  assert.match(folder.read("a.epd"), /^rnbqkbnr\//);
  assert.equal(folder.tabiya("pgn convert a.pgn -o a.zip").status, 2);
  assert.deepEqual(folder.list(), ["a.epd", "a.json", "a.pgn"]);
});

Deno.test("a game whose lines would be vast is refused, and the next is written", () => {
  const vast = `{${"x".repeat(1 << 20)}} 1. e4 ${"(1. d4) ".repeat(70)}*\n\n`;
  using folder = workspace({ "a.pgn": `[Event "Vast"]\n${vast}${STUDY}` });
  const { status, stdout, stderr } = folder.tabiya("pgn convert a.pgn --split-variations --json");
  assert.deepEqual([status, jsonLines(stdout).length], [1, 3]);
  assert.match(stderr, /game 1 \(Vast\): the game has lines that come to more than 64 MiB/);
});

Deno.test("merge writes one tree", () => {
  using folder = workspace({ "a.pgn": STUDY });
  assert.match(
    folder.tabiya("pgn merge a.pgn").stdout,
    /e6 \$1 \{ One \} \(1\.\.\. c5 \{ b \}\) \(1\.\.\. c6 \{ \.\.\/Two \}\) \*/,
  );
});
