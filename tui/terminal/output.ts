// Plain text for standard output and standard error.

import { printable } from "../../lib/core/text.ts";
import { explainFileError } from "../../lib/host/fs/errors.ts";

const encoder = new TextEncoder();

/** Whether a command that has both a screen and text should open the screen. */
export const hasTerminal = (): boolean =>
  Deno.stdin.isTerminal() && Deno.stdout.isTerminal() && Deno.env.get("TERM") !== "dumb";

function writeAll(stream: typeof Deno.stdout, bytes: Uint8Array): void {
  for (let at = 0; at < bytes.length;) at += stream.writeSync(bytes.subarray(at));
}

/** Whether an error is only the reader of our output leaving, as `head` does. */
export function isClosedPipe(error: unknown): boolean {
  return error instanceof Deno.errors.BrokenPipe;
}

/** Writes results as they are. Unlike `console.log`, it throws once the pipe is closed. */
export function write(data: string | Uint8Array): void {
  try {
    writeAll(Deno.stdout, typeof data === "string" ? encoder.encode(data) : data);
  } catch (error) {
    throw isClosedPipe(error) ? error : explainFileError("standard output", error);
  }
}

/** Writes lines of results. Control characters, which a file may bring, are made visible. */
export function print(...lines: readonly string[]): void {
  write(lines.map((line) => `${printable(line)}\n`).join(""));
}

export function printJson(
  value: unknown,
  replacer?: (key: string, value: unknown) => unknown,
): void {
  print(JSON.stringify(value, replacer));
}

/** Writes text to standard error unchanged. A closed pipe there does not stop the work. */
export function writeError(text: string): void {
  try {
    writeAll(Deno.stderr, encoder.encode(text));
  } catch (error) {
    if (!isClosedPipe(error)) throw error;
  }
}

/** Writes a line for the person at the terminal, apart from the results. */
export function eprint(line: string): void {
  writeError(`${printable(line)}\n`);
}
