// The frame around every command: help, usage errors and exit codes.

import { Command, CommanderError } from "@commander-js/extra-typings";
import manifest from "../../../deno.json" with { type: "json" };
import { ChessError } from "../../../lib/core/error.ts";
import { isClosedPipe, write, writeError } from "../../terminal/output.ts";
import { fail, hasFailed } from "./faults.ts";

/** What a command's file exports. */
export interface Definition {
  define(program: Command): void;
}

const SUCCESS = 0;
const FAILURE = 1;
const WRONG_USAGE = 2;

export async function execute(
  commands: readonly Definition[],
  args: readonly string[],
): Promise<number> {
  const program = new Command("tabiya")
    .description("Study chess in the terminal.")
    .version(manifest.version)
    .exitOverride()
    .configureOutput({ writeOut: write, writeErr: writeError })
    .showHelpAfterError("(add --help to see the usage)")
    .addHelpText(
      "after",
      "\nWith no command, it opens the home screen.\nTry: tabiya annotate sample:opera",
    );
  for (const command of commands) command.define(program);

  try {
    await program.parseAsync(args.length > 0 ? args : ["--help"], { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? SUCCESS : WRONG_USAGE;
    if (error instanceof ChessError) {
      fail(error.message);
      if (error.code === "invalid-argument") return WRONG_USAGE;
    } else if (error instanceof Deno.errors.NotCapable) fail(error.message);
    else if (!isClosedPipe(error)) throw error;
  }
  return hasFailed() ? FAILURE : SUCCESS;
}
