// Where a job's result goes, and the rules that keep it from destroying anything. A file appears
// whole or not at all. resumable.ts has the other kind of output, which grows a game at a time.

import { ChessError } from "../core/error.ts";
import { RemediableError } from "../core/fault.ts";
import { onExit } from "../host/exit.ts";
import { readFileVersion, statKind } from "../host/fs/paths.ts";
import { AtomicFile, compressionByName, type FileContent, FileWriter } from "../host/fs/write.ts";
import { findInput, type Input, isStream } from "./inputs.ts";

export interface FileOutput {
  readonly path: string;
}

/** Takes a job's result as it comes, as standard output does. */
export interface StreamOutput {
  readonly path?: undefined;
  /** Set if the stream is an open file of the process, which might be one of the inputs. */
  readonly descriptor?: number;
  write(piece: string | Uint8Array): void;
}

export type Output = FileOutput | StreamOutput;

/** A signal that has been sent has been heard after so long. */
const SIGNAL_DELAY_MS = 50;
const UNWRITTEN_ARCHIVE = /\.(?:zip|bz2|xz|7z)$/i;

/** Whether a file's name says that it is compressed. */
export function isArchive(path: string): boolean {
  return compressionByName(path) !== undefined || UNWRITTEN_ARCHIVE.test(path);
}

export function replacesInput(output: Output | undefined, inputs: readonly Input[]): boolean {
  return output?.path !== undefined && findInput(inputs, output.path) !== undefined;
}

/** A job that writes only some of what it reads calls this before it starts. */
export function refuseToReplaceInput(output: Output | undefined, inputs: readonly Input[]): void {
  if (!replacesInput(output, inputs)) return;
  throw new ChessError(
    "invalid-argument",
    `${output!.path} is an input, and would lose what is left out: write to another file`,
  );
}

/** Tries a file now, which is better than failing after hours of work. */
export function refuseUnwritable(output: Output | undefined): void {
  const path = output?.path;
  if (path !== undefined && statKind(path) !== "stream") new AtomicFile(path).discard();
}

/** A job's output while it is being written. Disposing of it unfinished leaves a file as it was. */
export interface OutputWriter extends Disposable {
  write(piece: string | Uint8Array): void | Promise<void>;
  /**
   * Puts a file in place. If some of the input is missing from it, the file is still written,
   * unless it is empty or would replace an input.
   */
  finish(outcome: { readonly isComplete: boolean }): void | Promise<void>;
}

function openStream(stream: StreamOutput, inputs: readonly Input[]): OutputWriter {
  // After `>>`, the job would read what it writes until the disk was full.
  if (stream.descriptor !== undefined && findInput(inputs, stream.descriptor)) {
    const message = "standard output goes to an input file";
    throw new RemediableError("invalid-argument", message, "name-output");
  }
  return { write: (piece) => stream.write(piece), finish() {}, [Symbol.dispose]() {} };
}

async function openFile({ path }: FileOutput, inputs: readonly Input[]): Promise<OutputWriter> {
  if (UNWRITTEN_ARCHIVE.test(path)) {
    throw new ChessError("invalid-argument", `${path}: the archives written are .zst and .gz`);
  }
  const input = findInput(inputs, path);
  if (input?.folder !== undefined) {
    const message = `${path} is one of the files in ${input.folder}: write to another folder`;
    throw new ChessError("invalid-argument", message);
  }
  const version = readFileVersion(path);
  const file = await FileWriter.open(path);
  const removeHook = onExit(() => file.discard());
  const refusal = (why: string): ChessError => new ChessError("file-error", `${path}: ${why}`);
  let isEmpty = true;
  return {
    write(piece) {
      isEmpty &&= piece.length === 0;
      return file.write(piece);
    },
    async finish({ isComplete }) {
      // Ctrl-C also ends the program that feeds a pipe, and the end of the input may be heard first.
      if (inputs.some(isStream)) {
        await new Promise((resolve) => setTimeout(resolve, SIGNAL_DELAY_MS));
      }
      if (input && readFileVersion(path) !== version) {
        throw refusal("not replaced, as it was changed meanwhile");
      }
      if (!isComplete && isEmpty) throw refusal("not written, as there is nothing to write");
      if (!isComplete && input) throw refusal("left as it was, so that no rejected game is lost");
      return file.commit();
    },
    [Symbol.dispose]() {
      removeHook();
      file.discard();
    },
  };
}

/** `inputs` are what the job reads, which its output must not harm. */
export async function openOutput(
  output: Output,
  inputs: readonly Input[] = [],
): Promise<OutputWriter> {
  return output.path === undefined ? openStream(output, inputs) : await openFile(output, inputs);
}

/** Writes a result that is ready. */
export async function writeOutput(
  output: Output,
  content: FileContent,
  { inputs, isComplete = true }: { inputs?: readonly Input[]; isComplete?: boolean } = {},
): Promise<void> {
  using writer = await openOutput(output, inputs);
  for await (const piece of content) await writer.write(piece);
  await writer.finish({ isComplete });
}
