// A PGN file that grows a whole game at a time, and can be taken up again after any stop.

import { ChessError } from "../../core/error.ts";
import { explainFileError, systemErrorCode } from "./errors.ts";
import { statKind } from "./paths.ts";

const CHUNK_SIZE = 1 << 18;

const encoder = new TextEncoder();

export class GrowingFile {
  readonly #path: string;
  readonly #file: Deno.FsFile;

  /**
   * Unless it is to be resumed, the file must be new. It stays locked against a second writer.
   * `work` is what messages call that which fills it.
   */
  constructor(path: string, resume: boolean, work: string) {
    this.#path = path;
    const kind = statKind(path);
    if (kind === "folder") throw this.#refusal("this is a folder, not a file");
    if (kind === "stream") throw this.#refusal("this is not a file; -o - is standard output");
    try {
      this.#file = Deno.openSync(path, {
        read: true,
        write: true,
        create: true,
        createNew: !resume,
      });
    } catch (error) {
      if (systemErrorCode(error) !== "EEXIST") throw explainFileError(path, error);
      throw this.#refusal(
        `it exists already; add --resume to go on with its ${work}, or choose another name`,
      );
    }
    if (this.#file.tryLockSync(true)) return;
    this.#file.close();
    throw this.#refusal(`another ${work} is writing to it`);
  }

  get size(): number {
    return this.#file.statSync().size;
  }

  read(offset: number, size: number = this.size - offset): Uint8Array {
    const bytes = new Uint8Array(size);
    this.#file.seekSync(offset, Deno.SeekMode.Start);
    let at = 0;
    for (let count; at < size && (count = this.#file.readSync(bytes.subarray(at)));) at += count;
    return bytes.subarray(0, at);
  }

  async *chunks(): AsyncGenerator<Uint8Array> {
    for (
      let offset = 0, chunk;
      (chunk = this.read(offset, CHUNK_SIZE)).length > 0;
      offset += chunk.length
    ) yield chunk;
  }

  /** Drops what follows `end`, and goes on from there. */
  cutAt(end: number): void {
    this.#file.truncateSync(end);
    this.#file.seekSync(end, Deno.SeekMode.Start);
  }

  append(text: string): void {
    const bytes = encoder.encode(text);
    try {
      for (let at = 0; at < bytes.length;) at += this.#file.writeSync(bytes.subarray(at));
    } catch (error) {
      throw explainFileError(this.#path, error);
    }
  }

  /** A file that never got a byte is removed, so that it does not stand in the way of the next try. */
  close({ keepEmpty = false }: { readonly keepEmpty?: boolean } = {}): void {
    const { size } = this;
    // A process that is being started shares the lock for a moment, and closing would not end it.
    this.#file.unlockSync();
    this.#file.close();
    if (size === 0 && !keepEmpty) Deno.removeSync(this.#path);
  }

  /** The refusal to resume a file that holds the wrong thing. */
  mismatch(content: string): ChessError {
    return this.#refusal(`it cannot be resumed, and is left as it is: it holds ${content}`);
  }

  #refusal(reason: string): ChessError {
    return new ChessError("file-error", `${this.#path}: ${reason}`);
  }
}
