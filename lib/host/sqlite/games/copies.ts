// Finds the stored game of which an imported one is a copy, and gathers the notes of its copies.
// The work for one copy does not grow with the number of those before it.

import { Buffer } from "node:buffer";
import {
  type GameText,
  gameTextToSpan,
  hasNotes,
  type IndexedGame,
  indexMainline,
  type MainlineKeys,
} from "../../../collection/indexing.ts";
import { NoteMerger } from "../../../collection/merge.ts";
import { isSameOccasion, OccasionIndex } from "../../../collection/occasions.ts";
import { ChessError } from "../../../core/error.ts";
import type { Result } from "../../../core/types.ts";
import { decodeText } from "../../../core/text.ts";
import { gameTitle, type Tags } from "../../../game/tags.ts";
import { MAX_GAME_BYTES } from "../../../pgn/read/faults.ts";
import { readGame } from "../../../pgn/read/record.ts";
import { readTags } from "../../../pgn/read/tags.ts";
import { makePgn } from "../../../pgn/write.ts";
import type { GameStore } from "./store.ts";

/** More games than this with one fingerprint get an index. */
const MAX_LINEAR_SEARCH = 4;

/** Chapters and puzzles may cite the game that they were made of. Only so many are looked at. */
const MAX_CITATIONS = 8;

const readTextTags = (text: GameText): Tags => readTags(gameTextToSpan(text));

function beginsWith({ keys }: MainlineKeys, start: MainlineKeys): boolean {
  return start.keys.every((key, at) => key === keys[at]);
}

/** A stored game, with the notes that copies have brought it in this transaction. */
export class Original {
  readonly id: number;
  #text: GameText;
  #tags: Tags | undefined;
  #names: Tags | undefined;
  #merger: NoteMerger | undefined;
  #isChanged = false;

  constructor(id: number, text: GameText) {
    this.id = id;
    this.#text = text;
  }

  get tags(): Tags {
    const tags = this.#merger?.tags ?? (this.#tags ??= readTextTags(this.#text));
    return this.#names ? { ...tags, ...this.#names } : tags;
  }

  /** `copy` has this game's fingerprint. */
  isOriginalOf(copy: GameText): boolean {
    return this.#hasSameText(copy) || isSameOccasion(this.tags, readTextTags(copy));
  }

