// Where `-o` sends a command's text: a file that appears whole, or standard output.

import { hasFailed } from "../../tui/commands/shared/faults.ts";
import { write } from "../../tui/terminal/output.ts";
import { ChessError } from "../core/error.ts";
import { type FileRef, isSameFile, readFileVersion } from "../host/fs/paths.ts";
import { discardUnfinished, type FileContent, writeFile } from "../host/fs/write.ts";
import type { Input } from "./inputs.ts";

const SIGNAL_EXIT_CODES = { SIGINT: 130, SIGTERM: 143 } as const;
export const STANDARD_OUTPUT = 1;
const OTHER_ARCHIVE = /\.(?:zip|bz2|xz|7z)$/i;

export function isStandardOutput(path: string | undefined): path is "-" | undefined {
  return path === undefined || path === "-";
}

/** Whether a file's name says that it is compressed, and so cannot grow a game at a time. */
export function isArchive(path: string): boolean {
  return /\.(?:gz|zst)$/i.test(path) || OTHER_ARCHIVE.test(path);
}

function isAmong(inputs: readonly Input[], file: FileRef): boolean {
  return inputs.some(({ path, descriptor }) => isSameFile(path ?? descriptor ?? "", file));
}

/** Whether writing to `path` would replace one of the inputs. */
export function replacesInput(path: string | undefined, inputs: readonly Input[]): boolean {
  return !isStandardOutput(path) && isAmong(inputs, path);
}

/** Runs `work`, and calls `cleanUp` if a signal ends the program meanwhile. */
export async function guarded(cleanUp: () => void, work: () => Promise<void>): Promise<void> {
  const handlers = Object.entries(SIGNAL_EXIT_CODES).map(([signal, code]) =>
    [signal as Deno.Signal, (): void => {
      cleanUp();
      Deno.exit(code);
    }] as const
  );
  for (const [signal, handler] of handlers) Deno.addSignalListener(signal, handler);
  try {
    await work();
  } finally {
    for (const [signal, handler] of handlers) Deno.removeSignalListener(signal, handler);
  }
}

/** For a command that writes only some of what it reads. */
export function refuseToReplace(path: string | undefined, inputs: readonly Input[]): void {
  if (!replacesInput(path, inputs)) return;
  throw new ChessError(
    "invalid-argument",
    `${path} is an input, and would lose what is left out: write to another file`,
  );
}

/**
 * After an error a file is still written with what was good, unless that is nothing, or it would
 * replace an input and so lose what was rejected. A command that copies what it rejects says
 * through `isIncomplete` whether anything is missing. Nor is an input replaced that has changed.
 */
export async function writeTo(
  path: string | undefined,
  inputs: readonly Input[],
  content: FileContent,
  isIncomplete: () => boolean = hasFailed,
): Promise<void> {
  if (isStandardOutput(path)) {
    // After `>>`, the command would read what it writes until the disk was full.
    if (isAmong(inputs, STANDARD_OUTPUT)) {
      throw new ChessError("invalid-argument", "standard output goes to an input file: use -o");
    }
    for await (const piece of content) write(piece);
    return;
  }
  if (OTHER_ARCHIVE.test(path)) {
    throw new ChessError("invalid-argument", `${path}: the archives written are .zst and .gz`);
  }
  const read = replacesInput(path, inputs) ? readFileVersion(path) : undefined;
  const hasChanged = (): boolean => read !== undefined && read !== readFileVersion(path);
  async function* checked(): AsyncGenerator<string | Uint8Array> {
    let empty = true;
    for await (const piece of content) {
      empty &&= piece.length === 0;
      yield piece;
    }
    if (hasChanged()) {
      throw new ChessError("file-error", `${path}: not replaced, as it was changed meanwhile`);
    }
    if (!isIncomplete()) return;
    if (empty) {
      throw new ChessError("file-error", `${path}: not written, as there is nothing to write`);
    }
    if (replacesInput(path, inputs)) {
      throw new ChessError(
        "file-error",
        `${path}: left as it was, so that no rejected game is lost`,
      );
    }
  }
  await guarded(discardUnfinished, () => writeFile(path, checked()));
}
