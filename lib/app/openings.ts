import { attempt, ChessError, restate } from "../core/error.ts";
import { readTextFile } from "../host/fs/read.ts";
import { Openings } from "../openings/openings.ts";

/** The lists that `--openings` names, each checked so that a fault can be laid to its file. */
export async function readOpeningLists(files: readonly string[]): Promise<string[]> {
  const lists = await Promise.all(files.map(readTextFile));
  lists.forEach((list, index) => {
    const read = attempt(() => Openings.fromTsv(list));
    if (read instanceof ChessError) {
      throw restate(read, `${files[index]}:${read.line}: ${read.message}`);
    }
    if (read.search("").length === 0) {
      throw new ChessError("invalid-data", `${files[index]}: no openings found`);
    }
  });
  return lists;
}

/** The names that `--openings` asks for, or else the bundled ones. */
export async function loadOpenings(files: readonly string[] | undefined): Promise<Openings> {
  return files ? Openings.fromTsv(...await readOpeningLists(files)) : Openings.load();
}
