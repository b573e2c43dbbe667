// Where a job's result goes, and the one rule that keeps it from destroying anything: a file that
// exists is replaced only by a run that had no fault and produced something. Otherwise the file
// stays, and the result is put beside it. resumable.ts has the output that grows a game at a time.

import { lstatSync } from "node:fs";
import { extname } from "node:path";
import { ChessError } from "../core/error.ts";
import { type FaultTracker, RemediableError } from "../core/fault.ts";
import { onExit } from "../host/exit.ts";
import { readFileVersion, statKind, statSize } from "../host/fs/paths.ts";
import { AtomicFile, type FileContent, FileWriter, followLinks } from "../host/fs/write.ts";
import { findInput, type Input, isStream } from "./inputs.ts";

export interface FileOutput {
  readonly path: string;
  /** Replaces a file that exists, whatever came of the run. */
  readonly force?: boolean;
}

/** Takes a job's result as it comes, as standard output does. */
export interface StreamOutput {
  readonly path?: undefined;
  readonly force?: undefined;
  /** Set if the stream is an open file of the process, which might be one of the inputs. */
  readonly descriptor?: number;
  write(piece: string | Uint8Array): void;
}

export type Output = FileOutput | StreamOutput;

/** What a job may write: what a message calls it, and the extensions that fit it. */
const OUTPUT_FORMATS = {
  pgn: { label: "PGN", extensions: ["pgn"] },
  games: {
    label: "PGN or another text",
    extensions: ["pgn", "csv", "json", "jsonl", "ndjson", "fen", "epd", "uci"],
  },
  book: { label: "a Polyglot book", extensions: ["bin", "book"] },
  html: { label: "HTML", extensions: ["html", "htm"] },
  svg: { label: "SVG", extensions: ["svg"] },
  json: { label: "JSON", extensions: ["json"] },
} as const;

export type OutputFormat = keyof typeof OUTPUT_FORMATS;

/** These extensions promise a format. Any other, such as `.txt` or `.bak`, promises none. */
const PROMISING_EXTENSIONS = new Set([
  ...Object.values(OUTPUT_FORMATS).flatMap(({ extensions }) => extensions),
  ..."pdf ps eps doc docx odt rtf epub mobi tex md pages ppt pptx".split(" "),
  ..."xls xlsx ods numbers tsv xml yaml yml toml parquet sql sqlite sqlite3 db db3 apkg".split(" "),
  ..."png jpg jpeg gif webp bmp tif tiff avif heic mp4 webm".split(" "),
  ..."cbh cbv cbz cbf cbg cbone 2cbh si3 si4 si5 sg4 sg5 ocgdb ctg abk obk".split(" "),
  ..."zip bz2 xz 7z rar tar tgz lz4 lzma br".split(" "),
]);

/** A signal that has been sent has been heard after so long. */
const SIGNAL_DELAY_MS = 50;

/** Whether a file's name says that it is compressed. */
export function isArchive(path: string): boolean {
  return /\.(?:gz|zst|zip|bz2|xz|7z)$/i.test(path);
}

function readExtension(path = ""): string {
  return extname(path.replace(/\.(?:gz|zst)$/i, "")).slice(1).toLowerCase();
}

/** Whether an output's name has one of a format's own extensions. */
export function namesFormat(output: Output | undefined, format: OutputFormat): boolean {
  return OUTPUT_FORMATS[format].extensions.some((own) => own === readExtension(output?.path));
}

/** Refuses a name whose extension promises another format than the one that would be written. */
export function checkOutputName(output: Output | undefined, format: OutputFormat): void {
  const path = output?.path ?? "";
  const extension = readExtension(path);
  const { label, extensions } = OUTPUT_FORMATS[format];
  if (!PROMISING_EXTENSIONS.has(extension) || namesFormat(output, format)) return;
  const remedy = `end the name in ${extensions.map((own) => `.${own}`).join(", ")}`;
  throw new ChessError(
    "invalid-argument",
    `${path}: this writes ${label}, not .${extension}; ${remedy}`,
  );
}

export function replacesInput(output: Output | undefined, inputs: readonly Input[]): boolean {
  return output?.path !== undefined && findInput(inputs, output.path) !== undefined;
}

/** A job that writes only some of what it reads calls this before it starts. */
export function refuseToReplaceInput(output: Output | undefined, inputs: readonly Input[]): void {
  if (output?.force || !replacesInput(output, inputs)) return;
  const message = `${output!.path} is an input, and would lose what is left out`;
  throw new RemediableError("invalid-argument", message, "rename-or-force");
}

/** Tries a file now, which is better than failing after hours of work. */
export function refuseUnwritable(output: Output | undefined): void {
  const path = output?.path;
  if (path !== undefined && statKind(path) !== "stream") new AtomicFile(path).discard();
}

/**
 * A job calls this before it puts its result in place. Ctrl-C also ends the program that feeds a
 * pipe, and the end of the input may be heard before the signal.
 */
