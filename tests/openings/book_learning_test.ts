import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { writeLearnedBook } from "../../lib/app/book_jobs.ts";
import { resolveInput } from "../../lib/app/inputs.ts";
import { ignoreFault } from "../../lib/core/fault.ts";
import { PolyglotBook } from "../../lib/openings/mod.ts";
import { readEntryGroups } from "../../lib/openings/polyglot.ts";
import { packEntries } from "../../lib/openings/polyglot/entry.ts";
import { BookLearner } from "../../lib/openings/polyglot/learn.ts";
import { judgeOpening } from "../../lib/review/opening_worth.ts";
import { parsePgn, Position } from "../../mod.ts";
import { workspace } from "../commands/run.ts";

const play = (sans) => sans.reduce((position, san) => position.play(san), Position.initial());
const entriesOf = (book) => [...readEntryGroups(book)].flat();
const bytesOf = (book) => Buffer.concat([...book.bytes()]);

/** Every move of the lines gets the same weight. */
function makeBook(lines, weight = 100) {
  const book = new PolyglotBook();
  for (const sans of lines.map((line) => line.split(" "))) {
    sans.forEach((san, ply) => book.set(play(sans.slice(0, ply)), san, weight));
  }
  return book;
}

/** `games` says how often each is played. Returns the changes by their moves. */
function learn(book, games, color = undefined) {
  const learner = new BookLearner(book, color);
  for (const [pgn, count] of Object.entries(games)) {
    const game = parsePgn(pgn);
    for (let left = count; left > 0; left--) learner.add(game, (ply) => judgeOpening(game, ply));
  }
  return Object.fromEntries(learner.finish().map((change) => [change.san, change]));
}

Deno.test("one game moves a weight by about a fifth, and many move it far", () => {
  const after = (games) => learn(makeBook(["e4", "d4"]), games).e4?.after.weight;
  const losses = [1, 10, 50].map((count) => after({ "e4 0-1": count }));
  assert.deepEqual(losses, [79, 19, 3]);
  assert.equal(after({ "e4 1-0": 1 }), 127);
  assert.equal(after({ "e4 1-0": 5, "e4 0-1": 5, "e4 1/2-1/2": 5 }), undefined);
});

Deno.test("blame passes forced moves, and stops at the last choice", () => {
  const lines = ["d4", "e4 e5 Nf3", "e4 e5 Qh5 Nc6 Qxf7+"];
  const games = { "d4 1/2-1/2": 80, "e4 e5 Nf3 1/2-1/2": 40, "e4 e5 Qh5 Nc6 Qxf7+ 0-1": 40 };
  const changes = learn(makeBook(lines), games);
  assert.deepEqual([changes.Qh5.line, changes.Qh5.games, changes.Qh5.score], ["1. e4 e5", 40, 0]);
  assert(changes.Qh5.after.share < 0.05);
  assert(changes.e4.score === 0.25 && changes.e4.after.share > 0.45);
  assert.equal(changes["Qxf7+"], undefined);
  const forced = learn(makeBook(["d4", lines[2]]), { "e4 e5 Qh5 Nc6 Qxf7+ 0-1": 40 });
  assert.deepEqual(Object.keys(forced), ["e4"]);
  assert(forced.e4.after.share < 0.05);
});

Deno.test("Black learns from Black's side, in a book that has only Black's moves", () => {
  const book = () =>
    new PolyglotBook().set(play(["e4"]), "e5", 100).set(play(["e4"]), "c5", 100)
      .set(play(["e4", "e5", "Nf3"]), "f6", 100);
  const games = { "e4 e5 Nf3 f6 1-0": 10 };
  assert.equal(learn(book(), games).e5.after.weight, 19);
  assert.deepEqual(learn(book(), games, "white"), {});
  const both = learn(makeBook(["d4", "e4 c5", "e4 e5"]), { "e4 e5 1-0": 10 }, "black");
  assert.deepEqual(Object.keys(both), ["e5"]);
});

Deno.test("lines that transpose share what follows, and a repetition counts once", () => {
  const lines = ["e4", "d4 d5 Nf3 Nf6", "Nf3 d5 d4 Nf6"];
  const changes = learn(makeBook(lines), { "d4 d5 Nf3 Nf6 0-1": 99, "Nf3 d5 d4 Nf6 1-0": 1 });
  assert(changes.Nf3.after.weight < 100);
  const circle = learn(makeBook(["e4", "Nf3 Nf6 Ng1 Ng8"]), { "Nf3 Nf6 Ng1 Ng8 Nf3 0-1": 1 });
  assert.deepEqual([circle.Nf3.games, circle.Nf3.after.weight], [1, 79]);
});

