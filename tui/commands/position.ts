// `tabiya position`, and those of its subcommands that only look at a position.

import { type Command, InvalidArgumentError } from "@commander-js/extra-typings";
import { ChessError } from "../../lib/core/error.ts";
import type { FaultTracker } from "../../lib/core/fault.ts";
import type { Square } from "../../lib/core/types.ts";
import { parents } from "../../lib/encoding/parents.ts";
import { Bitboard } from "../../lib/rules/bitboard.ts";
import { FILES, isSquare } from "../../lib/rules/names.ts";
import { moveToUci } from "../../lib/rules/notation.ts";
import type { Position } from "../../lib/rules/position.ts";
import { allSanMoves } from "../../lib/rules/san_list.ts";
import { translateText } from "../terminal/language.ts";
import { print, printJson } from "../terminal/output.ts";
import { defineAt, defineCount, defineIndex } from "./position/numbering.ts";
import { definePack, defineUnpack } from "./position/pack.ts";
import { defineProbe } from "./position/probe.ts";
import { toGame } from "./shared/arguments.ts";
import { ENCODING_OPTION, FEN_OPTION, JSON_OPTION, POSITION_ARGUMENT } from "./shared/options.ts";

const LONGEST_SAN = "Qa1xb2+".length;

export function define(program: Command, faults: FaultTracker): void {
  const position = program.command("position")
    .description("pack, probe and number positions, and find their parents")
    .addHelpText("after", "\nExample:\n  tabiya position pack e4 c5");
  definePack(position, faults);
  defineUnpack(position, faults);
  defineProbe(position, faults);
  defineParents(position, faults);
  defineIndex(position, faults);
  defineAt(position, faults);
  defineCount(position);
  defineAttacks(position, faults);
  defineSans(position);
}

function defineParents(parent: Command, { onFault }: FaultTracker): void {
  parent.command("parents")
    .description("list every move and position that can lead to a position")
    .argument(...POSITION_ARGUMENT)
    .option("--counters", "only those that agree with the position's move counters")
    .option(...FEN_OPTION)
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya position parents e4 e5 Nf3")
    .action(async (args, { counters, json, ...flags }) => {
      const child = (await toGame(args, flags, onFault)).position;
      for (const { position, move, san } of parents(child, { counters })) {
        if (json) printJson({ fen: position.toFen(), san, uci: moveToUci(move) });
        else print(`${translateText(san).padEnd(LONGEST_SAN)} ${position.toFen()}`);
      }
    });
}

function defineAttacks(parent: Command, { onFault }: FaultTracker): void {
  parent.command("attacks")
    .description("draw the squares that a piece attacks")
    .argument("<square>", "where the piece stands", parseSquareArgument)
    .argument(...POSITION_ARGUMENT)
    .option("--to", "draw the pieces, of both sides, that attack the square")
    .option(...FEN_OPTION)
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya position attacks f1 e4 e5")
    .action(async (square, args, { to, json, ...flags }) => {
      const { position } = await toGame(args, flags, onFault);
      const squares = to ? findAttackers(position, square) : findAttacked(position, square);
      if (json) return printJson(squares);
      const rows = String(squares).split("\n").map((row, index) => `${8 - index} ${row}`);
      print(...rows, `  ${[...FILES].join(" ")}`);
    });
}

function parseSquareArgument(text: string): Square {
  if (isSquare(text)) return text;
  throw new InvalidArgumentError("It must be a square, from a1 to h8.");
}

function findAttacked(position: Position, square: Square): Bitboard {
  const piece = position.pieceAt(square);
  if (!piece) throw new ChessError("no-such-piece", `there is no piece on ${square}`, { square });
  return Bitboard.attacks(piece, square, Bitboard.pieces(position));
}

function findAttackers(position: Position, square: Square): Bitboard {
  return Bitboard.attackers(position, square, "white")
    .union(Bitboard.attackers(position, square, "black"));
}

function defineSans(parent: Command): void {
  parent.command("sans")
    .description("list every SAN move that can occur")
    .option("--checks", "also give each with + and with #")
    .option(...JSON_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya position sans --checks")
    .action(({ checks, json }) => {
      const moves = allSanMoves({ checks });
      if (json) printJson(moves);
      else print(...moves);
    });
}
