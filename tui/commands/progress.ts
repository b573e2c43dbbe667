// `tabiya progress` and its subcommands.

import { type Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { resolveInput } from "../../lib/app/inputs.ts";
import {
  exportMistakeCards,
  exportProgress,
  importProgress,
  listMistakeCards,
  removeMistakeCards,
  reportProgress,
} from "../../lib/app/progress.ts";
import type { FaultTracker } from "../../lib/core/fault.ts";
import { counted } from "../../lib/core/format.ts";
import type { MistakeSummary } from "../../lib/drill/mistakes.ts";
import { formatNumberedLine } from "../../lib/rules/notation.ts";
import { positionPly } from "../../lib/rules/position.ts";
import { launchScreen } from "../launch/shell.ts";
import { eprint, print, printJson } from "../terminal/output.ts";
import { printPage } from "../terminal/page.ts";
import { DIM, type Line } from "../terminal/style.ts";
import { progressReportLines } from "../widgets/reports/progress.ts";
import { tableLines } from "../widgets/table.ts";
import { toOutput } from "./shared/arguments.ts";
import { printJsonWithFens } from "./shared/json.ts";
import { ENCODING_OPTION, FORCE_OPTION, JSON_OPTION, OUTPUT_OPTION } from "./shared/options.ts";

const MISTAKES_EXAMPLES = `
Examples:
  tabiya progress mistakes
  tabiya progress mistakes -o homework.html
  tabiya progress mistakes -o study.pgn
  tabiya progress mistakes --remove 12 15`;

const MISTAKE_COLUMNS = [
  { title: "Card", right: true },
  { title: "Played" },
  { title: "Better" },
  { title: "", shrinks: true },
];

export function define(program: Command, { onFault }: FaultTracker): void {
  const progress = program.command("progress")
    .description("see how your drills are going, and back them up")
    .addHelpText("after", "\nExample:\n  tabiya progress");

  progress.command("show", { isDefault: true })
    .description("print what is due, your recall and your weakest lines")
    .option(...JSON_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya progress show --json")
    .action(async ({ json }) => {
      const report = await reportProgress(onFault);
      if (json) printJson(report);
      else printPage((width) => progressReportLines(report, width));
    });

  progress.command("screen")
    .description("open a calendar of your drills, with your weakest moves")
    .addHelpText("after", "\nExample:\n  tabiya progress screen")
    .action(() =>
      launchScreen(
        async (onFault) => (await import("../launch/progress.ts")).openProgress(onFault),
        "progress screen needs a terminal; use tabiya progress show",
      )
    );

  progress.command("export")
    .description("write every card, answer and pause as JSON")
    .option(...OUTPUT_OPTION)
    .option("--force", "replace an existing backup even if it holds answers that this one lacks")
    .addHelpText("after", "\nExample:\n  tabiya progress export -o backup.json")
    .action(({ output, force }) => exportProgress(toOutput(output, force)));

  progress.command("import")
    .description("merge an export into your progress; nothing is removed")
    .argument("<file>", "what progress export wrote, or - for standard input")
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya progress import backup.json")
    .action(async (file, { json, ...reading }) => {
      const added = await importProgress(resolveInput(file, reading), onFault);
      if (json) printJson(added);
      else {
        print(`Added ${counted(added.cards, "card")} and ${counted(added.answers, "answer")}.`);
        if (added.pauses) print(`Added ${counted(added.pauses, "change")} to what is paused.`);
      }
    });

  progress.command("mistakes")
    .description("list your mistake cards, print them, or remove some")
    .option("--remove <cards...>", "their numbers, or all; your answers stay", addCardNumber)
    .addOption(
      new Option(
        "-o, --output <file>",
        "write a worksheet if it ends in .html, or else PGN for a Lichess study",
      )
        .conflicts(["remove", "json"]),
    )
    .option(...FORCE_OPTION)
    .option(...JSON_OPTION)
    .addHelpText("after", MISTAKES_EXAMPLES)
    .action(async ({ remove, json, output, force }) => {
      if (output !== undefined) {
        const count = await exportMistakeCards(toOutput(output, force), onFault);
        return output === "-" ? undefined : eprint(`Wrote ${counted(count, "card")} to ${output}.`);
      }
      const cards = await (remove ? removeMistakeCards(remove) : listMistakeCards());
      if (json) return cards.forEach(printJsonWithFens);
      if (cards.length === 0) {
        return eprint("There are no mistakes: add some with annotate --cards.");
      }
      printPage((width) => tableLines(MISTAKE_COLUMNS, cards.map(mistakeCells), width));
      if (remove) print("", `Removed ${counted(cards.length, "card")}.`);
    });
}

function addCardNumber(text: string, earlier: (number | "all")[] = []): (number | "all")[] {
  if (text === "all") return [...earlier, text];
  if (/^[1-9]\d*$/.test(text)) return [...earlier, Number(text)];
  throw new InvalidArgumentError("It must be a card's number, or all.");
}

function mistakeCells({ number, position, played, better, comment }: MistakeSummary): Line {
  return [
    { text: `${number}` },
    { text: played ? formatNumberedLine(positionPly(position), [played]) : "" },
    { text: better },
    { text: comment, style: DIM },
  ];
}
