// Counting games into the tables that `MoveStatistics` reads.

import { deflateSync } from "node:zlib";
import { indexMainline, type MainlineKeys } from "../../lib/collection/indexing.ts";
import { NULL_MOVE } from "../../lib/kernel/codes.ts";
import { shortKeyOf } from "../../lib/kernel/memory.ts";
import { packColumns, type StatisticsColumns } from "../../lib/openings/statistics.ts";
import { recordToSpan } from "../../lib/pgn/read/record.ts";
import { codeToMove } from "../../lib/rules/moves.ts";
import { loadBoard } from "../../lib/rules/position.ts";
import { type PgnRecord, Position } from "../../mod.ts";

export interface CountedGame extends MainlineKeys {
  /** An index of `RESULTS`. */
  readonly result: number;
  /** Games with the same moves have the same fingerprint. */
  readonly fingerprint: number;
}

/** By position and then by move, a count for each of `RESULTS`. */
type MoveCountsByPosition = Map<number, Map<number, number[]>>;

const RESULTS = ["1-0", "1/2-1/2", "0-1"];
const MAX_BYTES = 1_000_000;

/** Returns undefined for a game that is unsound or unfinished. */
export function readCountedGame(record: PgnRecord): CountedGame | undefined {
  const { replay, mainline: { keys, moves }, fingerprint } = indexMainline(recordToSpan(record));
  const result = RESULTS.indexOf(replay.result ?? "*");
  if (replay.error || result < 0) return undefined;
  const isPlayed = (_: number, index: number): boolean => moves[index] !== NULL_MOVE;
  return {
    result,
    fingerprint: fingerprint.short,
    keys: keys.filter(isPlayed),
    moves: moves.filter(isPlayed),
  };
}

/** The positions from which at least so many games went on. */
function sharedKeys(games: readonly CountedGame[], least: number): Float64Array {
  const all = new Float64Array(games.reduce((sum, { keys }) => sum + keys.length, 0));
  let filled = 0;
  for (const { keys } of games) {
    all.set(keys, filled);
    filled += keys.length;
  }
  return all.sort().filter((key, index) => key === all[index + least - 1]);
}

function countMoves(games: readonly CountedGame[], least: number): MoveCountsByPosition {
  const counts: MoveCountsByPosition = new Map(
    Array.from(sharedKeys(games, least), (key) => [key, new Map()]),
  );
  for (const { result, keys, moves } of games) {
    keys.forEach((key, ply) => {
      const played = counts.get(key);
      if (!played) return;
      if (!played.has(moves[ply])) played.set(moves[ply], [0, 0, 0]);
      played.get(moves[ply])![result]++;
    });
  }
  return counts;
}

/** The positions that can be reached from the start without leaving the counts. */
function countsToColumns(counts: MoveCountsByPosition): StatisticsColumns<number[]> {
  const columns: StatisticsColumns<number[]> = { sizes: [], moves: [], opens: [], results: [] };
  const keyOf = (position: Position): number => shortKeyOf(loadBoard(position));
  const waiting = [Position.initial()];
  const listed = new Set(waiting.map(keyOf));
  for (let position = waiting.pop(); position; position = waiting.pop()) {
    const played = [...counts.get(keyOf(position))!].sort(([a], [b]) => a - b);
    columns.sizes.push(played.length);
    for (const [move, results] of played) {
      const next = position.play(codeToMove(loadBoard(position), move, false));
      const opens = counts.has(keyOf(next)) && !listed.has(keyOf(next));
      if (opens) waiting.push(next);
      listed.add(keyOf(next));
      columns.moves.push(move);
      columns.opens.push(Number(opens));
      columns.results.push(...results);
    }
  }
  return columns;
}

/** Packs the lines that at least so many games follow, as base64. */
export function packStatistics(games: readonly CountedGame[], least: number): string {
  const columns = countsToColumns(countMoves(games, least));
  console.log(
    `${games.length} games, ${columns.sizes.length} positions, ${columns.moves.length} moves.`,
  );
  return deflateSync(packColumns(columns), { level: 9 }).toString("base64");
}

export function writeTable(name: string, code: string): void {
  const text =
    `// Built by \`deno task build:${name}\`; README.md gives the source. Do not edit.\n${code}\n`;
  if (text.length > MAX_BYTES) throw new Error(`${text.length} bytes are too many to bundle`);
  Deno.writeTextFileSync(new URL(`../${name}.generated.ts`, import.meta.url), text);
  console.log(`${text.length} bytes.`);
}
