// The names of openings: the bundled ones, or the user's own lists.

import { attempt, ChessError, quote, restate } from "../core/error.ts";
import { readTextFile } from "../host/fs/read.ts";
import type { Opening } from "../openings/opening_list.ts";
import { Openings } from "../openings/openings.ts";
import { expandFolders } from "./inputs.ts";

const TSV_FILES = { pattern: /\.tsv$/i, label: ".tsv" };

/** Reads lists in Lichess's form. Each is checked alone, so that a fault names its file. */
export function readOpeningLists(names: readonly string[]): Promise<string[]> {
  return Array.fromAsync(expandFolders(names, TSV_FILES), async (path) => {
    const list = await readTextFile(path);
    const openings = attempt(() => Openings.fromTsv(list));
    if (openings instanceof ChessError) {
      throw restate(openings, `${path}:${openings.line}: ${openings.message}`);
    }
    if (openings.search("").length > 0) return list;
    throw new ChessError("invalid-data", `${path}: no openings found`);
  });
}

/** Loads the names in the user's lists or, without any, the bundled ones. */
export async function loadOpenings(lists?: readonly string[]): Promise<Openings> {
  return lists ? Openings.fromTsv(...await readOpeningLists(lists)) : Openings.load();
}

/** Finds the opening that a user means by a name or an ECO code. */
export function findOpening(openings: Openings, name: string): Opening {
  const [found] = openings.search(name);
  if (found) return found;
  throw new ChessError("invalid-argument", `no opening is called ${quote(name)}`);
}
