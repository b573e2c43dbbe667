import { type Command, Option } from "@commander-js/extra-typings";
import { resolveInput } from "../../../lib/app/inputs.ts";
import type { FaultTracker } from "../../../lib/core/fault.ts";
import { makePositionCode, parsePositionCode } from "../../../lib/encoding/packed.ts";
import type { Position } from "../../../lib/rules/position.ts";
import { ENCODING_OPTION, FEN_OPTION, JSON_OPTION } from "../shared/options.ts";
import { POSITIONS_ARGUMENT, printLineRows, printPositionRows, printRow } from "./positions.ts";

const PACK_EXAMPLES = `
Examples:
  tabiya position pack e4 c5 Nf3
  tabiya position pack "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"
  tabiya position pack --fens positions.txt --no-counters`;

function makeJsonRow(position: Position, code: string): string {
  return JSON.stringify({ code, fen: position.toFen(), chess960: position.chess960 });
}

export function definePack(parent: Command, faults: FaultTracker): void {
  parent.command("pack")
    .description("write a position as a short code that is safe in a URL")
    .argument(...POSITIONS_ARGUMENT)
    .addOption(
      new Option("--fens <file>", "pack the FEN or EPD on each line of a file, or of -")
        .conflicts("fen"),
    )
    .option("--no-counters", "leave out the move counters")
    .option(...FEN_OPTION)
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", PACK_EXAMPLES)
    .action(async (args, { counters, json, ...flags }) => {
      const pack = (position: Position): string => {
        const code = makePositionCode(position, { counters });
        return json ? makeJsonRow(position, code) : code;
      };
      await printPositionRows(args, flags, pack, faults);
    });
}

export function defineUnpack(parent: Command, faults: FaultTracker): void {
  parent.command("unpack")
    .description("turn such codes back into FENs")
    .argument("<codes...>", "codes, or - for one on each line of standard input")
    .option(...JSON_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya position unpack EBAQAAAAAAAQUNA")
    .action(async (codes, { json }) => {
      const unpack = (code: string): string => {
        const position = parsePositionCode(code);
        return json ? makeJsonRow(position, code) : position.toFen();
      };
      for (const code of codes) {
        if (code === "-") await printLineRows(resolveInput(code), unpack, faults);
        else printRow(codes.length > 1 ? code : undefined, () => unpack(code), faults);
      }
    });
}
