/**
 * Opening names, Polyglot books, and the moves that masters and club players play.
 *
 * @module
 */

export { type Book, type BookMove, pickBookMove } from "./book.ts";
export { type OpeningContinuation, type OpeningMatch, Openings } from "./openings.ts";
export { PolyglotBook } from "./polyglot.ts";
export { exportBook, type ExportBookOptions } from "./polyglot/export.ts";
export { mergeBooks, type MergeBooksOptions } from "./polyglot/merge.ts";
export { type MoveCount, MoveStatistics, type ResultCount } from "./statistics.ts";
export type { Opening } from "./opening_list.ts";
