import assert from "node:assert/strict";
import { countMoves } from "../../lib/collection/book/count.ts";
import { CountSorter } from "../../lib/collection/book/sort.ts";
import { makeBook, type MakeBookOptions } from "../../lib/collection/mod.ts";
import { PolyglotBook } from "../../lib/openings/mod.ts";
import { BookWriter } from "../../lib/openings/polyglot/entry.ts";
import { readSpans } from "../../lib/pgn/read/read.ts";
import { Game, makePgn, type Position } from "../../mod.ts";
import { after, bytesOf, movesOf } from "../support/books.ts";
import { randomSteps } from "../support/random_play.ts";

const pgn = (...games: string[]): string =>
  games.map((game) => `[Event "?"]\n\n${game}\n\n`).join("");

async function weights(games: string | string[], at = "", options?: MakeBookOptions) {
  return movesOf((await makeBook(pgn(...[games].flat()), options)).book, at);
}

Deno.test("results set the weights, and neither a loser's move nor an open game is dropped", async () => {
  const games = ["1. b3 e5 0-1", "1. c4 d6 *", "1. d4 d5 1/2-1/2", "1. e4 c5 1-0", "1. e4 c5 0-1"];
  assert.equal(await weights(games), "e4:10 c4:4 d4:4 b3:2");
  assert.equal(await weights(games, "b3"), "e5:8");
});

Deno.test("every variation goes in, and marks set its weight", async () => {
  const game =
    "1. e4 (1. d4 d5 (1... f5 2. g3)) (1. c4!) (1. g3!!) (1. b3!?) (1. h4?!) (1. f3?) (1. g4 $4 e5) *";
  assert.equal(await weights(game), "g3:8 c4:6 e4:4 d4:2 b3:2 h4:1");
  assert.equal(await weights(game, "d4 f5"), "g3:2");
  assert.equal(await weights(game, "g4"), "e5:2");
  assert.equal((await makeBook(game)).summary.neverPlayed, 2);
});

Deno.test("a mark goes to the move that the game's tree gives it to", async () => {
  assert.equal(await weights("1. e4 (1. d4) $6 e5 *"), "d4:2 e4:1");
  assert.equal(await weights("1. e4 ($1 1. d4) e5 *"), "d4:6 e4:4");
  assert.equal(await weights("1. e4 e5 2. $6 Nf3 *", "e4"), "e5:4");
  assert.equal(await weights("1. e4 e5?? 2. Nf3?? Nc6?? *", "", { depth: 1 }), "e4:4");
  assert.equal(await weights("1. e4 e5?? *", "", { color: "white" }), "e4:4");
});

Deno.test("a game counts once for a move that it has twice, and a warning holds", async () => {
  assert.equal(await weights("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 (3. e4) *"), "Nf3:4 e4:2");
  assert.equal(await weights("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3?! *"), "Nf3:1");
});

Deno.test("each move that is left out is counted under its reason", async () => {
  const games = [
    "1. e4 e5 2. Nf3 (2. -- Qh4 (2... d5)) (2. f4) Nc6 3. Bb5 a6 4. Ba4 (4. Bxc6) Nf6 *",
    "1. e4 c5 *",
    "1. d4 Kd5 *",
  ];
  const { book, summary } = await makeBook(pgn(...games), {
    color: "white",
    depth: 4,
    minGames: 2,
  });
  const leftOut = { tooDeep: 5, otherSide: 3, afterNullMove: 3, tooRare: 2 };
  assert.deepEqual(summary, {
    games: 2,
    rejected: 1,
    positions: 1,
    moves: 1,
    neverPlayed: 0,
    leftOut,
  });
  assert.equal(movesOf(book), "e4:8");
  assert.equal(await weights("1. e4 -- (1... e5 2. Nf3) 2. d4 *", "e4 e5"), "Nf3:2");
});

Deno.test("depth counts from a set-up position", async () => {
  const start = after("e4 e5 Nf3");
  const { book } = await makeBook(`[FEN "${start.toFen()}"]\n\n2... Nc6 3. Bb5 *`, { depth: 1 });
  assert.deepEqual([movesOf(book, start), book.size], ["Nc6:4", 1]);
});

Deno.test("an empty book is an error that says why", async () => {
  await assert.rejects(makeBook("1. e5 *"), /empty: no game could be read/);
  await assert.rejects(makeBook("1. f3? *"), /empty: every move in it is marked/);
  await assert.rejects(makeBook("1. e4 *", { minGames: 3 }), /empty: no move is in 3 games/);
  await assert.rejects(makeBook("1. e4 *", { color: "black" }), /the other side's/);
  await assert.rejects(makeBook('[Event "?"]\n\n*'), /no move that can be played/);
});

Deno.test("weights are scaled into 16 bits, and a rare move is not rounded away", async () => {
  const many = (count: number, game: string) => pgn(game).repeat(count);
  const { book } = await makeBook(
    pgn("1. h4?! *") + many(10_000, "1. d4!! 1-0") + many(20_000, "1. e4!! 1-0"),
  );
  assert.equal(movesOf(book), "e4:65535 d4:32768 h4:1");
});

Deno.test("a book of random games, Chess960 too, is the one built a move at a time", async () => {
  const games: Game[] = [];
  const expected = new PolyglotBook();
  let last: Position | undefined;
  for (const { before, move, after } of randomSteps(60, 40)) {
    games.push((before === last ? games.pop()! : Game.start(before)).graft([move]));
    expected.set(before, move, 1);
    last = after;
  }
  const { book } = await makeBook(games.map((game) => makePgn(game)).join(""));
  const unweighted = (book: PolyglotBook) =>
    bytesOf(book).toHex().match(/.{32}/g)!.map((entry) => entry.slice(0, 20)).sort();
  assert.deepEqual(unweighted(book), unweighted(expected));
});

Deno.test("counts that are summed along the way give the same book, ties and all", async () => {
  const games = ["1. d4 d5 *", "1. e4 e5 *", "1. c4 *", "1. e4 c5 *", "1. d4 Nf6 *", "1. b3 *"];
  games.push("1. g3 *", "1. a3 *");
  const sorter = new CountSorter(1);
  for (const game of games) {
    for await (const spans of readSpans(game)) sorter.add(countMoves(spans, {}).counts);
  }
  assert.equal(sorter.size, 10, "of twelve counts, two pairs have been summed");
  const writer = new BookWriter(sorter.size);
  sorter.writeTo(writer, 1);
  const book = new PolyglotBook(writer.bytes);
  assert.equal(movesOf(book), "d4:8 e4:8 c4:4 b3:4 g3:4 a3:4");
  assert.deepEqual(bytesOf(book), bytesOf((await makeBook(pgn(...games))).book));
});