Deno.test("the smallest and the largest weights learn too", () => {
  const weights = (weight, games) => {
    const book = makeBook(["e4", "d4"], weight);
    learn(book, games);
    return book.moves(play([])).map(({ move, weight }) => `${move.to} ${weight}`);
  };
  assert.deepEqual(weights(1, { "e4 0-1": 10 }), ["e4 1", "d4 1"]);
  assert.deepEqual(weights(1, { "e4 0-1": 30 }), ["d4 1"]);
  assert.deepEqual(weights(1, { "e4 0-1": 1, "d4 1-0": 1 }), ["d4 123", "e4 77"]);
  assert.deepEqual(weights(1, { "e4 1-0": 9, "d4 1-0": 9 }), ["e4 1", "d4 1"]);
  assert.deepEqual(weights(65535, { "e4 0-1": 1, "d4 1-0": 1 }), ["d4 65535", "e4 40707"]);
});

Deno.test("a game counts by its result and by the scores that follow the book", () => {
  const worth = (pgn) => judgeOpening(parsePgn(pgn), 1)?.toFixed(2);
  assert.equal(worth("e4 e5 1-0"), "1.00");
  assert.equal(worth("e4 e5 *"), undefined);
  assert.equal(worth('[Termination "time forfeit"]\n\ne4 e5 1-0'), undefined);
  assert.equal(worth('[Termination "time forfeit"]\n\ne4 e5 {[%eval -3.00,9]} 1-0'), "0.25");
  assert.equal(worth("e4 e5 {[%eval -3.00,9]} 1-0"), "0.62");
  assert.equal(worth("e4 {book} e5 {+3.00/12 0.51s} Nf3 {-3.00/11 1s, n=5} *"), "0.25");
  assert.equal(worth("e4 e5 {+M3/12 0.5s} *"), "0.02");
  assert.equal(worth("f3 e5 g4 Qh4# {[%eval #0]} 0-1"), "0.01");
  assert.equal(worth("e4 {played 3.5/9 in 1990s} e5 *"), undefined);
  assert.equal(judgeOpening(parsePgn("e4 {[%eval 9.0]} e5 Nf3 {[%eval 0.0]} *"), 2), 0.5);
});

Deno.test("book learn changes only the weights of played moves, and says which", () => {
  const entries = entriesOf(makeBook(["e4 e5", "e4 c5", "d4 d5", "d4 f5"]))
    .map((entry, index) => ({ ...entry, learn: 1000 + index }));
  const games = `${'[Event "?"]\n\n1. e4 0-1\n\n'.repeat(10)}[Event "?"]\n\n1. b3 1-0\n`;
  using folder = workspace({ "a.bin": packEntries(entries), "a.pgn": games });
  const { status, stdout } = folder.tabiya("book learn a.bin a.pgn -o a.bin");
  assert.equal(status, 0);
  assert.match(stdout, /^a\.bin: 1 weight changed, by 10 games\n {2}left out: 1 game with no move/);
  assert.match(stdout, /10 +0% +100 → 19 +50% → 16% +1\. e4\n/);
  const learned = entriesOf(new PolyglotBook(Deno.readFileSync(folder.path("a.bin"))));
  const restored = learned.map((entry) => entry.weight === 19 ? { ...entry, weight: 100 } : entry);
  assert.deepEqual(restored.sort((a, b) => a.learn - b.learn), entries);
});

Deno.test("a book stays as it was after a bad game, or with nothing to learn", async () => {
  const bytes = bytesOf(makeBook(["e4", "d4"]));
  using folder = workspace({
    "a.bin": bytes,
    "bad.pgn": '[Event "?"]\n\n1. e4 0-1\n\n[Event "?"]\n\n1. e5 0-1\n',
    "other.txt": "1. b3 1-0",
    "open.pgn": "1. e4 *",
  });
  const write = (games, name = "a.bin") =>
    writeLearnedBook(folder.path("a.bin"), [resolveInput(folder.path(games))], {
      output: { path: folder.path(name) },
      onFault: ignoreFault,
    });
  await assert.rejects(write("bad.pgn"), /left as it was, because the run had a fault/);
  await assert.rejects(write("other.txt"), /no game plays a move of the book/);
  await assert.rejects(write("open.pgn"), /has a result or scores/);
  await assert.rejects(write("other.txt", "other.txt"), /is an input/);
  assert(bytes.equals(Deno.readFileSync(folder.path("a.bin"))));
  assert.deepEqual(folder.list().slice(0, 3), ["a.bin", "a.bin.partial", "bad.pgn"]);
});
