// A draft holds a study's unsaved edits, in case the program is cut off. It is a JSON file in a
// recovery store, which docs/formats.md describes, and is written again at every edit. A long game
// would make that slow, so its text is written once, and the draft holds only the changes to it.

import { yieldToEventLoop } from "../../core/async.ts";
import { attempt, ChessError } from "../../core/error.ts";
import { applyChanges, listChanges, type NodeChange } from "../../game/changes.ts";
import type { Game } from "../../game/game.ts";
import { gameTitle } from "../../game/tags.ts";
import { dataPath } from "../../host/environment.ts";
import { PgnDocument } from "../../pgn/edit/document.ts";
import { identityText, isLocked, readEditable } from "../../pgn/edit/editable.ts";
import { parsePgn } from "../../pgn/read/parse.ts";
import { type PgnRecord, recordToSpan } from "../../pgn/read/record.ts";
import { standaloneBytes } from "../../pgn/read/span.ts";
import { makePgn } from "../../pgn/write.ts";
import { type Language, LANGUAGES } from "../../rules/languages.ts";
import { type GameEdit, PgnFile } from "../document.ts";
import { resolveInput } from "../inputs.ts";
import { openElsewhere, RecoveryStore } from "./store.ts";

const VERSION = 2;
const REFERENCE = /^draft:([\w-]+)$/;

/** Writing a longer game takes some milliseconds. */
const MAX_SHORT_GAME_BYTES = 1 << 15;

export interface DraftEdit extends GameEdit {
  /** The game from which the edits began. With an index, it is the file's game as that was read. */
  readonly original?: Game;
}

interface ShortGame {
  readonly pgn: string;
  /** The path to the move that was in view. */
  readonly path: readonly number[];
  /** The game of the source that it replaces: that game's index, and its `identityText`. */
  readonly replaces?: { readonly index: number; readonly text: string };
}

interface LongGame {
  /** The name of the part that has the original's text, and the language of that text. */
  readonly original: string;
  readonly language?: Language;
  readonly tags: readonly (readonly [string, string])[];
  readonly changes: readonly NodeChange[];
  readonly path: readonly number[];
  /** The original's index in the source, if it is from there. */
  readonly replaces?: { readonly index: number };
}

