import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { Position } from "../../mod.ts";
import { PolyglotBook } from "../../lib/openings/mod.ts";
import { killDrills } from "../drill/crash.ts";
import { workspace } from "./run.ts";

const OPEN = "1. e4 {Centre \x1b[31m} e5 2. Nf3 Nc6 3. Bb5 *";
const status = ({ status }) => status;

Deno.test("a plain drill prints names and moves, saves at the end of input, and goes on later", () => {
  using folder = workspace({ "open.pgn": OPEN });
  const drill = (input) => folder.tabiya("drill open.pgn --color white --plain", input);
  const first = drill("e4\r\n\r\n2. nf3\r\nBb5");
  assert.deepEqual([first.status, first.stderr], [0, ""]);
  assert.match(first.stdout, /^Comment: Centre ␛\[31m$/m);
  assert.match(first.stdout, /^Opponent: 2\.\.\. Nc6$[^]*^Opening: Ruy Lopez \(C60\)$/m);
  assert.match(first.stdout, /^Saved: 3 new moves\. 3 moves to go\.$/m);

  const second = drill("e4\nNf3\nhint\nBb5\nunread\n");
  assert.match(second.stdout, /^Done: 3 of 3 recalled, 1 with a hint\. 3 moves are due tomorrow/m);
  assert.match(drill("").stdout, /^Nothing is due/);

  const report = JSON.parse(folder.tabiya("progress show --json").stdout);
  assert.deepEqual([report.due, report.learned, report.recall, report.week[0].due], [0, 3, 1, 3]);

  using elsewhere = workspace();
  const imported = elsewhere.tabiya("progress import -", folder.tabiya("progress export").stdout);
  assert.equal(imported.stdout, "Added 3 cards and 6 answers.\n");
  assert.equal(elsewhere.tabiya("progress").stdout, folder.tabiya("progress").stdout);
});

Deno.test("a blunder from annotate comes up in the drill of a remembered repertoire", () => {
  const game = '[White "Me"]\n[Black "You"]\n\n1. e4 g5 2. d4 f6 3. a3 0-1';
  using folder = workspace({ "open.pgn": OPEN, "game.pgn": game });
  folder.tabiya("repertoire add open.pgn --color white");
  const annotated = folder.tabiya("annotate game.pgn --nodes 2000 --threads 1 --player me --cards");
  assert.match(annotated.stderr, /new cards? for tabiya drill/);
  const { stdout } = folder.tabiya("drill --plain", "Qh5#\n");
  const [question, answer] = stdout.split(/Your move:(.*)/s);
  assert.match(question, /from Me – You[^]*Puzzle: .* White\. In the game, 3\. a3\?\? was played/);
  assert.doesNotMatch(question, /Qh5/);
  assert.match(answer, /Reason: .*3\. a3\?\? misses mate in 1[^]*Repertoire: open/);

  assert.match(folder.tabiya("progress mistakes -o -").stdout, /"gamebook"[^]*3\.\sQh5#/);
  assert.equal(folder.tabiya("progress mistakes -o sheet.html").status, 0);
  assert.match(folder.read("sheet.html"), /Answers[^]*Qh5#/);
  for (const refused of ["-o sheet.pdf", "-o home/progress.sqlite", "-o a.pgn --remove all"]) {
    assert.equal(folder.tabiya(`progress mistakes ${refused}`).status, 2, refused);
  }
});

Deno.test("a mistake is removed by its number, and its answers stay", () => {
  const backup = Deno.readTextFileSync(new URL("../fixtures/progress-1.json", import.meta.url));
  using folder = workspace();
  folder.tabiya("progress import -", backup);
  folder.tabiya("drill --mistakes --plain", "Qe7\n");
  assert.equal(folder.tabiya("progress mistakes --remove 4 1").status, 2);
  const { number, played, better } = JSON.parse(folder.tabiya("progress mistakes --json").stdout);
  assert.deepEqual([number, played, better], [4, "Nf6", "Qe7"]);
  const withMistake = folder.tabiya("progress export").stdout;
  assert.match(
    folder.tabiya("progress mistakes --remove 4").stdout,
    /3\.\.\. Nf6[^]*Removed 1 card/,
  );
  assert.match(folder.tabiya("drill --mistakes --plain").stderr, /there are no mistakes/);
  const { answers, repertoires } = JSON.parse(folder.tabiya("progress --json").stdout);
  assert.deepEqual([answers, repertoires.map(({ name }) => name)], [10, ["mine"]]);
  assert.match(
    folder.tabiya("progress import -", withMistake).stdout,
    /Added 1 card and 0 answers/,
  );
});

Deno.test("a one-sided book is drilled by share, and the colour that it lacks gets a message", () => {
  const afterE4 = Position.initial().play("e4");
  const book = new PolyglotBook().set(afterE4, "c5", 70).set(afterE4, "e5", 25).set(
    afterE4,
    "a6",
    5,
  );
  using folder = workspace({ "black.bin": Buffer.concat([...book.bytes()]) });
  const drill = (options) => folder.tabiya(`drill black.bin --plain ${options}`);
  assert.match(drill("--color black").stdout, /^2 moves to go[^]*Opponent: 1\. e4/);
  assert.match(drill("--color black --share 30% --line e4").stdout, /^1 move to go/);
  const lacking = drill("--color white");
  assert.deepEqual([lacking.status, /no moves for White/.test(lacking.stderr)], [1, true]);
  assert.deepEqual(
    ["--color black --line e5", "--color black --opening zzz"].map(drill).map(status),
    [2, 2],
  );
});

Deno.test("drills killed at random moments lose no acknowledged answer", async () => {
  assert(await killDrills(6) > 0);
});

Deno.test("--plain keeps to the cap that the screen remembers, unless --new is given", () => {
  using folder = workspace({ "short.pgn": "1. e4 e5 2. Nf3 Nc6 3. Bb5 *" });
  Deno.mkdirSync(folder.path("home"));
  Deno.writeTextFileSync(folder.path("home/settings.json"), '{"version":1,"newMoves":2}');
  const drill = "drill short.pgn --color white --plain";
  assert.match(folder.tabiya(drill).stdout, /^2 moves to go/);
  assert.match(folder.tabiya(`${drill} --new 3`).stdout, /^3 moves to go/);
});

Deno.test("flags pause a chapter of a file that is not remembered, and drill one by itself", () => {
  using folder = workspace({
    "w.pgn": '[Event "Open"] 1. e4 e5 2. Nf3 *\n\n[Event "French"] 1. e4 e6 2. d4 *',
  });
  const drill = (flags, input = "") => folder.tabiya(`drill w.pgn --color white ${flags}`, input);
  const french = drill("--chapter fren --plain", "e4\nd4\n").stdout;
  assert.match(french, /^2 moves to go[^]*^Chapter: French$[^]*^New move: d4$/m);
  assert.equal(drill("--chapter 2 --pause").stdout, "Paused the chapter: French.\n");
  const { due, paused } = JSON.parse(folder.tabiya("progress --json").stdout);
  assert.deepEqual([due, paused], [1, [{ kind: "chapter", name: "French", source: "w.pgn" }]]);
});
