import type { Command } from "@commander-js/extra-typings";
import { readGameAt } from "../../../lib/app/games.ts";
import { movesInput } from "../../../lib/app/inputs.ts";
import {
  addRepertoire,
  describeRepertoires,
  type ListedRepertoire,
  removeRepertoire,
} from "../../../lib/app/repertoires/edit.ts";
import { HOW_TO_BEGIN, measureRepertoire } from "../../../lib/app/repertoires/resolve.ts";
import type { FaultTracker } from "../../../lib/core/fault.ts";
import { counted } from "../../../lib/core/format.ts";
import { sideName } from "../../../lib/core/types.ts";
import { formatRoute, gameToRoute } from "../../../lib/repertoire/occurrences.ts";
import { describeStrayLine } from "../../../lib/repertoire/strays.ts";
import { commandLanguage, translateText } from "../../terminal/language.ts";
import { spread, textWidth } from "../../terminal/layout.ts";
import { eprint, print, printJson } from "../../terminal/output.ts";
import { printLines } from "../../terminal/page.ts";
import { bold, dim } from "../../widgets/reports/repertoire.ts";
import { usageError } from "../shared/faults.ts";
import { colorOption, ENCODING_OPTION, JSON_OPTION } from "../shared/options.ts";
import { OWNER_OPTION } from "./choice.ts";

const collect = (line: string, earlier: string[] | undefined): string[] => [...earlier ?? [], line];

export function defineAdd(repertoire: Command, { onFault }: FaultTracker): void {
  repertoire.command("add")
    .description("remember a file as a repertoire, and follow its edits")
    .argument(
      "<file>",
      "a PGN or Polyglot file, a Lichess study's URL, starter:white or starter:black",
    )
    .addOption(OWNER_OPTION)
    .option("--name <name>", "what to call it (default: the file's name)")
    .option("--leave-out <line>", "ignore the last move of this line; may be repeated", collect)
    .option("--put-back <line>", "count a line that was left out again; may be repeated", collect)
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya repertoire add najdorf.pgn --color black")
    .action(async (file, { json, ...options }) => {
      const readLines = (lines: readonly string[] = []): Promise<string[]> =>
        Array.fromAsync(lines, async (line) => {
          const game = await readGameAt(movesInput(line, undefined, commandLanguage()), 1, onFault);
          if (game.ply === 0) throw usageError('a line needs a move, as in "1. d4"');
          return formatRoute(gameToRoute(game));
        });
      const leaveOut = await readLines(options.leaveOut);
      const putBack = await readLines(options.putBack);
      const { entry, repertoire, strays } = await addRepertoire(
        file,
        { ...options, leaveOut, putBack },
        onFault,
      );
      const size = measureRepertoire(repertoire);
      for (const stray of strays.filter(({ line }) => !putBack.includes(line))) {
        const advice = `to ignore it, add the file again with --leave-out "${stray.line}"`;
        onFault({
          message: translateText(`${describeStrayLine(stray)}; ${advice}`),
          isWarning: true,
        });
      }

      if (json) return printJson({ ...entry, ...size });
      print(
        `Remembered ${entry.name}: ${counted(size.moves, "move")} for ${sideName(entry.color)}.`,
      );
    });
}

export function defineRemove(repertoire: Command): void {
  repertoire.command("remove")
    .description("forget a repertoire; its file and your progress stay")
    .argument("<repertoire>", "its name or its file")
    .addOption(colorOption("only for this colour"))
    .option(...JSON_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya repertoire remove najdorf")
    .action(async (name, { color, json }) => {
      for (const entry of await removeRepertoire(name, color)) {
        const kept = `Your progress stays, and so does ${entry.source}.`;
        if (json) printJson(entry);
        else print(`Removed ${entry.name} from the list. ${kept}`);
      }
    });
}

export function defineList(repertoire: Command, { onFault }: FaultTracker): void {
  repertoire.command("list")
    .description("list the remembered repertoires")
    .addOption(colorOption("only those of this colour"))
    .option(...JSON_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya repertoire list --color black")
    .action(async ({ color, json }) => {
      const rows = await describeRepertoires(color, onFault);
      if (json) rows.forEach((row) => printJson(row));
      else if (rows.length > 0) printRows(rows);
      else eprint(`No repertoire is remembered: ${HOW_TO_BEGIN}`);
    });
}

function printRows(rows: readonly ListedRepertoire[]): void {
  const sizes = rows.map((row) => "error" in row ? "unreadable" : counted(row.moves, "move"));
  const nameWidth = Math.max(...rows.map(({ name }) => textWidth(name)));
  const sizeWidth = Math.max(...sizes.map(({ length }) => length));
  printLines(rows.map(({ name, color, source }, index) => [
    ...spread([bold(name)], [], nameWidth),
    { text: `  ${color}  ${sizes[index].padStart(sizeWidth)}  ` },
    dim(source),
  ]));
}
