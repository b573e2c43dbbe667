// The cards that were made of mistakes: listing them, and taking some out of the drill.

import { type Command, InvalidArgumentError } from "@commander-js/extra-typings";
import { ChessError } from "../../../lib/core/error.ts";
import { counted } from "../../../lib/core/format.ts";
import {
  type MistakeSummary,
  type StoredLesson,
  summarizeLesson,
} from "../../../lib/drill/mistakes.ts";
import { DrillProgress, withTables } from "../../../lib/host/sqlite/progress/progress.ts";
import type { ProgressTables } from "../../../lib/host/sqlite/progress/tables.ts";
import { formatNumberedLine } from "../../../lib/rules/notation.ts";
import { positionPly } from "../../../lib/rules/position.ts";
import { eprint, print } from "../../terminal/output.ts";
import { printPage } from "../../terminal/page.ts";
import { DIM, type Line } from "../../terminal/style.ts";
import { tableLines } from "../../widgets/table.ts";
import { printJsonWithFens } from "../repertoire/json.ts";
import { JSON_OPTION } from "../shared/options.ts";

const EXAMPLES = `
Examples:
  tabiya progress mistakes
  tabiya progress mistakes --remove 12 15`;

const COLUMNS = [
  { title: "Card", right: true },
  { title: "Played" },
  { title: "Better" },
  { title: "", shrinks: true },
];

function cardName(text: string, earlier: string[] = []): string[] {
  if (/^(?:[1-9]\d*|all)$/.test(text)) return [...earlier, text];
  throw new InvalidArgumentError("It must be a card's number, or all.");
}

/** All of them or, if one is unknown, none. */
function remove(tables: ProgressTables, names: readonly string[]): StoredLesson[] {
  const kept = tables.lessons();
  const known = new Set(["all", ...kept.map(({ number }) => `${number}`)]);
  const unknown = names.find((name) => !known.has(name));
  if (unknown) {
    const advice = "tabiya progress mistakes lists them; nothing was removed";
    throw new ChessError("invalid-argument", `no mistake has the number ${unknown}: ${advice}`);
  }
  const chosen = kept.filter(({ number }) => names.includes("all") || names.includes(`${number}`));
  for (const { number } of chosen) tables.removeLesson(number);
  return chosen;
}

function cells({ number, position, played, better, comment }: MistakeSummary): Line {
  return [
    { text: `${number}` },
    { text: played ? formatNumberedLine(positionPly(position), [played]) : "" },
    { text: better },
    { text: comment, style: DIM },
  ];
}

export function defineMistakes(progress: Command): void {
  progress.command("mistakes")
    .description("list the cards made of your mistakes, or remove some from the drill")
    .option("--remove <cards...>", "their numbers, or all; your answers stay", cardName)
    .option(...JSON_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async ({ remove: names, json }) => {
      using file = await DrillProgress.open();
      const rows = withTables(file, (tables) => names ? remove(tables, names) : tables.lessons())
        .map(summarizeLesson);
      if (json) return rows.forEach(printJsonWithFens);
      if (rows.length === 0) {
        return eprint("There are no mistakes: add some with annotate --cards.");
      }
      printPage((width) => tableLines(COLUMNS, rows.map(cells), width));
      if (names) print("", `Removed ${counted(rows.length, "card")}.`);
    });
}
