import { attempt, ChessError } from "../core/error.ts";
import { Numbering } from "../encoding/numbering.ts";
import { readWholeText } from "./read_file.ts";

/**
 * Resumes a numbering from a file, compressed or not, that holds the text of its `save`.
 *
 * @throws {ChessError} `file-error` or `invalid-data`, with the file's name
 */
export async function readNumbering(path: string): Promise<Numbering> {
  const text = await readWholeText(path);
  const numbering = attempt(() => Numbering.resume(text));
  if (numbering instanceof Numbering) return numbering;
  throw new ChessError("invalid-data", `${path}: ${numbering.message}`);
}
