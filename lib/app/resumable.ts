// A PGN file that grows a whole game at a time, so that a job can go on after any stop. To resume,
// the job looks at each whole game with `peek`, and calls `keep` if it is the job's own next game.
// It then calls `dropTornGame`, and appends the rest. A file that holds anything else is refused,
// and is left as it is.

import { rmSync } from "node:fs";
import { ChessError } from "../core/error.ts";
import { RemediableError } from "../core/fault.ts";
import { decodeText } from "../core/text.ts";
import { explainFileError, systemErrorCode } from "../host/fs/errors.ts";
import { LockedFile } from "../host/fs/locked_file.ts";
import { statKind } from "../host/fs/paths.ts";
import { readPgn } from "../pgn/read/read.ts";
import type { PgnRecord } from "../pgn/read/record.ts";
import { Utf8Chunks } from "../pgn/source.ts";
import { writeOutput } from "./outputs.ts";

const encoder = new TextEncoder();

/** Whether a text goes past the end of its first game. Only a torn game may ever be dropped. */
function holdsWholeGame(text: string): boolean {
  const bare = text.replace(/\{[^}]*\}?/g, "");
  return text.includes('[Event "', 1) || /\n\n(?:[^]*\n)?\[\w/.test(bare) ||
    /\s(?:1-0|0-1|1\/2-1\/2|\*)\n\n$/.test(bare);
}

interface ResumableOptions {
  /** Unless this is set, the file must be new. */
  readonly mayExist: boolean;
  /** What messages call the file's writer. */
  readonly job: string;
  /** The permissions that the file is to have. */
  readonly mode?: number;
}

export class ResumablePgn implements Disposable {
  readonly #options: ResumableOptions;
  #file: LockedFile;
  readonly #records: AsyncGenerator<PgnRecord>;
  #next: Promise<PgnRecord | undefined> | undefined;
  /** Where the text that has been kept ends. */
  #end = 0;
  #keepsEmpty = false;

  constructor(path: string, options: ResumableOptions) {
    this.#options = options;
    this.#file = openLocked(path, options);
    // The records' offsets must count the file's own bytes, even where a crash has cut a character.
    this.#records = readPgn(new Utf8Chunks(this.#file.chunks()));
  }

  /** Reads the file's first bytes, which may stand before any game. */
  readStart(size: number): Uint8Array {
    return this.#file.read(0, size);
  }

  /** Returns the first game that has not been kept, which may be torn, or undefined at the end. */
  peek(): Promise<PgnRecord | undefined> {
    return this.#next ??= this.#records.next().then(({ value }) => value);
  }

  /**
   * Keeps the next game if the file has exactly this text for it, and says whether it has. The text
   * is completed if the file ends inside it.
   */
  keepGame(text: string | Uint8Array): boolean {
    const isCut = this.#file.size < this.#end + toBytes(text).length;
    if (!this.keepText(text)) return false;
    this.#next = isCut ? Promise.resolve(undefined) : undefined;
    return true;
  }

  /** Does the same for text that is no game. */
  keepText(text: string | Uint8Array): boolean {
    const bytes = toBytes(text);
    if (!this.#continuesWith(bytes)) return false;
    this.#file.append(bytes.subarray(this.#file.size - this.#end));
    this.#end += bytes.length;
    return true;
  }

  /**
   * Drops what follows the kept games. That must be the start of one game, which opens with `head`
   * and has `title` above it.
   */
  dropTornGame(head: string, title = ""): void {
    if (!this.#continuesWith(encoder.encode(title + head))) {
      throw this.mismatch("something else, or a game with other tags");
    }
    if (holdsWholeGame(decodeText(this.#file.read(this.#end)).slice(title.length))) {
      throw this.mismatch("a damaged game");
    }
    this.#file.truncate(this.#end);
  }

  /** Whether anything follows the kept games. */
  get hasMore(): boolean {
    return this.#file.size > this.#end;
  }

  /** Replaces the file, whole or not at all, by `head` and a new text for each game. */
  async rewrite(head: string, toText: (record: PgnRecord) => string): Promise<void> {
    const old = this.#file;
    async function* content(): AsyncGenerator<string> {
      yield head;
      for await (const record of readPgn(new Utf8Chunks(old.chunks()))) yield toText(record);
    }
    await writeOutput({ path: old.path, force: true }, content(), { format: "pgn" });
    this.#file = openLocked(old.path, { ...this.#options, mayExist: true });
    this.#end = this.#file.size;
    old.close();
  }

  /** Drops everything, to start afresh. */
  clear(): void {
    this.#file.truncate(0);
  }

  append(text: string): void {
    this.#file.append(encoder.encode(text));
  }

  /** Makes the error for a file that cannot be resumed. */
  mismatch(content: string): ChessError {
    const why = `it cannot be resumed, and is left as it is: it holds ${content}`;
    return new ChessError("file-error", `${this.#file.path}: ${why}`);
  }

  /** Lets the file stay though it is empty. Otherwise it would stand in the way of the next try. */
  keepEvenIfEmpty(): void {
    this.#keepsEmpty = true;
  }

  [Symbol.dispose](): void {
    const { size, path } = this.#file;
    this.#file.close();
    if (size === 0 && !this.#keepsEmpty) rmSync(path);
  }

  /** Compares bytes, since a cut may have fallen inside a letter. */
  #continuesWith(bytes: Uint8Array): boolean {
    return this.#file.read(this.#end, bytes.length).every((byte, at) => byte === bytes[at]);
  }
}

function toBytes(text: string | Uint8Array): Uint8Array {
  return typeof text === "string" ? encoder.encode(text) : text;
}

function openLocked(path: string, { mayExist, job, mode }: ResumableOptions): LockedFile {
  const refusal = (why: string): ChessError => new ChessError("file-error", `${path}: ${why}`);
  const kind = statKind(path);
  if (kind === "folder") throw refusal("this is a folder, not a file");
  if (kind === "stream") throw refusal("this is not a file; standard output is called -");
  try {
    const options = { read: true, write: true, create: true, createNew: !mayExist, mode };
    const file = LockedFile.tryOpen(path, options);
    if (file) return file;
  } catch (error) {
    if (systemErrorCode(error) !== "EEXIST") throw explainFileError(path, error);
    throw new RemediableError("file-error", `${path}: it exists already`, "resume-or-force");
  }
  throw refusal(`another ${job} is writing to it`);
}
