import { type Command, Option } from "@commander-js/extra-typings";
import { runBatches } from "../../../lib/app/batches.ts";
import { resolveInput } from "../../../lib/app/inputs.ts";
import { refuseToReplace, writeTo } from "../../../lib/app/outputs.ts";
import type { MakeBookOptions } from "../../../lib/collection/book/count.ts";
import { BookMaker, type BookSummary } from "../../../lib/collection/book/make.ts";
import { counted } from "../../../lib/core/format.ts";
import { COLORS } from "../../../lib/rules/names.ts";
import { FILES_ARGUMENT, integerParser, JSON_OPTION, THREADS_OPTION } from "../shared/options.ts";
import { BOOK_OUTPUT_OPTION, checkOutput, headline, report } from "./output.ts";

const EXAMPLES = `
Examples:
  tabiya book make repertoire.pgn --color white -o white.bin
  tabiya book make games.pgn.zst --depth 24 --min-games 3 -o games.bin`;

export function defineMake(book: Command): void {
  book.command("make")
    .description("make a book from games or a repertoire, with every variation")
    .argument(...FILES_ARGUMENT)
    .requiredOption(...BOOK_OUTPUT_OPTION)
    .addOption(new Option("--color <color>", "take only this side's moves").choices(COLORS))
    .option(
      "--depth <plies>",
      "take only this many plies of each game (default: all)",
      integerParser(1),
    )
    .option(
      "--min-games <count>",
      "take only moves that are in this many games",
      integerParser(1),
      1,
    )
    .option(...THREADS_OPTION)
    .option(...JSON_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (files, { output, threads, json, ...options }) => {
      const inputs = files.map(resolveInput);
      checkOutput(output);
      refuseToReplace(output, inputs);
      const maker = new BookMaker(options);
      let lines: string[] = [];
      // Inside the writing, so that a file that cannot be written is refused before the work.
      async function* content(): AsyncGenerator<Uint8Array> {
        for await (const part of runBatches("book", options, inputs, threads)) maker.add(part);
        const { bytes, summary } = maker.finish();
        lines = json ? [JSON.stringify(summary)] : describe(output, summary, options);
        yield bytes;
      }
      await writeTo(output, inputs, content());
      report(output, lines);
    });
}

function describe(output: string, summary: BookSummary, options: MakeBookOptions): string[] {
  const { games, rejected, neverPlayed, leftOut } = summary;
  const remarks: [count: number, noun: string, heading: string, reason: string][] = [
    [neverPlayed, "move", "weight 0", "marked ? or ??, and never to be played"],
    [rejected, "game", "left out", "that could not be read"],
    [leftOut.tooDeep, "move", "left out", `past ply ${options.depth}`],
    [leftOut.otherSide, "move", "left out", `by ${options.color === "white" ? "Black" : "White"}`],
    [leftOut.tooRare, "move", "left out", `found in fewer than ${options.minGames} games`],
    [leftOut.afterNullMove, "move", "left out", "from a null move on"],
  ];
  return [
    `${headline(output, summary)}, from ${counted(games, "game")}`,
    ...remarks.filter(([count]) => count > 0)
      .map(([count, noun, heading, reason]) => `  ${heading}: ${counted(count, noun)} ${reason}`),
  ];
}
