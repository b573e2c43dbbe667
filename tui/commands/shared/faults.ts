// Telling the user what went wrong, where, and which flag mends it.

import { ChessError } from "../../../lib/core/error.ts";
import { describeFault, type Fault, type Remedy } from "../../../lib/core/fault.ts";
import { eprint } from "../../terminal/output.ts";
import { clearProgress } from "../../terminal/progress.ts";

const ADVICE: Readonly<Record<Remedy, string>> = {
  "add-cards": "add some with annotate --cards",
  "choose-color": "give --color white or --color black",
  "force": "--force replaces it",
  "name-encoding": "--encoding names another",
  "name-language": "say which with --language",
  "name-output": "use -o",
  "name-player": "give --player NAME, or run tabiya account add",
  "rename-or-force": "write to another file, or add --force",
  "resume": "add --resume to go on",
  "resume-or-force": "add --resume to go on with it, or --force to start afresh",
  "shorten-openings": "--book-plies shortens it",
  "sort-book": "book merge writes it sorted",
  "start-afresh": "without --resume, it is replaced",
  "vary-openings": "--random-plies varies them",
  "choose-engine": "--engine builtin --remember-engine goes back to our own",
  "wait-longer": "--engine-timeout waits longer",
};

export function printFault(fault: Fault): void {
  const advice = fault.remedy ? `; ${ADVICE[fault.remedy]}` : "";
  clearProgress();
  eprint(`${fault.isWarning ? "warning" : "error"}: ${describeFault(fault)}${advice}`);
}

/** Makes the error for flags or arguments that make no sense together. Its exit code is 2. */
export function usageError(message: string): ChessError {
  return new ChessError("invalid-argument", message);
}
