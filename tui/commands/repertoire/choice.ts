// The arguments and options by which these commands choose repertoires.

import { BOOK_DEPTH } from "../../../lib/repertoire/repertoire.ts";
import { colorOption, integerParser } from "../shared/options.ts";

export const REPERTOIRES_ARGUMENT = [
  "[repertoires...]",
  "names, PGN or Polyglot files, folders, starter:white or starter:black (default: all that are remembered)",
] as const;

export const DEPTH_OPTION = [
  "--depth <plies>",
  `go only this deep (default: all of PGN, ${BOOK_DEPTH} of a book)`,
  integerParser(1),
] as const;

export const OWNER_OPTION = colorOption("the side that you play");
