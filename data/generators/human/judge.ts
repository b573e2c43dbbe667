// One judge for people's moves and the model's, in the same positions.

import { Rng, shuffle } from "../../../lib/core/rng.ts";
import { Engine } from "../../../lib/engine/mod.ts";
import { winPercent } from "../../../lib/review/scoring.ts";
import { moveToUci } from "../../../lib/rules/notation.ts";
import type { Game, Move, PgnRecord } from "../../../mod.ts";
import { type Choice, listChoices, readRating } from "./choices.ts";

/** The ratings at which errors are compared, each with the players so many points to either side. */
export const RATINGS = [1000, 1500, 2000];
const BAND = 100;
/** The moves before are mostly played from memory. */
export const OPENING_PLIES = 10;
export const JUDGE_LIMITS = { depth: 6 };
/** So shallow a search raises false alarms, so an error counts only if it is one here too. */
const CONFIRMING_DEPTH = 9;
/** In points of winning chance: what a blunder loses, and a recapture that counts as missed. */
const BLUNDER = 15;
const MISSED = 5;

/** Tells whether a move is the error that is being counted. */
type Verdict = (move: Move) => Promise<boolean>;

export interface ErrorKind {
  readonly name: string;
  /** Returns nothing where the error cannot be made. */
  judge(game: Game): Promise<Verdict | undefined>;
}

const engine = new Engine({ hash: 1 });

export async function findBestMove(game: Game): Promise<Move> {
  await engine.reset();
  return (await engine.analyse(game, JUDGE_LIMITS)).moves[0];
}

/** Each move is searched afresh, so that its verdict does not depend on who was judged first. */
function judgeLosses(game: Game, best: Move, points: number): Verdict {
  const known = new Map<string, number>();
  const chancesAfter = async (move: Move, depth: number): Promise<number> => {
    const key = `${moveToUci(move)} ${depth}`;
    if (!known.has(key)) {
      await engine.reset();
      known.set(key, winPercent((await engine.analyse(game, { depth }, { moves: [move] })).score));
    }
    return known.get(key)!;
  };
  const losesAt = async (move: Move, depth: number): Promise<boolean> =>
    await chancesAfter(best, depth) - await chancesAfter(move, depth) >= points;
  return async (move) =>
    moveToUci(move) !== moveToUci(best) && await losesAt(move, JUDGE_LIMITS.depth) &&
    await losesAt(move, CONFIRMING_DEPTH);
}

export const BLUNDERS: ErrorKind = {
  name: "blunders",
  async judge(game) {
    return judgeLosses(game, await findBestMove(game), BLUNDER);
  },
};

export const MISSED_RECAPTURES: ErrorKind = {
  name: "missed recaptures",
  async judge(game) {
    const square = game.node?.san.includes("x") && game.node.move?.to;
    if (!square || !game.position.isAttacked(square, game.position.turn)) return undefined;
    const best = await findBestMove(game);
    if (best.to !== square) return undefined;
    const loses = judgeLosses(game, best, MISSED);
    return async (move) => move.to !== square && await loses(move);
  },
};

/** The moves after the opening that players near a rating made, in a seeded order. */
export function listChoicesNear(records: readonly PgnRecord[], rating: number): Choice[] {
  const isNear = (other: number): boolean => Math.abs(other - rating) <= BAND;
  const choices = records
    .filter((record) => isNear(readRating(record, "white")) || isNear(readRating(record, "black")))
    .flatMap((record) => [...listChoices(record)].slice(OPENING_PLIES))
    .filter((choice) => isNear(choice.rating));
  return shuffle(choices, new Rng(rating));
}

/** Returns the errors in 100 chances of each move that `propose` gives, and the count of chances. */
export async function countErrors(
  kind: ErrorKind,
  choices: readonly Choice[],
  most: number,
  propose: (choice: Choice, index: number) => Move[] | Promise<Move[]>,
): Promise<{ rates: number[]; chances: number }> {
  const errors: number[] = [];
  let chances = 0;
  for (const choice of choices) {
    const isError = await kind.judge(choice.game);
    if (!isError) continue;
    for (const [index, move] of (await propose(choice, chances)).entries()) {
      errors[index] = (errors[index] ?? 0) + Number(await isError(move));
    }
    if (++chances === most) break;
  }
  return { rates: errors.map((count) => 100 * count / chances), chances };
}
