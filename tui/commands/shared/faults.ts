// Telling the user what went wrong, and where. An error makes the exit code 1; a warning does not.

import type { ChessError } from "../../../lib/core/error.ts";
import { gameTitle, type Tags } from "../../../lib/game/tags.ts";
import { eprint } from "../../terminal/output.ts";
import { clearProgress } from "../../terminal/progress.ts";

let failed = false;

/** While a screen is up, standard error would write over it. */
let diverted: ((message: string) => void) | undefined;

export function divertFaults(listener: typeof diverted): void {
  diverted = listener;
}

export function hasFailed(): boolean {
  return failed;
}

/** Reports an error, and lets the command go on with what is left. */
export function fail(message: string): void {
  if (diverted) return diverted(message);
  failed = true;
  clearProgress();
  eprint(`error: ${message}`);
}

export function warn(message: string): void {
  if (diverted) return diverted(message);
  clearProgress();
  eprint(`warning: ${message}`);
}

/** A fault's message with its file, line, column and game. Moves given as arguments have no file. */
export function located(
  file: string | undefined,
  game: { readonly index: number; readonly tags: Tags },
  fault: Pick<ChessError, "message" | "line" | "column">,
): string {
  if (file === undefined) return fault.message;
  const title = gameTitle(game.tags);
  const place = [file, fault.line, fault.column].filter((part) => part !== undefined).join(":");
  return `${place}: game ${game.index + 1}${title && ` (${title})`}: ${fault.message}`;
}
