// A file that is written beside its target, and renamed into place.

import {
  closeSync,
  fchmodSync,
  fsyncSync,
  lstatSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { explainFileError } from "./errors.ts";
import { makeFolder } from "./paths.ts";

/** Such a name may lead to a file that the shell has opened, which must not be replaced. */
const OPEN_DESCRIPTOR = /^\/(?:dev\/std(?:out|err)|(?:dev|proc\/self)\/fd\/\d+)$/;
const PERMISSIONS = 0o777;

const unfinished = new Set<AtomicFile>();

/** For a program that is about to end early: removes the drafts of all files being written. */
export function discardUnfinished(): void {
  for (const file of unfinished) file.discard();
}

/** Where a path's links end, even if no file is there yet. */
function followLinks(path: string): string {
  while (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) {
    path = resolve(realpathSync(dirname(path)), readlinkSync(path));
  }
  return path;
}

export class AtomicFile {
  readonly #name: string;
  readonly #target: string;
  /** Not set for a device or a pipe, which can only be written directly. */
  readonly #draft: string | undefined;
  #file: number | undefined;

  constructor(path: string) {
    this.#name = this.#target = path;
    try {
      const existing = statSync(path, { throwIfNoEntry: false });
      if (OPEN_DESCRIPTOR.test(path) || existing?.isFile() === false) {
        this.#file = openSync(path, "a");
      } else {
        // Renaming would get round a write protection.
        if (existing) closeSync(openSync(path, "a"));
        this.#target = followLinks(path);
        this.#draft = join(dirname(this.#target), `.tabiya-${crypto.randomUUID().slice(0, 8)}`);
        this.#file = openSync(this.#draft, "wx", existing && existing.mode & PERMISSIONS);
        if (existing) keepPermissions(this.#file, existing.mode);
      }
    } catch (error) {
      throw explainFileError(path, error);
    }
    unfinished.add(this);
  }

  write(bytes: Uint8Array): void {
    try {
      for (let at = 0; at < bytes.length;) {
        at += writeSync(this.#file!, bytes, at, bytes.length - at);
      }
    } catch (error) {
      throw explainFileError(this.#name, error);
    }
  }

  commit(): void {
    try {
      if (this.#draft) fsyncSync(this.#file!);
      this.#close();
      if (this.#draft) renameSync(this.#draft, this.#target);
      unfinished.delete(this);
    } catch (error) {
      throw explainFileError(this.#name, error);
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

/** Writes a file of ours, and its folder. It waits for nothing, so a dying program can call it. */
export function writeFileAtomicSync(path: string, text: string): void {
  makeFolder(dirname(path));
  const file = new AtomicFile(path);
  try {
    file.write(new TextEncoder().encode(text));
    file.commit();
  } finally {
    file.discard();
  }
}

/** Gives back what the umask took away. */
function keepPermissions(file: number, mode: number): void {
  try {
    fchmodSync(file, mode & PERMISSIONS);
  } catch {
    // Some file systems have no permissions to keep.
  }
}

// Files that appear whole or not at all.

const BUFFER_LENGTH = 1 << 16;

/** Text or bytes, a piece at a time. */
export type FileContent = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** Joins short texts, to spare the system a call for each. */
async function* encoded(content: FileContent): AsyncGenerator<Uint8Array> {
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

export function compressionByName(path: string): "zstd" | "gzip" | undefined {
  return /\.zst$/i.test(path) ? "zstd" : /\.gz$/i.test(path) ? "gzip" : undefined;
}

/**
 * Writes a file that appears whole or, if `content` throws, not at all. A name that ends in `.zst`
 * or `.gz` has it compressed.
 *
 * @example
 * ```ts
 * import { readPgn, SAMPLES } from "@tabiya/chess";
 * import { readFile, writeFile } from "@tabiya/chess/host";
 * import assert from "node:assert/strict";
 *
 * const path = await Deno.makeTempFile({ suffix: ".pgn.gz" });
 * await writeFile(path, [SAMPLES.opera]);
 * const [record] = await Array.fromAsync(readPgn(readFile(path)));
 * assert.equal(record.tags.Result, "1-0");
 * await Deno.remove(path);
 * ```
 *
 * @throws {ChessError} `file-error`
 */
export async function writeFile(path: string, content: FileContent): Promise<void> {
  const kind = compressionByName(path);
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
