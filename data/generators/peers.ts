// Builds `peers.generated.ts`. `data/README.md` gives its source and method.

import { Rng } from "../../lib/core/rng.ts";
import { Engine } from "../../lib/engine/mod.ts";
import { digestReview, digestScores, type GameDigest } from "../../lib/insights/digest.ts";
import { isInBand, type RatingBand } from "../../lib/insights/peers.ts";
import { readSideFacts, resultToPoints } from "../../lib/insights/played_game.ts";
import { type DigestedSide, totalKinds, totalPlay } from "../../lib/insights/totals.ts";
import { reviewGame } from "../../lib/review/mod.ts";
import { COLORS } from "../../lib/rules/names.ts";
import type { PgnRecord } from "../../mod.ts";
import { loadAmateurGames } from "./train/games.ts";

const TARGET = new URL("../peers.generated.ts", import.meta.url);

const PLAY_EDGES = [900, 1100, 1300, 1500, 1700, 1900, 2100, 2300];
/** Reasons need an engine, so they come from a sample, in wider bands. */
const KIND_EDGES = [1300, 1700];
const GAMES_REVIEWED_IN_A_BAND = 120;
const NODES = 5000;
const SEED = 1;

function edgesToBands(edges: readonly number[]): RatingBand[] {
  return [undefined, ...edges].map((from, index) => ({
    from,
    to: edges[index] && edges[index] - 1,
  }));
}

function listSides(record: PgnRecord, digest: GameDigest): (DigestedSide & { rating: number })[] {
  return COLORS.flatMap((color) => {
    const { rating, result } = readSideFacts(record, color);
    return rating ? [{ color, rating, points: resultToPoints(result, color), digest }] : [];
  });
}

function measurePlay(records: readonly PgnRecord[]): object[] {
  const sides = records.flatMap((record) => {
    const { game, error } = record.read();
    const digest = !error && digestScores(game);
    return digest ? listSides(record, digest) : [];
  });
  return edgesToBands(PLAY_EDGES).map((band) => (
    { ...band, ...totalPlay(sides.filter(({ rating }) => isInBand(rating, band))) }
  ));
}

/** Lichess's scores say which moves are mistakes, and the built-in engine says why. */
async function measureKinds(records: readonly PgnRecord[], band: RatingBand): Promise<object> {
  const pool = records.filter(({ tags }) =>
    [tags.WhiteElo, tags.BlackElo].every((rating) => isInBand(Number(rating), band))
  );
  const rng = new Rng(SEED);
  const search = { engine: new Engine(), limits: { nodes: NODES }, useEvals: true };
  const sides: DigestedSide[] = [];
  while (sides.length < 2 * GAMES_REVIEWED_IN_A_BAND) {
    const [record] = pool.splice(rng.below(pool.length), 1);
    const { game, error } = record.read();
    if (error || !digestScores(game)) continue;
    sides.push(...listSides(record, digestReview(game, await reviewGame(game, search))));
  }
  return { ...band, ...totalKinds(sides) };
}

function makeTable(name: string, rows: readonly object[]): string {
  return `export const ${name} = [\n${rows.map((row) => `${JSON.stringify(row)},\n`).join("")}];\n`;
}

if (Deno.args.length !== 1) {
  console.error("usage: deno task build:peers DATA_FOLDER");
  Deno.exit(2);
}

const { training } = await loadAmateurGames(Deno.args[0]);
const kinds = await Array.fromAsync(
  edgesToBands(KIND_EDGES),
  (band) => measureKinds(training, band),
);
Deno.writeTextFileSync(
  TARGET,
  "// Built by `deno task build:peers`; README.md gives the source. Do not edit.\n" +
    makeTable("PLAY_BY_RATING", measurePlay(training)) + makeTable("KINDS_BY_RATING", kinds),
);
