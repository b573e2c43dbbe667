// JSON for results that hold positions.

import { Position } from "../../../lib/rules/position.ts";
import { printJson } from "../../terminal/output.ts";

function replacePosition(_key: string, value: unknown): unknown {
  if (!(value instanceof Object && "position" in value)) return value;
  const { position, ...rest } = value;
  return position instanceof Position ? { ...rest, fen: position.toFen() } : value;
}

/** Prints a line of JSON in which each `position` is a `fen`, as it is in every other command. */
export function printJsonWithFens(row: object): void {
  printJson(row, replacePosition);
}
