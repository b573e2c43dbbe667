/**
 * Judging a game: marks, accuracy, turning points and their reasons, annotated PGN.
 *
 * @module
 */

export { annotateGame, type AnnotateOptions } from "./annotate/annotate.ts";
export { findCommonMistakes, type MoveModel } from "./common_mistakes.ts";
export { type ReviewedGame, reviewGames, type ReviewGamesOptions } from "./many.ts";
export { ReviewPage } from "./report/html/page.ts";
export type {
  MistakeExample,
  MistakeKind,
  OpeningResults,
  PlayerResults,
  PlayerSummary,
} from "./player_tally.ts";
export { PlayerTally } from "./player_tally.ts";
export { reviewGame, type ReviewOptions } from "./review.ts";
export type { ReviewLimits } from "./search/budget.ts";
export { focusReview } from "./turning_point.ts";
export type {
  Claim,
  CommonMistake,
  Mark,
  Motif,
  NeedlessLoss,
  Performance,
  Phase,
  Praise,
  Ratings,
  Reason,
  Review,
  ReviewedMove,
  ReviewedVariation,
  SideSummary,
  Slip,
} from "./types.ts";
