// A draft holds a study's unsaved edits, in case the program is cut off. It is a JSON file in a
// recovery store, which docs/formats.md describes, and is written again at every edit.

import { yieldToEventLoop } from "../../core/async.ts";
import { attempt, ChessError } from "../../core/error.ts";
import type { Game } from "../../game/game.ts";
import { gameTitle } from "../../game/tags.ts";
import { dataPath } from "../../host/environment.ts";
import { identityText, readEditable } from "../../pgn/edit/editable.ts";
import { parsePgn } from "../../pgn/read/parse.ts";
import type { PgnRecord } from "../../pgn/read/record.ts";
import { makePgn } from "../../pgn/write.ts";
import { type GameEdit, PgnFile } from "../document.ts";
import { resolveInput } from "../inputs.ts";
import { openElsewhere, RecoveryStore } from "./store.ts";

const VERSION = 1;
const REFERENCE = /^draft:([\w-]+)$/;

interface StoredGame {
  readonly pgn: string;
  /** The path to the move that was in view. */
  readonly path: readonly number[];
  /** The game of the source that it replaces: that game's index, and its `identityText`. */
  readonly replaces?: { readonly index: number; readonly text: string };
}

interface StoredDraft {
  /** The file, sample or starter that was being studied, if any. */
  readonly source?: string;
  /** The title of its first game, which may be empty. */
  readonly title: string;
  /** The time in milliseconds since 1970. */
  readonly savedAt: number;
  /** The first game is the one to show. */
  readonly games: readonly StoredGame[];
}

/** A draft that no window has open. */
export interface PendingDraft extends Omit<StoredDraft, "games"> {
  /** The reference that opens it in place of a file's name, such as `draft:1f0c88d2`. */
  readonly file: string;
}

export const isDraftReference = (name: string): boolean => REFERENCE.test(name);

async function openStore(): Promise<RecoveryStore> {
  const layout = { extension: ".json", lockExtension: ".lock", mode: 0o600 };
  return new RecoveryStore(await dataPath("drafts"), layout);
}

/** Lists the latest draft first. A draft that cannot be read is passed over, and left where it is. */
export async function listPendingDrafts(): Promise<PendingDraft[]> {
  const store = await openStore();
  const pending: PendingDraft[] = [];
  for (const file of store.ids().map((id) => `draft:${id}`).filter(isDraftReference)) {
    try {
      const { id, draft: { source, title, savedAt } } = await takeDraft(store, file);
      store.release(id);
      pending.push({ file, source, title, savedAt });
    } catch (error) {
      if (!(error instanceof ChessError)) throw error;
    }
  }
  return pending.sort((a, b) => b.savedAt - a.savedAt);
}

/** The draft of one open study. Nothing is on the disk until there is an edit to keep. */
export class StudyDraft {
  readonly #store: RecoveryStore;
  #id: string = crypto.randomUUID().slice(0, 8);
  /** Counts the calls of `keep`, so that one that is overtaken does no work. */
  #requests = 0;
  #isClosed = false;

  private constructor(store: RecoveryStore) {
    this.#store = store;
  }

  static async create(): Promise<StudyDraft> {
    return new StudyDraft(await openStore());
  }

  /** The name that opens this draft in place of a file's. */
  get reference(): string {
    return `draft:${this.#id}`;
  }

