// A PGN file that is open for editing. A save changes only the games that it is given.

import { Buffer } from "node:buffer";
import { closeSync, existsSync, openSync, readSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { ChessError } from "../core/error.ts";
import type { Game } from "../game/game.ts";
import { explainFileError, systemErrorCode } from "../host/fs/errors.ts";
import { detectCompression, MAGIC_SIZE, readFileBorrowed } from "../host/fs/read.ts";
import { compressionByName, writeFile } from "../host/fs/write.ts";
import { type ByteChunks, PgnDocument } from "../pgn/edit/document.ts";
import { identityText } from "../pgn/edit/editable.ts";
import { removeGame, spliceGames } from "../pgn/edit/splice.ts";
import type { PgnRecord } from "../pgn/read/record.ts";
import { makePgn } from "../pgn/write.ts";

/** A game for the place with this index or, without one, for the end of the file. */
export interface Edit {
  readonly game: Game;
  readonly index?: number;
}

export interface Saved {
  readonly kind: "saved";
  /** The file as it is now, read to its end. */
  readonly file: PgnFile;
  /** The index there of the first game that was added. */
  readonly firstAdded: number;
  /** The index there of a game of the file as it was, unless someone else has changed that game. */
  indexOf(index: number): number | undefined;
}

/** Nothing was written, because the file is no longer what was read. */
export interface Conflict {
  readonly kind: "changed";
  /** Whether the games that are to be replaced are all still there, untouched. */
  readonly canMerge: boolean;
}

/** What to do about a change made meanwhile: keep it beside ours, or lose it. */
type Resolution = "merge" | "overwrite";

/** Whether it is, or would be, an ordinary file that is not compressed. */
function isPlainFile(path: string): boolean {
  if (compressionByName(path)) return false;
  if (!existsSync(path)) return true;
  if (!statSync(path).isFile()) return false;
  const [file, head] = [openSync(path, "r"), new Uint8Array(MAGIC_SIZE)];
  readSync(file, head);
  closeSync(file);
  return !detectCompression(head);
}

/** A file that is not there has none. */
async function bytesOf(path: string): Promise<Uint8Array> {
  try {
    return await readFile(path);
  } catch (error) {
    if (systemErrorCode(error) === "ENOENT") return new Uint8Array();
    throw explainFileError(path, error);
  }
}

async function whole(name: string, bytes: Uint8Array): Promise<PgnDocument> {
  const contents = new PgnDocument(name, [bytes]);
  await contents.readUpTo(Infinity);
  return contents;
}

export class PgnFile {
  /** What messages call it. */
  readonly name: string;
  /** Its games. Nothing is read until `readUpTo` is called. */
  readonly contents: PgnDocument;
  /** Whether `save` can write it: not if it is compressed, or no file at all. */
  readonly isInPlace: boolean;

  private constructor(name: string, contents: PgnDocument, isInPlace: boolean) {
    this.name = name;
    this.contents = contents;
    this.isInPlace = isInPlace;
  }

  /** A file that is empty, or not there yet, has no games. */
  static open(path: string): PgnFile {
    try {
      const stats = statSync(path, { throwIfNoEntry: false });
      const isBlank = !stats || (stats.isFile() && stats.size === 0);
      return new PgnFile(
        path,
        new PgnDocument(path, isBlank ? [] : readFileBorrowed(path)),
        isPlainFile(path),
      );
    } catch (error) {
      throw explainFileError(path, error);
    }
  }

  /** Games from elsewhere, such as a pipe, which can only be saved under a new name. */
  static of(name: string, chunks: ByteChunks): PgnFile {
    return new PgnFile(name, new PgnDocument(name, chunks), false);
  }

  async save(edits: readonly Edit[], resolution?: Resolution): Promise<Saved | Conflict> {
    const { now, twinOf } = await this.#asItIsNow();
    if (resolution === "overwrite" || now === this.contents) return this.saveAs(this.name, edits);
    const twins = edits.flatMap(({ index }) => index === undefined ? [] : [twinOf(index)]);
    const canMerge = !twins.includes(undefined) && new Set(twins).size === twins.length;
    if (!canMerge || resolution !== "merge") return { kind: "changed", canMerge };
    return PgnFile.#write(this.name, now, edits, twinOf);
  }

  /** Takes one game out, and keeps any change that was made meanwhile to the others. */
  async remove(index: number): Promise<Saved> {
    const refusal = (cause: string) =>
      new ChessError("file-error", `nothing was deleted: ${cause}`);
    const { now, twinOf } = await this.#asItIsNow();
    const record = twinOf(index);
    if (!record) throw refusal(`this game has changed in ${this.name}`);
    const bytes = removeGame(now.bytes(), record);
    const left = await whole(this.name, bytes);
    const gap = record.index;
    // What has neither tags nor a result to bound it may run into its new neighbour.
    const isClean = left.records.length === now.records.length - 1 &&
      [gap - 1, gap].every((at) =>
        !left.records[at] ||
        identityText(left.records[at]) === identityText(now.records[at + +(at === gap)])
      );
    if (!isClean) throw refusal("what stands before and after this game would run together");
    await writeFile(this.name, [bytes]);
    function indexOf(old: number): number | undefined {
      const at = twinOf(old)?.index;
      return at === undefined || at === gap ? undefined : at - Number(at > gap);
    }
    const file = new PgnFile(this.name, left, true);
    return { kind: "saved", file, firstAdded: left.records.length, indexOf };
  }

  /** Its own contents, unless the file has changed; and where each of its games is there. */
  async #asItIsNow(): Promise<{ now: PgnDocument; twinOf(index: number): PgnRecord | undefined }> {
    if (!this.isInPlace) throw notInPlace(this.name);
    const [read, current] = [await this.#wholeBytes(), await bytesOf(this.name)];
    const { contents, contents: { records } } = this;
    if (Buffer.compare(read, current) === 0) return { now: contents, twinOf: (at) => records[at] };
    const now = await whole(this.name, current);
    return { now, twinOf: (at) => now.find(identityText(records[at]), at) };
  }

  /** Writes all its games, with the edits, in place of whatever is at that path. */
  async saveAs(path: string, edits: readonly Edit[]): Promise<Saved> {
    await this.#wholeBytes();
    return PgnFile.#write(path, this.contents, edits, (index) => this.contents.records[index]);
  }

  /** @throws {ChessError} if they could not all be read, since a save would then lose the rest */
  async #wholeBytes(): Promise<Uint8Array> {
    await this.contents.readUpTo(Infinity);
    const { fault } = this.contents;
    if (fault) throw new ChessError(fault.code, `nothing was saved: ${fault.message}`);
    return this.contents.bytes();
  }

  static async #write(
    path: string,
    base: PgnDocument,
    edits: readonly Edit[],
    recordAt: (index: number) => PgnRecord | undefined,
  ): Promise<Saved> {
    const placed = edits.map(({ game, index }) => (
      { game, record: index === undefined ? undefined : recordAt(index) }
    ));
    const bytes = spliceGames(base.bytes(), placed);
    await writeFile(path, [bytes]);
    const file = new PgnFile(path, await whole(path, bytes), isPlainFile(path));
    const firstAdded = file.contents.records.length - placed.filter(({ record }) => !record).length;
    return { kind: "saved", file, firstAdded, indexOf: (index) => recordAt(index)?.index };
  }
}

function notInPlace(name: string): ChessError {
  return new ChessError("file-error", `${name}: only a plain PGN file can be changed in place`);
}

/**
 * Adds a game to the end of a file, which is made if need be, and leaves the rest of it as it is.
 * If the file has the game `earlier`, just as that was added, it takes that one's place instead.
 *
 * @throws {ChessError} `file-error`, also if the file is compressed, or is not text
 */
export async function addGame(path: string, game: Game, earlier?: Game): Promise<void> {
  const { isInPlace, contents } = PgnFile.open(path);
  if (!isInPlace) throw notInPlace(path);
  await contents.readUpTo(Infinity);
  if (contents.fault) throw contents.fault;
  const text = earlier && makePgn(earlier).trim().replace(/\s+/g, " ");
  const record = text === undefined ? undefined : contents.find(text, contents.records.length);
  await writeFile(path, [spliceGames(contents.bytes(), [{ game, record }])]);
}
