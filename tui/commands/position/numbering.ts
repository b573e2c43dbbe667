import type { Command } from "@commander-js/extra-typings";
import { type NumberingJob, withNumbering } from "../../../lib/app/counting.ts";
import { readGameAt } from "../../../lib/app/games.ts";
import type { Input } from "../../../lib/app/inputs.ts";
import type { FaultTracker } from "../../../lib/core/fault.ts";
import { counted, withCommas } from "../../../lib/core/format.ts";
import type { NumberedPosition } from "../../../lib/encoding/numbering.ts";
import { moveToUci } from "../../../lib/rules/notation.ts";
import type { Position } from "../../../lib/rules/position.ts";
import { print, printJson } from "../../terminal/output.ts";
import { clearProgress, showProgress } from "../../terminal/progress.ts";
import { type InputFlags, toInput } from "../shared/arguments.ts";
import {
  ENCODING_OPTION,
  FEN_OPTION,
  integerParser,
  JSON_OPTION,
  mendFen,
  POSITION_ARGUMENT,
  THREADS_OPTION,
} from "../shared/options.ts";

type NumberingFlags = Omit<NumberingJob, "onProgress">;

function toJob(flags: NumberingFlags): NumberingJob {
  const onProgress = (done: number, total: number): void =>
    showProgress(done / total, () => `${withCommas(done)} of ${withCommas(total)} checkpoints`);
  return { ...flags, onProgress };
}

function numberingCommand(
  parent: Command,
  name: string,
): Command<[], NumberingFlags & { json?: true }> {
  return parent.command(name)
    .option("--depth <plies>", "number the lines of up to this length", integerParser(0))
    .option("--root <fen>", "the position with index 0 (default: the start of a game)", mendFen)
    .option(
      "--checkpoints <file>",
      "resume from this file, and save to it; .zst and .gz compress it",
    )
    .option(...THREADS_OPTION)
    .option(...JSON_OPTION);
}

/** Moves are played from the root, unless `--fen` names another start. */
function targetInput(args: readonly string[], flags: InputFlags, root: Position): Input {
  const input = toInput(args, flags);
  const standsAlone = flags.fen !== undefined || input.name !== undefined || args[0]?.includes("/");
  return standsAlone ? input : toInput(args, { fen: root.toFen({ shredder: root.chess960 }) });
}

export function defineIndex(parent: Command, faults: FaultTracker): void {
  numberingCommand(parent, "index")
    .description("give a position's number in the depth-first order of all lines")
    .argument(...POSITION_ARGUMENT)
    .option(...FEN_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya position index e4 e5 Nf3 --depth 5")
    .action((args, flags) =>
      withNumbering(toJob(flags), async (numbering, options) => {
        const input = targetInput(args, flags, numbering.root);
        const { position } = (await readGameAt(input, 1, faults.onFault)).goTo(-1);
        const index = await numbering.indexOf(position, options);
        clearProgress();
        if (index === undefined) {
          const length = counted(numbering.depth, "ply", "plies");
          faults.error(`no line of up to ${length} reaches ${position.toFen()}`);
        } else if (flags.json) printJson({ index, fen: position.toFen() });
        else print(String(index));
      })
    );
}

function printEntry({ index, position, moves }: NumberedPosition, json = false): void {
  clearProgress();
  if (json) printJson({ index, fen: position.toFen(), moves: moves.map(moveToUci) });
  else print(position.toFen());
}

export function defineAt(parent: Command, faults: FaultTracker): void {
  numberingCommand(parent, "at")
    .description("give the position that has a number")
    .argument("<index>", "the number, from 0", integerParser(0))
    .option("--count <n>", "give up to n positions, from that one on", integerParser(1), 1)
    .addHelpText("after", "\nExample:\n  tabiya position at 1000000 --depth 5 --json")
    .action((first, flags) =>
      withNumbering(toJob(flags), async (numbering, options) => {
        let printed = 0;
        for await (const entry of numbering.entries(first, options)) {
          printEntry(entry, flags.json);
          if (++printed === flags.count) break;
        }
        if (printed > 0) return;
        const last = await numbering.size(options) - 1;
        faults.error(`there is no index ${withCommas(first)}: the last is ${withCommas(last)}`);
      })
    );
}

export function defineCount(parent: Command): void {
  numberingCommand(parent, "count")
    .description("count the numbered positions, and complete the checkpoints")
    .addHelpText("after", "\nExample:\n  tabiya position count --depth 7 --checkpoints 7.json.gz")
    .action((flags) =>
      withNumbering(toJob(flags), async (numbering, options) => {
        const size = await numbering.size(options);
        clearProgress();
        if (flags.json) printJson({ depth: numbering.depth, size });
        else print(String(size));
      })
    );
}
