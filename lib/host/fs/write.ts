// Files that appear whole or not at all. Each is written as a temporary file beside its target, and is then
// renamed into place.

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
import type { Codec } from "./compression.ts";
import { explainFileError } from "./errors.ts";
import { makeFolder } from "./paths.ts";

/** Such a name may lead to a file that the shell has opened, which must not be replaced. */
const OPEN_DESCRIPTOR = /^\/(?:dev\/std(?:out|err)|(?:dev|proc\/self)\/fd\/\d+)$/;
const PERMISSIONS = 0o777;

const BUFFER_LENGTH = 1 << 16;

const encoder = new TextEncoder();

/** Returns where a path's links end, even if no file is there yet. */
export function followLinks(path: string): string {
  while (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) {
    path = resolve(realpathSync(dirname(path)), readlinkSync(path));
  }
  return path;
}

export class AtomicFile {
  readonly #name: string;
  readonly #target: string;
  /** A device or a pipe has no temporary file, since it can only be written directly. */
  readonly #temporary: string | undefined;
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
        this.#temporary = join(dirname(this.#target), `.tabiya-${crypto.randomUUID().slice(0, 8)}`);
        this.#file = openSync(this.#temporary, "wx", existing && existing.mode & PERMISSIONS);
        if (existing) keepPermissions(this.#file, existing.mode);
      }
    } catch (error) {
      throw explainFileError(path, error);
    }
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

  /** Whether the target is untouched until `commit`. */
  get isAtomic(): boolean {
    return this.#temporary !== undefined;
  }

  /** Puts the file in the target's place, or under another name in the target's folder. */
  commit(aside?: string): void {
    try {
      if (this.#temporary) fsyncSync(this.#file!);
      this.#close();
      if (this.#temporary) renameSync(this.#temporary, aside ?? this.#target);
    } catch (error) {
      throw explainFileError(this.#name, error);
    }
  }

  /** Leaves the target as it was. After `commit`, this does nothing. */
  discard(): void {
    this.#close();
    if (this.#temporary) rmSync(this.#temporary, { force: true });
  }

  #close(): void {
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = undefined;
  }
}

/** Writes a file of ours, and its folder. It waits for nothing, so a dying program can call it. */
export function writeFileAtomicSync(path: string, content: string | Uint8Array): void {
  makeFolder(dirname(path));
  const file = new AtomicFile(path);
  try {
    file.write(typeof content === "string" ? encoder.encode(content) : content);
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

/** Text or bytes, a piece at a time. */
export type FileContent = Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

/** An `AtomicFile` that takes text too, and compresses it if the file's name says so. */
export class FileWriter {
  readonly #file: AtomicFile;
  readonly #compressor: Codec | undefined;
  /** Short texts are joined, to spare the system a call for each. */
  #text = "";

  private constructor(file: AtomicFile, compressor: Codec | undefined) {
    this.#file = file;
    this.#compressor = compressor;
  }

  static async open(path: string): Promise<FileWriter> {
    const kind = compressionByName(path);
    const compressor = kind && (await import("./compression.ts")).createCompressor(kind);
    return new FileWriter(new AtomicFile(path), compressor);
  }

  async write(piece: string | Uint8Array): Promise<void> {
    if (typeof piece === "string" && (this.#text += piece).length < BUFFER_LENGTH) return;
    await this.#flushText();
    if (typeof piece !== "string") await this.#writeBytes(piece);
  }

  get isAtomic(): boolean {
    return this.#file.isAtomic;
  }

  async commit(aside?: string): Promise<void> {
    await this.#flushText();
    for await (const chunk of this.#compressor?.step() ?? []) this.#file.write(chunk);
    this.#file.commit(aside);
  }

  /** Leaves the target as it was. After `commit`, this only frees what the writer holds. */
  discard(): void {
    this.#compressor?.close();
    this.#file.discard();
  }

  async #flushText(): Promise<void> {
    const text = this.#text;
    this.#text = "";
    if (text !== "") await this.#writeBytes(encoder.encode(text));
  }

  async #writeBytes(bytes: Uint8Array): Promise<void> {
    for await (const chunk of this.#compressor?.step(bytes) ?? [bytes]) this.#file.write(chunk);
  }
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
  const file = await FileWriter.open(path);
  try {
    for await (const piece of typeof content === "string" ? [content] : content) {
      await file.write(piece);
    }
    await file.commit();
  } finally {
    file.discard();
  }
}
