// A score is for one side, and these turn it round.

import type { Score } from "./types.ts";

/** Returns the other side's score. A mate on the board, `{ mate: 0 }`, stays as it is. */
export function negateScore(score: Score): Score {
  return "mate" in score ? { mate: 0 - score.mate } : { cp: 0 - score.cp };
}

/** Converts the score of the side that must answer a move to the score of the side that made it. */
export function scoreForMover(reply: Score): Score {
  return "mate" in reply && reply.mate <= 0 ? { mate: 1 - reply.mate } : negateScore(reply);
}

/** Converts the score of a line to the score of the side that must answer its first move. */
export function scoreForReplier(score: Score): Score {
  return "mate" in score && score.mate > 0 ? { mate: 1 - score.mate } : negateScore(score);
}
