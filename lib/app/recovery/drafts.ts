// A draft as it is stored. docs/formats.md describes it.

import { existsSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Edit } from "../../../tui/screens/study/state.ts";
import { Mutex } from "../../core/async.ts";
import { attempt, ChessError } from "../../core/error.ts";
import type { Game } from "../../game/game.ts";
import { gameTitle } from "../../game/tags.ts";
import { dataPath } from "../../host/environment.ts";
import { explainFileError, systemErrorCode } from "../../host/fs/errors.ts";
import { makeFolder } from "../../host/fs/paths.ts";
import { writeFileAtomicSync } from "../../host/fs/write.ts";
import type { PgnDocument } from "../../pgn/edit/document.ts";
import { identityText, readEditable } from "../../pgn/edit/editable.ts";
import { parsePgn } from "../../pgn/read/read.ts";
import type { PgnRecord } from "../../pgn/read/record.ts";
import { makePgn } from "../../pgn/write.ts";

const VERSION = 1;

export interface DraftGame {
  readonly pgn: string;
  /** The place in it that was in view. */
  readonly path: readonly number[];
  /** The game of the source that it is to replace: where that stood, and its `ownText`. */
  readonly replaces?: { readonly index: number; readonly text: string };
}

export interface Draft {
  readonly source?: string;
  readonly title: string;
  readonly savedAt: number;
  /** The first is the one to show. */
  readonly games: readonly DraftGame[];
}

export function makeDraft({ savedAt, ...rest }: Draft): string {
  const fields = { format: "tabiya-draft", version: VERSION, savedAt: new Date(savedAt), ...rest };
  return `${JSON.stringify(fields, null, 1)}\n`;
}

function isDraftGame(game: DraftGame | null): boolean {
  const { pgn, path, replaces = { index: 0, text: "" } } = game ?? {};
  return typeof pgn === "string" && Array.isArray(path) && path.every(Number.isInteger) &&
    Number.isInteger(replaces?.index) && typeof replaces.text === "string";
}

/** @throws {ChessError} `invalid-data` */
export function parseDraft(name: string, text: string): Draft {
  const refusal = (cause: string) => new ChessError("invalid-data", `${name}: this draft ${cause}`);
  let fields;
  try {
    fields = JSON.parse(text) ?? {};
  } catch {
    throw refusal("is damaged");
  }
  const { version, source, title, games } = fields;
  if (version > VERSION) throw refusal("needs a newer version of Tabiya");
  const savedAt = Date.parse(fields.savedAt);
  const isWhole = version === VERSION && typeof (source ?? "") === "string" &&
    typeof title === "string" && !Number.isNaN(savedAt) &&
    Array.isArray(games) && games.length > 0 && games.every(isDraftGame);
  if (!isWhole) throw refusal("is damaged");
  return { source: source ?? undefined, title, savedAt, games };
}

// Unsaved work on a study, kept in the data folder in case the program is cut off.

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
  readonly #turns = new Mutex();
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
    return this.#turns.run(async () => {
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

// From a study's unsaved games to a draft, and back.

/** A draft is written at every edit, when most of it has not changed. */
const texts = new WeakMap<Game | PgnRecord, string>();

function cachedText<Key extends Game | PgnRecord>(key: Key, make: (key: Key) => string): string {
  if (!texts.has(key)) texts.set(key, make(key));
  return texts.get(key)!;
}

/** Without a `source` to open again, every game counts as a new one. */
export function editsToDraft(
  source: string | undefined,
  records: readonly PgnRecord[],
  edits: readonly Edit[],
): Draft {
  const games = edits.map(({ game, index }): DraftGame => ({
    pgn: cachedText(game, makePgn),
    path: game.path,
    replaces: source === undefined || index === undefined
      ? undefined
      : { index, text: cachedText(records[index], identityText) },
  }));
  return { source, title: gameTitle(edits[0].game.tags), savedAt: Date.now(), games };
}

async function findOriginal(
  { replaces }: DraftGame,
  contents: PgnDocument,
): Promise<number | undefined> {
  if (!replaces) return undefined;
  const { index, text } = replaces;
  await contents.readUpTo(index + 1);
  const usual = contents.records.at(index);
  if (!usual || identityText(usual) !== text) await contents.readUpTo(Infinity);
  const record = contents.find(text, index);
  return record && !readEditable(record).isLocked ? record.index : undefined;
}

/** A game whose original has changed meanwhile comes back as a new one, so that neither is lost. */
export async function draftToEdits({ games }: Draft, contents: PgnDocument): Promise<Edit[]> {
  const edits: Edit[] = [];
  for (const stored of games) {
    const whole = parsePgn(stored.pgn);
    const placed = attempt(() => whole.goTo(stored.path));
    const index = await findOriginal(stored, contents);
    const isTaken = edits.some((edit) => edit.index === index);
    edits.push({
      game: placed instanceof ChessError ? whole : placed,
      index: isTaken ? undefined : index,
    });
  }
  return edits;
}
