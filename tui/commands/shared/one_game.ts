// For the commands that look at one game at a time: one input, and `--game` to choose in it.

import { ChessError } from "../../../lib/core/error.ts";
import { counted } from "../../../lib/core/text.ts";
import { filesOrMoves, type Input } from "./inputs.ts";
import { integer } from "./options.ts";

export const GAME_OPTION = ["--game <n>", "which game of the file, from 1", integer(1)] as const;

export function fileOrMoves(args: readonly string[], fen: string | undefined): Input {
  const [input, ...others] = filesOrMoves(args, fen);
  if (others.length === 0) return input;
  throw new ChessError("invalid-argument", "give one file, or moves");
}

export function noSuchGame(input: Input, number: number, count: number): ChessError {
  const message = `there is no game ${number}: ${input.name ?? "the input"} has`;
  return new ChessError("invalid-argument", `${message} ${counted(count, "game")}`);
}
