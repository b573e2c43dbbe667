// Builds `masters.generated.ts`. `data/README.md` gives its source.

import { deflateSync } from "node:zlib";
import { indexMainline, type MainlineKeys } from "../../lib/collection/indexing.ts";
import { readFile } from "../../lib/host/mod.ts";
import { NULL_MOVE } from "../../lib/kernel/codes.ts";
import { shortKeyOf } from "../../lib/kernel/memory.ts";
import { packColumns, type StatisticsColumns } from "../../lib/openings/statistics.ts";
import { recordToSpan } from "../../lib/pgn/read/record.ts";
import { codeToMove } from "../../lib/rules/moves.ts";
import { loadBoard } from "../../lib/rules/position.ts";
import { Position, readPgn } from "../../mod.ts";

interface MasterGame extends MainlineKeys {
  /** An index of `RESULTS`. */
  readonly result: number;
}

/** By position and then by move, a count for each of `RESULTS`. */
type MoveCountsByPosition = Map<number, Map<number, number[]>>;

const TARGET = new URL("../masters.generated.ts", import.meta.url);
const RESULTS = ["1-0", "1/2-1/2", "0-1"];
const MAX_BYTES = 1_000_000;

/**
 * Reads the sound, finished games, each once. Copies spell names differently, so names are ignored.
 */
async function readGames(path: string): Promise<MasterGame[]> {
  const games = new Map<string, MasterGame>();
  for await (const record of readPgn(readFile(path))) {
    const { replay: verdict, mainline: { keys, moves }, fingerprint } = indexMainline(
      recordToSpan(record),
    );
    const result = RESULTS.indexOf(verdict.result ?? "*");
    if (verdict.error || result < 0) continue;
    const isPlayed = (_: number, index: number): boolean => moves[index] !== NULL_MOVE;
    games.set(`${fingerprint.short} ${result} ${record.tags.Date?.slice(0, 4)}`, {
      result,
      keys: keys.filter(isPlayed),
      moves: moves.filter(isPlayed),
    });
  }
  return [...games.values()];
}

/** The positions from which more than one game went on. */
function sharedKeys(games: readonly MasterGame[]): Float64Array {
  const all = new Float64Array(games.reduce((sum, { keys }) => sum + keys.length, 0));
  let filled = 0;
  for (const { keys } of games) {
    all.set(keys, filled);
    filled += keys.length;
  }
  return all.sort().filter((key, index) => key === all[index + 1]);
}

function countMoves(games: readonly MasterGame[]): MoveCountsByPosition {
  const counts: MoveCountsByPosition = new Map(
    Array.from(sharedKeys(games), (key) => [key, new Map()]),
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

if (Deno.args.length !== 1) {
  console.error("usage: deno task build:masters MASTERS_PGN");
  Deno.exit(2);
}

const games = await readGames(Deno.args[0]);
const columns = countsToColumns(countMoves(games));
const packed = deflateSync(packColumns(columns), { level: 9 }).toString("base64");
const text = "// Built by `deno task build:masters`; README.md gives the source. Do not edit.\n" +
  `export const MASTERS_BASE64: string = "${packed}";\n`;
if (text.length > MAX_BYTES) throw new Error(`${text.length} bytes are too many to bundle`);
Deno.writeTextFileSync(TARGET, text);
console.log(
  `${games.length} games, ${columns.sizes.length} positions, ${columns.moves.length} moves, ` +
    `${text.length} bytes.`,
);
