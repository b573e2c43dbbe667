// Lists of opening names in Lichess's tab-separated form, with `eco`, `name` and `pgn` columns.
// Parsing gives each opening's moves as text, and `OpeningGraph` plays them to find the positions.

import { attempt, ChessError, quote, restate } from "../core/error.ts";
import { printable } from "../core/text.ts";
import { shortKeyOf } from "../kernel/memory.ts";
import { loadBoard, playWithSan, Position } from "../rules/position.ts";

/** A named line. */
export interface Opening {
  /** Its code in the Encyclopaedia of Chess Openings, such as `C60`. */
  readonly eco: string;
  /** In full, such as `Sicilian Defense: Najdorf Variation`. */
  readonly name: string;
  /** The moves from the start, in SAN. Other orders may reach the same position. */
  readonly moves: readonly string[];
}

/** An opening whose moves have not been checked, with its line in the file. */
interface UncheckedOpening extends Opening {
  readonly line?: number;
}

const COLUMNS = ["eco", "name", "pgn"];
const ECO = /^[A-E]\d\d$/;

/** Spreadsheets quote a cell that holds a comma or a quote. */
function splitCells(line: string): string[] {
  return line.split("\t").map((cell) => {
    const text = cell.trim();
    return /^".*"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"').trim() : text;
  });
}

/** Returns the index of each column, or undefined when the row is not a header. */
function parseHeader(row: readonly string[]): number[] | undefined {
  const names = row.map((cell) => cell.toLowerCase());
  const columns = COLUMNS.map((name) => names.indexOf(name));
  return columns.includes(-1) ? undefined : columns;
}

export function parseOpeningList(text: string): UncheckedOpening[] {
  const lines = text.split(/\r\n?|\n/).map(splitCells);
  const rows: UncheckedOpening[] = [];
  let columns = [0, 1, 2];
  // Whatever stands above the first header is a title, unless it is data.
  const header = lines.findIndex(parseHeader);
  lines.forEach((row, index) => {
    const named = parseHeader(row);
    if (named) columns = named;
    const [eco = "", name = "", pgn = ""] = columns.map((column) => row[column]);
    if (named || row.every((cell) => cell === "") || (index < header && !ECO.test(eco))) return;

    const line = index + 1;
    const moves = pgn.replace(/\d+\.+/g, " ").split(/\s+/).filter(Boolean);
    if (!name || moves.length === 0) {
      throw new ChessError("invalid-data", "expected eco, name and pgn, separated by tabs", {
        line,
      });
    }
    if (!ECO.test(eco)) {
      throw new ChessError("invalid-data", `${quote(eco)} is no ECO code`, { line });
    }
    rows.push({ eco, name: printable(name), moves, line });
  });
  return rows;
}

/** Gives the opening at an index of a list. */
export type OpeningAt = (index: number) => Opening;

/** Reads the bundled list, which needs no checks. A row is parsed when it is first asked for. */
export function parseBundledOpenings(text: string): OpeningAt {
  const rows = text.split("\n").slice(1);
  const openings: Opening[] = new Array(rows.length);
  return (index) => openings[index] ??= parseBundledRow(rows[index]);
}

function parseBundledRow(row: string): Opening {
  const [eco, name, moves] = row.split("\t");
  return { eco, name, moves: moves.split(" ") };
}

/** The short keys of the positions on some lines. */
export interface OpeningKeys {
  /** The key at the end of each line, in the list's order. */
  readonly named: readonly number[];
  /** The keys on the way that have no name. */
  readonly passed: readonly number[];
}

interface GraphNode {
  readonly key: number;
  readonly position: Position;
  readonly next: Map<string, GraphNode>;
  opening?: Opening;
}

/** The lines of a list, played out and joined wherever they transpose. */
export class OpeningGraph {
  /** The openings, with their moves checked and in SAN. */
  readonly openings: Opening[] = [];
  readonly #ends: number[] = [];
  readonly #nodes = new Map<number, GraphNode>();

  /** @throws {ChessError} with the `line` of a row that has an illegal move */
  constructor(rows: readonly UncheckedOpening[]) {
    for (const row of rows) this.#add(row);
  }

  get keys(): OpeningKeys {
    const unnamed = [...this.#nodes.values()].filter(({ opening }) => !opening);
    return { named: this.#ends, passed: unnamed.map(({ key }) => key) };
  }

  /** Finds the nearest named positions after each move from a position. */
  findContinuations(position: Position): { moves: string[]; opening: Opening }[] {
    const found = [];
    const reached = new Map<GraphNode, string[]>();
    for (const move of position.moves()) {
      const node = this.#nodes.get(shortKeyOf(loadBoard(position.play(move))));
      if (node) reached.set(node, [position.formatMove(move)]);
    }
    // A map's loop also visits what is added meanwhile, which makes this breadth first.
    for (const [{ opening, next }, moves] of reached) {
      if (opening) {
        found.push({ moves, opening });
        continue;
      }
      for (const [san, node] of next) if (!reached.has(node)) reached.set(node, [...moves, san]);
    }
    return found;
  }

  #nodeAt(position: Position): GraphNode {
    const key = shortKeyOf(loadBoard(position));
    if (!this.#nodes.has(key)) this.#nodes.set(key, { key, position, next: new Map() });
    return this.#nodes.get(key)!;
  }

  #add({ eco, name, moves: texts, line }: UncheckedOpening): void {
    let node = this.#nodeAt(Position.initial());
    const moves: string[] = [];
    for (const text of texts) {
      const san = node.next.has(text) ? text : attempt(() => this.#link(node, text));
      if (san instanceof ChessError) throw restate(san, `${name}: ${san.message}`, { line });
      moves.push(san);
      node = node.next.get(san)!;
    }
    this.openings.push(node.opening = { eco, name, moves });
    this.#ends.push(node.key);
  }

  /** Links a node to the one after a move, and returns the move's SAN. */
  #link(from: GraphNode, text: string): string {
    const { san, position } = playWithSan(from.position, text);
    from.next.set(san, this.#nodeAt(position));
    return san;
  }
}
