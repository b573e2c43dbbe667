// A file of games that a screen has open. It is read only as far as the first game that is wanted,
// and the rest later. A save changes only the games that it is given, leaves all other text as it
// is, and notices when another program has changed the file meanwhile.

import { Buffer, isUtf8 } from "node:buffer";
import { dirname, resolve } from "node:path";
import { MAGIC_SIZE } from "../core/archives.ts";
import { ChessError } from "../core/error.ts";
import type { OnFault } from "../core/fault.ts";
import type { Game } from "../game/game.ts";
import { isSameFile, pathExists, statKind, statSize } from "../host/fs/paths.ts";
import { detectCompression, readChunks, readHead, unpackText } from "../host/fs/read.ts";
import { readAllBytes } from "../host/fs/read_whole.ts";
import { compressionByName, writeFile } from "../host/fs/write.ts";
import { MAX_DOCUMENT_BYTES, PgnDocument } from "../pgn/edit/document.ts";
import { identityText } from "../pgn/edit/editable.ts";
import { moveGame, removeGame, spliceGames } from "../pgn/edit/splice.ts";
import type { PgnRecord } from "../pgn/read/record.ts";
import { textChunks } from "../pgn/source.ts";
import { makePgn } from "../pgn/write.ts";
import { noGames, noSuchGame } from "./games.ts";
import { fileInput, type Input, isStream, type ReadingOptions, toTextOptions } from "./inputs.ts";
import { checkOutputName } from "./outputs.ts";
import { encodeForSave } from "./save_encoding.ts";

/** A game that replaces the one with this index or, without an index, is added at the end. */
export interface GameEdit {
  readonly game: Game;
  readonly index?: number;
}

export interface SaveOptions {
  /** Where to write all the games. The default is the file itself. */
  readonly path?: string;
  /** What to do about a conflict. Without a resolution, nothing is written. */
  readonly resolution?: "merge" | "overwrite";
}

export interface SaveSuccess {
  readonly kind: "saved";
  /** The file as it is now, read to its end. */
  readonly file: PgnFile;
  /** The new index of the first game that was added. */
  readonly firstAdded: number;
  /** Maps an old index to the new one. Returns undefined when someone else has changed that game. */
  indexOf(index: number): number | undefined;
}

export type SaveConflict =
  /** The file has changed. It can be merged if the games to be replaced are still untouched. */
  | { readonly kind: "changed"; readonly canMerge: boolean }
  /** Another file is at the path. */
  | { readonly kind: "exists" };

interface OpenOptions {
  /** The game that must be there, from 1. */
  readonly number?: number;
  /** Accepts a blank file, and a `.pgn` file that does not exist yet. */
  readonly mayBeNew?: boolean;
  /** Hears which code page was guessed, which may be only once the rest is read. */
  readonly onFault?: OnFault;
}

/** The bytes that a save starts from, and where each game that was read is among them. */
interface SaveBase {
  readonly contents: PgnDocument;
  findRecord(index: number): PgnRecord | undefined;
}

type FileLocation = Partial<Pick<PgnFile, "path" | "origin" | "isInPlace" | "isNew" | "reading">>;

/** So many games take about a tenth of a second to read. */
const GAMES_PER_REPORT = 10_000;

export class PgnFile {
  /** What messages call it. It is empty for games that came from no file. */
  readonly name: string;
  readonly contents: PgnDocument;
  /** The absolute path, if it is an ordinary file or is to become one. */
  readonly path: string | undefined;
  /** The name that opens it again: its path, or the name of something bundled. */
  readonly origin: string | undefined;
  /** Whether it is a plain PGN file. Anything else can only be saved under another name. */
  readonly isInPlace: boolean;
  /** Whether the file is still to be made. */
  readonly isNew: boolean;
  readonly reading: ReadingOptions;

  private constructor(name: string, contents: PgnDocument, location: FileLocation = {}) {
    this.name = name;
    this.contents = contents;
    this.path = location.path;
    this.origin = location.origin ?? location.path;
    this.isInPlace = location.isInPlace ?? false;
    this.isNew = location.isNew ?? false;
    this.reading = location.reading ?? {};
  }

  /** Opens a path without reading it. A file that is empty, or not there yet, has no games. */
  static open(path: string, reading: ReadingOptions = {}, onFault?: OnFault): PgnFile {
    const kind = statKind(path);
    const isInPlace = isPlainFile(path);
    const isEmpty = !kind || statSize(path) === 0;
    const contents = isInPlace || isEmpty
      ? new PgnDocument(path, isEmpty ? [] : unpackText(path, readChunks(path)), {
        encoding: reading.encoding,
        language: reading.language,
        isUtf8,
        onDecoding: (decoding) => toTextOptions(reading, { onFault }).onDecoding!(decoding, path),
      })
      : new PgnDocument(path, textChunks(fileInput(path, reading).open({ onFault })));
    if (kind && kind !== "file") return new PgnFile(path, contents, { reading });
    return new PgnFile(path, contents, { path: resolve(path), isInPlace, isNew: !kind, reading });
  }

