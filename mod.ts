/**
 * Chess rules, games, PGN, openings and analysis. It needs no permissions, and runs on Deno, on
 * Node 20 and later, and in browsers.
 *
 * @example
 * ```ts
 * import { Position } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * const position = Position.initial().play("e4").play("c5");
 * assert.equal(position.toFen(), "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2");
 * ```
 *
 * @module
 */

export { ChessError, type ErrorCode, type ErrorFacts } from "./lib/core/error.ts";
export type { Color, Move, Piece, Result, Role, Score, Square } from "./lib/core/types.ts";

export { Bitboard } from "./lib/rules/bitboard.ts";
export type { AutomaticDraws, DrawClaim, EndReason, Outcome } from "./lib/rules/endings.ts";
export { type Epd, makeEpd, parseEpd } from "./lib/rules/epd.ts";
export type { MoveFacts, SquareChange } from "./lib/rules/facts.ts";
export { type FenOptions, makeFen, parseFen } from "./lib/rules/fen.ts";
export type { Notation } from "./lib/rules/notation.ts";
export { isMoveText } from "./lib/rules/pattern.ts";
export { divide, perft } from "./lib/rules/perft.ts";
export { Position } from "./lib/rules/position.ts";
export { allSanMoves } from "./lib/rules/san_list.ts";
export { mirrorSetup, passTurn, type Setup } from "./lib/rules/setup.ts";
export { type Symmetry, transformSetup } from "./lib/rules/symmetry.ts";

export type { CountOptions } from "./lib/encoding/checkpoints.ts";
export type { TreeCounter } from "./lib/encoding/counting.ts";
export { type NumberedPosition, Numbering } from "./lib/encoding/numbering.ts";
export { type PackOptions, packPosition, unpackPosition } from "./lib/encoding/packed.ts";
export { type ParentOptions, type ParentPosition, parents } from "./lib/encoding/parents.ts";
export { makePositionCode, parsePositionCode } from "./lib/encoding/position_code.ts";

export {
  type Arrow,
  type Brush,
  type Circle,
  type CommentPart,
  makeComment,
  parseComment,
} from "./lib/game/comment.ts";
export type { MoveNotes } from "./lib/game/edits.ts";
export { Game } from "./lib/game/game.ts";
export { makeGlyph, parseGlyph } from "./lib/game/glyphs.ts";
export type { Tags } from "./lib/game/tags.ts";
export type { TimeControl } from "./lib/game/time_control.ts";
export { type ReplayFrame, type StampedMove, Timeline } from "./lib/game/timeline.ts";
export type { GameNode, GameRoot } from "./lib/game/tree.ts";

export type { PgnEvent } from "./lib/pgn/events.ts";
export { parsePgn, readPgn } from "./lib/pgn/read.ts";
export { type PgnCheck, type PgnFaults, type PgnGame, PgnRecord } from "./lib/pgn/record.ts";
export type { PgnSource } from "./lib/pgn/source.ts";
export { makePgn, type PgnOptions } from "./lib/pgn/write.ts";
export { type SampleName, SAMPLES } from "./data/samples.ts";

export { type Book, type BookMove, pickBookMove } from "./lib/openings/book.ts";
export { type OpeningContinuation, type OpeningMatch, Openings } from "./lib/openings/openings.ts";
export { PolyglotBook } from "./lib/openings/polyglot.ts";
export { exportBook, type ExportBookOptions } from "./lib/openings/polyglot/export.ts";
export { mergeBooks, type MergeBooksOptions } from "./lib/openings/polyglot/merge.ts";
export { type MoveCount, MoveStatistics, type ResultCount } from "./lib/openings/statistics.ts";
export type { Opening } from "./lib/openings/table.ts";

export { type BookSummary, makeBook } from "./lib/collection/book/make.ts";
export type { LeftOut, MakeBookOptions } from "./lib/collection/book/options.ts";
export type { GameCriteria } from "./lib/collection/criteria.ts";
export { gameFilter } from "./lib/collection/filter.ts";
export { mergeGames, type MergeGamesOptions } from "./lib/collection/merge.ts";

export { makeSvg, type SvgOptions } from "./lib/diagram/svg.ts";

export type {
  AnalyseOptions,
  Analyser,
  Analysis,
  Clock,
  Clocks,
  EngineLine,
  EngineSettings,
  EvaluatorName,
  SearchLimits,
} from "./lib/engine/analyser.ts";
export { Engine, type EngineOptions } from "./lib/engine/engine.ts";
export { type EvaluationTerm, explainPosition, type Explanation } from "./lib/engine/evaluation.ts";
export { mctsPlayer } from "./lib/engine/mcts.ts";
export { minimaxPlayer } from "./lib/engine/minimax.ts";
export {
  type ChosenMove,
  enginePlayer,
  type EnginePlayerOptions,
  type MoveRequest,
  type Player,
  randomPlayer,
} from "./lib/engine/player.ts";

export { annotateGame, type AnnotateOptions } from "./lib/review/annotate.ts";
export { type ReviewedGame, reviewGames, type ReviewGamesOptions } from "./lib/review/many.ts";
export { ReviewPage } from "./lib/review/page/page.ts";
export {
  type MistakeExample,
  type MistakeKind,
  type OpeningResults,
  type PlayerResults,
  type PlayerSummary,
  PlayerTally,
} from "./lib/review/player/summary.ts";
export { reviewGame, type ReviewOptions } from "./lib/review/review.ts";
export type { ReviewLimits } from "./lib/review/search/allowance.ts";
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
} from "./lib/review/verdict.ts";

export { checkRepertoire, type CheckRepertoireOptions } from "./lib/repertoire/check/check.ts";
export type {
  Conflict,
  ConflictingAdvice,
  RefutedMove,
  RepertoireFlaw,
  UnfinishedLine,
} from "./lib/repertoire/check/flaw.ts";
export {
  compareGame,
  type Departure,
  type GameComparison,
  rankDepartures,
} from "./lib/repertoire/compare.ts";
export { diffRepertoires, type RepertoireChange } from "./lib/repertoire/diff.ts";
export { type Coverage, findGaps, type Gap, type GapOptions } from "./lib/repertoire/gaps.ts";
export type { RepertoireChapter } from "./lib/repertoire/places.ts";
export type { RepertoireRoute } from "./lib/repertoire/route.ts";
export type { PreparedMove, RepertoireStop, WrittenMove } from "./lib/repertoire/graph.ts";
export { Repertoire, type RepertoireOptions } from "./lib/repertoire/repertoire.ts";

export type { Card, DrillAnswer, Grade } from "./lib/repertoire/drill/card.ts";
export { Drill } from "./lib/repertoire/drill/drill.ts";
export type { DrillEvent, DrillHint, DrillTally } from "./lib/repertoire/drill/events.ts";
export { type Lesson, lessonsOf } from "./lib/repertoire/drill/mistakes.ts";
export type {
  CardSchedule,
  Course,
  DrillMode,
  DrillOptions,
  Schedule,
} from "./lib/repertoire/drill/plan.ts";

export type { Adjudication } from "./lib/match/adjudication.ts";
export { playGame, type PlayGameOptions } from "./lib/match/play.ts";
export { sprt, type SprtBounds, type SprtState } from "./lib/match/sprt.ts";
export { type EloEstimate, estimateElo, type PairCounts } from "./lib/match/statistics.ts";
