// The arguments and options by which these commands choose repertoires.

import { Option } from "@commander-js/extra-typings";
import type { NamedRepertoire, RepertoireScope } from "../../../lib/app/repertoires/resolve.ts";
import { ChessError } from "../../../lib/core/error.ts";
import { type Color, sideName } from "../../../lib/core/types.ts";
import { BOOK_DEPTH } from "../../../lib/repertoire/repertoire.ts";
import { COLORS } from "../../../lib/rules/names.ts";
import { hasFailed } from "../shared/faults.ts";
import { integerParser } from "../shared/options.ts";
import { chosenRepertoires } from "../shared/repertoires.ts";

export const REPERTOIRES_ARGUMENT = [
  "[repertoires...]",
  "names, PGN or Polyglot files, starter:white or starter:black (default: all that are remembered)",
] as const;

export const DEPTH_OPTION = [
  "--depth <plies>",
  `only so deep (default: all of PGN, ${BOOK_DEPTH} of a book)`,
  integerParser(1),
] as const;

export function colorOption(
  description = "whose repertoire it is",
): Option<"--color <color>", undefined, undefined, undefined, false, Color> {
  return new Option("--color <color>", description).choices(COLORS);
}

export const HOW_TO_BEGIN =
  "add one with tabiya repertoire add FILE --color white, or starter:white";

/** Those that are named or, if none is, the remembered ones, of which there must be some. */
export async function someRepertoires(
  names: readonly string[],
  choice: RepertoireScope,
): Promise<NamedRepertoire[]> {
  const chosen: NamedRepertoire[] = [];
  for (const name of names.length > 0 ? new Set(names) : [undefined]) {
    chosen.push(...await chosenRepertoires(name, choice));
  }
  if (chosen.length > 0) return chosen;
  if (hasFailed()) throw new ChessError("file-error", "no repertoire could be read");
  const side = choice.color ? ` for ${sideName(choice.color)}` : "";
  throw new ChessError("invalid-argument", `no repertoire is remembered${side}: ${HOW_TO_BEGIN}`);
}

export interface Joined extends NamedRepertoire {
  /** Those of its parts. */
  readonly names: readonly string[];
}

/** One for each colour: what one file lacks, another may answer or contradict. */
export function joinedByColor(chosen: readonly NamedRepertoire[]): Joined[] {
  return COLORS.flatMap((color) => {
    const parts = chosen.filter(({ repertoire }) => repertoire.color === color);
    const [first, ...others] = parts.map(({ repertoire }) => repertoire);
    const names = parts.map(({ name }) => name);
    return first ? { name: names.join(" + "), names, repertoire: first.with(...others) } : [];
  });
}
