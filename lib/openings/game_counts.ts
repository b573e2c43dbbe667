// The moves of some games by position, counted in memory.

import { ChessError } from "../core/error.ts";
import { withCommas } from "../core/format.ts";
import type { Result } from "../core/types.ts";
import { NULL_MOVE } from "../kernel/codes.ts";
import { shortKeyOf } from "../kernel/memory.ts";
import { loadBoard, type Position } from "../rules/position.ts";
import type { Book } from "./book.ts";
import { listMoveCounts, type MoveCount } from "./statistics.ts";

/** A main line's positions by their short keys, each once, with the move that was first played. */
interface KeyedGame {
  readonly keys: Float64Array;
  readonly moves: Uint16Array;
  readonly result: Result;
}

/** A move takes 16 bytes, so these take half a gigabyte. */
const MAX_MOVES = 2 ** 25;
const CHAINS = 2 ** 20;
const BLOCK_SIZE = 2 ** 16;
const RESULT_FIELDS = ["white", "draws", "black"] as const;
const RESULTS: readonly Result[] = ["1-0", "1/2-1/2", "0-1", "*"];

/** Each game's move is an entry, which links to the one before it in its key's chain. */
class Block {
  readonly keys = new Float64Array(BLOCK_SIZE);
  readonly moves = new Uint16Array(BLOCK_SIZE);
  readonly results = new Uint8Array(BLOCK_SIZE);
  readonly links = new Uint32Array(BLOCK_SIZE);
}

/** Most positions stand in one game only, so nothing is added up until a position is asked for. */
export class GameCounts implements Book {
  games = 0;
  readonly #blocks = [new Block()];
  /** The last entry of each chain. Entries are numbered from 1, and 0 ends a chain. */
  readonly #chains = new Uint32Array(CHAINS);
  #size = 0;

  /** @throws {ChessError} `limit-exceeded` */
  add({ keys, moves, result }: KeyedGame): void {
    if (this.#size + keys.length > MAX_MOVES) {
      const limit = `games of over ${withCommas(MAX_MOVES)} moves in all are too many to count`;
      throw new ChessError("limit-exceeded", `${limit}: \`tabiya book make\` makes a book of them`);
    }
    this.games++;
    const outcome = RESULTS.indexOf(result);
    for (let ply = 0; ply < keys.length; ply++) {
      if (moves[ply] === NULL_MOVE) continue;
      const entry = ++this.#size;
      const block = this.#blocks[Math.floor(entry / BLOCK_SIZE)] ??= new Block();
      const [at, chain] = [entry % BLOCK_SIZE, keys[ply] & (CHAINS - 1)];
      block.keys[at] = keys[ply];
      block.moves[at] = moves[ply];
      block.results[at] = outcome;
      block.links[at] = this.#chains[chain];
      this.#chains[chain] = entry;
    }
  }

  moves(position: Position): MoveCount[] {
    const key = shortKeyOf(loadBoard(position));
    const counts = new Map<number, Record<"games" | typeof RESULT_FIELDS[number], number>>();
    for (let entry = this.#chains[key & (CHAINS - 1)]; entry > 0;) {
      const { keys, moves, results, links } = this.#blocks[Math.floor(entry / BLOCK_SIZE)];
      const at = entry % BLOCK_SIZE;
      entry = links[at];
      if (keys[at] !== key) continue;
      const count = counts.get(moves[at]) ?? { games: 0, white: 0, draws: 0, black: 0 };
      counts.set(moves[at], count);
      count.games++;
      if (results[at] < RESULT_FIELDS.length) count[RESULT_FIELDS[results[at]]]++;
    }
    return listMoveCounts(position, counts);
  }
}
