// For the commands that look at one game at a time: one input, and `--game` to choose in it.

import { filesOrMoves, type Input } from "../../../lib/app/inputs.ts";
import { ChessError } from "../../../lib/core/error.ts";
import { counted } from "../../../lib/core/format.ts";
import type { Game } from "../../../lib/game/game.ts";
import { MAX_MOVES } from "../../../lib/pgn/read/faults.ts";
import { integerParser } from "./options.ts";

export const GAME_OPTION = [
  "--game <n>",
  "which game of the file, from 1",
  integerParser(1),
] as const;
export const PLY_OPTION = [
  "--ply <n>",
  "the position after n plies: 0 is the start, -1 the last (the default), -2 the one before",
  integerParser(-MAX_MOVES, MAX_MOVES),
] as const;

export function fileOrMoves(args: readonly string[], fen: string | undefined): Input {
  const [input, ...others] = filesOrMoves(args, fen);
  if (others.length === 0) return input;
  throw new ChessError("invalid-argument", "give one file, or moves");
}

export function noSuchGame(input: Input, number: number, count: number): ChessError {
  const message = `there is no game ${number}: ${input.name ?? "the input"} has`;
  return new ChessError("invalid-argument", `${message} ${counted(count, "game")}`);
}

export function atPly(game: Game, ply: number): Game {
  const { length } = game.mainline();
  if (ply <= length && ply >= -length - 1) return game.goTo(ply);
  const message = `there is no ply ${ply}: the game has ${counted(length, "ply", "plies")}`;
  throw new ChessError("invalid-argument", message);
}
