/**
 * The parts of Tabiya that need the machine, and so permissions.
 *
 * @module
 */

export { checkPgnFiles, filterPgnFiles, type PgnFilesOptions } from "../app/published.ts";
export { playMatch, type PlayMatchOptions } from "../app/published.ts";
export { openBook } from "./fs/book_file.ts";
export { openTablebase } from "./fs/tablebase_files.ts";
export { perftInParallel, threadCounter, type ThreadOptions } from "./threads/counting.ts";
export { GameDatabase } from "./sqlite/games/database.ts";
export type { ImportCount, ImportOptions } from "./sqlite/games/importer.ts";
export type { PlayerCriteria } from "./sqlite/games/narrowing.ts";
export type { GameQuery, GameSelection } from "./sqlite/games/selection.ts";
export { DrillProgress } from "./sqlite/progress/progress.ts";
export { readFile } from "./fs/read.ts";
export { readNumbering } from "./threads/counting.ts";
export { UciEngine, type UciStartOptions } from "./engines/uci.ts";
export type { EngineStream } from "./engines/process.ts";
export type { UciOption, UciValue } from "../uci/options.ts";
export { ThreadedEngine } from "./engines/threaded.ts";
export { type FileContent, writeFile } from "./fs/write.ts";
