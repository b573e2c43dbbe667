/**
 * Many games at once: filtering them, merging them into a tree, making a book of them.
 *
 * @module
 */

export type { Speed } from "../game/speed.ts";
export type { Account, Site } from "./accounts.ts";
export { type BookSummary, makeBook } from "./book/make.ts";
export type { LeftOut, MakeBookOptions } from "./book/count.ts";
export type { GameCriteria } from "./filter.ts";
export { gameFilter } from "./filter.ts";
export { mergeGames, type MergeGamesOptions } from "./merge.ts";
export type { Player } from "./players.ts";
