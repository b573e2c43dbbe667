import type { Command } from "@commander-js/extra-typings";
import { addRepertoire, removeRepertoire } from "../../../lib/app/repertoires/edit.ts";
import {
  measureRepertoire,
  readRegistered,
  type RepertoireSize,
} from "../../../lib/app/repertoires/resolve.ts";
import { counted } from "../../../lib/core/format.ts";
import { sideName } from "../../../lib/core/types.ts";
import { listRepertoires, type RegistryEntry } from "../../../lib/host/sqlite/registry.ts";
import { spread, textWidth } from "../../terminal/layout.ts";
import { eprint, print, printJson } from "../../terminal/output.ts";
import { printLines } from "../../terminal/page.ts";
import { bold, dim } from "../../widgets/reports/repertoire.ts";
import { warn } from "../shared/faults.ts";
import { JSON_OPTION } from "../shared/options.ts";
import { reportFault } from "../shared/repertoires.ts";
import { colorOption, HOW_TO_BEGIN } from "./choice.ts";

export function defineAdd(repertoire: Command): void {
  repertoire.command("add")
    .description("remember a file and its colour; later edits to the file are picked up")
    .argument("<file>", "a PGN or Polyglot file, starter:white or starter:black")
    .addOption(colorOption())
    .option("--name <name>", "what to call it (default: the file's name)")
    .option(...JSON_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya repertoire add najdorf.pgn --color black")
    .action(async (file, { json, ...options }) => {
      const { entry, repertoire } = await addRepertoire(file, options, reportFault);
      const size = measureRepertoire(repertoire);
      const twin = (await listRepertoires())
        .find(({ source, color }) => source === entry.source && color !== entry.color);
      if (twin) warn(`it is also remembered for ${sideName(twin.color)}, as ${twin.name}`);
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

export function defineList(repertoire: Command): void {
  repertoire.command("list")
    .description("list the remembered repertoires")
    .addOption(colorOption("only those of this colour"))
    .option(...JSON_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya repertoire list --color black")
    .action(async ({ color, json }) => {
      const entries = (await listRepertoires())
        .filter((entry) => entry.color === (color ?? entry.color));
      const rows: Row[] = [];
      for (const entry of entries) rows.push(await rowOf(entry));
      if (json) rows.forEach((row) => printJson(row));
      else if (rows.length > 0) printRows(rows);
      else eprint(`No repertoire is remembered: ${HOW_TO_BEGIN}`);
    });
}

type Row = RegistryEntry & (RepertoireSize | { readonly error: string });

/** A list tells of a file that cannot be read, and leaves the faults within one to `check`. */
async function rowOf(entry: RegistryEntry): Promise<Row> {
  let error = "";
  const read = await readRegistered(entry, {}, (fault) => error = fault.error.message);
  if (read) return { ...entry, ...measureRepertoire(read.repertoire) };
  warn(error);
  return { ...entry, error };
}

function printRows(rows: readonly Row[]): void {
  const sizes = rows.map((row) => "error" in row ? "unreadable" : counted(row.moves, "move"));
  const nameWidth = Math.max(...rows.map(({ name }) => textWidth(name)));
  const sizeWidth = Math.max(...sizes.map(({ length }) => length));
  printLines(rows.map(({ name, color, source }, index) => [
    ...spread([bold(name)], [], nameWidth),
    { text: `  ${color}  ${sizes[index].padStart(sizeWidth)}  ` },
    dim(source),
  ]));
}