type StoredGame = ShortGame | LongGame;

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
  /** The originals that are on the disk. */
  #parts = new WeakMap<Game, Pick<LongGame, "original" | "language">>();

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
  async keep(file: PgnFile, edits: readonly DraftEdit[]): Promise<void> {
    const request = ++this.#requests;
    await yieldToEventLoop();
    if (this.#isClosed || request !== this.#requests) return;
    if (edits.length === 0) this.#remove();
    else this.#write(file, edits);
  }

  /** Writes the edits at once, and leaves the draft on the disk for another time. */
  keepAndClose(file: PgnFile, edits: readonly DraftEdit[]): void {
    this.#isClosed = true;
    this.#write(file, edits);
    this.#store.close();
  }

  /**
   * Takes over an earlier draft in place of this one. Its edits are for the file that is given or,
   * without one, for the file that the draft names.
   *
   * @throws {ChessError} if the draft is gone, damaged or newer, or another window has it
   */
  async recover(
    reference: string,
    given?: PgnFile,
  ): Promise<{ file: PgnFile; edits: DraftEdit[] }> {
    const { id, draft } = await takeDraft(this.#store, reference);
    try {
      const file = given ?? await openSource(draft);
      const edits = await draftToEdits(draft, file, (name) => this.#store.readPart(id, name));
      this.#remove();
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
    if (!this.#isClosed) this.#remove();
    this.#isClosed = true;
  }

  #remove(): void {
    this.#parts = new WeakMap();
    this.#store.remove(this.#id);
  }

  #write(file: PgnFile, edits: readonly DraftEdit[]): void {
    const games = edits.map((edit) =>
      this.#storeLongGame(file, edit) ?? storeShortGame(file, edit)
    );
    const header = { format: "tabiya-draft", version: VERSION, savedAt: new Date() };
    const title = gameTitle(edits[0].game.tags);
    this.#store.write(
      this.#id,
      `${JSON.stringify({ ...header, source: file.origin, title, games })}\n`,
    );
  }

  /**
   * Returns undefined when the game is short. A file's game is copied, which is quicker than
   * writing it.
   */
  #storeLongGame(
    { origin, records }: PgnFile,
    { game, original, index }: DraftEdit,
  ): LongGame | undefined {
    if (original?.start !== game.start) return undefined;
    const span = index === undefined ? undefined : recordToSpan(records[index]);
    const size = span ? span.end - span.start : cachedText(original, makePgn).length;
    if (size <= MAX_SHORT_GAME_BYTES) return undefined;
    if (!this.#parts.has(original)) {
      const name = `${crypto.randomUUID().slice(0, 8)}.pgn`;
      this.#store.writePart(
        this.#id,
        name,
        span ? standaloneBytes(span) : cachedText(original, makePgn),
      );
      this.#parts.set(original, { original: name, language: span?.language });
    }
    return {
      ...this.#parts.get(original)!,
      tags: Object.entries(game.tags) as [string, string][],
      changes: listChanges(original.root, game.root),
      path: game.path,
      replaces: origin === undefined || index === undefined ? undefined : { index },
    };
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
  const [integers, texts] = [v.array(integer), v.array(v.string())];
  const shortGame = v.object({
    pgn: v.string(),
    path: integers,
    replaces: v.optional(v.object({ index: integer, text: v.string() })),
  });
  const change = v.object({
    path: integers,
    children: v.array(v.union([integer, v.string()])),
    comments: texts,
    commentsBefore: texts,
    glyphs: integers,
  });
  const longGame = v.object({
    original: v.pipe(v.string(), v.regex(/^\w+\.pgn$/)),
    language: v.optional(v.picklist(LANGUAGES)),
    tags: v.array(v.tuple([v.string(), v.string()])),
    changes: v.array(change),
    path: integers,
    replaces: v.optional(v.object({ index: integer })),
  });
  const schema = v.object({
    version: v.picklist([1, VERSION]),
    source: v.nullish(v.string()),
    title: v.string(),
    savedAt: v.pipe(v.string(), v.transform(Date.parse), v.finite()),
    games: v.pipe(v.array(v.union([shortGame, longGame])), v.nonEmpty()),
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
function storeShortGame({ origin, records }: PgnFile, { game, index }: DraftEdit): ShortGame {
  return {
    pgn: cachedText(game, makePgn),
    path: game.path,
    replaces: origin === undefined || index === undefined
      ? undefined
      : { index, text: cachedText(records[index], identityText) },
  };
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
  replaces: ShortGame["replaces"],
  { contents }: PgnFile,
): Promise<number | undefined> {
  if (!replaces) return undefined;
  const { index, text } = replaces;
  await contents.readUpTo(index + 1);
  const atIndex = contents.records.at(index);
  if (!atIndex || identityText(atIndex) !== text) await contents.readUpTo(Infinity);
  const record = contents.find(text, index);
  return record && !isLocked(record) ? record.index : undefined;
}

type RestoredGame = Omit<DraftEdit, "index"> & Pick<ShortGame, "replaces">;

async function restoreLongGame(stored: LongGame, text: string): Promise<RestoredGame> {
  const { language, changes, tags, replaces } = stored;
  const contents = new PgnDocument(stored.original, [new TextEncoder().encode(text)], { language });
  await contents.readUpTo(1);
  const [record] = contents.records;
  if (!record) throw new ChessError("invalid-data", `${stored.original}: this draft is damaged`);
  const original = readEditable(record).game;
  return {
    game: applyChanges(original, changes, Object.fromEntries(tags)),
    original,
    replaces: replaces && { ...replaces, text: identityText(record) },
  };
}

/** A game whose original has changed meanwhile comes back as a new one, so that neither is lost. */
async function draftToEdits(
  { games }: StoredDraft,
  file: PgnFile,
  readPart: (name: string) => string,
): Promise<DraftEdit[]> {
  const edits: DraftEdit[] = [];
  for (const stored of games) {
    const { game, original, replaces }: RestoredGame = "pgn" in stored
      ? { game: parsePgn(stored.pgn), replaces: stored.replaces }
      : await restoreLongGame(stored, readPart(stored.original));
    const atMove = attempt(() => game.goTo(stored.path));
    const index = await findOriginal(replaces, file);
    const isTaken = edits.some((edit) => edit.index === index);
    edits.push({
      game: atMove instanceof ChessError ? game : atMove,
      original,
      index: isTaken ? undefined : index,
    });
  }
  return edits;
}
