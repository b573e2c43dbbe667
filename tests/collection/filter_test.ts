import assert from "node:assert/strict";
import { gameFilter } from "../../lib/collection/mod.ts";
import { Openings } from "../../lib/openings/mod.ts";
import { readPgn } from "../../mod.ts";

const game = (tags, moves) =>
  `${Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`).join("")}\n${moves}\n\n`;

const records = await Array.fromAsync(readPgn([
  game({
    White: "Réti, Richard",
    Black: "Tal, Mihail",
    WhiteElo: 2500,
    BlackElo: 2700,
    Date: "1924.03.22",
  }, "1. Nf3 e6 2. e4 d5 0-1"),
  game({
    White: "Mihail Tal",
    Black: "Anna",
    WhiteElo: 2600,
    BlackElo: "?",
    Date: "1960.??.??",
    ECO: "B20",
  }, "1. e4 c5 1-0"),
  game({
    White: "Anna",
    Black: "Ben",
    Date: "????.??.??",
    UTCDate: "2020.03.31",
    Opening: "Pet Line",
  }, "1. e4 e6 (1... c5) 2. Nf3 d5 3. e5 1/2-1/2"),
  game({ White: "Tal", Black: "Illegal" }, "1. e5 *"),
].join("")));

const openings = await Openings.load();
const FRENCH = "rnbqkbnr/ppp2ppp/4p3/3p4/4P3/5N2/PPPP1PPP/RNBQKB1R";

for (
  const [criteria, expected] of [
    [{}, [0, 1, 2]],
    [{ player: "tal mihail" }, [0, 1]],
    [{ player: "RETI" }, [0]],
    [{ player: "tal", color: "black" }, [0]],
    [{ player: "anna", opponent: "tal" }, [1]],
    [{ player: "tal", opponent: "tal" }, []],
    [{ minRating: 2500 }, [0]],
    [{ maxRating: 2600 }, []],
    [{ player: "tal", minRating: 2600, maxRating: 2650 }, [1]],
    [{ since: "1924-03-22", until: "1960" }, [0, 1]],
    [{ since: "1924.3.23" }, [1, 2]],
    [{ since: "2020-03", until: "2020-03" }, [2]],
    [{ result: "1/2-1/2" }, [2]],
    [{ player: "tal", result: "win" }, [0, 1]],
    [{ player: "anna", result: "loss" }, [1]],
    [{ eco: "b" }, [1]],
    [{ eco: "A00-B19,C0" }, [0, 2]],
    [{ opening: "sicilian" }, [1]],
    [{ opening: "pet line" }, [2]],
    [{ fen: `${FRENCH} w KQkq - 0 9` }, [0, 2]],
    [{ fen: FRENCH }, [0, 2]],
    [{ fen: `${FRENCH} b` }, []],
    [{ fen: "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq c6" }, [1]],
    [{ minPlies: 4, maxPlies: 4 }, [0]],
  ]
) {
  Deno.test(`the filter ${JSON.stringify(criteria)} picks games [${expected}]`, () => {
    assert.deepEqual(
      records.filter(gameFilter(criteria, openings)).map(({ index }) => index),
      expected,
    );
  });
}

Deno.test("a criterion that cannot be understood is refused before any game is read", () => {
  const bad = [
    { since: "03/04/2020" },
    { until: "2020-13" },
    { eco: "F1" },
    { eco: "C-B" },
    { color: "white" },
    { result: "win" },
    { player: "?" },
  ];
  for (const criteria of bad) {
    assert.throws(() => gameFilter(criteria, openings), { code: "invalid-argument" });
  }
  assert.throws(() => gameFilter({ opening: "french" }), { message: /list of openings/ });
  assert.throws(() => gameFilter({ fen: "8/8/8/8/8/8/8/8" }), { code: "illegal-setup" });
});

Deno.test("a name is found by its whole words, and by a part of one with a star", async () => {
  const table = [
    ["tal", "Asztalos, Lajos", false],
    ["tal", "Tal,M", true],
    ["carlsen, m", "Carlsen, Magnus", true],
    ["carlsen, n", "Carlsen, Magnus", false],
    ["lagrave", "Vachier-Lagrave, Maxime", true],
    ["carlsen", "MagnusCarlsen", false],
    ["*carlsen", "MagnusCarlsen", true],
    ["radoslaw", "Wojtaszek, Radosław", true],
    ["hoeiberg", "Høiberg, Nina", true],
    ["weiss", "Weiß, Max", true],
  ];
  for (const [player, White, found] of table) {
    const [record] = await Array.fromAsync(readPgn(game({ White }, "*")));
    assert.equal(gameFilter({ player })(record), found, `${player} in ${White}`);
  }
});