export async function awaitInterrupt(inputs: readonly Input[]): Promise<void> {
  if (inputs.some(isStream)) await new Promise((resolve) => setTimeout(resolve, SIGNAL_DELAY_MS));
}

/** What came of a run, which decides whether its result may replace a file. */
export interface RunOutcome {
  /** An error keeps any file. A loss, such as text that was guessed at, keeps the result's source. */
  readonly faults?: Pick<FaultTracker, "hasErrors" | "hasLosses">;
  /** True if the result holds nothing but a frame, such as a header. No bytes are always empty. */
  readonly isEmpty?: boolean;
  /** A reason of the job's own for which the file must stay, such as "it holds other answers". */
  readonly objection?: string;
}

/** Says that a file was left as it was, by the rule for replacing files. */
export class FileKeptError extends RemediableError {
  constructor(message: string) {
    super("file-error", message, "force");
  }
}

/** A job's output while it is being written. Disposing of it unfinished leaves a file as it was. */
export interface OutputWriter extends Disposable {
  write(piece: string | Uint8Array): void | Promise<void>;
  /** @throws {FileKeptError} if the result may not replace the file that is there */
  finish(outcome?: RunOutcome): void | Promise<void>;
}

interface OutputOptions {
  readonly format: OutputFormat;
  /** What the job reads, which its output must not harm. */
  readonly inputs?: readonly Input[];
}

function openStream(stream: StreamOutput, inputs: readonly Input[]): OutputWriter {
  // After `>>`, the job would read what it writes until the disk was full.
  if (stream.descriptor !== undefined && findInput(inputs, stream.descriptor)) {
    const message = "standard output goes to an input file";
    throw new RemediableError("invalid-argument", message, "name-output");
  }
  return { write: (piece) => stream.write(piece), finish() {}, [Symbol.dispose]() {} };
}

/** No folder takes a file of this name for one of its games, and no earlier one is replaced. */
function findAsidePath(path: string): string {
  for (let count = 1;; count++) {
    const aside = `${path}.partial${count > 1 ? `-${count}` : ""}`;
    if (!lstatSync(aside, { throwIfNoEntry: false })) return aside;
  }
}

function findReasonToKeep(
  { objection, faults, isEmpty }: RunOutcome,
  mayBeSource: boolean,
): string | undefined {
  if (objection) return objection;
  if (faults?.hasErrors) return "the run had a fault";
  if (faults?.hasLosses && mayBeSource) return "some of it may not have been read rightly";
  return isEmpty ? "the result is empty" : undefined;
}

async function openFile(
  { path, force }: FileOutput,
  inputs: readonly Input[],
): Promise<OutputWriter> {
  const folder = findInput(inputs, path)?.folder;
  if (folder !== undefined && !force) {
    const message = `${path} is one of the files in ${folder}, and would be read too`;
    throw new RemediableError("invalid-argument", message, "rename-or-force");
  }
  const mayBeSource = findInput(inputs, path) !== undefined || inputs.some(isStream);
  const version = readFileVersion(path);
  const file = await FileWriter.open(path);
  const removeHook = onExit(() => file.discard());
  let hasBytes = false;

  async function finish(outcome: RunOutcome = {}): Promise<void> {
    const isEmpty = outcome.isEmpty || !hasBytes;
    await awaitInterrupt(inputs);
    // A missing or empty file has nothing to lose, and neither has a device.
    if (!statSize(path)) {
      if (!outcome.faults?.hasErrors || !isEmpty) return await file.commit();
      throw new ChessError("file-error", `${path}: not written, as there is nothing to write`);
    }
    const hasChanged = file.isAtomic && readFileVersion(path) !== version;
    const reason = hasChanged
      ? "it was changed meanwhile"
      : findReasonToKeep({ ...outcome, isEmpty }, mayBeSource);
    if (!reason || !file.isAtomic || (force && !hasChanged)) return await file.commit();
    const aside = isEmpty ? undefined : findAsidePath(followLinks(path));
    if (aside) await file.commit(aside);
    const where = aside ? `. The finished work is in ${aside}` : "";
    const message = `${path} is left as it was, because ${reason}${where}`;
    throw hasChanged ? new ChessError("file-error", message) : new FileKeptError(message);
  }

  return {
    write(piece) {
      hasBytes ||= piece.length > 0;
      return file.write(piece);
    },
    finish,
    [Symbol.dispose]() {
      removeHook();
      file.discard();
    },
  };
}

export async function openOutput(
  output: Output,
  { format, inputs = [] }: OutputOptions,
): Promise<OutputWriter> {
  checkOutputName(output, format);
  return output.path === undefined ? openStream(output, inputs) : await openFile(output, inputs);
}

/** Writes a result that is ready. */
export async function writeOutput(
  output: Output,
  content: FileContent,
  options: OutputOptions & RunOutcome,
): Promise<void> {
  using writer = await openOutput(output, options);
  for await (const piece of content) await writer.write(piece);
  await writer.finish(options);
}
