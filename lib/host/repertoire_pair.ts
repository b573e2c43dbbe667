// Two repertoires read alike, so that they can be compared.

import { ChessError } from "../core/error.ts";
import type { Repertoire } from "../repertoire/repertoire.ts";
import { candidateFor, type Choice } from "./repertoire_choice.ts";
import type { OnFault } from "./repertoire_file.ts";

/**
 * The colour of either serves for both. Two PGN files need none: every move then counts, whatever
 * its mark. Either may be without moves.
 */
export async function loadPair(
  names: readonly [string, string],
  choice: Choice,
  onFault: OnFault,
): Promise<[Repertoire, Repertoire]> {
  const first = await candidateFor(names[0], choice.color, onFault);
  const second = await candidateFor(names[1], choice.color, onFault);
  const color = first.color ?? second.color;
  if (color !== (second.color ?? color)) {
    throw new ChessError("invalid-argument", `${names.join(" and ")} are for different colours`);
  }
  if (!color && (first.file.isBook || second.file.isBook)) {
    throw new ChessError("invalid-argument", "a book is read for one side: give --color");
  }
  const options = { ...choice, color: color ?? "white", marks: color !== undefined };
  return [await first.file.read(options), await second.file.read(options)];
}
