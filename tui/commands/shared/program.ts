// The frame around every command: help, usage errors and exit codes.

import { Command, CommanderError } from "@commander-js/extra-typings";
import { ChessError } from "../../../lib/core/error.ts";
import { FaultTracker } from "../../../lib/core/fault.ts";
import { VERSION } from "../../../lib/core/version.ts";
import { isClosedPipe, write, writeError } from "../../terminal/output.ts";
import { clearProgress } from "../../terminal/progress.ts";
import { printFault } from "./faults.ts";
import { HELP_LAYOUT } from "./help.ts";

/** What a command's file exports. */
export interface CommandModule {
  /** An error that goes to `faults` lets the command go on, and makes its exit code 1. */
  define(program: Command, faults: FaultTracker): void;
}

const SUCCESS = 0;
const FAILURE = 1;
const WRONG_USAGE = 2;

const EXAMPLES = `
With no command, it opens the home screen. There, Ctrl-T fetches your new games
and turns them into practice. Each command has its own --help.

Examples:
  tabiya annotate sample:opera
  tabiya study e4 c5
  tabiya drill starter:white
  tabiya play --rating 1400`;

export function createProgram(
  commands: readonly CommandModule[],
  faults = new FaultTracker(printFault),
): Command {
  const program = new Command("tabiya")
    .description("Study chess in the terminal.")
    .usage("[command] [options]")
    .version(VERSION)
    .exitOverride()
    .configureHelp(HELP_LAYOUT)
    .configureOutput({ writeOut: write, writeErr: writeError })
    .showHelpAfterError("(add --help to see the usage)")
    .addHelpText("after", EXAMPLES);
  for (const command of commands) command.define(program, faults);
  // Declared last, `help` joins the last group of commands.
  program.helpCommand(true);
  return program;
}

/** Deno's refusal names the flag that is missing. From a thread or an import it has lost its class. */
function isMissingPermission(error: unknown): error is Error {
  return error instanceof Error && /run again with the --allow-\w+ flag/.test(error.message);
}

/** Does the work of a command line, and reports what stopped it. */
export async function runToExitCode(
  work: (faults: FaultTracker) => Promise<unknown>,
): Promise<number> {
  const faults = new FaultTracker(printFault);
  try {
    await work(faults);
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? SUCCESS : WRONG_USAGE;
    if (error instanceof ChessError) {
      faults.onFault(error);
      if (error.code === "invalid-argument") return WRONG_USAGE;
    } else if (isMissingPermission(error)) faults.error(error.message);
    else if (!isClosedPipe(error)) throw error;
  } finally {
    clearProgress();
  }
  return faults.hasErrors ? FAILURE : SUCCESS;
}
