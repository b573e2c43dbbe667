// Adding a line to a repertoire's file.

import { ChessError } from "../core/error.ts";
import { type Color, sideName } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import { readEditable } from "../pgn/editable.ts";
import { extended, type Extension } from "../repertoire/extend.ts";
import { hasBookName } from "./book_file.ts";
import { PgnFile } from "./pgn_file.ts";
import { isBundled } from "./repertoire_file.ts";
import { type Remembered, rememberedRepertoires } from "./repertoire_list.ts";
import { addRepertoire } from "./repertoire_upkeep.ts";

/** Not the bundled ones, and not books. */
export async function extensibleRepertoires(): Promise<Remembered[]> {
  return (await rememberedRepertoires())
    .filter(({ source }) => !isBundled(source) && !hasBookName(source));
}

/** The file is made if need be, and remembered. A chapter with a fault is never rewritten. */
export async function addLine(path: string, color: Color, line: Game): Promise<Extension> {
  if (line.ply < (line.start.turn === color ? 1 : 2)) {
    throw new ChessError("invalid-argument", `this line has no move for ${sideName(color)}`);
  }
  const file = PgnFile.open(path);
  await file.contents.readUpTo(Infinity);
  const chapters = file.contents.records.map(readEditable)
    .map(({ game, error }) => error ? undefined : game);
  const extension = extended(chapters, line, color);
  if (extension.added > 0 && (await file.save([extension])).kind === "changed") {
    throw new ChessError("file-error", `${path} changed just now, and is left as it is: try again`);
  }
  await addRepertoire(path, { color }, () => {});
  return extension;
}
