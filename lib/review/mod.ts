/**
 * Judging a game: marks, accuracy, turning points and their reasons, annotated PGN.
 *
 * @module
 */

export { annotateGame, type AnnotateOptions } from "./annotate.ts";
export { type ReviewedGame, reviewGames, type ReviewGamesOptions } from "./many.ts";
export { ReviewPage } from "./page/page.ts";
export type {
  MistakeExample,
  MistakeKind,
  OpeningResults,
  PlayerResults,
  PlayerSummary,
} from "./player/figures.ts";
export { PlayerTally } from "./player/summary.ts";
export { reviewGame, type ReviewOptions } from "./review.ts";
export type { ReviewLimits } from "./search/allowance.ts";
export type {
  Mark,
  Motif,
  Performance,
  Phase,
  Reason,
  Review,
  ReviewedMove,
  SideSummary,
  Slip,
} from "./verdict.ts";
