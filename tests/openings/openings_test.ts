import assert from "node:assert/strict";
import { KEYS } from "../../data/opening_keys.generated.ts";
import { OPENINGS_TSV } from "../../data/openings.generated.ts";
import { Openings } from "../../lib/openings/mod.ts";
import {
  OpeningGraph,
  parseBundledOpenings,
  parseOpeningList,
} from "../../lib/openings/opening_list.ts";
import { Game, parsePgn, Position } from "../../mod.ts";

const openings = await Openings.load();
const after = (moves) => parsePgn(moves).position;

Deno.test("the bundled table names 3,332 positions, each by the moves that it gives", () => {
  const all = openings.search("");
  assert.equal(all.length, 3332);
  for (const opening of all) {
    assert.equal(
      openings.at(opening.moves.reduce((at, san) => at.play(san), Position.initial())),
      opening,
    );
  }
});

Deno.test("the deepest named position wins, and moves past theory change nothing", () => {
  assert.deepEqual(openings.identify(parsePgn("e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6 Nc3 a6 Rb1 Ra7")), {
    eco: "B90",
    name: "Sicilian Defense: Najdorf Variation",
    ply: 10,
  });
});

Deno.test("a transposition gets the same name", () => {
  assert.equal(openings.identify(parsePgn("c4 e6 Nc3 Nf6 d4 Bb4")).name, "Nimzo-Indian Defense");
});

Deno.test("a name follows the game's current place, into variations too", () => {
  const game = parsePgn("1. e4 e6 (1... c6) 2. d4");
  assert.equal(openings.identify(game.goTo([0, 1])).name, "Caro-Kann Defense");
  assert.equal(openings.identify(game.goTo(0)), undefined);
  assert.equal(openings.identify(Game.start(Position.chess960(0)).play("e4")), undefined);
});

Deno.test("a search ignores case, accents and spelling, and takes codes", () => {
  for (const query of ["grunfeld defence", "GRUENFELD", "Grünfeld Defense"]) {
    assert.equal(openings.search(query)[0].name, "Grünfeld Defense");
  }
  assert.deepEqual(openings.search("kings gambit")[0].moves, ["e4", "e5", "f4"]);
  assert.deepEqual([...new Set(openings.search("c6").map(({ eco }) => eco.slice(0, 2)))], ["C6"]);
  assert.deepEqual(openings.search("najdorf A00"), []);
});

Deno.test("continuations are the nearest names, however far", () => {
  const list = Openings.fromTsv(
    "B00\tA\t1. e4\nC20\tB\t1. e4 e5\nC40\tC\t1. e4 e5 2. Nf3\nB50\tD\t1. e4 c5 2. Nf3 d6",
  );
  const ahead = list.continuations(after("e4")).map((
    { moves, opening },
  ) => [moves.join(" "), opening.name]);
  assert.deepEqual(ahead, [["e5", "B"], ["c5 Nf3 d6", "D"]]);
});

Deno.test("a list is read as spreadsheets save it, and a later list wins", () => {
  const saved =
    '\ufeffMy list\r\n\r\nName\tECO\tuci\tPGN\r\n"Open, ""true"""\tC20\te2e4 e7e5\t1.e4 e5\r\n\t\t\t\r\n';
  assert.equal(Openings.fromTsv(saved).at(after("e4 e5")).name, 'Open, "true"');
  assert.equal(Openings.fromTsv(saved, "C20\tNewer\t1. e4 e5").at(after("e4 e5")).name, "Newer");
});

Deno.test("a bad row is refused with its line", () => {
  assert.throws(() => Openings.fromTsv("eco\tname\tpgn\nC20\tOpen\t1. e4 e4"), {
    line: 2,
    message: /^Open: e4 is illegal/,
  });
  assert.throws(() => Openings.fromTsv("C20,Open,1. e4 e5"), {
    code: "invalid-data",
    line: 1,
    message: /tabs/,
  });
  assert.throws(() => Openings.fromTsv("Z99\tOpen\t1. e4 e5"), {
    code: "invalid-data",
    message: /Z99/,
  });
});

Deno.test("the bundled keys and rows are what playing the bundled lines gives", () => {
  const lines = new OpeningGraph(parseOpeningList(OPENINGS_TSV));
  assert.deepEqual(KEYS, lines.keys);
  const openingAt = parseBundledOpenings(OPENINGS_TSV);
  assert.deepEqual(KEYS.named.map((_, index) => openingAt(index)), lines.openings);
});
