// A match's PGN file, which grows a whole game at a time, and can be taken up again after any stop.

import { ChessError } from "../core/error.ts";
import { decodeText } from "../core/text.ts";
import type { Tags } from "../game/tags.ts";
import { wholeGame } from "../match/file.ts";
import { EVENT, type Match } from "../match/match.ts";
import { numbersIn, type Shard, SHARD_LINE_BYTES, shardIn, shardLine } from "../match/shard.ts";
import { readPgn } from "../pgn/read.ts";
import { makeTagPair } from "../pgn/tag_pairs.ts";
import { fileError, systemCode } from "./file_error.ts";

const BLANK_LINE = "\n\n";
const GAME_START = `${makeTagPair("Event", EVENT)}\n`;
const ANOTHER_GAME = /\[Event "|\n\n\[\w/;
const CHUNK_SIZE = 1 << 18;

const encoder = new TextEncoder();

export class MatchFile {
  readonly #path: string;
  readonly #file: Deno.FsFile;

  /** Unless it is to be resumed, the file must be new. It stays locked against a second match. */
  constructor(path: string, resume: boolean) {
    this.#path = path;
    try {
      this.#file = Deno.openSync(path, {
        read: true,
        write: true,
        create: true,
        createNew: !resume,
      });
    } catch (error) {
      if (systemCode(error) !== "EEXIST") throw fileError(path, error);
      throw this.#refusal(
        "it exists already; add --resume to go on with its match, or choose another name",
      );
    }
    if (this.#file.tryLockSync(true)) return;
    this.#file.close();
    throw this.#refusal("another match is writing to it");
  }

  /** The seed of the match that it holds, if it has a game. */
  async seed(): Promise<number | undefined> {
    for await (const { tags } of readPgn(this.#chunks())) {
      return /^\d+$/.test(tags.MatchSeed ?? "") && tags.Replay ? Number(tags.MatchSeed) : undefined;
    }
  }

  /** Gives the tags of each whole game, then drops one that was cut off. Anything else is refused. */
  async *takeUp(match: Match, shard: Shard | undefined): AsyncGenerator<Tags> {
    const head = shardLine(match.id, shard);
    const expected = numbersIn(match, shard);
    const start = this.#read(0, SHARD_LINE_BYTES);
    if (!agrees(decodeText(start), head || GAME_START)) {
      throw this.#mismatch(shardIn(start) ? "another shard or match" : "something else");
    }

    let end = Math.min(head.length, start.length);
    for await (const record of readPgn(this.#chunks())) {
      const { MatchId, Round, Result = "*", Replay } = record.tags;
      // A tag that was cut off may hold half its value; the last one shows that these two are whole.
      if (Replay !== undefined && MatchId !== match.id) {
        throw this.#mismatch(`a match with other settings: ${Replay.replace(/ --only .*/, "")}`);
      }
      const game = wholeGame(record);
      if (!game) break;
      if (MatchId !== match.id || Round !== String(expected.next().value) || Result === "*") {
        throw this.#mismatch("other games than this match would begin with");
      }
      end = game.end;
      yield record.tags;
    }

    const gap = end > head.length ? BLANK_LINE : head.slice(end);
    const tail = decodeText(this.#read(end, this.#file.statSync().size - end));
    // Only the beginning of one game may be dropped, and never a game that someone added after it.
    if (!agrees(tail, gap + GAME_START) || ANOTHER_GAME.test(tail.slice(gap.length + 1))) {
      throw this.#mismatch("a damaged game");
    }
    this.#file.truncateSync(end);
    this.#file.seekSync(end, Deno.SeekMode.Start);
    this.append(gap);
  }

  append(text: string): void {
    const bytes = encoder.encode(text);
    try {
      for (let at = 0; at < bytes.length;) at += this.#file.writeSync(bytes.subarray(at));
    } catch (error) {
      throw fileError(this.#path, error);
    }
  }

  /** A file that never got a byte is removed, so that it does not stand in the way of the next try. */
  close(): void {
    const { size, isFile } = this.#file.statSync();
    this.#file.close();
    if (isFile && size === 0) Deno.removeSync(this.#path);
  }

  #read(offset: number, size: number): Uint8Array {
    const bytes = new Uint8Array(size);
    this.#file.seekSync(offset, Deno.SeekMode.Start);
    let at = 0;
    for (let count; at < size && (count = this.#file.readSync(bytes.subarray(at)));) at += count;
    return bytes.subarray(0, at);
  }

  async *#chunks(): AsyncGenerator<Uint8Array> {
    for (
      let offset = 0, chunk;
      (chunk = this.#read(offset, CHUNK_SIZE)).length > 0;
      offset += chunk.length
    ) yield chunk;
  }

  #mismatch(content: string): ChessError {
    return this.#refusal(`it cannot be resumed, and is left as it is: it holds ${content}`);
  }

  #refusal(reason: string): ChessError {
    return new ChessError("file-error", `${this.#path}: ${reason}`);
  }
}

/** Whether a text is the wanted one as far as either goes. */
function agrees(text: string, wanted: string): boolean {
  return text.startsWith(wanted) || wanted.startsWith(text);
}
