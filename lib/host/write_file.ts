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
    } catch (error) {
      throw fileError(this.#name, error);
    }
  }

  /** Leaves the target as it was. After `commit`, this does nothing. */
  discard(): void {
    this.#close();
    if (this.#draft) rmSync(this.#draft, { force: true });
  }

  #close(): void {
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = undefined;
  }
}