  /** Makes a file with no name and no games. */
  static async blank(): Promise<PgnFile> {
    return new PgnFile("", await readWhole("", new Uint8Array()));
  }

  /**
   * Opens an input, and reads it as far as the game that is wanted.
   *
   * @throws {ChessError} if that game is not there
   */
  static async read(input: Input, options: OpenOptions = {}): Promise<PgnFile> {
    const { number = 1, mayBeNew } = options;
    const file = PgnFile.#openInput(input, options);
    await file.contents.readUpTo(number);
    const { records: { length }, fault } = file.contents;
    if (length >= number) return file;
    if (fault) throw fault;
    if (length > 0 || (mayBeNew && number > 1)) throw noSuchGame(input, number, length);
    if (mayBeNew && file.isInPlace && isBlank(file.contents)) return file;
    throw noGames(input);
  }

  static #openInput(input: Input, { mayBeNew, onFault }: OpenOptions): PgnFile {
    const { name = "", path, reading } = input;
    if (path !== undefined && (pathExists(path) || (mayBeNew && canBeCreated(path)))) {
      return PgnFile.open(path, reading, onFault);
    }
    const contents = new PgnDocument(name, textChunks(input.open({ onFault })));
    return new PgnFile(name, contents, {
      origin: isStream(input) || input.chosenFrom ? undefined : input.name,
      reading,
    });
  }

  /** The games that have been read so far. The array grows as the file is read. */
  get records(): readonly PgnRecord[] {
    return this.contents.records;
  }

  get isRead(): boolean {
    return this.contents.isRead;
  }

  /** Whether a path leads to this file, through links or not. */
  isAt(path: string): boolean {
    return this.path !== undefined && (this.path === resolve(path) || isSameFile(this.path, path));
  }

  /**
   * Reads to the end. `onProgress` is called now and then, and once more at the end.
   *
   * @throws {ChessError} if the input ends early. The games before that point are still there.
   */
  async readRest(signal?: AbortSignal, onProgress?: () => void): Promise<void> {
    do {
      await this.contents.readUpTo(this.records.length + GAMES_PER_REPORT, signal);
      signal?.throwIfAborted();
      onProgress?.();
    } while (!this.isRead);
    if (this.contents.fault) throw this.contents.fault;
  }

  async save(
    edits: readonly GameEdit[],
    { path, resolution }: SaveOptions = {},
  ): Promise<SaveSuccess | SaveConflict> {
    if (path !== undefined && !(this.isInPlace && this.isAt(path))) {
      checkOutputName({ path }, "pgn");
      if (!resolution && pathExists(path)) return { kind: "exists" };
      return this.#write(path, await this.#originalBase(), edits);
    }
    if (this.isNew) checkOutputName({ path: this.name }, "pgn");
    const base = await this.#currentBase();
    if (resolution === "overwrite" || base.contents === this.contents) {
      return this.#write(this.name, await this.#originalBase(), edits);
    }
    const targets = edits.flatMap(({ index }) =>
      index === undefined ? [] : [base.findRecord(index)]
    );
    const canMerge = !targets.includes(undefined) && new Set(targets).size === targets.length;
    if (!canMerge || resolution !== "merge") return { kind: "changed", canMerge };
    return this.#write(this.name, base, edits);
  }

  /** Whether another program has changed the file since it was read or saved. */
  async hasChanged(): Promise<boolean> {
    return (await this.#currentBase()).contents !== this.contents;
  }

  /** Takes one game out, and keeps any change that was made meanwhile to the others. */
  remove(index: number): Promise<SaveSuccess> {
    return this.#rearrange(index);
  }

  /** Gives one game the index `to`, and keeps any change that was made meanwhile to the others. */
  move(index: number, to: number): Promise<SaveSuccess> {
    return this.#rearrange(index, to);
  }

  /** Without a place to go to, the game is removed. */
  async #rearrange(index: number, place?: number): Promise<SaveSuccess> {
    const refusal = (cause: string) =>
      new ChessError(
        "file-error",
        `nothing was ${place === undefined ? "deleted" : "moved"}: ${cause}`,
      );
    const { contents, contents: { records }, findRecord } = await this.#currentBase();
    const record = findRecord(index);
    if (!record) throw refusal(`this game has changed in ${this.name}`);
    const from = record.index;
    const to = place === undefined ? undefined : Math.min(place, records.length - 1);
    const order = records.toSpliced(from, 1);
    if (to !== undefined) order.splice(to, 0, record);
    const text = to === undefined
      ? removeGame(contents.text(), record)
      : moveGame(contents.text(), records, from, to);
    const written = await this.#rewrite(this.name, contents, text);
    if (!keepsGamesApart(order, written.records, [from, to ?? from])) {
      throw refusal("a game would run together with the one before or after it");
    }
    await writeFile(this.name, [written.bytes()]);
    const indices = new Map<PgnRecord | undefined, number>(order.map((record, at) => [record, at]));
    const location = { path: this.path, isInPlace: true, reading: this.reading };
    return {
      kind: "saved",
      file: new PgnFile(this.name, written, location),
      firstAdded: order.length,
      indexOf: (old) => indices.get(findRecord(old)),
    };
  }

  /** @throws {ChessError} if the games cannot all be read, since a save would then lose the rest */
  async #originalBase(): Promise<SaveBase> {
    const { contents } = this;
    await contents.readUpTo(Infinity);
    const { fault } = contents;
    if (fault) throw new ChessError(fault.code, `nothing was saved: ${fault.message}`);
    return { contents, findRecord: (index) => contents.records[index] };
  }

  /** Reads the file again. If it has changed, each game is looked for by its text. */
  async #currentBase(): Promise<SaveBase> {
    if (!this.isInPlace) throw notInPlace(this.name);
    const original = await this.#originalBase();
    const bytes = await readBytes(this.name);
    if (Buffer.compare(this.contents.bytes(), bytes) === 0) return original;
    const contents = await readWhole(this.name, bytes, this.reading);
    return { contents, findRecord: (at) => contents.find(identityText(this.records[at]), at) };
  }

  async #write(
    path: string,
    { contents, findRecord }: SaveBase,
    edits: readonly GameEdit[],
  ): Promise<SaveSuccess> {
    const splices = edits.map(({ game, index }) => (
      { game, record: index === undefined ? undefined : findRecord(index) }
    ));
    const written = await this.#rewrite(path, contents, spliceGames(contents.text(), splices));
    await writeFile(path, [written.bytes()]);
    const location = { path: resolve(path), isInPlace: isPlainFile(path), reading: this.reading };
    const file = new PgnFile(path, written, location);
    const firstAdded = file.records.length - splices.filter(({ record }) => !record).length;
    return { kind: "saved", file, firstAdded, indexOf: (index) => findRecord(index)?.index };
  }

  /** Returns what the file at a path will hold, once it has a new text in place of `old`. */
  async #rewrite(path: string, old: PgnDocument, text: Uint8Array): Promise<PgnDocument> {
    const source = this.isAt(path) ? this.name : undefined;
    return readWhole(path, await encodeForSave(text, old, source, this.reading), this.reading);
  }
}

