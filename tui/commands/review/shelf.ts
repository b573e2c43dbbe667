// The games of an input, read no further than the one that is wanted first.

import { resolve } from "node:path";
import { readAsFarAs } from "../../../lib/app/games.ts";
import type { Input } from "../../../lib/app/inputs.ts";
import { ChessError } from "../../../lib/core/error.ts";
import { statKind } from "../../../lib/host/fs/paths.ts";
import { PgnFile } from "../../../lib/host/pgn_file.ts";
import { textChunks } from "../../../lib/pgn/source.ts";
import type { Shelf } from "../../screens/review/state.ts";
import { located } from "../shared/faults.ts";

function shelfOf(file: PgnFile, path: string | undefined): Shelf {
  const { contents } = file;
  const replace: Shelf["replace"] = async (index, game) => {
    const saved = await file.save([{ game, index }], "merge");
    if (saved.kind === "saved") {
      return { shelf: shelfOf(saved.file, path), index: saved.indexOf(index)! };
    }
    const message = `${file.name}: this game was changed meanwhile, so save it to another file`;
    throw new ChessError("file-error", message);
  };
  async function read(signal: AbortSignal): Promise<void> {
    await contents.readUpTo(Infinity, signal);
    if (contents.fault) throw contents.fault;
  }
  return { games: contents.records, read, path, replace: file.isInPlace ? replace : undefined };
}

/** `number` counts from 1. */
export async function shelfAt(input: Input, number: number): Promise<Shelf> {
  const isFile = input.path !== undefined && statKind(input.path) === "file";
  const file = isFile
    ? PgnFile.open(input.path!)
    : PgnFile.of(input.name ?? "", textChunks(input.open()));
  await readAsFarAs(number, file.contents, input);
  const record = file.contents.records[number - 1];
  const { game, error } = record.read();
  if (error && (game.ply === 0 || input.name === undefined)) {
    throw new ChessError("invalid-pgn", located(input.name, record, error));
  }
  return shelfOf(file, isFile ? resolve(input.path!) : undefined);
}
