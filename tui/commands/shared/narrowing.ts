// The flags that narrow a player's games, and the commands in which they narrow `mine` or files.

import { type Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { isMine, MINE } from "../../../lib/app/mine.ts";
import { parseDateBound } from "../../../lib/collection/dates.ts";
import { type Speed, SPEEDS } from "../../../lib/game/speed.ts";
import { usageError } from "./faults.ts";
import { colorOption, integerParser } from "./options.ts";

function checkDate(date: string): string {
  parseDateBound(date, "first");
  return date;
}

function addSpeeds(text: string, earlier: readonly Speed[] = []): readonly Speed[] {
  const speeds = text.toLowerCase().split(",").map((word) => {
    const speed = SPEEDS.find((name) => name === word.trim().replace(/^daily$/, "correspondence"));
    if (speed) return speed;
    throw new InvalidArgumentError(`It must be ${SPEEDS.join(", ")}, or several with commas.`);
  });
  return [...earlier, ...speeds];
}

export const SINCE_OPTION = [
  "--since <date>",
  "from this year, month or day: 2020, 2020-03, 2020-03-15",
  checkDate,
] as const;
export const UNTIL_OPTION = [
  "--until <date>",
  "up to and including this year, month or day",
  checkDate,
] as const;
export const SPEED_OPTION = [
  "--speed <speeds>",
  "bullet, blitz, rapid, classical or correspondence, or several with commas",
  addSpeeds,
] as const;
export const LAST_OPTION = [
  "--last <count>",
  "only this many of the latest games that fit",
  integerParser(1),
] as const;

/** These narrow files too, by calling `narrowInputs`. */
const FILE_COMMANDS = new Set([
  "annotate",
  "review",
  "repertoire compare",
  "repertoire init",
  "db import",
]);

/** Any other command that reads games takes all of `mine`. `pgn filter` narrows any input itself. */
const NARROWING_COMMANDS = new Set([
  ...FILE_COMMANDS,
  ...["study", "watch", "show", "eval", "opening", "standings", "book make"],
  ...["pgn check", "pgn convert", "pgn split", "pgn merge"],
]);

function makeOptions(): Option[] {
  const others = [SINCE_OPTION, UNTIL_OPTION, SPEED_OPTION, LAST_OPTION]
    .map(([flags, about, parse]) => new Option(flags, about).argParser<unknown>(parse as never));
  return [...others, colorOption("the side that you had")] as Option[];
}

/** A flag of that name that the command has of its own narrows `mine` too, and goes with any input. */
function addToCommand(command: Command, name: string): void {
  if (!NARROWING_COMMANDS.has(name)) return;
  const takesFiles = FILE_COMMANDS.has(name);
  const all = makeOptions();
  const added = all.filter(({ long }) => !command.options.some((own) => own.long === long));
  const heading = takesFiles ? "Which games:" : `With the input ${MINE}:`;
  for (const option of added) command.addOption(option.helpGroup(heading));
  command.hook("preAction", () => {
    const flags: Record<string, unknown> = command.opts();
    const narrowing = Object.fromEntries(
      all.map((option) => [option.name(), flags[option.name()]]),
    );
    command.setOptionValue("narrowing", narrowing);
    const given = added.find((option) => flags[option.name()] !== undefined);
    const other = command.args.find((name) => !isMine(name));
    if (!given || (other === undefined && command.args.length > 0)) return;
    if (!takesFiles) {
      const advice = other ? `, and not ${other}; tabiya pgn filter narrows a file` : "";
      throw usageError(`${given.long} narrows the input ${MINE}${advice}`);
    }
    if (command.args.some(isMine)) {
      throw usageError(`${given.long} narrows either ${MINE} or files, and not both at once`);
    }
    command.setOptionValue("fileNarrowing", narrowing);
  });
}

/** A command's flags serve as its `ReadingOptions`, so this puts their `narrowing` among them. */
export function define(program: Command): void {
  for (const parent of program.commands as Command[]) {
    addToCommand(parent, parent.name());
    for (const command of parent.commands as Command[]) {
      addToCommand(command, `${parent.name()} ${command.name()}`);
    }
  }
  program.hook("preAction", (_, command) => {
    const { output } = command.opts() as { output?: string };
    if (output !== MINE || !command.args.some(isMine)) return;
    throw usageError(`${MINE} is only read, and a file of that name would hide it: name another`);
  });
}
