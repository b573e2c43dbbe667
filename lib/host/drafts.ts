// Unsaved work on a study, kept in the data folder in case the program is cut off.

import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ChessError } from "../core/error.ts";
import { Turns } from "../core/turns.ts";
import { type Draft, makeDraft, parseDraft } from "./draft_format.ts";
import { explainFileError, systemErrorCode } from "./fs/errors.ts";
import { makeFolder } from "./fs/paths.ts";
import { dataPath } from "./fs/user_paths.ts";
import { writeFileAtomicSync } from "./fs/write.ts";

const FOLDER = "drafts";
const REFERENCE = /^draft:([\w-]+)$/;

/** Work that was cut off, and that no running program has taken up. */
interface PendingDraft {
  /** Opens it, in place of a file's name: `draft:1f0c88d2`. */
  readonly file: string;
  /** The file, sample or starter that was being studied, if any. */
  readonly source?: string;
  /** That of its first game; empty if it has none. */
  readonly title: string;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
}

export const isDraftReference = (name: string): boolean => REFERENCE.test(name);

/** One study's draft. Its owner holds a lock, which the system lifts however the program ends. */
export class DraftFile {
  /** What opens it. */
  readonly reference: string;
  readonly #stem: string;
  readonly #folder: string;
  readonly #turns = new Turns();
  #lock: Deno.FsFile | undefined;
  /** Counts the writes that were asked for, so that none overtakes a later one. */
  #latest = 0;

  private constructor(folder: string, id: string) {
    this.reference = `draft:${id}`;
    this.#folder = folder;
    this.#stem = join(folder, id);
  }

  /** Nothing is on the disk until it is written. */
  static async create(): Promise<DraftFile> {
    return new DraftFile(await dataPath(FOLDER), crypto.randomUUID().slice(0, 8));
  }

  /** @throws {ChessError} if it is gone, damaged or newer, or another window has it */
  static async take(reference: string): Promise<{ file: DraftFile; draft: Draft }> {
    const file = new DraftFile(await dataPath(FOLDER), REFERENCE.exec(reference)![1]);
    if (!existsSync(file.#path)) throw new ChessError("file-error", `there is no ${reference}`);
    try {
      file.#hold();
      return { file, draft: parseDraft(file.#path, readFileSync(file.#path, "utf8")) };
    } catch (error) {
      file.release();
      throw explainFileError(file.#path, error);
    }
  }

  get #path(): string {
    return `${this.#stem}.json`;
  }

  #hold(): void {
    if (this.#lock) return;
    makeFolder(this.#folder);
    const lock = Deno.openSync(`${this.#stem}.lock`, { create: true, write: true });
    if (lock.tryLockSync(true)) return void (this.#lock = lock);
    lock.close();
    throw new ChessError("file-error", "that work is open in another window");
  }

  /** Does not hold up the caller while the disk works. `draft` is not called if it is overtaken. */
  write(draft: () => Draft): Promise<void> {
    const mine = ++this.#latest;
    const temporary = `${this.#stem}.new`;
    return this.#turns.take(async () => {
      if (mine !== this.#latest) return;
      this.#hold();
      const lock = this.#lock;
      await writeFile(temporary, makeDraft(draft()), { flush: true, mode: 0o600 });
      if (lock === this.#lock) renameSync(temporary, this.#path);
      else rmSync(temporary, { force: true });
    }).catch((error) => Promise.reject(explainFileError(this.#path, error)));
  }

  /** For a program that is about to end. */
  writeAndRelease(draft: Draft): void {
    this.#hold();
    writeFileAtomicSync(this.#path, makeDraft(draft));
    this.release();
  }

  /** It may be written again. */
  remove(): void {
    if (this.#lock) {
      for (const ending of ["json", "new", "lock"]) {
        rmSync(`${this.#stem}.${ending}`, { force: true });
      }
    }
    this.release();
  }

  /** Leaves what is written for another time. */
  release(): void {
    this.#latest++;
    this.#lock?.unlockSync();
    this.#lock?.close();
    this.#lock = undefined;
  }
}

/** The latest first. One that cannot be read is passed over, and left where it is. */
export async function pendingDrafts(): Promise<PendingDraft[]> {
  const pending: PendingDraft[] = [];
  for (const name of namesIn(await dataPath(FOLDER))) {
    const reference = `draft:${name.replace(/\.json$/, "")}`;
    if (!isDraftReference(reference)) continue;
    try {
      const { file, draft: { source, title, savedAt } } = await DraftFile.take(reference);
      file.release();
      pending.push({ file: reference, source, title, savedAt });
    } catch (error) {
      if (!(error instanceof ChessError)) throw error;
    }
  }
  return pending.sort((a, b) => b.savedAt - a.savedAt);
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (systemErrorCode(error)) return [];
    throw error;
  }
}
