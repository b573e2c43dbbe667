import assert from "node:assert/strict";
import { Rng } from "../../lib/core/rng.ts";
import { shortKeyOf } from "../../lib/kernel/memory.ts";
import { MoveStatistics, Openings } from "../../lib/openings/mod.ts";
import { pickByWeight } from "../../lib/openings/book.ts";
import { bookToChapters } from "../../lib/repertoire/chapters.ts";
import { findHabits } from "../../lib/repertoire/habits.ts";
import { checkRepertoire, Repertoire } from "../../lib/repertoire/mod.ts";
import { loadBoard } from "../../lib/rules/position.ts";
import { Position } from "../../mod.ts";
import { sans } from "./support.ts";

const openings = await Openings.load();
const masters = await MoveStatistics.masters();

function played(count, moves, day = 20240601, start = Position.initial()) {
  const positions = [start];
  for (const move of moves.split?.(" ") ?? moves) positions.push(positions.at(-1).play(move));
  return Array(count).fill({ day, keys: positions.map((one) => shortKeyOf(loadBoard(one))) });
}

const chaptersOf = (color, games) =>
  bookToChapters(findHabits(games.flat(), color), color, openings);
const linesOf = (color, ...games) =>
  chaptersOf(color, games).flatMap((game) => [...game.lines()].map((line) => sans(line).join(" ")));
const monthly = (year, count, moves) =>
  Array.from({ length: 12 }, (_, month) => played(count, moves, year * 10_000 + month * 100 + 101))
    .flat();

Deno.test("a new opening outweighs an old one that has more games, and a trial does not", () => {
  const old = [...monthly(2022, 10, "e4"), ...monthly(2023, 10, "e4")];
  assert.deepEqual(linesOf("white", old, monthly(2024, 3, "d4")), ["d4"]);
  assert.deepEqual(linesOf("white", old, played(5, "d4", 20240101)), ["e4"]);
});

Deno.test("a busy player's change shows within weeks, and a weekend's spree is no change", () => {
  const daily = (month, days, count, moves) =>
    Array.from({ length: days }, (_, day) => played(count, moves, 20240001 + month * 100 + day))
      .flat();
  const old = [1, 2, 3, 4, 5, 6].flatMap((month) => daily(month, 28, 4, "e4 e5"));
  assert.deepEqual(linesOf("black", old, daily(7, 14, 4, "e4 c6")), ["e4 c6"]);
  assert.deepEqual(linesOf("black", old, daily(7, 3, 4, "e4 c6")), ["e4 e5"]);
  assert.deepEqual(linesOf("black", old, daily(7, 2, 30, "e4 c6")), ["e4 e5"]);
});

Deno.test("a long break, a mistyped year or a missing date makes no habit", () => {
  for (const day of [20300101, 22040101, 0]) {
    assert.deepEqual(linesOf("white", played(5, "e4"), played(3, "b4", day)), ["e4"]);
  }
  assert.deepEqual(linesOf("white", played(2, "e4", 0), played(3, "d4", 0)), ["d4"]);
  assert.deepEqual(linesOf("white", played(50, "e4", 0), played(6, "d4")), ["e4"]);
});

Deno.test("a move that was played once gives way to one that was played again", () => {
  const games = [played(2, "e4 c5 Nf3", 20220101), monthly(2023, 1, "e4 e5 Nf3")];
  assert.deepEqual(linesOf("white", ...games, played(1, "e4 c5 Ke2")), ["e4 e5 Nf3", "e4 c5 Nf3"]);
});

Deno.test("few games give short lines, and many give no rare ones", () => {
  const french = played(1, "e4 e6 d4 d5 e5 c5 c3 Nc6 Nf3 Qb6 a3");
  assert.deepEqual(linesOf("white", french), ["e4 e6 d4 d5 e5 c5 c3"]);
  assert.deepEqual(linesOf("black", french), ["e4 e6 d4 d5 e5 c5 c3 Nc6"]);
  const many = [played(300, "e4 e5 Nf3"), played(4, "e4 g6 d4"), played(2, "e4 h5 d4"), french];
  assert.deepEqual(linesOf("white", ...many), ["e4 e5 Nf3", "e4 g6 d4"]);
});

Deno.test("move orders count together, and only one of them goes on", () => {
  const lines = linesOf(
    "white",
    played(3, "d4 Nf6 c4 e6 Nf3 b6 g3"),
    played(2, "d4 Nf6 c4 e6 Nc3 Bb4 e3"),
    played(2, "d4 e6 c4 Nf6 Nc3 Bb4 e3"),
  );
  assert.deepEqual(lines.sort(), ["d4 Nf6 c4 e6 Nc3 Bb4 e3", "d4 e6 c4 Nf6 Nc3"]);
});

Deno.test("a repetition counts once and ends, and a set-up game does not count", () => {
  const shuffle = played(2, "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4");
  assert.deepEqual(linesOf("white", shuffle), ["Nf3 Nf6 Ng1 Ng8 Nf3"]);
  const setUp = played(9, "e5 f4", 20240601, Position.initial().play("e4"));
  assert.deepEqual(linesOf("white", shuffle, played(3, "e4 e5 Nf3"), setUp), ["e4 e5 Nf3"]);
});

Deno.test("any number of games gives named chapters of a sensible size, with no flaw", async () => {
  const chance = new Rng(20);
  const games = Array.from({ length: 600 }, () => {
    const moves = [];
    for (let at = Position.initial(), next; (next = pickByWeight(masters.moves(at), chance));) {
      at = at.play(next.move);
      if (moves.push(next.move) === 16) break;
    }
    return played(1, moves);
  });
  for (const color of ["white", "black"]) {
    for (const some of [games.slice(0, 20), games, Array(30).fill(games.flat())]) {
      const chapters = chaptersOf(color, some);
      const repertoire = Repertoire.fromGames(chapters, { color });
      assert.deepEqual(await Array.fromAsync(checkRepertoire(repertoire)), []);
      const own = [...repertoire.stops()].filter(({ position }) => position.turn === color);
      assert(own.every(({ moves }) => moves.length === 1));
      assert(own.length >= 10 && own.length <= 400, `${own.length} moves`);
      const titles = chapters.map(({ tags }) => tags.Event);
      assert.equal(new Set(titles).size, titles.length);
      assert(titles.some((title) => /Defense/.test(title)));
      assert(!titles.slice(0, -1).includes("Other openings"));
    }
  }
});
