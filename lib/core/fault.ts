// A fault is something wrong that does not stop a job, such as one bad game in a file of many.
// A job hands each to its caller, and goes on. What does stop a job is thrown as a `ChessError`.

import { ChessError, type ErrorCode } from "./error.ts";

/** What the user can do about a fault. A job knows no flags, so its caller finds the words. */
export type Remedy =
  | "add-cards"
  | "choose-color"
  | "force"
  | "name-encoding"
  | "name-language"
  | "name-output"
  | "name-player"
  | "rename-or-force"
  | "resume"
  | "resume-or-force"
  | "shorten-openings"
  | "sort-book"
  | "start-afresh"
  | "vary-openings"
  | "choose-engine"
  | "wait-longer";

export interface Fault {
  /** The cause, without the place. */
  readonly message: string;
  /** A warning tells of something that was mended or set aside. Any other fault is an error. */
  readonly isWarning?: boolean;
  /** Set on a warning if something of the input is missing or changed in the result. */
  readonly isLossy?: boolean;
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
  /** The game of the file that is at fault. Its index counts from 0. */
  readonly game?: { readonly index: number; readonly title: string };
  readonly remedy?: Remedy;
}

export type OnFault = (fault: Fault) => void;

export const ignoreFault: OnFault = () => {};

/** An error that stops a job, and that the user can mend. */
export class RemediableError extends ChessError {
  readonly remedy: Remedy;

  constructor(code: ErrorCode, message: string, remedy: Remedy) {
    super(code, message);
    this.remedy = remedy;
  }
}

/** Gives `file:line:column: game N (players): cause`. Moves that were typed have no file. */
export function describeFault({ message, file, line, column, game }: Fault): string {
  if (file === undefined) return message;
  const place = [file, line, column].filter((part) => part !== undefined).join(":");
  const title = game?.title ? ` (${game.title})` : "";
  return game ? `${place}: game ${game.index + 1}${title}: ${message}` : `${place}: ${message}`;
}

/** Passes faults on, and remembers whether any was an error. */
export class FaultTracker {
  #hasErrors = false;
  #hasLosses = false;
  readonly #listener: OnFault;

  constructor(listener: OnFault) {
    this.#listener = listener;
  }

  get hasErrors(): boolean {
    return this.#hasErrors;
  }

  /** Whether some warning said that the result may not be true to its input. */
  get hasLosses(): boolean {
    return this.#hasLosses;
  }

  readonly onFault: OnFault = (fault) => {
    this.#hasLosses ||= fault.isLossy ?? false;
    this.#hasErrors ||= !fault.isWarning;
    this.#listener(fault);
  };

  error(message: string): void {
    this.onFault({ message });
  }

  warn(message: string): void {
    this.onFault({ message, isWarning: true });
  }
}
