// A file that is written beside its target, and renamed into place.

import {
  closeSync,
  fchmodSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileError } from "./file_error.ts";

/** Such a name may lead to a file that the shell has opened, which must not be replaced. */
const OPEN_DESCRIPTOR = /^\/(?:dev\/std(?:out|err)|(?:dev|proc\/self)\/fd\/\d+)$/;
const PERMISSIONS = 0o777;

const unfinished = new Set<AtomicFile>();

/** For a program that is about to end early: removes the drafts of all files being written. */
export function discardUnfinished(): void {
  for (const file of unfinished) file.discard();
}

/** Where a path's links end, even if no file is there yet. */
function throughLinks(path: string): string {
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
        this.#target = throughLinks(path);
        this.#draft = join(dirname(this.#target), `.tabiya-${crypto.randomUUID().slice(0, 8)}`);
        this.#file = openSync(this.#draft, "wx", existing && existing.mode & PERMISSIONS);
        if (existing) keepPermissions(this.#file, existing.mode);
      }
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

export function makeFolder(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Writes a file of ours, and its folder. It waits for nothing, so a dying program can call it. */
export function storeAtOnce(path: string, text: string): void {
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
