// The real command, for the manual's examples. The words are parsed as they are written; then the
// work is cut to a moment's, and our own players stand in for other programs.

import { loadCommands } from "../../tui/cli.ts";
import { createProgram, runToExitCode } from "../../tui/commands/shared/program.ts";

/** For every command that has the option. */
const BUDGET = {
  nodes: 50,
  movetime: undefined,
  tc: undefined,
  threads: 1,
  games: 6,
  maxPlies: 6,
  engine: undefined,
  engineOption: undefined,
};

/** There are more lines of this many plies than the highest index. */
const MOST = { plies: 4, index: 1000 };

/** For every command that has the argument. */
const SMALLER = {
  depth: (plies) => Math.min(plies, MOST.plies),
  index: (index) => Math.min(index, MOST.index),
  players: (players) =>
    players.map((player) => player.replace(/^uci:.*|^engine$/, "engine:depth=1")),
};

function shrink(command) {
  const options = command.options.map((option) => option.attributeName());
  for (const name of options) if (name in BUDGET) command.setOptionValue(name, BUDGET[name]);
  const { depth } = command.opts();
  if (depth && options.includes("checkpoints")) {
    command.setOptionValue("depth", SMALLER.depth(depth));
  }
  command.processedArgs = command.processedArgs.map((value, at) =>
    SMALLER[command.registeredArguments[at].name()]?.(value) ?? value
  );
}

const commands = await loadCommands(Deno.args[0]);
Deno.exit(
  await runToExitCode((faults) =>
    createProgram(commands, faults).hook("preAction", (_, command) => shrink(command))
      .parseAsync(Deno.args, { from: "user" })
  ),
);
