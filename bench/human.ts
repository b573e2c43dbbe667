// How like people the model of human moves is, in games that it was not trained on.

import { type Choice, listChoices } from "../data/generators/human/choices.ts";
import {
  BLUNDERS,
  countErrors,
  type ErrorKind,
  findBestMove,
  JUDGE_LIMITS,
  listChoicesNear,
  MISSED_RECAPTURES,
  OPENING_PLIES,
  RATINGS,
} from "../data/generators/human/judge.ts";
import { loadAmateurGames } from "../data/generators/train/games.ts";
import { mean } from "../lib/core/numbers.ts";
import { Rng } from "../lib/core/rng.ts";
import { fitRating } from "../lib/engine/human/model.ts";
import { humanPlayer, likelyMoves } from "../lib/engine/mod.ts";
import { estimateElo, playGame } from "../lib/match/mod.ts";
import { moveToUci } from "../lib/rules/notation.ts";
import type { Move, PgnRecord } from "../mod.ts";
import { type Context, printFigure, printLimit, printShare } from "./measure.ts";

/** Every position after the opening has this chance of being asked. */
const ASKED_SHARE = 0.05;
const BANDS = [0, 1000, 1200, 1400, 1600, 1800, 2000, 2200];
const SHARE_BINS = [0, 0.01, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 0.9];
const CHANCES = 2000;
const LADDER = [800, 1100, 1400, 1700, 2000, 2300];
const PAIRS = 100;

interface Prediction {
  readonly rating: number;
  /** The likeliest move is first. */
  readonly moves: readonly { share: number; wasPlayed: boolean }[];
  readonly isEngineMove: boolean;
  readonly milliseconds: number;
}

const percent = (values: readonly (number | boolean)[]): string =>
  `${(100 * mean(values.map(Number))).toFixed(1)}%`;

async function predict({ game, move, rating }: Choice): Promise<Prediction> {
  const isPlayed = (other: Move): boolean => moveToUci(other) === moveToUci(move);
  const start = performance.now();
  const likely = await likelyMoves(game, { rating: fitRating(rating) });
  return {
    rating,
    milliseconds: performance.now() - start,
    moves: likely.map(({ move, share }) => ({ share, wasPlayed: isPlayed(move) })),
    isEngineMove: isPlayed(await findBestMove(game)),
  };
}

/** Groups items by the highest of some rising bounds that they reach. */
function binBy<Item>(
  items: readonly Item[],
  bounds: readonly number[],
  measure: (item: Item) => number,
): [number, Item[]][] {
  const bins = Map.groupBy(items, (item) => bounds.findLast((bound) => measure(item) >= bound)!);
  return [...bins].sort(([a], [b]) => a - b);
}

export async function measurePredictions(records: readonly PgnRecord[]): Promise<void> {
  const rng = new Rng(1);
  const all: Prediction[] = [];
  for (const record of records) {
    for (const choice of [...listChoices(record)].slice(OPENING_PLIES)) {
      if (rng.next() < ASKED_SHARE) all.push(await predict(choice));
    }
  }
  const isHit = ({ moves }: Prediction): boolean => moves[0].wasPlayed;
  printShare("the likeliest move was played", all.filter(isHit).length, all.length, 0.45);
  const byEngine = all.filter(({ isEngineMove }) => isEngineMove).length;
  printShare(`the engine's, at depth ${JUDGE_LIMITS.depth}`, byEngine, all.length);
  for (const [from, band] of binBy(all, BANDS, ({ rating }) => rating)) {
    const engine = percent(band.map(({ isEngineMove }) => isEngineMove));
    printFigure(
      `  rated from ${from}`,
      `${percent(band.map(isHit))}, engine ${engine}, of ${band.length}`,
    );
  }
  const moves = all.flatMap(({ moves }) => moves);
  for (const [from, bin] of binBy(moves, SHARE_BINS, ({ share }) => share)) {
    const said = percent(bin.map(({ share }) => share));
    const played = percent(bin.map(({ wasPlayed }) => wasPlayed));
    printFigure(`shares from ${from}`, `${said} said, ${played} played, of ${bin.length}`);
  }
  printLimit(
    "a position, on average",
    mean(all.map(({ milliseconds }) => milliseconds)),
    10,
    " ms",
  );
}

/** The player draws several moves in each position, which steadies its figure. */
async function compareErrors(
  kind: ErrorKind,
  choices: readonly Choice[],
  rating: number,
  draws: number,
): Promise<void> {
  const player = humanPlayer({ rating });
  const { rates: [people, ...drawn], chances } = await countErrors(
    kind,
    choices,
    CHANCES,
    async ({ game, move }, index) => [
      move,
      ...await Promise.all(
        Array.from(
          { length: draws },
          (_, draw) => player.choose(game, { seed: index * draws + draw }),
        ),
      ),
    ],
  );
  const ours = mean(drawn);
  printFigure(
    `${kind.name} in 100 at ${rating}`,
    `${ours.toFixed(1)}, people ${people.toFixed(1)}, of ${chances}`,
  );
  printLimit("  off by", 100 * Math.abs(ours / people - 1), 33, "%");
}

export async function measureErrors(records: readonly PgnRecord[]): Promise<void> {
  for (const rating of RATINGS) {
    const choices = listChoicesNear(records, rating);
    await compareErrors(BLUNDERS, choices, rating, 1);
    await compareErrors(MISSED_RECAPTURES, choices, rating, 2);
  }
}

/** The games begin at the start and are played to the end, so that they test the finishing too. */
export async function climbLadder(): Promise<void> {
  const endings: string[] = [];
  for (const [step, rating] of LADDER.slice(1).entries()) {
    const [lower, higher] = [LADDER[step], rating].map((rating) => humanPlayer({ rating }));
    const pairs: [number, number, number, number, number] = [0, 0, 0, 0, 0];
    for (let pair = 0; pair < PAIRS; pair++) {
      let halfPoints = 0;
      for (const [round, color] of (["white", "black"] as const).entries()) {
        const seats = { white: lower, black: lower, [color]: higher };
        const { outcome } = await playGame(seats, { seed: 2 * (step * PAIRS + pair) + round });
        halfPoints += outcome!.winner === color ? 2 : outcome!.winner ? 0 : 1;
        endings.push(outcome!.reason);
      }
      pairs[halfPoints]++;
    }
    const { elo, margin } = estimateElo(pairs);
    printFigure(
      `${rating} against ${LADDER[step]}`,
      `${elo?.toFixed(0)} ± ${margin?.toFixed(0)} Elo  (${elo! > margin! ? "met" : "MISSED"})`,
    );
  }
  for (const [reason, games] of Map.groupBy(endings, (reason) => reason)) {
    printShare(`  ${reason}`, games.length, endings.length);
  }
}

export async function run({ data }: Context): Promise<void> {
  await climbLadder();
  if (!data) return console.log("  the rest is skipped: it needs the folder of public data");
  const { keptOut } = await loadAmateurGames(data);
  await measurePredictions(keptOut);
  await measureErrors(keptOut);
}
