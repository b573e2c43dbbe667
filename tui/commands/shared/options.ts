// The options that mean the same in every command.

import { InvalidArgumentError } from "@commander-js/extra-typings";
import { attempt, ChessError, restate } from "../../../lib/core/error.ts";
import { readWholeText } from "../../../lib/host/read_file.ts";
import { Openings } from "../../../lib/openings/openings.ts";

export const FEN_OPTION = ["--fen <fen>", "start from this position"] as const;
export const JSON_OPTION = ["--json", "print JSON, a line for each result"] as const;
export const OPENINGS_OPTION = [
  "--openings <files...>",
  "opening names in Lichess's TSV form, in place of the bundled ones",
] as const;

/** A parser for an option or argument that is a whole number. */
export function integer(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^[+-]?\d[\d_]*$/.test(text) ? Number(text.replaceAll("_", "")) : NaN;
    if (value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER
      ? `${least} or more`
      : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number, ${range}.`);
  };
}

/** The names that `--openings` asks for, or else the bundled ones. */
export async function openingsFrom(files: readonly string[] | undefined): Promise<Openings> {
  if (!files) return Openings.load();
  const lists = await Promise.all(files.map(readWholeText));
  const openings = attempt(() => Openings.fromTsv(...lists));
  if (!(openings instanceof ChessError)) return openings;
  const culprit = lists.findIndex((list) =>
    attempt(() => Openings.fromTsv(list)) instanceof ChessError
  );
  throw restate(openings, `${files[culprit]}:${openings.line}: ${openings.message}`);
}