/**
 * Adds a game to the end of a file, which is made if need be, and leaves the rest of it as it is.
 * If the file has the game `earlier`, just as that was added, it takes that one's place instead.
 *
 * @throws {ChessError} `file-error`, also if the file is compressed, or is not text
 */
export async function addGame(
  path: string,
  game: Game,
  earlier?: Game,
  reading: ReadingOptions = {},
): Promise<void> {
  checkOutputName({ path }, "pgn");
  const file = PgnFile.open(path, reading);
  if (!file.isInPlace) throw notInPlace(path);
  await file.readRest();
  const text = earlier && makePgn(earlier).trim().replace(/\s+/g, " ");
  const record = text === undefined ? undefined : file.contents.find(text, file.records.length);
  const { contents } = file;
  const edited = spliceGames(contents.text(), [{ game, record }]);
  await writeFile(path, [await encodeForSave(edited, contents, path, reading)]);
}

function notInPlace(name: string): ChessError {
  return new ChessError("file-error", `${name}: only a plain PGN file can be changed in place`);
}

/** Whether a path is, or would be, an ordinary file that is not compressed. */
function isPlainFile(path: string): boolean {
  if (compressionByName(path)) return false;
  const kind = statKind(path);
  return !kind || (kind === "file" && !detectCompression(readHead(path, MAGIC_SIZE)));
}

/** Any other missing name is more likely mistyped than meant. */
const canBeCreated = (path: string): boolean => /\.pgn$/i.test(path) && pathExists(dirname(path));

const isBlank = (contents: PgnDocument): boolean =>
  new TextDecoder().decode(contents.text()).trim() === "";

/** Around the indices where games came or went, one with no tags or no result may run into another. */
function keepsGamesApart(
  wanted: readonly PgnRecord[],
  found: readonly PgnRecord[],
  seams: readonly number[],
): boolean {
  const isSame = (at: number): boolean =>
    !found[at] || identityText(found[at]) === identityText(wanted[at]);
  return found.length === wanted.length && seams.every((at) => [at - 1, at, at + 1].every(isSame));
}

/** A file that is not there counts as empty. */
async function readBytes(path: string): Promise<Uint8Array> {
  return pathExists(path)
    ? await readAllBytes(path, readChunks(path), MAX_DOCUMENT_BYTES)
    : new Uint8Array();
}

async function readWhole(
  name: string,
  bytes: Uint8Array,
  { encoding, language }: ReadingOptions = {},
): Promise<PgnDocument> {
  const contents = new PgnDocument(name, [bytes], { encoding, language, isUtf8 });
  await contents.readUpTo(Infinity);
  if (contents.fault) throw contents.fault;
  return contents;
}
