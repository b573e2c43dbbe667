// Choosing the mistakes that make real puzzles. A search must agree with the review that the better
// move stands out, and then follows the line for as long as it is forced.

import type { Color } from "../core/types.ts";
import type { EngineLine } from "../engine/analyser.ts";
import type { Game } from "../game/game.ts";
import {
  estimateShare,
  type MoveModel,
  readRatings,
  roundRating,
} from "../review/common_mistakes.ts";
import { lineChances, TOLERANCE } from "../review/retry.ts";
import { LOST } from "../review/turning_point.ts";
import type { Motif, Review, ReviewedMove } from "../review/types.ts";
import { CLEARLY_WORSE, judgeTry, lengthenSearch, type PuzzleSearch } from "./judge.ts";
import { isSameIdea, type Lesson, listMistakes, makeLesson } from "./mistakes.ts";

/** Whose mistakes to take, and how to search them. */
export interface FindLessonsOptions extends PuzzleSearch {
  /** Both sides by default. */
  readonly color?: Color;
  /** Says what players of a rating would find. The default is `likelyMoves`. */
  readonly model?: MoveModel;
}

/** With more good moves than this, there is nothing to find. */
const MAX_GOOD_MOVES = 2;
/**
 * A move that is not good, but loses fewer points than this, is a near miss. A stronger engine may
 * well prefer it, so it would be unfair to refuse. Scores are surer where material or mate is proved.
 */
const NEAR_MISS = { proved: 15, unproved: 20 };
/** A puzzle asks for at most so many moves. */
const MAX_MOVES_ASKED = 4;
/** An answer is out of a player's reach if a smaller share of their peers would find it. */
const FINDABLE_SHARE = 0.02;
/** These are worth learning at any rating, however few find them. */
const BASIC_MATE = 2;
const BASIC_TACTICS: readonly Motif[] = ["fork", "hanging-piece"];

interface Candidates {
  /** The lines that are not clearly worse than the best, from the best on. */
  readonly good: readonly EngineLine[];
  readonly nearMisses: readonly EngineLine[];
}

async function searchCandidates(
  game: Game,
  lines: number,
  nearMiss: number,
  { engine, limits, signal }: PuzzleSearch,
): Promise<Candidates> {
  const best = await engine.analyse(game, limits, { lines, signal });
  signal?.throwIfAborted();
  const found = [best, ...best.alternatives].filter(({ moves }) => moves.length > 0);
  // A side that is far ahead has many moves that win, and one that soon mates still stands out.
  const mates = found.filter((line) => matesWithin(line, MAX_MOVES_ASKED));
  if (mates.length > 0) return { good: mates, nearMisses: [] };
  const loss = (line: EngineLine): number => lineChances(best) - lineChances(line);
  return {
    good: found.filter((line) => loss(line) < CLEARLY_WORSE),
    nearMisses: found.filter((line) => loss(line) >= CLEARLY_WORSE && loss(line) < nearMiss),
  };
}

function matesWithin({ score }: EngineLine, moves: number): boolean {
  return "mate" in score && score.mate > 0 && score.mate <= moves;
}

