/**
 * Endgame tablebases: the exact results of positions with few men, from Syzygy files.
 *
 * @module
 */

export type { TableFile } from "./reading.ts";
export { Syzygy, type SyzygyOptions } from "./syzygy.ts";
export {
  type ExactResult,
  type MoveResult,
  probeMoves,
  probeResult,
  type Tablebase,
  type Wdl,
} from "./tablebase.ts";
