// Made-up accounts of the player Ann.

import { Rng } from "../../lib/core/rng.ts";
import { digestRecord } from "../../lib/insights/digest.ts";
import { gatherInsights } from "../../lib/insights/insights.ts";
import { readPlayedGame, readSideFacts } from "../../lib/insights/played_game.ts";
import { Openings } from "../../lib/openings/mod.ts";
import { Game, readPgn } from "../../mod.ts";

export const openings = await Openings.load();

const RESULTS = { white: ["0-1", "1/2-1/2", "1-0"], black: ["1-0", "1/2-1/2", "0-1"] };
let round = 0;

/** `points` are Ann's, and `null` for an unfinished game. */
export function played(color, points, moves, tags = {}) {
  const Result = points === null ? "*" : RESULTS[color][2 * points];
  const [White, Black] = color === "white" ? ["Ann", "Bob"] : ["Bob", "Ann"];
  const usual = { Date: "2024.03.15", Round: ++round, WhiteElo: 1800, BlackElo: 1800 };
  const pairs = Object.entries({ ...usual, White, Black, Result, ...tags })
    .map(([name, value]) => `[${name} "${value}"]\n`);
  return `${pairs.join("")}\n${moves} ${Result}\n\n`;
}

/** So many wins, draws and losses in one line. */
export function series(color, moves, [wins, draws, losses], tags = {}) {
  return [[wins, 1], [draws, 0.5], [losses, 0]]
    .flatMap(([length, points]) => Array.from({ length }, () => played(color, points, moves, tags)))
    .join("");
}

/** Even results in many lines, none of which begins with 1. e4. */
export function background(color, tags = {}) {
  return ["d4", "c4", "Nf3", "g3"].flatMap((first) =>
    ["d5", "Nf6", "e6"].map((reply) => series(color, `${first} ${reply}`, [5, 1, 5], tags))
  ).join("");
}

/** Games that branch as real ones do, since each move is one of the first three. */
export function randomGames(length, seed) {
  const rng = new Rng(seed);
  return Array.from({ length }, (_, index) => {
    let game = Game.start();
    while (game.ply < 6) game = game.play(game.position.moves()[rng.below(1 + rng.below(3))]);
    const moves = game.mainline().map(({ san }) => san).join(" ");
    return played(index % 2 ? "white" : "black", 1, moves);
  }).join("");
}

export async function readGames(pgn) {
  return await Array.fromAsync(readPgn(pgn), (record) => {
    const color = record.tags.White === "Ann" ? "white" : "black";
    return readPlayedGame(record, readSideFacts(record, color), digestRecord(record));
  });
}

export const gather = (games, isUser = true) =>
  gatherInsights({ player: "Ann", isUser }, games, openings);

export const insightsOf = async (pgn) => gather(await readGames(pgn));

const ROOK_ENDING = { FEN: "r3k3/8/8/8/8/8/8/4K2R w - - 0 1" };
const SHUFFLE = "Rh2 Ra7 Rh1 Ra8".split(" ");

/** An ending in which Ann is White. `scores` are in pawns, and `clocks` in seconds, by ply. */
export function scoredEnding(points, scores, { clocks = [], ...tags } = {}) {
  const moves = scores.map((score, ply) => {
    const clock = clocks[ply] === undefined ? "" : ` [%clk 0:00:${clocks[ply]}]`;
    return `${SHUFFLE[ply % 4]} {[%eval ${score}]${clock}}`;
  });
  return played("white", points, `{[%eval 0]} ${moves.join(" ")}`, { ...ROOK_ENDING, ...tags });
}

/** Gives the mistakes of the games with scores the reason that an engine might. */
export function explain(games, kind) {
  return games.map((game) => {
    const side = game.digest?.[game.color];
    if (!side) return game;
    const mistakes = side.mistakes.map((mistake) => ({ ...mistake, kind }));
    return {
      ...game,
      digest: { ...game.digest, isExplained: true, [game.color]: { ...side, mistakes } },
    };
  });
}

export const FRENCH = "e4 e6 d4 d5";

/** An account with a costly French, and 24 won endings of which most were thrown away. */
export const ACCOUNT = background("white") + background("black") +
  series("black", FRENCH, [1, 1, 22]) + series("black", "e4 c5", [12, 0, 12]) +
  Array.from(
    { length: 24 },
    (_, index) =>
      scoredEnding(Number(index < 6), [0, 5, 5, 5, 0, 0, ...Array(14).fill(0)], {
        Date: `2024.0${1 + index % 2}.10`,
      }),
  ).join("");
