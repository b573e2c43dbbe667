// A file that only one program at a time may use. The system lifts the lock however that one ends.
// Where there are no locks, the file is used without one. Node has none, so only Deno runs this.

import { rmSync } from "node:fs";
import { explainFileError } from "./errors.ts";

const CHUNK_SIZE = 1 << 18;

/** Returns undefined when the file system has no locks, as on some clusters. */
function tryLock(file: Deno.FsFile): boolean | undefined {
  try {
    return file.tryLockSync(true);
  } catch {
    // A lock that another program holds is an answer, and never an error.
    return undefined;
  }
}

/** Tries a lock on a scratch file beside a path, since closing the file itself could lift locks. */
export function supportsLocks(path: string): boolean {
  const scratch = `${path}-${crypto.randomUUID()}`;
  try {
    const file = Deno.openSync(scratch, { write: true, createNew: true });
    const isLocked = tryLock(file);
    file.close();
    return isLocked !== undefined;
  } finally {
    rmSync(scratch, { force: true });
  }
}

/** Reads go through the handle that holds the lock, since Windows lets no other handle read. */
export class LockedFile {
  readonly path: string;
  readonly #file: Deno.FsFile;
  readonly #hasLock: boolean;

  private constructor(path: string, file: Deno.FsFile, hasLock: boolean) {
    this.path = path;
    this.#file = file;
    this.#hasLock = hasLock;
  }

  /** Returns undefined when another program holds the lock. A failure to open is thrown as it is. */
  static tryOpen(path: string, options?: Deno.OpenOptions): LockedFile | undefined {
    const file = Deno.openSync(path, options);
    const isLocked = tryLock(file);
    if (isLocked !== false) return new LockedFile(path, file, isLocked === true);
    file.close();
  }

  get size(): number {
    return this.#file.statSync().size;
  }

  /** Gives fewer bytes than were asked for when the file ends first. */
  read(offset = 0, size: number = Math.max(0, this.size - offset)): Uint8Array {
    const bytes = new Uint8Array(size);
    this.#file.seekSync(offset, Deno.SeekMode.Start);
    let at = 0;
    for (let count; at < size && (count = this.#file.readSync(bytes.subarray(at)));) at += count;
    return bytes.subarray(0, at);
  }

  async *chunks(): AsyncGenerator<Uint8Array> {
    for (let at = 0, chunk; (chunk = this.read(at, CHUNK_SIZE)).length > 0; at += chunk.length) {
      yield chunk;
    }
  }

  truncate(size: number): void {
    this.#file.truncateSync(size);
  }

  append(bytes: Uint8Array): void {
    try {
      this.#file.seekSync(0, Deno.SeekMode.End);
      for (let at = 0; at < bytes.length;) at += this.#file.writeSync(bytes.subarray(at));
    } catch (error) {
      throw explainFileError(this.path, error);
    }
  }

  close(): void {
    // A process that is being started shares the lock for a moment, and closing would not end it.
    if (this.#hasLock) this.#file.unlockSync();
    this.#file.close();
  }
}
