/**
 * Opening repertoires: their positions, checks and gaps, and drilling them.
 *
 * @module
 */

export { checkRepertoire, type CheckRepertoireOptions } from "./check.ts";
export type {
  Conflict,
  ConflictingAdvice,
  RefutedMove,
  RepertoireFlaw,
  UnfinishedLine,
} from "./check.ts";
export { compareGame, type Departure, type GameComparison, rankDepartures } from "./compare.ts";
export { diffRepertoires, type RepertoireChange } from "./diff.ts";
export { type Coverage, findGaps, type FindGapsOptions, type Gap } from "./gaps.ts";
export type { RepertoireChapter } from "./occurrences.ts";
export type { RepertoireRoute } from "./occurrences.ts";
export type { PreparedMove, RepertoireStop, WrittenMove } from "./graph.ts";
export { Repertoire, type RepertoireOptions } from "./repertoire.ts";

export { makeSchedule, type TimedAnswer } from "../drill/answer_log.ts";
export type { Card, DrillAnswer, Grade } from "../drill/card.ts";
export { Drill } from "../drill/drill.ts";
export type { DrillEvent, DrillHint, DrillTally } from "../drill/state.ts";
export { findLessons, type FindLessonsOptions } from "../drill/find_lessons.ts";
export type { PuzzleSearch } from "../drill/judge.ts";
export { type Lesson, lessonsOf } from "../drill/mistakes.ts";
export type { Puzzle } from "../drill/puzzle.ts";
export type { DrillMode, DrillOptions } from "../drill/state.ts";
export type { Course } from "../drill/card.ts";
export type { ChapterMark } from "../drill/chapters.ts";
export type { PauseEntry, PauseTarget } from "../drill/pauses.ts";
export type { CardSchedule, Schedule } from "../drill/schedule.ts";