  hasAllNotesOf(copy: GameText): boolean {
    const span = gameTextToSpan(copy);
    return this.#hasSameText(copy) || !hasNotes(span) ||
      !new NoteMerger(readGame(gameTextToSpan(this.#text)).game).add(readGame(span).game);
  }

  /** Whether this game's text is the copy's, apart from the space around it. */
  hasOnly(copy: GameText): boolean {
    return !this.#isChanged && decodeText(this.#text.pgn).trim() === decodeText(copy.pgn).trim();
  }

  /** Returns whether the copy added anything. */
  addNotes(copy: GameText): boolean {
    const span = gameTextToSpan(copy);
    if (this.#hasSameText(copy) || !hasNotes(span)) return false;
    this.#merger ??= new NoteMerger(readGame(gameTextToSpan(this.#text)).game);
    const isNew = this.#merger.add(readGame(span).game);
    this.#isChanged ||= isNew;
    return isNew;
  }

  get mainline(): MainlineKeys {
    return indexMainline(gameTextToSpan(this.#text)).mainline;
  }

  /** Gives way to a copy that has the rest of the game, and hands that its notes. */
  continueAs(copy: GameText): void {
    const earlier = this.changedText ?? this.#text;
    [this.#text, this.#tags, this.#merger, this.#isChanged] = [copy, undefined, undefined, false];
    this.addNotes(earlier);
  }

  rename(names: Tags): void {
    this.#merger ??= new NoteMerger(readGame(gameTextToSpan(this.#text)).game);
    [this.#names, this.#isChanged] = [names, true];
  }

  get changedText(): GameText | undefined {
    if (!this.#isChanged) return undefined;
    const merged = this.#merger!.toGame();
    const pgn = Buffer.from(makePgn(this.#names ? merged.withTags(this.#names) : merged));
    if (pgn.length <= MAX_GAME_BYTES) return { pgn, lead: 0 };
    const game = gameTitle(this.tags) || "one game";
    const excess = `come to more than ${MAX_GAME_BYTES >> 20} MiB`;
    throw new ChessError("limit-exceeded", `the notes in the copies of ${game} ${excess}`);
  }

  #hasSameText({ pgn }: GameText): boolean {
    return pgn.length === this.#text.pgn.length && Buffer.compare(pgn, this.#text.pgn) === 0;
  }
}

export class CopyFinder {
  readonly #store: GameStore;
  readonly #originals = new Map<number, Original>();
  /** By fingerprint. Each holds the games up to number `last`. */
  readonly #indexes = new Map<number, { readonly occasions: OccasionIndex; last: number }>();

  constructor(store: GameStore) {
    this.#store = store;
  }

  findOriginal(game: IndexedGame): Original | undefined {
    let index = this.#indexes.get(game.fingerprint);
    const sql = "SELECT id FROM games WHERE fingerprint = ? AND id > ? ORDER BY id";
    const ids = this.#store.column<number>(sql, game.fingerprint, index?.last ?? 0);
    if (!index && ids.length <= MAX_LINEAR_SEARCH) {
      return ids.values().map((id) => this.#load(id)).find((kept) => kept.isOriginalOf(game));
    }
    if (!index) {
      this.#indexes.set(game.fingerprint, index = { occasions: new OccasionIndex(), last: 0 });
    }
    for (const id of ids) index.occasions.set(id, readTextTags(this.#store.readText(id)));
    index.last = ids.at(-1) ?? index.last;
    return this.#search(index.occasions, game);
  }

  /**
   * Finds an earlier export of a site's game, whatever its tags. It is overtaken if it was made
   * before the game had ended. A game with other moves only cites the site's, and is one of its own.
   */
  findExport(game: IndexedGame): { original: Original; isOvertaken: boolean } | undefined {
    if (game.siteId === undefined) return undefined;
    const sql = `SELECT id, result FROM games WHERE site_id = ? LIMIT ${MAX_CITATIONS}`;
    for (
      const { id, result } of this.#store.rows<{ id: number; result: Result }>(sql, game.siteId)
    ) {
      const original = this.#load(id);
      const { mainline } = original;
      const [goesOn, endsSooner] = [beginsWith(game, mainline), beginsWith(mainline, game)];
      if (result === "*" && goesOn && (!endsSooner || game.result !== "*")) {
        return { original, isOvertaken: true };
      }
      if (endsSooner && (goesOn || game.result === "*")) return { original, isOvertaken: false };
    }
  }

  /** Must be called for a game whose stored text is replaced. */
  forget(id: number): void {
    this.#originals.delete(id);
  }

  /** Gives the texts of the games that have changed. It must be called before each transaction ends. */
  *takeChanges(): Generator<{ id: number; text: GameText }> {
    for (const { id, changedText: text } of this.#originals.values()) if (text) yield { id, text };
    this.#originals.clear();
  }

  /** A game may have gained tags from a copy since it was indexed, here or in another program. */
  #search(occasions: OccasionIndex, game: IndexedGame): Original | undefined {
    const tags = readTextTags(game);
    for (let id = occasions.find(tags); id !== undefined; id = occasions.find(tags)) {
      const original = this.#load(id);
      if (original.isOriginalOf(game)) return original;
      occasions.set(id, original.tags);
    }
  }

  #load(id: number): Original {
    if (!this.#originals.has(id)) {
      this.#originals.set(id, new Original(id, this.#store.readText(id)));
    }
    return this.#originals.get(id)!;
  }
}
