// Insights on the club account: how long they take, and how often they find a line that is not
// costly, or miss one that is.

import assert from "node:assert/strict";
import { join } from "node:path";
import { openSelection } from "../lib/app/database.ts";
import { Rng, shuffle } from "../lib/core/rng.ts";
import { findCostlyLines } from "../lib/insights/costly_lines.ts";
import { digestReview } from "../lib/insights/digest.ts";
import { gatherLines } from "../lib/insights/lines.ts";
import { type PlayedGame, readPlayedGame } from "../lib/insights/played_game.ts";
import { readFile, writeFile } from "../lib/host/mod.ts";
import { Openings } from "../lib/openings/mod.ts";
import { assembleReview } from "../lib/review/assemble.ts";
import { markSlip } from "../lib/review/scoring.ts";
import type { Game } from "../mod.ts";
import { type Context, printFigure, printLimit, printShare } from "./measure.ts";
import { fastestProcess, runProcess, TABIYA } from "./process.ts";

const PLAYER = "clubplayer";
const COPIES = 10;
const RUNS = Number(Deno.env.get("RUNS") ?? 5);
const TRIALS = 100;
/** A line of about so many games is made to score so much. */
const PLANTED = [{ games: 20, score: 0.1 }, { games: 50, score: 0.2 }, { games: 150, score: 0.3 }];

async function timeInsights(db: string, games: number): Promise<number> {
  const command = [...TABIYA, "insights", "--player", PLAYER, "--db", db, "--json"];
  const { seconds, output } = await fastestProcess(RUNS, command);
  assert.equal(JSON.parse(output).games, games);
  return seconds;
}

async function importGames(path: string, db: string): Promise<number> {
  const { output } = await runProcess([...TABIYA, "db", "import", path, "--db", db, "--json"]);
  return JSON.parse(output).added;
}

/** An engine would take hours, and what the scores are makes no difference to the time. */
function makeUpDigest(game: Game, rng: Rng): string {
  const reason = { kind: "allowed", motifs: ["fork"], text: "" } as const;
  let cp = 0;
  const moves = game.mainline().map((_, index) => {
    const [before, sign] = [cp, index % 2 === 0 ? 1 : -1];
    cp -= sign * (rng.next() < 0.15 ? 150 + rng.below(300) : rng.below(30));
    const mark = markSlip({ cp: sign * before }, { cp: sign * cp });
    return { after: { cp }, mark, reason: mark && reason };
  });
  return JSON.stringify(digestReview(game, assembleReview(game, { start: { cp: 0 }, moves })));
}

/** Gives each game a digest, as a review does, and returns the games. */
async function digestGames(db: string): Promise<PlayedGame[]> {
  using stored = await openSelection({ db, player: PLAYER });
  const { selection } = stored;
  const [rng, digests] = [new Rng(1), new Map<number, string>()];
  const games = selection.listPlayerGames().map((row) => {
    const record = selection.readRecord(row.id);
    digests.set(row.id, makeUpDigest(record.read().game, rng));
    return readPlayedGame(record, row);
  });
  selection.reviews.writeDigests(digests);
  return games;
}

function shuffleResults(games: readonly PlayedGame[], rng: Rng): PlayedGame[] {
  const points = shuffle(games.map(({ points }) => points), rng);
  return games.map((game, index) => ({ ...game, points: points[index] }));
}

async function measureErrors(games: readonly PlayedGame[]): Promise<void> {
  const [openings, rng] = [await Openings.load(), new Rng(2)];
  const countTrials = (length: number, test: () => boolean): number =>
    Array.from({ length }, test).filter(Boolean).length;
  const named = countTrials(
    2 * TRIALS,
    () => findCostlyLines(shuffleResults(games, rng), openings).openings.length > 0,
  );
  printShare("shuffles that name a costly line", named, 2 * TRIALS);

  const black = games.flatMap(({ color }, index) => color === "black" ? index : []);
  const lines = gatherLines(black.map((index) => games[index]));
  for (const { games: size, score } of PLANTED) {
    const fitting = lines.filter(({ members }) => Math.abs(members.length / size - 1) <= 0.2);
    const found = countTrials(TRIALS / 2, () => {
      const dealt = shuffleResults(games, rng);
      const planted = new Set<PlayedGame>();
      for (const member of rng.pick(fitting).members) {
        const index = black[member];
        planted.add(dealt[index] = { ...dealt[index], points: Number(rng.next() < score) });
      }
      const [{ places = [] } = {}] = findCostlyLines(dealt, openings).openings;
      const shared = places.filter(({ game }) => planted.has(game)).length;
      return 2 * shared >= Math.max(planted.size, places.length);
    });
    printShare(`found: ${100 * score}% in about ${size} games`, found, TRIALS / 2);
  }
}

export async function run({ data }: Context): Promise<void> {
  if (!data) return console.log("  skipped: it needs the folder of public data");
  const folder = await Deno.makeTempDir();
  const [once, many, small, large] = ["once.pgn", "many.pgn", "once.sqlite", "many.sqlite"]
    .map((name) => join(folder, name));
  try {
    await writeFile(once, readFile(join(data, "games", "club-account.pgn.zst")));
    const games = await importGames(once, small);
    const seconds = await timeInsights(small, games);
    printLimit("insights, after the import", 1000 * seconds, 1000, " ms");
    const played = await digestGames(small);
    printLimit("  with every game reviewed", 1000 * await timeInsights(small, games), 1000, " ms");

    // The same moves in other rounds, and without the site's ids, are other games.
    const text = (await Deno.readTextFile(once)).replace(/^\[(?:Site|GameId) .*\n/gm, "");
    const copies = Array.from({ length: COPIES }, (_, copy) => copy);
    await writeFile(
      many,
      copies.map((copy) => text.replaceAll('[Round "-', `[Round "${copy + 1}`)),
    );
    assert.equal(await importGames(many, large), COPIES * games);
    const longer = await timeInsights(large, COPIES * games);
    printFigure("ten times the games", `${longer.toFixed(2)} s`);
    printLimit("  against once", longer / seconds, 11, "×");
    await measureErrors(played);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}
