// Named lines, played out and joined wherever they meet.

import { attempt, ChessError, restate } from "../core/error.ts";
import { shortKeyOf } from "../kernel/memory.ts";
import { boardOf, playRecorded, Position } from "../rules/position.ts";
import type { Opening, Row } from "./table.ts";

/** The short keys of the positions on some lines. */
export interface Keys {
  /** Where each line ends, in their order. */
  readonly named: readonly number[];
  /** Those on the way that have no name. */
  readonly passed: readonly number[];
}

interface Stop {
  readonly key: number;
  readonly position: Position;
  readonly next: Map<string, Stop>;
  opening?: Opening;
}

export class Lines {
  /** The rows, with their moves in SAN. */
  readonly openings: Opening[] = [];
  readonly #ends: number[] = [];
  readonly #stops = new Map<number, Stop>();

  /** @throws {ChessError} with the `line` of a row that has an illegal move */
  constructor(rows: readonly Row[]) {
    for (const row of rows) this.#add(row);
  }

  get keys(): Keys {
    const unnamed = [...this.#stops.values()].filter(({ opening }) => !opening);
    return { named: this.#ends, passed: unnamed.map(({ key }) => key) };
  }

  /** The nearest named positions after each move from here. */
  ahead(position: Position): { moves: string[]; opening: Opening }[] {
    const found = [];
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
    return found;
  }

  #stopAt(position: Position): Stop {
    const key = shortKeyOf(boardOf(position));
    if (!this.#stops.has(key)) this.#stops.set(key, { key, position, next: new Map() });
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
    this.openings.push(stop.opening = { eco, name, moves });
    this.#ends.push(stop.key);
  }

  /** Joins a stop to the one after a move, and returns the move's SAN. */
  #link(from: Stop, text: string): string {
    const { san, position } = playRecorded(from.position, text);
    from.next.set(san, this.#stopAt(position));
    return san;
  }
}
