// Games against the engine that were cut off: a PGN file each, in a folder of the data folder.

import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { attempt, ChessError } from "../../core/error.ts";
import { explainFileError, systemErrorCode } from "../../host/fs/errors.ts";
import { writeFileAtomicSync } from "../../host/fs/write.ts";
import { type AdjournedGame, parseAdjourned } from "../../play/adjourned.ts";

const ENDING = ".pgn";

const isGone = (error: unknown): boolean =>
  /^(?:ENOENT|ENOTDIR)$/.test(systemErrorCode(error) ?? "");

/** Read through the handle that holds the lock, since Windows lets no other read it. */
function textOf(file: Deno.FsFile): string {
  const bytes = new Uint8Array(file.statSync().size);
  for (let at = 0, count; (count = file.readSync(bytes.subarray(at)));) at += count;
  return new TextDecoder().decode(bytes);
}

/** A game that is being played on is locked, until the program ends however it does. */
export class AdjournedGames {
  readonly #folder: string;
  readonly #held = new Map<string, Deno.FsFile>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  #pathOf(id: string): string {
    return join(this.#folder, id + ENDING);
  }

  #ids(): string[] {
    try {
      const names = readdirSync(this.#folder).filter((name) => name.endsWith(ENDING));
      return names.map((name) => name.slice(0, -ENDING.length)).sort().reverse();
    } catch (error) {
      if (systemErrorCode(error)) return [];
      throw error;
    }
  }

  /** Nothing if it has gone, or another window has it. */
  #hold(id: string): Deno.FsFile | undefined {
    if (this.#held.has(id)) return this.#held.get(id);
    try {
      const file = Deno.openSync(this.#pathOf(id));
      if (file.tryLockSync(true)) return this.#held.set(id, file).get(id);
      file.close();
    } catch (error) {
      if (!isGone(error)) throw explainFileError(this.#pathOf(id), error);
    }
  }

  #release(id: string): void {
    this.#held.get(id)?.unlockSync();
    this.#held.get(id)?.close();
    this.#held.delete(id);
  }

  /** The game as it is now, unless it has gone or another window has it. It is then ours alone. */
  take(id: string): AdjournedGame | undefined {
    this.#release(id);
    const [path, file] = [this.#pathOf(id), this.#hold(id)];
    try {
      return file && parseAdjourned(textOf(file));
    } catch (error) {
      this.#release(id);
      if (!(error instanceof ChessError)) throw explainFileError(path, error);
      throw new ChessError(error.code, `${path}: ${error.message}`);
    }
  }

  /** Those that can be taken, the latest first. One that cannot be read is reported, and left. */
  list(onFault: (message: string) => void): { id: string; game: AdjournedGame }[] {
    return this.#ids().flatMap((id) => {
      const game = attempt(() => this.take(id));
      this.#release(id);
      if (!(game instanceof ChessError)) return game ? [{ id, game }] : [];
      onFault(game.message);
      return [];
    });
  }

  /** Waits for nothing, so a program that is being cut off can still call it. */
  keep(id: string, pgn: string): void {
    this.#release(id);
    writeFileAtomicSync(this.#pathOf(id), pgn);
  }

  /** One that another window has is left to it. */
  forget(id: string): void {
    try {
      if (this.#hold(id)) rmSync(this.#pathOf(id));
    } catch (error) {
      throw explainFileError(this.#pathOf(id), error);
    } finally {
      this.#release(id);
    }
  }

  close(): void {
    for (const id of this.#held.keys()) this.#release(id);
  }
}
