// The command line: a line for each command, argument, flag and fixed choice.

import { loadCommands } from "../../tui/cli.ts";
import { createProgram } from "../../tui/commands/shared/program.ts";

function argumentText(argument) {
  const name = argument.name() + (argument.variadic ? "..." : "");
  return argument.required ? `<${name}>` : `[${name}]`;
}

function flagLines({ flags, long, mandatory, argChoices = [] }) {
  const text = mandatory ? `${flags} (required)` : flags;
  return [text, ...argChoices.map((choice) => `${long} ${choice}`)];
}

export async function commandLines() {
  const tree = [{ command: createProgram(await loadCommands()), name: "tabiya" }];
  for (const { command, name } of tree) {
    tree.push(...command.commands.map((below) => ({
      command: below,
      name: `${name} ${below.name()}`,
    })));
  }
  return tree.flatMap(({ command, name }) => [
    [name, ...command.registeredArguments.map(argumentText)].join(" "),
    ...command.options.flatMap(flagLines).map((flag) => `${name} ${flag}`),
  ]);
}