  /** Replaces the draft's edits, after the frame is drawn. With no edits, the draft is removed. */
  async keep(file: PgnFile, edits: readonly GameEdit[]): Promise<void> {
    const request = ++this.#requests;
    await yieldToEventLoop();
    if (this.#isClosed || request !== this.#requests) return;
    if (edits.length === 0) this.#store.remove(this.#id);
    else this.#store.write(this.#id, makeDraft(file, edits));
  }

  /** Writes the edits at once, and leaves the draft on the disk for another time. */
  keepAndClose(file: PgnFile, edits: readonly GameEdit[]): void {
    this.#isClosed = true;
    this.#store.write(this.#id, makeDraft(file, edits));
    this.#store.close();
  }

  /**
   * Takes over an earlier draft in place of this one. Its edits are for the file that is given or,
   * without one, for the file that the draft names.
   *
   * @throws {ChessError} if the draft is gone, damaged or newer, or another window has it
   */
  async recover(reference: string, given?: PgnFile): Promise<{ file: PgnFile; edits: GameEdit[] }> {
    const { id, draft } = await takeDraft(this.#store, reference);
    try {
      const file = given ?? await openSource(draft);
      const edits = await draftToEdits(draft, file);
      this.#store.remove(this.#id);
      this.#id = id;
      return { file, edits };
    } catch (error) {
      this.#store.release(id);
      throw error;
    }
  }

  /** Removes an earlier draft. */
  async discard(reference: string): Promise<void> {
    this.#store.remove((await takeDraft(this.#store, reference)).id);
  }

  /** Removes the draft, unless `keepAndClose` has left it for another time. */
  close(): void {
    if (!this.#isClosed) this.#store.remove(this.#id);
    this.#isClosed = true;
  }
}

async function takeDraft(
  store: RecoveryStore,
  reference: string,
): Promise<{ id: string; draft: StoredDraft }> {
  const [, id] = REFERENCE.exec(reference)!;
  if (!store.has(id)) throw new ChessError("file-error", `there is no ${reference}`);
  const text = store.take(id);
  if (text === undefined) throw openElsewhere();
  try {
    return { id, draft: await parseDraft(store.path(id), text) };
  } catch (error) {
    store.release(id);
    throw error;
  }
}

/** @throws {ChessError} `invalid-data` */
async function parseDraft(path: string, text: string): Promise<StoredDraft> {
  // Most runs have no draft to read, and so never load the package.
  const v = await import("valibot");
  const integer = v.pipe(v.number(), v.integer());
  const game = v.object({
    pgn: v.string(),
    path: v.array(integer),
    replaces: v.optional(v.object({ index: integer, text: v.string() })),
  });
  const schema = v.object({
    version: v.literal(VERSION),
    source: v.nullish(v.string()),
    title: v.string(),
    savedAt: v.pipe(v.string(), v.transform(Date.parse), v.finite()),
    games: v.pipe(v.array(game), v.nonEmpty()),
  });
  const { output: json } = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  const { success, output } = v.safeParse(schema, json);
  if (success) return { ...output, source: output.source ?? undefined };
  const isNewer = v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), json);
  const cause = isNewer ? "needs a newer version of Tabiya" : "is damaged";
  throw new ChessError("invalid-data", `${path}: this draft ${cause}`);
}

/** Most of a draft is the same from one edit to the next, so the texts of its games are cached. */
const gameTexts = new WeakMap<Game | PgnRecord, string>();

function cachedText<Key extends Game | PgnRecord>(key: Key, make: (key: Key) => string): string {
  if (!gameTexts.has(key)) gameTexts.set(key, make(key));
  return gameTexts.get(key)!;
}

/** If the file cannot be opened again, every game counts as a new one. */
function makeDraft({ origin: source, records }: PgnFile, edits: readonly GameEdit[]): string {
  const games = edits.map(({ game, index }): StoredGame => ({
    pgn: cachedText(game, makePgn),
    path: game.path,
    replaces: source === undefined || index === undefined
      ? undefined
      : { index, text: cachedText(records[index], identityText) },
  }));
  const title = gameTitle(edits[0].game.tags);
  const header = { format: "tabiya-draft", version: VERSION, savedAt: new Date() };
  return `${JSON.stringify({ ...header, source, title, games }, null, 1)}\n`;
}

/** The work outlives a source that can no longer be read: it then has a blank file. */
async function openSource({ source }: StoredDraft): Promise<PgnFile> {
  try {
    if (source !== undefined) return await PgnFile.read(resolveInput(source), { mayBeNew: true });
  } catch (error) {
    if (!(error instanceof ChessError)) throw error;
  }
  return PgnFile.blank();
}

/** Finds the index of the game that a stored game replaces. Returns undefined when there is none. */
async function findOriginal(
  { replaces }: StoredGame,
  { contents }: PgnFile,
): Promise<number | undefined> {
  if (!replaces) return undefined;
  const { index, text } = replaces;
  await contents.readUpTo(index + 1);
  const atIndex = contents.records.at(index);
  if (!atIndex || identityText(atIndex) !== text) await contents.readUpTo(Infinity);
  const record = contents.find(text, index);
  return record && !readEditable(record).isLocked ? record.index : undefined;
}

/** A game whose original has changed meanwhile comes back as a new one, so that neither is lost. */
async function draftToEdits({ games }: StoredDraft, file: PgnFile): Promise<GameEdit[]> {
  const edits: GameEdit[] = [];
  for (const stored of games) {
    const game = parsePgn(stored.pgn);
    const atMove = attempt(() => game.goTo(stored.path));
    const index = await findOriginal(stored, file);
    const isTaken = edits.some((edit) => edit.index === index);
    edits.push({
      game: atMove instanceof ChessError ? game : atMove,
      index: isTaken ? undefined : index,
    });
  }
  return edits;
}
