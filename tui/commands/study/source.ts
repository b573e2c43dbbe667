// From what a study is opened on to its games, as far as the first frame needs them.

import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { noGames } from "../../../lib/app/games.ts";
import type { Input } from "../../../lib/app/inputs.ts";
import { ChessError } from "../../../lib/core/error.ts";
import { PgnFile } from "../../../lib/host/pgn_file.ts";
import { textChunks } from "../../../lib/pgn/source.ts";
import { noSuchGame } from "../shared/one_game.ts";
import type { Opened } from "./files.ts";

export async function unnamed(): Promise<Opened> {
  const file = PgnFile.of("", []);
  await file.contents.readUpTo(Infinity);
  return { file };
}

function openedFrom(input: Input): Opened {
  const { name = "", path, descriptor } = input;
  if (path === undefined) {
    const origin = descriptor === undefined ? name : undefined;
    return { file: PgnFile.of(name, textChunks(input.open())), origin };
  }
  // Any other name that is not there is likelier a slip than a plan.
  const canBeStarted = /\.pgn$/i.test(path) && existsSync(dirname(path));
  if (!existsSync(path) && !canBeStarted) {
    throw new ChessError("file-error", `${path}: no such file or folder`);
  }
  const file = PgnFile.open(path);
  const isPipe = existsSync(path) && !Deno.statSync(path).isFile;
  return isPipe ? { file } : { file, path: resolve(path), origin: resolve(path) };
}

/** Reads as far as the game with that number, from 1. A blank file is a study to be begun. */
export async function openInput(input: Input, number = 1): Promise<Opened> {
  const opened = openedFrom(input);
  const { contents, isInPlace } = opened.file;
  await contents.readUpTo(number);
  const { records: { length }, fault } = contents;
  if (length >= number) return opened;
  if (fault && /\.bin$/i.test(input.path ?? "")) {
    const message =
      `${input.name} is not PGN; to explore a Polyglot book, use --book ${input.name}`;
    throw new ChessError("invalid-argument", message);
  }
  if (fault) throw fault;
  if (number > 1) throw noSuchGame(input, number, length);
  if (isInPlace && new TextDecoder().decode(contents.bytes()).trim() === "") return opened;
  throw noGames(input);
}
