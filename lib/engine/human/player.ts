// A player who draws moves from the model, and so errs as a person of some rating does.

import { sum } from "../../core/numbers.ts";
import { type ChosenMove, type Player, prepareChoice } from "../player.ts";
import { type Candidate, type HumanOptions, listCandidates, requireHumanRating } from "./model.ts";

/** Whom a player imitates. */
export interface HumanPlayerOptions extends HumanOptions {
  /** What the White or Black tag of its games says. */
  readonly name?: string;
}

const TEMPERATURE = 0.85;

/** `luck` is from 0 to 1. A temperature below 1 favours the likelier moves. */
export function drawCandidate(
  candidates: readonly Candidate[],
  temperature: number,
  luck: number,
): Candidate {
  const odds = candidates.map(({ share }) => share ** (1 / temperature));
  let left = luck * sum(odds);
  return candidates.find((_, index) => (left -= odds[index]) < 0) ?? candidates[0];
}

/**
 * Plays as people of a rating do, with their mistakes. It takes no notice of the clock.
 *
 * @throws {ChessError} `invalid-argument`, unless the rating is a whole number from 800 to 2400
 */
export function humanPlayer(options: HumanPlayerOptions): Player {
  requireHumanRating(options?.rating);
  const { rating, name = `human ${rating}` } = options;
  return {
    name,
    async choose(game, request): Promise<ChosenMove> {
      const { rng } = prepareChoice(game, request);
      return drawCandidate(await listCandidates(game, rating), TEMPERATURE, rng.next()).move;
    },
  };
}
