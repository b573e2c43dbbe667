/**
 * Opening repertoires: their positions, checks and gaps, and drilling them.
 *
 * @module
 */

export { checkRepertoire, type CheckRepertoireOptions } from "./check/check.ts";
export type {
  Conflict,
  ConflictingAdvice,
  RefutedMove,
  RepertoireFlaw,
  UnfinishedLine,
} from "./check/flaw.ts";
export { compareGame, type Departure, type GameComparison, rankDepartures } from "./compare.ts";
export { diffRepertoires, type RepertoireChange } from "./diff.ts";
export { type Coverage, findGaps, type FindGapsOptions, type Gap } from "./gaps.ts";
export type { RepertoireChapter } from "./places.ts";
export type { RepertoireRoute } from "./route.ts";
export type { PreparedMove, RepertoireStop, WrittenMove } from "./graph.ts";
export { Repertoire, type RepertoireOptions } from "./repertoire.ts";

export type { Card, DrillAnswer, Grade } from "./drill/card.ts";
export { Drill } from "./drill/drill.ts";
export type { DrillEvent, DrillHint, DrillTally } from "./drill/events.ts";
export { type Lesson, lessonsOf } from "./drill/mistakes.ts";
export type { CardSchedule, Course, DrillMode, DrillOptions, Schedule } from "./drill/plan.ts";
