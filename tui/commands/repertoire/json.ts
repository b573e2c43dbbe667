import { Position } from "../../../lib/rules/position.ts";
import { printJson } from "../../terminal/output.ts";

function withFen(_key: string, value: unknown): unknown {
  if (!(value instanceof Object && "position" in value)) return value;
  const { position, ...rest } = value;
  return position instanceof Position ? { ...rest, fen: position.toFen() } : value;
}

/** A line of JSON in which each `position` is a `fen`, as it is in every other command. */
export function printJsonWithFens(row: object): void {
  printJson(row, withFen);
}
