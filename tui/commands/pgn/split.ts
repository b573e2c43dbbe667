import { parse } from "node:path";
import { type Command, Option } from "@commander-js/extra-typings";
import { counted } from "../../../lib/core/text.ts";
import { properTagName } from "../../../lib/game/tags.ts";
import { FileSet } from "../../../lib/host/file_set.ts";
import { type PgnRecord, spanOf } from "../../../lib/pgn/record.ts";
import { standaloneBytes } from "../../../lib/pgn/span.ts";
import { print } from "../../terminal/output.ts";
import { clearProgress } from "../../terminal/progress.ts";
import { guarded } from "../shared/destination.ts";
import { accept, recordsOf } from "../shared/games.ts";
import { fileInput } from "../shared/inputs.ts";
import { FILES_ARGUMENT, integer } from "../shared/options.ts";
import { Meter } from "./meter.ts";

const EXAMPLES = `
Examples:
  tabiya pgn split study.pgn -o chapters
  tabiya pgn split dump.pgn.zst --games 100000 -o parts
  tabiya pgn split games.pgn --by ECO -o openings`;

export function defineSplit(pgn: Command): void {
  pgn.command("split")
    .description("share games out among files, each game as it was written")
    .argument(...FILES_ARGUMENT)
    .requiredOption("-o, --output <folder>", "where the files go; none there is overwritten")
    .option("--games <count>", "how many games a file", integer(1), 1)
    .addOption(new Option("--by <tag>", "a file for each value of this tag").conflicts("games"))
    .addHelpText("after", EXAMPLES)
    .action(async (files, { output, games, by }) => {
      const inputs = files.map(fileInput);
      const meter = new Meter(inputs);
      const stem = parse(inputs[0].path?.replace(/\.(?:zst|gz)$/i, "") ?? "games").name;
      const set = new FileSet(output, ".pgn");
      let count = 0;
      const nameOf = (record: PgnRecord): string =>
        by
          ? record.tags[properTagName(by)] ?? ""
          : `${stem}-${String(Math.floor(count / games) + 1).padStart(4, "0")}`;

      await guarded(() => set.discard(), async () => {
        try {
          for await (const { input, record } of recordsOf(inputs, { onRead: meter.onRead })) {
            // Only a game too large to hold is left out: the rest are not even parsed.
            if (spanOf(record).oversized && !accept(input, record, record.check())) continue;
            set.append(nameOf(record), standaloneBytes(spanOf(record)));
            count++;
            meter.addGames(1);
          }
          clearProgress();
          if (count > 0) {
            print(
              `Wrote ${counted(count, "game")} to ${counted(set.commit(), "file")} in ${output}.`,
            );
          }
        } finally {
          set.discard();
        }
      });
    });
}
