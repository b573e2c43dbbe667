import { type Command, Option } from "@commander-js/extra-typings";
import { readGames } from "../../../lib/app/games.ts";
import { type Input, resolveInput } from "../../../lib/app/inputs.ts";
import { attempt, ChessError } from "../../../lib/core/error.ts";
import type { FaultTracker } from "../../../lib/core/fault.ts";
import { splitLines } from "../../../lib/core/lines.ts";
import { makePositionCode, parsePositionCode } from "../../../lib/encoding/packed.ts";
import { textChunks } from "../../../lib/pgn/source.ts";
import { parsePositionLine } from "../../../lib/rules/epd.ts";
import type { Position } from "../../../lib/rules/position.ts";
import { print, printJson } from "../../terminal/output.ts";
import { toInputs } from "../shared/arguments.ts";
import { usageError } from "../shared/faults.ts";
import { ENCODING_OPTION, FEN_OPTION, JSON_OPTION } from "../shared/options.ts";

const PACK_EXAMPLES = `
Examples:
  tabiya position pack e4 c5 Nf3
  tabiya position pack "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
  tabiya position pack --fens positions.txt --no-counters`;

/** Runs one of many like steps. A refusal is reported, after its place if it has one. */
function tryStep(place: string | undefined, step: () => void, faults: FaultTracker): void {
  const error = attempt(step);
  if (error instanceof ChessError) faults.onFault({ file: place, message: error.message });
}

/** Uses each line that is not blank. A bad one is reported, and the rest go on. */
async function forEachLine(
  input: Input,
  use: (line: string) => void,
  faults: FaultTracker,
): Promise<void> {
  let number = 0;
  for await (const line of splitLines(textChunks(input.open(faults)), input.name)) {
    number++;
    if (line.trim() !== "") tryStep(`${input.name}:${number}`, () => use(line.trim()), faults);
  }
}

function printRow(position: Position, code: string): void {
  printJson({ code, fen: position.toFen(), chess960: position.chess960 });
}

export function definePack(parent: Command, faults: FaultTracker): void {
  parent.command("pack")
    .description("write a position as a short code that is safe in a URL")
    .argument("[position...]", "a FEN, moves, or PGN files, for the end of each game")
    .addOption(
      new Option("--fens <file>", "pack the FEN or EPD on each line of a file, or of -")
        .conflicts("fen"),
    )
    .option("--no-counters", "leave out the move counters")
    .option(...FEN_OPTION)
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", PACK_EXAMPLES)
    .action(async (args, { fens, counters, fen, json, ...reading }) => {
      const pack = (position: Position): void => {
        const code = makePositionCode(position, { counters });
        if (json) printRow(position, code);
        else print(code);
      };
      if (fens === undefined) {
        for await (
          const { input, record, game } of readGames(
            toInputs(args, { ...reading, fen }),
            faults.onFault,
          )
        ) {
          const place = input.name && `${input.name}: game ${record.index + 1}`;
          tryStep(place, () => pack(game.goTo(-1).position), faults);
        }
      } else if (args.length === 0) {
        await forEachLine(resolveInput(fens, reading), (line) => {
          const position = parsePositionLine(line);
          if (position) pack(position);
        }, faults);
      } else throw usageError("give either a position or --fens");
    });
}

export function defineUnpack(parent: Command, faults: FaultTracker): void {
  parent.command("unpack")
    .description("turn such codes back into FENs")
    .argument("<codes...>", "codes, or - for one on each line of standard input")
    .option(...JSON_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya position unpack EBAQAAAAAAAQUNA")
    .action(async (codes, { json }) => {
      const unpack = (code: string): void => {
        const position = parsePositionCode(code);
        if (json) printRow(position, code);
        else print(position.toFen());
      };
      for (const code of codes) {
        if (code === "-") await forEachLine(resolveInput(code), unpack, faults);
        else tryStep(codes.length > 1 ? code : undefined, () => unpack(code), faults);
      }
    });
}
