import type { Command } from "@commander-js/extra-typings";
import { isStarter } from "../../../data/starters.ts";
import { resolveInputs } from "../../../lib/app/inputs.ts";
import type { NewRepertoire } from "../../../lib/app/repertoires/init.ts";
import type { FaultTracker } from "../../../lib/core/fault.ts";
import { counted } from "../../../lib/core/format.ts";
import { sideName } from "../../../lib/core/types.ts";
import { eprint, print, printJson } from "../../terminal/output.ts";
import { clearProgress, showProgress } from "../../terminal/progress.ts";
import { narrowInputs, toOutput } from "../shared/arguments.ts";
import { usageError } from "../shared/faults.ts";
import { colorOption, ENCODING_OPTION, JSON_OPTION, OUTPUT_OPTION } from "../shared/options.ts";

const EXAMPLES = `
Examples:
  tabiya repertoire init mine --color white -o white.pgn --add
  tabiya repertoire init games.pgn --player anna --color black -o black.pgn
  tabiya repertoire init --starter --color white -o white.pgn`;

export function defineInit(repertoire: Command, { onFault }: FaultTracker): void {
  repertoire.command("init")
    .description("make a repertoire of the moves that you usually play")
    .argument("[files...]", "your games: PGN files, folders, - for standard input, or mine")
    .addOption(colorOption("the side that you play").makeOptionMandatory())
    .option("--player <name>", "your name in those games (default: who is in most of them)")
    .option("--starter", "copy the colour's starter, in place of reading games")
    .option("--empty", "begin with no moves, in place of reading games")
    .option(...OUTPUT_OPTION)
    .option("--add", "remember the new file, as repertoire add does")
    .option("--force", "replace an existing file, even if it is one of your repertoires")
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (files, { color, player, starter, empty, add, force, json, ...flags }) => {
      if ([files.length > 0, starter, empty].filter(Boolean).length !== 1) {
        throw usageError("give one of these: your games (files, or mine), --starter or --empty");
      }
      if (files.some(isStarter)) throw usageError("--starter copies a starter");
      const output = toOutput(flags.output, force);
      if (output.path === undefined && (add || json)) {
        throw usageError(`${add ? "--add" : "--json"} needs a file: use -o`);
      }
      const jobs = await import("../../../lib/app/repertoires/init.ts");
      const job = { color, output, remember: add, onFault };
      const made = starter
        ? await jobs.initFromStarter(job)
        : empty
        ? await jobs.initEmpty(job)
        : await jobs.initFromGames(narrowInputs(resolveInputs(files, flags), flags, player), {
          ...job,
          player,
          onProgress: (games) => showProgress(undefined, () => counted(games, "game")),
        });
      clearProgress();
      const { entry, ...facts } = made;
      if (json) return printJson({ file: output.path, color, name: entry?.name, ...facts });
      const summary = `${describeSize(made)} for ${sideName(color)}${describeOrigin(made)}`;
      if (output.path === undefined) return eprint(`Wrote ${summary}.`);
      print(`Wrote ${output.path}: ${summary}.`);
      print(
        entry
          ? `Remembered it as ${entry.name}.`
          : `To drill it daily: tabiya repertoire add ${output.path}`,
      );
    });
}

function describeSize({ moves, chapters }: NewRepertoire): string {
  return `${counted(chapters.length, "chapter")} with ${counted(moves, "move")}`;
}

function describeOrigin(
  { player, games }: NewRepertoire & { player?: string; games?: number },
): string {
  return games ? `, from ${counted(games, "game")} of ${player}` : "";
}
