// The names of openings: the bundled ones, or the user's own lists.

import { attempt, ChessError, quote, restate } from "../core/error.ts";
import type { OnFault } from "../core/fault.ts";
import { mapInTurn } from "../core/iterables.ts";
import { searchable } from "../core/search_key.ts";
import type { Opening } from "../openings/opening_list.ts";
import { findBestFits, Openings } from "../openings/openings.ts";
import { formatNumberedLine } from "../rules/notation.ts";
import { expandFolders, fileInput, type ReadingOptions, readInputText } from "./inputs.ts";

/** Lichess's five lists take 0.4 MiB together. */
const MAX_LIST_BYTES = 16 << 20;
const TSV_FILES = { pattern: /\.tsv$/i, label: ".tsv" };

/** Reads lists in Lichess's form. Each is checked alone, so that a fault names its file. */
export function readOpeningLists(
  names: readonly string[],
  reading?: ReadingOptions,
  onFault?: OnFault,
): Promise<string[]> {
  return mapInTurn(expandFolders(names, TSV_FILES), async (path) => {
    const list = await readInputText(fileInput(path, reading), {
      maxBytes: MAX_LIST_BYTES,
      onFault,
    });
    const openings = attempt(() => Openings.fromTsv(list));
    if (openings instanceof ChessError) {
      throw restate(openings, `${path}:${openings.line}: ${openings.message}`);
    }
    if (openings.search("").length > 0) return list;
    throw new ChessError("invalid-data", `${path}: no openings found`);
  });
}

/** Loads the names in the user's lists or, without any, the bundled ones. */
export async function loadOpenings(
  lists?: readonly string[],
  reading?: ReadingOptions,
  onFault?: OnFault,
): Promise<Openings> {
  return lists
    ? Openings.fromTsv(...await readOpeningLists(lists, reading, onFault))
    : Openings.load();
}

/** Lists the openings that a user may mean by a name or an ECO code, the likeliest first. */
export function findOpenings(openings: Openings, name: string): Opening[] {
  const found = searchable(name) ? findBestFits(openings, name) : [];
  if (found.length > 0) return found;
  throw new ChessError("invalid-argument", `no opening is called ${quote(name)}`);
}

export function findOpening(openings: Openings, name: string): Opening {
  return findOpenings(openings, name)[0];
}

/** Writes `Scotch Game (C44): 1. e4 e5 2. Nf3 Nc6 3. d4`. */
export function formatOpeningLine({ name, eco, moves }: Opening): string {
  return `${name} (${eco}): ${formatNumberedLine(0, moves)}`;
}
