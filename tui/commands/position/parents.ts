import type { Command } from "@commander-js/extra-typings";
import { parents } from "../../../lib/encoding/parents.ts";
import { moveToUci } from "../../../lib/rules/notation.ts";
import { print, printJson } from "../../terminal/output.ts";
import { fileOrMoves } from "../shared/one_game.ts";
import { FEN_OPTION, JSON_OPTION } from "../shared/options.ts";
import { POSITION_ARGUMENT, positionIn } from "./given.ts";

const LONGEST_SAN = "Qa1xb2+".length;

export function defineParents(parent: Command): void {
  parent.command("parents")
    .description("list every move and position that can lead to a position")
    .argument(...POSITION_ARGUMENT)
    .option("--counters", "only those that agree with the position's move counters")
    .option(...FEN_OPTION)
    .option(...JSON_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya position parents e4 e5 Nf3")
    .action(async (args, { counters, fen, json }) => {
      const child = await positionIn(fileOrMoves(args, fen));
      if (!child) return;
      for (const { position, move, san } of parents(child, { counters })) {
        if (json) printJson({ fen: position.toFen(), san, uci: moveToUci(move) });
        else print(`${san.padEnd(LONGEST_SAN)} ${position.toFen()}`);
      }
    });
}
