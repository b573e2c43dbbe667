// The log of a match: each line to or from its outside engines, with the time and the game.

import { appendFileSync, closeSync, openSync } from "node:fs";
import { ChessError } from "../../core/error.ts";
import type { OnFault } from "../../core/fault.ts";
import { decodeText, printable } from "../../core/text.ts";
import type { EngineStream } from "../../host/engines/process.ts";
import { explainFileError } from "../../host/fs/errors.ts";
import { isSameFile, statSize } from "../../host/fs/paths.ts";
import { readHead } from "../../host/fs/read.ts";

const SIGNS: Readonly<Record<EngineStream, string>> = { stdin: "<", stdout: ">", stderr: "!" };
const LINE_START = /^[\d-]{10}T[\d:.]{12}Z game /;
const LINE_START_BYTES = 30;

function holdsLog(path: string): boolean {
  return LINE_START.test(decodeText(readHead(path, LINE_START_BYTES)));
}

export class MatchLog implements Disposable {
  readonly #path: string;
  readonly #onFault: OnFault;
  #file: number | undefined;

  /** An earlier log is added to. Any other file is refused, and so is the file of the games. */
  constructor(path: string, gamesPath: string | undefined, onFault: OnFault) {
    this.#path = path;
    this.#onFault = onFault;
    try {
      const isGames = gamesPath !== undefined && isSameFile(path, gamesPath);
      if (isGames || (statSize(path) && !holdsLog(path))) {
        throw new ChessError("file-error", `${path}: this is no log, and is left as it is`);
      }
      this.#file = openSync(path, "a");
    } catch (error) {
      throw explainFileError(path, error);
    }
  }

  /** Each line is written at once, since the last ones before a hang or a kill matter most. */
  write(game: number, player: string, stream: EngineStream, line: string): void {
    if (this.#file === undefined) return;
    const entry = `${new Date().toISOString()} game ${game} ${player} ${SIGNS[stream]} ${line}`;
    try {
      appendFileSync(this.#file, `${printable(entry)}\n`);
    } catch (error) {
      // No engine is to forfeit because the log's disk is full.
      this[Symbol.dispose]();
      const { message } = explainFileError(this.#path, error) as Error;
      this.#onFault({ message: `${message}; the match goes on without its log`, isWarning: true });
    }
  }

  [Symbol.dispose](): void {
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = undefined;
  }
}
