import { ChessError, requireInteger } from "../core/error.ts";
import type { Move } from "../core/types.ts";
import { Game } from "../game/game.ts";
import { moveValue } from "../rules/moves.ts";
import type { Position } from "../rules/position.ts";
import type { Analyser, Analysis, Limits } from "./analyser.ts";
import { isMateValue, MATE, MAX_PLY, scoreOf } from "./scores.ts";
import { Search } from "./search.ts";
import { boards, playAt, setRoot } from "./stack.ts";
import { Table } from "./table.ts";

const TABLE_MEGABYTES = 16;

/**
 * The built-in engine. Under a depth or node limit its answers repeat exactly.
 *
 * @example
 * ```ts
 * import { Engine, Position } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * const position = Position.fromFen("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
 * const { score, moves } = await new Engine().analyse(position, { depth: 3 });
 * assert.deepEqual(score, { mate: 1 });
 * assert.equal(position.formatMove(moves[0]), "Ra8#");
 * ```
 */
export class Engine implements Analyser {
  readonly #table = new Table(TABLE_MEGABYTES);
  readonly #search = new Search(this.#table);
  readonly #now: () => number;

  /** `now` is the clock for `movetime`, in milliseconds. */
  constructor(options: { readonly now?: () => number } = {}) {
    this.#now = options.now ?? (() => performance.now());
  }

  /** Forgets earlier searches. */
  reset(): Promise<void> {
    return Promise.resolve(this.#table.clear());
  }

  /** Searches ever deeper until a limit is reached. It works on the calling thread. */
  analyse(target: Game | Position, limits: Limits): Promise<Analysis> {
    return new Promise((resolve) => resolve(this.#deepen(target, limits)));
  }

  #deepen(target: Game | Position, limits: Limits): Analysis {
    checkLimits(limits);
    const game = target instanceof Game ? target : Game.start(target);
    setRoot(game.position, earlierPositions(game));

    const search = this.#search;
    const { nodes = Infinity, movetime, depth: deepest = MAX_PLY } = limits;
    const deadline = movetime === undefined ? undefined : this.#now() + movetime;
    let found: Omit<Analysis, "nodes"> | undefined;
    const spent = () =>
      search.nodes >= nodes || (deadline !== undefined && this.#now() >= deadline);
    search.begin(() => found !== undefined && spent());

    for (let depth = 1; depth <= Math.min(deepest, MAX_PLY); depth++) {
      const value = search.run(depth);
      if (search.stopped) break;
      found = { score: scoreOf(value), moves: movesOf(search.bestLine(), game.position), depth };
      if (found.moves.length === 0 || (isMateValue(value) && MATE - Math.abs(value) <= depth)) {
        break;
      }
    }
    return { ...found!, nodes: search.nodes };
  }
}

function checkLimits({ depth, nodes, movetime }: Limits): void {
  const given = Object.entries({ depth, nodes, movetime }).filter(([, value]) =>
    value !== undefined
  );
  if (given.length === 0) {
    throw new ChessError("invalid-argument", "a search needs a depth, nodes or movetime");
  }
  for (const [name, value] of given) requireInteger(name, value!, 1, Infinity);
}

/** The positions that could yet repeat, the latest first. */
function earlierPositions(game: Game): Position[] {
  const positions: Position[] = [];
  for (let at = game.back(); at && positions.length < game.position.halfmoves; at = at.back()) {
    positions.push(at.position);
  }
  return positions;
}

function movesOf(line: readonly number[], root: Position): Move[] {
  return line.map((move, ply) => {
    playAt(ply, move);
    return moveValue(boards[ply], move, root.chess960);
  });
}