const isForcing = (san: string): boolean => /[x+#=]/.test(san);

/**
 * Follows a line while the learner has a mate that there is room to finish, or one good move. Two
 * quiet moves in a row are a plan, and no longer a forced line.
 */
async function findForcedMoves(
  start: Game,
  first: EngineLine,
  search: PuzzleSearch,
): Promise<string[]> {
  const forced: string[] = [];
  let [game, line] = [start, first];
  for (let left = MAX_MOVES_ASKED - 1; left > 0 && line.moves.length > 1; left--) {
    const previous = game.position.formatMove(line.moves[0]);
    game = game.graft(line.moves.slice(0, 2));
    if (game.position.moves().length < 2 || game.repetitions > 1) break;
    const { good: [best, ...others], nearMisses } = await searchCandidates(
      game,
      2,
      NEAR_MISS.unproved,
      search,
    );
    if (!best) break;
    const next = game.position.formatMove(best.moves[0]);
    const isForced = others.length + nearMisses.length === 0 && [previous, next].some(isForcing);
    if (!isForced && !matesWithin(best, left)) break;
    forced.push(game.node!.san, next);
    line = best;
  }
  return forced;
}

/** A second good move must be level with the answer, and pass the drill's own test too. */
async function isSurelyAccepted(
  asked: Game,
  answer: EngineLine,
  rival: EngineLine,
  search: PuzzleSearch,
): Promise<boolean> {
  return lineChances(answer) - lineChances(rival) < TOLERANCE &&
    (await judgeTry(asked, answer.moves[0], rival.moves[0], search)).isGood;
}

/**
 * Returns the better move's line and any other that is accepted, if they stand out. A tactic gets a
 * second look to shake off a near miss.
 */
async function findAnswers(
  asked: Game,
  { san, better, reason }: ReviewedMove,
  search: PuzzleSearch,
): Promise<EngineLine[] | undefined> {
  const beginsWith = (first: string) => ({ moves }: EngineLine): boolean =>
    asked.position.formatMove(moves[0]) === first;
  const [nearMiss, looks] = reason?.claim
    ? [NEAR_MISS.proved, [search, lengthenSearch(search)]]
    : [NEAR_MISS.unproved, [search]];
  for (const look of looks) {
    const { good, nearMisses } = await searchCandidates(asked, MAX_GOOD_MOVES + 1, nearMiss, look);
    const answer = good.find(beginsWith(better![0]));
    if (!answer || lineChances(answer) < LOST) return undefined;
    if (good.length > MAX_GOOD_MOVES || good.some(beginsWith(san))) return undefined;
    // If the last line comes near too, so may the moves that were not listed.
    const isComplete = good.length + nearMisses.length <= MAX_GOOD_MOVES;
    if (!isComplete || !nearMisses.every(beginsWith(san))) continue;
    const rival = good.find((line) => line !== answer);
    if (!rival) return [answer];
    return await isSurelyAccepted(asked, answer, rival, search) ? [answer, rival] : undefined;
  }
}

function isBasicTactic({ reason }: ReviewedMove, answer: EngineLine): boolean {
  return matesWithin(answer, BASIC_MATE) ||
    (reason?.kind === "missed" && reason.motifs.some((motif) => BASIC_TACTICS.includes(motif)));
}

async function findLesson(
  game: Game,
  mistake: ReviewedMove,
  search: PuzzleSearch,
  { rating, model }: { rating?: number; model?: MoveModel },
): Promise<Lesson | undefined> {
  const asked = game.goTo([]).goTo(mistake.ply - 1);
  await search.engine.reset();
  const answers = await findAnswers(asked, mistake, search);
  if (!answers) return undefined;
  if (rating && !isBasicTactic(mistake, answers[0])) {
    const sans = answers.map(({ moves }) => asked.position.formatMove(moves[0]));
    if (await estimateShare(asked, sans, rating, model) < FINDABLE_SHARE) return undefined;
  }
  return makeLesson(game, mistake, await findForcedMoves(asked, answers[0], search));
}

/**
 * A lesson for each mistake and blunder that makes a puzzle: the position is not lost, at most two
 * moves are good in it and no other comes near, and the game has had no lesson with the same idea.
 * Where the review or an Elo tag gives the player's rating, such players must be able to find it.
 *
 * @example
 * ```ts
 * import { parsePgn } from "@tabiya/chess";
 * import { Engine } from "@tabiya/chess/engine";
 * import { findLessons } from "@tabiya/chess/repertoire";
 * import { reviewGame } from "@tabiya/chess/review";
 * import assert from "node:assert/strict";
 *
 * const game = parsePgn("1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qf3");
 * const search = { engine: new Engine(), limits: { nodes: 5000 } };
 * const lessons = await findLessons(game, await reviewGame(game, search), search);
 * assert.equal(lessons.at(-1)?.card.moves.at(-1), "Qxf7#");
 * ```
 */
export async function findLessons(
  game: Game,
  review: Review,
  { color, model, ...search }: FindLessonsOptions,
): Promise<Lesson[]> {
  const ratings = review.ratings ?? readRatings(game);
  const lessons = new Map<ReviewedMove, Lesson>();
  for (const mistake of listMistakes(review, color)) {
    if ([...lessons.keys()].some((earlier) => isSameIdea(earlier, mistake))) continue;
    const rating = roundRating(ratings[mistake.color]);
    const lesson = await findLesson(game, mistake, search, { rating, model });
    if (lesson) lessons.set(mistake, lesson);
  }
  return [...lessons.values()];
}
