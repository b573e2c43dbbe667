// The flags that name a source of opening moves.

import { rememberBook } from "../../../lib/app/book_choice.ts";
import type { SourceOptions } from "../../../lib/app/books.ts";
import type { ReadingOptions } from "../../../lib/app/inputs.ts";
import { counted } from "../../../lib/core/format.ts";
import { eprint } from "../../terminal/output.ts";
import { usageError } from "./faults.ts";

export const BOOK_NAMES =
  "masters, club, club:RATING, mine, player:NAME, lichess:RATING, PGN or Polyglot";

export const BOOK_OPTION = ["--book <file>", `what opponents play: ${BOOK_NAMES}`] as const;
export const REMEMBER_BOOK_OPTION = [
  "--remember-book",
  "use that book from now on, in gaps, drills, games and studies",
] as const;

interface BookFlags extends ReadingOptions {
  readonly book?: string;
  readonly rememberBook?: boolean;
}

/** Each wait for a site is announced on standard error. */
export function toSourceOptions({ encoding, language }: ReadingOptions): SourceOptions {
  return {
    reading: { encoding, language },
    onWait: ({ cause, seconds = 0 }) => eprint(`${cause}: waiting ${counted(seconds, "second")}`),
  };
}

export async function rememberBookIfAsked(flags: BookFlags): Promise<void> {
  if (!flags.rememberBook) return;
  if (flags.book === undefined) throw usageError("--remember-book needs --book");
  await rememberBook(flags.book, toSourceOptions(flags));
}
