import assert from "node:assert/strict";
import { Rng } from "../../lib/core/rng.ts";
import { describeGames } from "../../lib/insights/report/sentences.ts";
import { Game } from "../../mod.ts";
import {
  background,
  FRENCH,
  gather,
  insightsOf,
  played,
  randomGames,
  readGames,
  series,
} from "./support.ts";

const BACKGROUND = background("white") + background("black");
const OTHER_E4 = series("black", "e4 c5", [12, 0, 12]);
const brief = ({ color, moves, games, wins, draws, losses }) =>
  [color, moves.join(" "), games, wins, draws, losses].join();
const costly = async (pgn) => (await insightsOf(pgn)).openings.map(brief);

Deno.test("a costly line is listed once, from the player's side, without its parent or children", async () => {
  const french = series("black", `${FRENCH} e5`, [1, 0, 11]) +
    series("black", `${FRENCH} Nc3`, [0, 1, 11]);
  const { openings, unprovedOpenings, advice } = await insightsOf(BACKGROUND + OTHER_E4 + french);
  assert.deepEqual(openings.map(brief), ["black,e4 e6 d4 d5,24,1,1,22"]);
  const [{ fen, name, expected, pointsLost }] = openings;
  assert.equal(fen, Game.start().graft(FRENCH.split(" ")).position.toFen());
  assert.deepEqual([name, expected, pointsLost], ["French Defense", 0.478, 10]);
  assert.deepEqual(unprovedOpenings, []);
  assert.match(advice[0].evidence, /you scored 6% in 24 games/);
});

Deno.test("three losses are no line, and a few more are only unproved", async () => {
  const few = series("black", "b4 e5", [0, 0, 3]) + series("white", "b3 e5", [1, 0, 5]);
  const { openings, unprovedOpenings, advice } = await insightsOf(BACKGROUND + few);
  assert.deepEqual([openings, unprovedOpenings.map(brief)], [[], ["white,b3 e5,6,1,0,5"]]);
  assert(advice.every(({ isFinding }) => !isFinding));
});

Deno.test("a game counts once in a position, by any order, at any ply and from any start", async () => {
  const back = "Nf3 Nf6 Ng1 Ng8 ";
  const FEN = Game.start().graft(["e4", "e6", "d4"]).position.toFen();
  const others = played("black", 0, "d4 e6 e4 d5") + played("black", 0, back.repeat(9) + FRENCH) +
    played("black", 1, `${FRENCH} ${back}${back}`) + played("black", null, FRENCH) +
    played("black", 0, "d5", { FEN }) + played("white", 0, FRENCH) +
    played("black", 0, `e4 e6 d3 (2. d4 d5) d5`);
  assert.deepEqual(
    await costly(
      BACKGROUND + OTHER_E4 + series("black", FRENCH, [0, 0, 20]) + others +
        series("black", "e4 e6 d4 c5", [6, 0, 0]),
    ),
    ["black,e4 e6 d4 d5,25,1,0,23"],
  );
});

Deno.test("losses that the ratings predict cost nothing, and losses to the weak cost more", async () => {
  const against = (WhiteElo, results) =>
    costly(BACKGROUND + OTHER_E4 + series("black", FRENCH, results, { WhiteElo }));
  assert.deepEqual(await against(2300, [1, 1, 22]), []);
  assert.deepEqual(await against(1800, [12, 0, 12]), []);
  assert.equal((await against(1300, [12, 0, 12])).length, 1);
});

Deno.test("a bad colour is no finding, nor is a line that only fails to beat the ratings", async () => {
  const lines = ["e4 c5", "e4 e5", "d4 d5"];
  const weak = lines.map((line) => series("black", line, [10, 0, 40])).join("");
  assert.deepEqual(await costly(background("white") + weak), []);
  const strong = series("white", "e4 e5", [95, 0, 5]) + series("white", "d4 d5", [30, 0, 25]);
  assert.deepEqual(await costly(strong), []);
});

Deno.test("games without ratings are held against the player's other such games", async () => {
  const unrated = { WhiteElo: "?", BlackElo: 0 };
  const pgn = series("black", "d4 d5", [90, 0, 10], unrated) +
    series("black", "c4 e5", [12, 0, 18], unrated);
  const { openings } = await insightsOf(pgn);
  assert.deepEqual(openings.map(({ games, expected }) => [games, expected]), [[30, 0.785]]);
});

Deno.test("accounts with nothing to judge have no lines", async () => {
  const FEN = "nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w KQkq - 0 1";
  for (
    const pgn of [
      played("white", null, ""),
      series("white", "e4 e5", [0, 0, 30]),
      series("white", "e4", [0, 0, 30], { FEN, Variant: "Chess960" }) +
      series("white", "", [9, 0, 0]),
    ]
  ) {
    const insights = await insightsOf(pgn);
    assert.deepEqual([insights.linesTried, insights.openings], [0, []]);
    assert.doesNotMatch(JSON.stringify(insights.colors), /null/);
  }
});

Deno.test("random results rarely give a costly line, even where losses are rare", async () => {
  const games = await readGames(randomGames(400, 1));
  const rng = new Rng(2);
  for (const share of [0.5, 0.1]) {
    const named = Array.from({ length: 60 }).filter(() => {
      const rating = 1800 + 400 * Math.log10((1 - share) / share);
      const dealt = games.map((game) => ({ ...game, rating, points: Number(rng.next() > share) }));
      const { linesTried, openings } = gather(dealt);
      assert(linesTried > 40);
      return openings.length > 0;
    });
    assert(named.length <= 6, `${named.length} of 60`);
  }
});

Deno.test("with no ratings, the report does not say that a colour's score was expected", async () => {
  const unrated = series("white", "e4", [1, 0, 0], { WhiteElo: "?" });
  const [, white, black] = describeGames(
    await insightsOf(unrated + series("black", "d4", [0, 0, 1])),
  );
  assert.equal(white, "As White you scored 100%.");
  assert.equal(black, "As Black you scored 0%, where 48% was expected.");
});
