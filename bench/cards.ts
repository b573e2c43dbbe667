// Whether the cards that are made of mistakes accept Stockfish's first choice.

import { TRY_EFFORT } from "../lib/app/annotate/reviewer.ts";
import { Drill } from "../lib/drill/drill.ts";
import { findLessons } from "../lib/drill/find_lessons.ts";
import { JUDGING_NODES, type PuzzleSearch } from "../lib/drill/judge.ts";
import { type Lesson, lessonsToCourses, listMistakes } from "../lib/drill/mistakes.ts";
import { type Analyser, Engine } from "../lib/engine/mod.ts";
import type { ReviewedGame } from "../lib/review/many.ts";
import { DEFAULT_NODES } from "../lib/review/review.ts";

const STOCKFISH_NODES = 1_000_000;
/** A refusal counts either way, but a longer search tells whose mistake it was. */
const SECOND_OPINION_NODES = 5_000_000;

export interface CardCounts {
  /** The mistakes and blunders that were considered, and the cards that were made of them. */
  mistakes: number;
  cards: number;
  /** The cards that go on after their first move. */
  longer: number;
  /** The cards at which Stockfish chose another move than the card's own, at any step. */
  disputed: number;
  /** A line for each card that refused Stockfish's move: the FEN, the move and the drill's words. */
  readonly refusals: string[];
}

/** Plays Stockfish's choice at every step of a card, until it is solved or a move is refused. */
async function solveCard(
  { pgn }: Lesson,
  stockfish: Analyser,
  judge: PuzzleSearch,
  counts: CardCounts,
): Promise<void> {
  let drill = Drill.start(lessonsToCourses([pgn]));
  counts.cards++;
  counts.longer += Number(drill.puzzle!.solution.length > 1);
  await stockfish.reset();
  while (drill.status === "asking") {
    const { position } = drill.game!;
    const { moves: [move] } = await stockfish.analyse(position, { nodes: STOCKFISH_NODES });
    counts.disputed += Number(drill.isInDoubt(move));
    drill = await drill.judge(move, judge);
    const refusal = drill.events.find((event) => event.kind === "refuted");
    if (refusal) {
      const { moves: [surer] } = await stockfish.analyse(position, { nodes: SECOND_OPINION_NODES });
      const opinion = `at length, Stockfish plays ${position.formatMove(surer)}`;
      counts.refusals.push(`${position.toFen()}: ${refusal.san} ${refusal.harm}; ${opinion}`);
      return;
    }
  }
}

/**
 * Makes cards as `annotate --cards` does at its default settings, until there are `most`, and grades
 * Stockfish's moves as `drill` does.
 */
export async function checkCards(
  games: Iterable<ReviewedGame>,
  stockfish: Analyser,
  most = 100,
): Promise<CardCounts> {
  const engine = new Engine();
  const making = { engine, limits: { nodes: TRY_EFFORT * DEFAULT_NODES } };
  const judge = { engine, limits: { nodes: JUDGING_NODES } };
  const counts: CardCounts = { mistakes: 0, cards: 0, longer: 0, disputed: 0, refusals: [] };
  for (const { game, review } of games) {
    if (counts.cards === most) break;
    counts.mistakes += listMistakes(review).length;
    const lessons = await findLessons(game, review, making);
    for (const lesson of lessons.slice(0, most - counts.cards)) {
      await solveCard(lesson, stockfish, judge, counts);
    }
  }
  return counts;
}
