import { type Command, InvalidArgumentError } from "@commander-js/extra-typings";
import { ChessError } from "../../../lib/core/error.ts";
import type { Square } from "../../../lib/core/types.ts";
import { Bitboard } from "../../../lib/rules/bitboard.ts";
import { FILES, isSquare } from "../../../lib/rules/names.ts";
import type { Position } from "../../../lib/rules/position.ts";
import { print, printJson } from "../../terminal/output.ts";
import { fileOrMoves } from "../shared/one_game.ts";
import { FEN_OPTION, JSON_OPTION } from "../shared/options.ts";
import { POSITION_ARGUMENT, positionIn } from "./given.ts";

export function defineAttacks(parent: Command): void {
  parent.command("attacks")
    .description("draw the squares that a piece attacks")
    .argument("<square>", "where the piece stands", parseSquare)
    .argument(...POSITION_ARGUMENT)
    .option("--to", "draw the pieces, of both sides, that attack the square")
    .option(...FEN_OPTION)
    .option(...JSON_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya position attacks f1 e4 e5")
    .action(async (square, args, { to, fen, json }) => {
      const position = await positionIn(fileOrMoves(args, fen));
      if (!position) return;
      const squares = to ? attackersOf(position, square) : attacksFrom(position, square);
      if (json) return printJson(squares);
      const rows = String(squares).split("\n").map((row, index) => `${8 - index} ${row}`);
      print(...rows, `  ${[...FILES].join(" ")}`);
    });
}

function parseSquare(text: string): Square {
  if (isSquare(text)) return text;
  throw new InvalidArgumentError("It must be a square, from a1 to h8.");
}

function attacksFrom(position: Position, square: Square): Bitboard {
  const piece = position.pieceAt(square);
  if (!piece) throw new ChessError("no-such-piece", `there is no piece on ${square}`, { square });
  return Bitboard.attacks(piece, square, Bitboard.pieces(position));
}

function attackersOf(position: Position, square: Square): Bitboard {
  return Bitboard.attackers(position, square, "white")
    .union(Bitboard.attackers(position, square, "black"));
}
