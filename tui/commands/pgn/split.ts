import { type Command, Option } from "@commander-js/extra-typings";
import { parse } from "node:path";
import { accept, readRecords } from "../../../lib/app/games.ts";
import { type Input, resolveInput } from "../../../lib/app/inputs.ts";
import { guarded, isStandardOutput } from "../../../lib/app/outputs.ts";
import { ChessError } from "../../../lib/core/error.ts";
import { counted } from "../../../lib/core/format.ts";
import { FileSet, LONGEST_NAME } from "../../../lib/host/fs/file_set.ts";
import { type PgnRecord, recordToSpan } from "../../../lib/pgn/read/record.ts";
import { standaloneBytes } from "../../../lib/pgn/read/span.ts";
import { print } from "../../terminal/output.ts";
import { clearProgress } from "../../terminal/progress.ts";
import { warn } from "../shared/faults.ts";
import { FILES_ARGUMENT, integerParser } from "../shared/options.ts";
import { Meter } from "./meter.ts";

/** The name of the file for a game, given how many came before it. */
type Naming = (record: PgnRecord, index: number) => string | undefined;

/** Leaves room for the number. */
const LONGEST_STEM = LONGEST_NAME - 12;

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
    .option("--games <count>", "how many games a file", integerParser(1), 1)
    .addOption(new Option("--by <tag>", "a file for each value of this tag").conflicts("games"))
    .addHelpText("after", EXAMPLES)
    .action(async (files, { output, games, by }) => {
      if (isStandardOutput(output)) {
        throw new ChessError("invalid-argument", "split writes files: give -o a folder");
      }
      const inputs = files.map(resolveInput);
      const set = new FileSet(output, ".pgn");
      await guarded(() => set.discard(), async () => {
        try {
          const count = await fill(set, inputs, by ? byTag(by) : byNumber(inputs[0], games));
          if (count === 0) return;
          const written = counted(set.commit(), "file");
          print(`Wrote ${counted(count, "game")} to ${written} in ${output}.`);
        } finally {
          set.discard();
        }
      });
    });
}

function byTag(name: string): Naming {
  const wanted = name.toLowerCase();
  return ({ tags }) => Object.entries(tags).find(([tag]) => tag.toLowerCase() === wanted)?.[1];
}

function byNumber({ path }: Input, gamesPerFile: number): Naming {
  const { name } = parse(path?.replace(/\.(?:zst|gz)$/i, "") ?? "games");
  const stem = [...name].slice(0, LONGEST_STEM).join("");
  return (_, index) => `${stem}-${String(Math.floor(index / gamesPerFile) + 1).padStart(4, "0")}`;
}

/** Returns how many games it put into the files. */
async function fill(set: FileSet, inputs: readonly Input[], nameOf: Naming): Promise<number> {
  const meter = new Meter(inputs);
  let count = 0;
  let anyNamed = false;
  for await (const { input, record } of readRecords(inputs, { onRead: meter.onRead })) {
    // Only a game too large to hold is left out: the rest are not even parsed.
    if (recordToSpan(record).oversized && !accept(input, record, record.check())) continue;
    const name = nameOf(record, count++);
    anyNamed ||= name !== undefined;
    set.append(name ?? "", standaloneBytes(recordToSpan(record)));
    meter.addGames(1);
  }
  clearProgress();
  if (count > 0 && !anyNamed) warn("no game has the tag that --by names");
  return count;
}
