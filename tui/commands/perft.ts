import type { Command } from "@commander-js/extra-typings";
import { countPerft } from "../../lib/app/counting.ts";
import { Position } from "../../lib/rules/position.ts";
import { print, printJson } from "../terminal/output.ts";
import { FEN_OPTION, integerParser, JSON_OPTION, THREADS_OPTION } from "./shared/options.ts";

export function define(program: Command): void {
  program.command("perft")
    .description("count the legal move sequences of a given length")
    .argument("<depth>", "the length, in plies", integerParser(0))
    .option("--divide", "also give the count after each first move")
    .option(...FEN_OPTION)
    .option(...THREADS_OPTION)
    .option(...JSON_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya perft 5 --divide")
    .action(async (depth, { fen, json, ...options }) => {
      const position = fen === undefined ? Position.initial() : Position.fromFen(fen);
      const { nodes, moves } = await countPerft(position, depth, options);
      if (json) return printJson({ depth, nodes, moves });
      if (moves) print(...Object.entries(moves).map(([move, count]) => `${move}: ${count}`), "");
      print(String(nodes));
    });
}
