/**
 * Playing games out between players, and the statistics of matches.
 *
 * @module
 */

export type { Adjudication } from "./adjudication.ts";
export type { TimeControls } from "./clock.ts";
export { playGame, type PlayGameOptions } from "./play.ts";
export type { Encounter, Standing, Standings, WinDrawLoss } from "./standings.ts";
export { sprt, type SprtBounds, type SprtState } from "./statistics.ts";
export { type EloEstimate, estimateElo, type PairCounts } from "./statistics.ts";
