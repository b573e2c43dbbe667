import type { Command } from "@commander-js/extra-typings";
import { launchScreen } from "../../launch/shell.ts";
import { BOOK_OPTION } from "../shared/books.ts";
import { usageError } from "../shared/faults.ts";

const EXAMPLES = `
Examples:
  tabiya repertoire
  tabiya repertoire workshop --book masters`;

export function defineWorkshop(repertoire: Command): void {
  repertoire.command("workshop")
    .description("build and mend repertoires on a screen")
    .option(...BOOK_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async ({ book }) => {
      if (book === "-") throw usageError("--book needs a file here");
      const { openWorkshop } = await import("../../launch/workshop.ts");
      await launchScreen(
        (onFault) => openWorkshop({ book }, onFault),
        "the workshop needs a terminal; to print the work, use tabiya repertoire gaps and check",
      );
    });
}
