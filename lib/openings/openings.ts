// Opening names by position. The bundled list comes with its keys, so loading it plays no moves.

import type { Game } from "../game/game.ts";
import { shortKeyOf } from "../kernel/memory.ts";
import type { Board } from "../kernel/wasm.ts";
import { loadBoard, type Position } from "../rules/position.ts";
import { rankByName, type SearchableName, toSearchableName } from "./name_search.ts";
import {
  type Opening,
  type OpeningAt,
  OpeningGraph,
  type OpeningKeys,
  parseBundledOpenings,
  parseOpeningList,
} from "./opening_list.ts";

/** The name of a game's opening, and the ply at which the named position stood. */
export interface OpeningMatch {
  /** Its code in the Encyclopaedia of Chess Openings, from `A00` to `E99`. */
  readonly eco: string;
  /** In full, such as `Sicilian Defense: Najdorf Variation`. */
  readonly name: string;
  /** How many plies of the game had been played at the named position. */
  readonly ply: number;
}

/** A named position that lies ahead, and the moves that lead there. */
export interface OpeningContinuation {
  /** In SAN, from the position that was asked about. */
  readonly moves: readonly string[];
  /** The opening that they reach. */
  readonly opening: Opening;
}

/** Internal: returns the name of the position on a kernel board. */
export let findOpeningOnBoard: (openings: Openings, board: Board) => Opening | undefined;

/** Internal: returns the openings that a name fits best, the likeliest first. */
export let findBestFits: (openings: Openings, name: string) => Opening[];

/** Internal: whether a position stands on any named line. */
export let isOnNamedLine: (openings: Openings, position: Position) => boolean;

/**
 * Opening names, by position, so that transpositions are named too.
 *
 * @example
 * ```ts
 * import { parsePgn } from "@tabiya/chess";
 * import { Openings } from "@tabiya/chess/openings";
 * import assert from "node:assert/strict";
 *
 * const openings = await Openings.load();
 * const match = openings.identify(parsePgn("1. Nf3 Nc6 2. e4 e5 3. Bb5"));
 * assert.deepEqual(match, { eco: "C60", name: "Ruy Lopez", ply: 5 });
 * ```
 */
export class Openings {
  static #bundled: Promise<Openings> | undefined;

  /** The place in the list of each named position. */
  readonly #named = new Map<number, number>();
  readonly #openingAt: OpeningAt;
  readonly #keys: OpeningKeys;
  #passed: ReadonlySet<number> | undefined;
  /** Playing every line is slow, and only `continuations` needs it. */
  #graph: OpeningGraph | undefined;
  #names: readonly SearchableName[] | undefined;

  static {
    findOpeningOnBoard = (openings, board) => {
      const index = openings.#named.get(shortKeyOf(board));
      return index === undefined ? undefined : openings.#openingAt(index);
    };
    findBestFits = (openings, name) => openings.#rank(name)[0] ?? [];
    isOnNamedLine = (openings, position) => {
      const key = shortKeyOf(loadBoard(position));
      openings.#passed ??= new Set(openings.#keys.passed);
      return openings.#named.has(key) || openings.#passed.has(key);
    };
  }

  private constructor(openingAt: OpeningAt, keys: OpeningKeys) {
    this.#openingAt = openingAt;
    this.#keys = keys;
    keys.named.forEach((key, index) => this.#named.set(key, index));
  }

  /** The bundled names. */
  static load(): Promise<Openings> {
    return Openings.#bundled ??= Promise.all([
      import("../../data/openings.generated.ts"),
      import("../../data/opening_keys.generated.ts"),
    ]).then(([{ OPENINGS_TSV }, { KEYS }]) =>
      new Openings(parseBundledOpenings(OPENINGS_TSV), KEYS)
    );
  }

  /**
   * Reads lists in Lichess's tab-separated form. Where two name one position, the later wins.
   *
   * @throws {ChessError} with the `line` of a bad row
   */
  static fromTsv(...lists: readonly string[]): Openings {
    const { openings, keys } = new OpeningGraph(lists.flatMap(parseOpeningList));
    return new Openings((index) => openings[index], keys);
  }

  /** The name of exactly this position, if it has one. */
  at(position: Position): Opening | undefined {
    return findOpeningOnBoard(this, loadBoard(position));
  }

  /** The deepest named position on the way to a game's current place. */
  identify(game: Game): OpeningMatch | undefined {
    for (let at: Game | undefined = game; at; at = at.back()) {
      const opening = this.at(at.position);
      if (opening) return { eco: opening.eco, name: opening.name, ply: at.ply };
    }
    return undefined;
  }

  /**
   * The openings that fit every word of a query: part of a name, or a code such as `B9` or `B90`.
   * An exact name comes first, then names with the whole words, and then the rest.
   */
  search(query: string): Opening[] {
    return this.#rank(query).flat();
  }

  /** Groups the openings that fit a query by how well they do, the best first. */
  #rank(query: string): Opening[][] {
    this.#names ??= Array.from(this.#named.values(), this.#openingAt).map(toSearchableName);
    return rankByName(this.#names, query, compareOpenings);
  }

  /** The nearest named positions after each move from here, the shortest lines first. */
  continuations(position: Position): OpeningContinuation[] {
    this.#graph ??= new OpeningGraph(this.#keys.named.map((_, index) => this.#openingAt(index)));
    return this.#graph.findContinuations(position)
      .sort((a, b) => a.moves.length - b.moves.length || compareOpenings(a.opening, b.opening));
  }
}

function compareOpenings(a: Opening, b: Opening): number {
  if (a.moves.length !== b.moves.length) return a.moves.length - b.moves.length;
  const [first, second] = [a.eco + a.name, b.eco + b.name];
  return Number(first > second) - Number(first < second);
}
