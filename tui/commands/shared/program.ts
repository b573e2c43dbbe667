// The frame around every command: help, usage errors and exit codes.

import { Command, CommanderError } from "@commander-js/extra-typings";
import { ChessError } from "../../../lib/core/error.ts";
import { VERSION } from "../../../lib/core/version.ts";
import { isClosedPipe, write, writeError } from "../../terminal/output.ts";
import { fail, hasFailed } from "./faults.ts";

/** What a command's file exports. */
export interface CommandModule {
  define(program: Command): void;
}

const SUCCESS = 0;
const FAILURE = 1;
const WRONG_USAGE = 2;

const EXAMPLES = `
With no command, it opens the home screen.

Examples:
  tabiya annotate sample:opera
  tabiya study e4 c5
  tabiya drill starter:white`;

export function createProgram(commands: readonly CommandModule[]): Command {
  const program = new Command("tabiya")
    .description("Study chess in the terminal.")
    .version(VERSION)
    .exitOverride()
    .configureOutput({ writeOut: write, writeErr: writeError })
    .showHelpAfterError("(add --help to see the usage)")
    .addHelpText("after", EXAMPLES);
  for (const command of commands) command.define(program);
  return program;
}

/** Deno's refusal names the flag that is missing. From a thread or an import it has lost its class. */
function isMissingPermission(error: unknown): error is Error {
  return error instanceof Error && /run again with the --allow-\w+ flag/.test(error.message);
}

/** Does the work of a command line, and reports what stopped it. */
export async function runToExitCode(work: () => Promise<unknown>): Promise<number> {
  try {
    await work();
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? SUCCESS : WRONG_USAGE;
    if (error instanceof ChessError) {
      fail(error.message);
      if (error.code === "invalid-argument") return WRONG_USAGE;
    } else if (isMissingPermission(error)) fail(error.message);
    else if (!isClosedPipe(error)) throw error;
  }
  return hasFailed() ? FAILURE : SUCCESS;
}
