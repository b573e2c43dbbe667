// Games against the engine that were cut off: a PGN file each, in a folder of the data folder.

import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ChessError } from "../core/error.ts";
import { type Adjourned, parseAdjourned } from "../match/sparring/adjourned.ts";
import { storeAtOnce } from "./atomic_file.ts";
import { fileError, systemCode } from "./file_error.ts";

const ENDING = ".pgn";

export class AdjournedGames {
  readonly #folder: string;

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
      if (systemCode(error)) return [];
      throw error;
    }
  }

  /** The latest first. One that cannot be read is reported, and left where it is. */
  list(onFault: (message: string) => void): { id: string; game: Adjourned }[] {
    return this.#ids().flatMap((id) => {
      const path = this.#pathOf(id);
      try {
        return [{ id, game: parseAdjourned(readFileSync(path, "utf8")) }];
      } catch (error) {
        const fault = fileError(path, error);
        if (!(fault instanceof ChessError)) throw fault;
        onFault(fault === error ? `${path}: ${fault.message}` : fault.message);
        return [];
      }
    });
  }

  /** Waits for nothing, so a program that is being cut off can still call it. */
  keep(id: string, pgn: string): void {
    storeAtOnce(this.#pathOf(id), pgn);
  }

  forget(id: string): void {
    try {
      rmSync(this.#pathOf(id));
    } catch (error) {
      if (!/^(?:ENOENT|ENOTDIR)$/.test(systemCode(error) ?? "")) {
        throw fileError(this.#pathOf(id), error);
      }
    }
  }
}
