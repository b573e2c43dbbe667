import { attempt, ChessError, restate } from "../core/error.ts";
import { searchable } from "../core/text.ts";
import type { Game } from "../game/game.ts";
import { shortKeyOf } from "../kernel/memory.ts";
import type { Board } from "../kernel/wasm.ts";
import { boardOf, playRecorded, Position } from "../rules/position.ts";
import { type Opening, parseRows, type Row } from "./table.ts";

/** The name of a game's opening, and the ply at which the named position stood. */
export interface OpeningMatch {
  readonly eco: string;
  readonly name: string;
  readonly ply: number;
}

/** A named position that lies ahead, and the moves that lead there. */
export interface Continuation {
  readonly moves: readonly string[];
  readonly opening: Opening;
}

/** A position on some named line. */
interface Stop {
  readonly position: Position;
  readonly next: Map<string, Stop>;
  opening?: Opening;
}

/** For the rest of the library: the name of the position on a kernel board. */
export let openingOn: (openings: Openings, board: Board) => Opening | undefined;

/** For the rest of the library: whether a position stands on any named line. */
export let isTheory: (openings: Openings, position: Position) => boolean;

/**
 * Opening names, by position, so that transpositions are named too.
 *
 * @example
 * ```ts
 * import { Openings, parsePgn } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * const openings = await Openings.load();
 * const match = openings.identify(parsePgn("1. Nf3 Nc6 2. e4 e5 3. Bb5"));
 * assert.deepEqual(match, { eco: "C60", name: "Ruy Lopez", ply: 5 });
 * ```
 */
export class Openings {
  static #bundled: Promise<Openings> | undefined;

  readonly #stops = new Map<number, Stop>();

  static {
    openingOn = (openings, board) => openings.#stops.get(shortKeyOf(board))?.opening;
    isTheory = (openings, position) => openings.#stops.has(shortKeyOf(boardOf(position)));
  }

  private constructor() {}

  /** The bundled names. */
  static load(): Promise<Openings> {
    return Openings.#bundled ??= import("../../data/openings.generated.ts")
      .then(({ OPENINGS_TSV }) => Openings.fromTsv(OPENINGS_TSV));
  }

  /**
   * Reads lists in Lichess's tab-separated form. Where two name one position, the later wins.
   *
   * @throws {ChessError} with the `line` of a bad row
   */
  static fromTsv(...lists: readonly string[]): Openings {
    const openings = new Openings();
    for (const row of lists.flatMap(parseRows)) openings.#add(row);
    return openings;
  }

  /** The name of exactly this position, if it has one. */
  at(position: Position): Opening | undefined {
    return openingOn(this, boardOf(position));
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
   * Names that begin with the query come first, and shorter lines before longer.
   */
  search(query: string): Opening[] {
    const wanted = searchable(query);
    const leading: Opening[] = [];
    const others: Opening[] = [];
    for (const { opening } of this.#stops.values()) {
      if (!opening) continue;
      const name = searchable(opening.name);
      const fits = (word: string): boolean =>
        /^[a-e]\d\d?$/.test(word)
          ? opening.eco.toLowerCase().startsWith(word)
          : name.includes(word);
      if (wanted.split(" ").every(fits)) (name.startsWith(wanted) ? leading : others).push(opening);
    }
    return [...leading.sort(inOrder), ...others.sort(inOrder)];
  }

  /** The nearest named positions after each move from here, the shortest lines first. */
  continuations(position: Position): Continuation[] {
    const found: Continuation[] = [];
    const reached = new Map<Stop, string[]>();
    for (const move of position.moves()) {
      const stop = this.#stops.get(shortKeyOf(boardOf(position.play(move))));
      if (stop) reached.set(stop, [position.formatMove(move)]);
    }
    // A map's loop also visits what is added meanwhile, which makes this breadth first.
    for (const [{ opening, next }, moves] of reached) {
      if (opening) {
        found.push({ moves, opening });
        continue;
      }
      for (const [san, stop] of next) if (!reached.has(stop)) reached.set(stop, [...moves, san]);
    }
    return found.sort((a, b) => a.moves.length - b.moves.length || inOrder(a.opening, b.opening));
  }

  #stopAt(position: Position): Stop {
    const key = shortKeyOf(boardOf(position));
    if (!this.#stops.has(key)) this.#stops.set(key, { position, next: new Map() });
    return this.#stops.get(key)!;
  }

  #add({ eco, name, moves: texts, line }: Row): void {
    let stop = this.#stopAt(Position.initial());
    const moves: string[] = [];
    for (const text of texts) {
      const san = stop.next.has(text) ? text : attempt(() => this.#link(stop, text));
      if (san instanceof ChessError) throw restate(san, `${name}: ${san.message}`, { line });
      moves.push(san);
      stop = stop.next.get(san)!;
    }
    stop.opening = { eco, name, moves };
  }

  /** Joins a stop to the one after a move, and returns the move's SAN. */
  #link(from: Stop, text: string): string {
    const { san, position } = playRecorded(from.position, text);
    from.next.set(san, this.#stopAt(position));
    return san;
  }
}

function inOrder(a: Opening, b: Opening): number {
  const [first, second] = [a.eco + a.name, b.eco + b.name];
  return a.moves.length - b.moves.length || Number(first > second) - Number(first < second);
}
