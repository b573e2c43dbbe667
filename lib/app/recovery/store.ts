// A folder of unsaved work, with a file for each piece. The window that has a piece open holds a
// lock on it, so that no other window offers it. The system lifts the lock however a program ends.
// Nothing here is asynchronous, so a program that is being cut off can still write.

import { closeSync, openSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { ChessError } from "../../core/error.ts";
import { explainFileError, systemErrorCode } from "../../host/fs/errors.ts";
import { LockedFile } from "../../host/fs/locked_file.ts";
import { MAX_TEXT_BYTES, readOwnFileSync, refuseOversize } from "../../host/fs/read_whole.ts";
import { makeFolder, pathExists } from "../../host/fs/paths.ts";
import { writeFileAtomicSync } from "../../host/fs/write.ts";

/** How a kind of work is stored. docs/formats.md describes both kinds. */
interface StoreLayout {
  readonly extension: string;
  /**
   * With this, the lock is on a second file, and lasts through writes. Without it, the lock is on
   * the work's own file, and a write ends it.
   */
  readonly lockExtension?: string;
  /** The permissions of a new file. */
  readonly mode?: number;
}

export class RecoveryStore {
  readonly #folder: string;
  readonly #layout: StoreLayout;
  readonly #locks = new Map<string, LockedFile>();

  constructor(folder: string, layout: StoreLayout) {
    this.#folder = folder;
    this.#layout = layout;
  }

  path(id: string): string {
    return join(this.#folder, id + this.#layout.extension);
  }

  has(id: string): boolean {
    return pathExists(this.path(id));
  }

  /** A folder that is missing or cannot be read has no ids. */
  ids(): string[] {
    const { extension } = this.#layout;
    try {
      const names = Array.from(Deno.readDirSync(this.#folder), ({ name }) => name)
        .filter((name) => name.endsWith(extension));
      return names.map((name) => name.slice(0, -extension.length));
    } catch (error) {
      if (systemErrorCode(error)) return [];
      throw error;
    }
  }

  /** Locks a piece and reads it. Returns undefined when it is gone, or another window has it. */
  take(id: string): string | undefined {
    // The lock may be on a file that has been replaced since.
    this.release(id);
    try {
      const lock = this.has(id) && this.#lock(id);
      if (!lock) return undefined;
      const path = this.path(id);
      if (lock.path !== path) return readOwnFileSync(path, MAX_TEXT_BYTES);
      refuseOversize(path, lock.size, MAX_TEXT_BYTES);
      return new TextDecoder().decode(lock.read());
    } catch (error) {
      this.release(id);
      if (systemErrorCode(error) === "ENOENT") return undefined;
      throw explainFileError(this.path(id), error);
    }
  }

  write(id: string, text: string): void {
    this.#writeFile(id, this.path(id), text);
  }

  /** A part is a large file that a piece refers to. It is written once, and removed with the piece. */
  writePart(id: string, name: string, content: string | Uint8Array): void {
    this.#writeFile(id, join(this.#partsFolder(id), name), content);
  }

  readPart(id: string, name: string): string {
    const path = join(this.#partsFolder(id), name);
    try {
      return readOwnFileSync(path, MAX_TEXT_BYTES);
    } catch (error) {
      throw explainFileError(path, error);
    }
  }

  #partsFolder(id: string): string {
    return join(this.#folder, `${id}.parts`);
  }

  #writeFile(id: string, path: string, content: string | Uint8Array): void {
    const { lockExtension, mode } = this.#layout;
    makeFolder(dirname(path));
    try {
      if (!lockExtension) this.release(id);
      else if (!this.#lock(id)) throw openElsewhere();
      // An atomic write keeps the permissions of the file that it replaces.
      if (mode !== undefined) closeSync(openSync(path, "a", mode));
    } catch (error) {
      throw explainFileError(path, error);
    }
    writeFileAtomicSync(path, content);
  }

  /** A piece that another window has is left to it. */
  remove(id: string): void {
    try {
      const lock = this.#locks.get(id) ?? (this.has(id) && this.#lock(id));
      if (!lock) return;
      for (const path of new Set([this.path(id), lock.path])) rmSync(path, { force: true });
      rmSync(this.#partsFolder(id), { recursive: true, force: true });
    } catch (error) {
      throw explainFileError(this.path(id), error);
    } finally {
      this.release(id);
    }
  }

  /** Leaves a piece on the disk, for any window to take. */
  release(id: string): void {
    this.#locks.get(id)?.close();
    this.#locks.delete(id);
  }

  close(): void {
    for (const id of this.#locks.keys()) this.release(id);
  }

  /** Returns undefined when another window holds the lock. */
  #lock(id: string): LockedFile | undefined {
    const { lockExtension } = this.#layout;
    const lock = this.#locks.get(id) ??
      (lockExtension
        ? LockedFile.tryOpen(join(this.#folder, id + lockExtension), { create: true, write: true })
        : LockedFile.tryOpen(this.path(id)));
    if (lock) this.#locks.set(id, lock);
    return lock;
  }
}

export function openElsewhere(): ChessError {
  return new ChessError("file-error", "that work is open in another window");
}
