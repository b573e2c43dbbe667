// Lists of opening names in Lichess's tab-separated form: `eco`, `name` and `pgn` columns.

import { ChessError, quote } from "../core/error.ts";
import { printable } from "../core/text.ts";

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
export interface Row extends Opening {
  readonly line?: number;
}

const COLUMNS = ["eco", "name", "pgn"];
const ECO = /^[A-E]\d\d$/;

/** Spreadsheets quote a cell that holds a comma or a quote. */
function cells(line: string): string[] {
  return line.split("\t").map((cell) => {
    const text = cell.trim();
    return /^".*"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"').trim() : text;
  });
}

/** Where each column is, if this line is a header. */
function headerColumns(row: readonly string[]): number[] | undefined {
  const names = row.map((cell) => cell.toLowerCase());
  const columns = COLUMNS.map((name) => names.indexOf(name));
  return columns.includes(-1) ? undefined : columns;
}

export function parseRows(text: string): Row[] {
  const lines = text.split(/\r\n?|\n/).map(cells);
  const rows: Row[] = [];
  let columns = [0, 1, 2];
  // Whatever stands above the first header is a title, unless it is data.
  const header = lines.findIndex(headerColumns);
  lines.forEach((row, index) => {
    const named = headerColumns(row);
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

/** The rows of a list that we wrote ourselves, which needs no checks. */
export function plainRows(text: string): Opening[] {
  return text.trimEnd().split("\n").slice(1).map((line) => {
    const [eco, name, moves] = line.split("\t");
    return { eco, name, moves: moves.split(" ") };
  });
}
