import type { Command } from "@commander-js/extra-typings";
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
import { spread, textWidth } from "../../terminal/layout.ts";
import { eprint, print, printJson } from "../../terminal/output.ts";
import { printLines } from "../../terminal/page.ts";
import { bold, dim } from "../../widgets/reports/repertoire.ts";
import { colorOption, ENCODING_OPTION, JSON_OPTION } from "../shared/options.ts";
import { OWNER_OPTION } from "./choice.ts";

export function defineAdd(repertoire: Command, { onFault }: FaultTracker): void {
  repertoire.command("add")
    .description("remember a file and its colour; later edits to the file are picked up")
    .argument(
      "<file>",
      "a PGN or Polyglot file, a Lichess study's URL, starter:white or starter:black",
    )
    .addOption(OWNER_OPTION)
    .option("--name <name>", "what to call it (default: the file's name)")
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya repertoire add najdorf.pgn --color black")
    .action(async (file, { json, ...options }) => {
      const { entry, repertoire } = await addRepertoire(file, options, onFault);
      const size = measureRepertoire(repertoire);

      if (json) return printJson({ ...entry, ...size });
      print(
        `Remembered ${entry.name}: ${counted(size.moves, "move")} for ${sideName(entry.color)}.`,
      );
    });
}

export function defineRemove(repertoire: Command): void {
  repertoire.command("remove")
    .description("stop remembering a repertoire; its file and your progress stay")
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
