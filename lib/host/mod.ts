/**
 * The parts of Tabiya that need the machine, and so permissions.
 *
 * @module
 */

export { openBook } from "./book_file.ts";
export { perftInParallel, threadCounter, type ThreadOptions } from "./counting.ts";
export { GameDatabase, type ImportOptions } from "./database/game_database.ts";
export type { ImportCount } from "./database/importer.ts";
export type { PlayerCriteria } from "./database/players.ts";
export type { GameQuery, GameSelection } from "./database/selection.ts";
export { DrillProgress } from "./progress/progress.ts";
export { readFile } from "./read_file.ts";
export { readNumbering } from "./read_numbering.ts";
export { UciEngine, type UciStartOptions } from "./uci_engine.ts";
export type { UciOption, UciValue } from "../uci/options.ts";
export { ThreadedEngine } from "./threaded_engine.ts";
export { type FileContent, writeFile } from "./write_file.ts";
