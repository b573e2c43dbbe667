import type { Command } from "@commander-js/extra-typings";
import { divideInParallel, perftInParallel } from "../../lib/host/threads/counting.ts";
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
    .action(async (depth, { threads, ...options }) => {
      const position = options.fen === undefined
        ? Position.initial()
        : Position.fromFen(options.fen);
      if (!options.divide) {
        const nodes = await perftInParallel(position, depth, { threads });
        return options.json ? printJson({ depth, nodes }) : print(String(nodes));
      }
      const counts = (await divideInParallel(position, depth, { threads }))
        .map(({ move, nodes }) => [position.formatMove(move, "uci"), nodes] as const).sort();
      const nodes = counts.reduce((sum, [, count]) => sum + count, 0);
      if (options.json) printJson({ depth, nodes, moves: Object.fromEntries(counts) });
      else print(...counts.map(([move, count]) => `${move}: ${count}`), "", String(nodes));
    });
}
