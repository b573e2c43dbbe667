// Files that appear whole or not at all.

import {
  closeSync,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeSync,
} from "node:fs";
import { fileError } from "./file_error.ts";

/** Whether two paths name one existing file, through links or not. */
export function isSameFile(a: string, b: string): boolean {
  const [first, second] = [a, b].map((path) => statSync(path, { throwIfNoEntry: false }));
  return !!first?.isFile() && first.ino === second?.ino && first.dev === second.dev;
}

const BUFFER_LENGTH = 1 << 16;

const unfinished = new Set<AtomicFile>();

/** For a program that is about to end early: removes the drafts of all files being written. */
export function discardUnfinished(): void {
  for (const file of unfinished) file.discard();
}

/** A file that is written beside its target, and renamed into place by `commit`. */
export class AtomicFile {
  readonly #name: string;
  readonly #target: string;
  /** Not set for a device or a pipe, which can only be written directly. */
  readonly #draft: string | undefined;
  #file: number | undefined;

  constructor(path: string) {
    this.#name = path;
    try {
      const existing = statSync(path, { throwIfNoEntry: false });
      this.#target = existing?.isFile() ? realpathSync(path) : path;
      if (!existing || existing.isFile()) {
        this.#draft = `${this.#target}.${crypto.randomUUID().slice(0, 8)}.tmp`;
      }
      this.#file = openSync(
        this.#draft ?? path,
        this.#draft ? "wx" : "w",
        existing && existing.mode & 0o777,
      );
    } catch (error) {
      throw fileError(path, error);
    }
    unfinished.add(this);
  }

  write(bytes: Uint8Array): void {
    try {
      for (let at = 0; at < bytes.length;) {
        at += writeSync(this.#file!, bytes, at, bytes.length - at);
      }
    } catch (error) {
      throw fileError(this.#name, error);
    }
  }

  commit(): void {
    try {
      if (this.#draft) fsyncSync(this.#file!);
      this.#close();
      if (this.#draft) renameSync(this.#draft, this.#target);
      unfinished.delete(this);
    } catch (error) {
      throw fileError(this.#name, error);
    }
  }

  /** Leaves the target as it was. After `commit`, this does nothing. */
  discard(): void {
    unfinished.delete(this);
    this.#close();
    if (this.#draft) rmSync(this.#draft, { force: true });
  }

  #close(): void {
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = undefined;
  }
}

/** Text or bytes, a piece at a time. */
export type Content = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** Joins short texts, to spare the system a call for each. */
async function* encoded(content: Content): AsyncGenerator<Uint8Array> {
  const encoder = new TextEncoder();
  let text = "";
  for await (const piece of content) {
    if (typeof piece === "string" && (text += piece).length < BUFFER_LENGTH) continue;
    if (text !== "") yield encoder.encode(text);
    text = "";
    if (typeof piece !== "string") yield piece;
  }
  yield encoder.encode(text);
}

/**
 * Writes a file that appears whole or, if `content` throws, not at all. A name that ends in `.zst`
 * or `.gz` has it compressed.
 *
 * @throws {ChessError} `file-error`
 */
export async function writeFile(path: string, content: Content): Promise<void> {
  const kind = /\.zst$/i.test(path) ? "zstd" : /\.gz$/i.test(path) ? "gzip" : undefined;
  const bytes = encoded(typeof content === "string" ? [content] : content);
  const chunks = kind ? (await import("./compression.ts")).pack(kind, bytes) : bytes;
  const file = new AtomicFile(path);
  try {
    for await (const chunk of chunks) file.write(chunk);
    file.commit();
  } finally {
    file.discard();
  }
}
