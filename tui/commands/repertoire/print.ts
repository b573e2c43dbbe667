import type { Command } from "@commander-js/extra-typings";
import type { FaultTracker } from "../../../lib/core/fault.ts";
import { counted } from "../../../lib/core/format.ts";
import { commandLanguage } from "../../terminal/language.ts";
import { print } from "../../terminal/output.ts";
import { toOutput } from "../shared/arguments.ts";
import { ENCODING_OPTION, FORCE_OPTION } from "../shared/options.ts";
import { OWNER_OPTION, REPERTOIRES_ARGUMENT } from "./choice.ts";

export function definePrint(repertoire: Command, { onFault }: FaultTracker): void {
  repertoire.command("print")
    .description("write a page for paper, with comments and diagrams")
    .argument(...REPERTOIRES_ARGUMENT)
    .addOption(OWNER_OPTION)
    .option("-o, --output <file>", "write the HTML to this file")
    .option(...FORCE_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya repertoire print starter:white -o white.html")
    .action(async (names, { output: path, force, ...flags }) => {
      const { printRepertoires } = await import("../../../lib/app/repertoires/print.ts");
      const output = toOutput(path, force);
      const job = { ...flags, output, letters: commandLanguage(), onFault };
      const chapters = (await printRepertoires(names, job)).flatMap(({ chapters }) => chapters);
      if (output.path === undefined) return;
      print(`Wrote ${counted(chapters.length, "chapter")} to ${path}: print it from a browser.`);
    });
}
