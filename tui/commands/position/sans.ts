import type { Command } from "@commander-js/extra-typings";
import { allSanMoves } from "../../../lib/rules/san_list.ts";
import { print, printJson } from "../../terminal/output.ts";
import { JSON_OPTION } from "../shared/options.ts";

export function defineSans(parent: Command): void {
  parent.command("sans")
    .description("list every SAN move that can occur")
    .option("--checks", "also give each with + and with #")
    .option(...JSON_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya position sans --checks")
    .action(({ checks, json }) => {
      const moves = allSanMoves({ checks });
      if (json) printJson(moves);
      else print(...moves);
    });
}
