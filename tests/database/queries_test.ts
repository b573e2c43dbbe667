import assert from "node:assert/strict";
import { gunzipSync } from "node:zlib";
import { makePgn, Position, readPgn } from "../../mod.ts";
import { gameFilter } from "../../lib/collection/mod.ts";
import { randomSteps } from "../support/random_play.ts";
import { after, CLUB_GAMES, fixture, pgn, rowsOf, scratch } from "./support.ts";

const NIMZO = after("d4 Nf6 c4 e6 Nc3 Bb4");

async function club() {
  const space = await scratch();
  await space.database.import(CLUB_GAMES);
  return space;
}

const SOURCES = {
  "a new database": club,
  "a file of version 1": () =>
    scratch(gunzipSync(Deno.readFileSync(fixture("games-v1.sqlite.gz")))),
};

for (const [name, open] of Object.entries(SOURCES)) {
  Deno.test(`${name} counts a game once in a position, by any order of moves`, async () => {
    using space = await open();
    const { database } = space;
    assert.deepEqual(rowsOf(database, after()).sort(), [
      "Nf3 1 0 0 1",
      "c4 1 0 1 0",
      "d4 1 1 0 0",
      "e4 1 0 0 0",
    ]);
    assert.deepEqual(rowsOf(database, after("d4 Nf6 c4 e6")), ["Nc3 2 1 0 1"]);
    assert.deepEqual(rowsOf(database, NIMZO).sort(), ["Qc2 1 0 1 0", "e3 1 1 0 0"]);
    assert.deepEqual(database.select().results(NIMZO), { games: 3, white: 1, draws: 1, black: 1 });
    assert.deepEqual(rowsOf(database, after("d4 Nf6 c4 e6 g3")), []);
  });

  Deno.test(`${name} has castling, en passant, underpromotion and Chess960`, async () => {
    using space = await open();
    const rows = (position) => rowsOf(space.database, position);
    assert.deepEqual(rows(NIMZO.play("e3")), ["O-O 1 1 0 0"]);
    assert.deepEqual(rows(after("e4 a6 e5 d5")), ["exd6 1 0 0 0"]);
    assert.deepEqual(rows(Position.fromFen("8/1P3k2/8/8/8/8/8/4K3 w - - 0 1")), ["b8=R 1 1 0 0"]);
    const shuffled = "bb3rkr/pppqpppp/4nn2/3p4/3P4/4NN2/PPPQPPPP/BB3RKR w HFhf - 2 6";
    assert.deepEqual(rows(Position.fromFen(shuffled)), ["O-O-O 1 0 0 1"]);
  });

  Deno.test(`${name} gives back whole games, and knows them again`, async () => {
    using space = await open();
    const written = await Array.fromAsync(readPgn(CLUB_GAMES), (r) => makePgn(r.read().game));
    const kept = Array.from(space.database.select().games(), (game) => makePgn(game));
    assert.deepEqual(kept, [1, 0, 2, 5, 4, 3].map((index) => written[index]));
    assert.equal((await space.database.import(written.join(""))).duplicates, 6);
  });

  Deno.test(`${name} finds players as a filter does`, async () => {
    using space = await open();
    const records = await Array.fromAsync(readPgn(CLUB_GAMES));
    for (const player of ["mueller", "Anna Müller", "oka", "kafor", "l", "x'; DROP TABLE games"]) {
      for (const color of [undefined, "white", "black"]) {
        const { size } = space.database.select({ player, color });
        assert.equal(size, records.filter(gameFilter({ player, color })).length, player);
      }
    }
    const anna = space.database.select({ player: "anna", color: "black" });
    assert.deepEqual(anna.players, ["Müller, Anna"]);
    assert.deepEqual(rowsOf(anna, NIMZO), ["Qc2 1 0 1 0"]);
  });
}

Deno.test("found games stand at the position, the latest first", async () => {
  using space = await club();
  const found = (query) =>
    Array.from(space.database.select().games(query), (game) => [game.tags.Date, game.ply]);
  const all = [["2024.03.12", 6], ["2024.03.05", 6], ["2023.??.??", 10]];
  assert.deepEqual(found({ position: NIMZO }), all);
  assert.deepEqual(found({ position: NIMZO, limit: 2 }), all.slice(0, 2));
  assert.throws(() => found({ limit: -1 }), { code: "invalid-argument" });
  assert.throws(() => space.database.select({ color: "white" }), { code: "invalid-argument" });
});

Deno.test("a selection of all games sees those that are imported later", async () => {
  using space = await club();
  const all = space.database.select();
  assert.equal(all.results(NIMZO).games, 3);
  await space.database.import("1. d4 e6 2. c4 Nf6 3. Nc3 Bb4 *");
  assert.equal(all.results(NIMZO).games, 4);
});

Deno.test("a null move is no move to show, and the game is followed past it", async () => {
  using space = await scratch();
  await space.database.import("1. e4 -- 2. d4 *");
  assert.deepEqual(rowsOf(space.database, after("e4")), []);
  assert.deepEqual(rowsOf(space.database, after("e4").pass()), ["d4 1 0 0 0"]);
});

Deno.test("every position of random games is found, with its move", async () => {
  using space = await scratch();
  const steps = randomSteps(8, 30);
  const games = steps.map(({ before, move }, Round) => {
    const tags = { Round, FEN: before.toFen(), ...(before.chess960 && { Variant: "Chess960" }) };
    return pgn(tags, `${before.formatMove(move)} *`);
  });
  assert.equal((await space.database.import(games.join(""))).added, steps.length);
  for (const { before, move } of steps) {
    const san = before.formatMove(move);
    const same = steps.filter((step) =>
      step.before.key === before.key && step.before.formatMove(step.move) === san
    );
    assert(rowsOf(space.database, before).includes(`${san} ${same.length} 0 0 0`), san);
  }
});

Deno.test("counts and order hold over many segments and imports", async () => {
  using space = await scratch();
  const game = (Round) => {
    const tags = { Round, Date: 1000 + Round % 1000 };
    return pgn(tags, Round % 7 === 0 ? "1. d4 0-1" : "1. e4 1-0");
  };
  const games = Array.from({ length: 24_500 }, (_, index) => game(index));
  await space.database.import(games.slice(0, 9000).join(""));
  await space.database.import(games.slice(8000).join(""));
  assert.deepEqual(rowsOf(space.database, after()), ["e4 21000 21000 0 0", "d4 3500 0 0 3500"]);
  const latest = (moves) =>
    Array.from(
      space.database.select().games({ position: after(moves), limit: 3 }),
      ({ tags }) => tags.Round,
    );
  assert.deepEqual(latest("e4"), ["23999", "22999", "21999"]);
  assert.deepEqual(latest("d4"), ["19999", "12999", "5999"]);
});
