// Turning the mistakes that an insight rests on into cards, for a drill that starts at once.

import { findLessons } from "../drill/find_lessons.ts";
import type { Lesson } from "../drill/mistakes.ts";
import type { GamePlace } from "../insights/played_game.ts";
import { Reviewer } from "./annotate/reviewer.ts";
import { findStoredInput } from "./database.ts";
import { chooseEngine } from "./engine_choice.ts";
import { addMistakeCards } from "./progress.ts";

/** Each mistake takes a search or more, and a player is waiting. */
const MAX_CARDS = 5;
const MAX_MISTAKES_TRIED = 12;
const MAX_GAMES_REVIEWED = 2;

/**
 * Adds cards for the first few of these mistakes that make puzzles, and returns them.
 * The games that have a review come first, since any other must be searched.
 */
export async function makeMistakeCards(
  mistakes: readonly GamePlace[],
  signal: AbortSignal,
): Promise<Lesson[]> {
  const isReviewed = ({ game }: GamePlace): boolean => game.digest!.isExplained;
  const tried = [...mistakes.filter(isReviewed), ...mistakes.filter((one) => !isReviewed(one))];
  const cards: Lesson[] = [];
  let searched = 0;
  const byGame = Map.groupBy(tried.slice(0, MAX_MISTAKES_TRIED), ({ game }) => game);
  for (const [played, places] of byGame) {
    if (cards.length >= MAX_CARDS) break;
    if (!isReviewed(places[0]) && ++searched > MAX_GAMES_REVIEWED) break;
    const { game } = played.record.read();
    const input = await findStoredInput(game);
    const engine = await chooseEngine();
    await using reviewer = await Reviewer.open({ engine }, { inputs: input && [input] });
    const review = await reviewer.recallOrReview(game, {
      place: input && { input, index: 0 },
      signal,
    });
    const moves = review.moves.filter(({ ply }) => places.some((place) => place.ply === ply));
    const search = { engine: reviewer.engines[0], limits: reviewer.limitsForTries, signal };
    const lessons = await findLessons(game, { ...review, moves }, search);
    await addMistakeCards(lessons);
    cards.push(...lessons);
  }
  return cards;
}
