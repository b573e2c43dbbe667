// A match's PGN file, and taking it up again after a stop.

import { decodeText } from "../../core/text.ts";
import type { Tags } from "../../game/tags.ts";
import { GrowingFile } from "../../host/fs/append_log.ts";
import { wholeGame } from "../../match/file.ts";
import { type Match, MATCH_EVENT } from "../../match/match.ts";
import {
  listGameNumbers,
  makeShardHeader,
  parseShardHeader,
  type Shard,
  SHARD_HEADER_BYTES,
} from "../../match/shards.ts";
import { readMatchSeed } from "../../match/standings.ts";
import { readPgn } from "../../pgn/read/read.ts";
import { makeTagPair } from "../../pgn/read/tag_pairs.ts";

const BLANK_LINE = "\n\n";
const GAME_START = `${makeTagPair("Event", MATCH_EVENT)}\n`;
const ANOTHER_GAME = /\[Event "|\n\n\[\w/;

export class MatchFile extends GrowingFile {
  constructor(path: string, resume: boolean) {
    super(path, resume, "match");
  }

  /** The seed of the match that it holds, if it has a game. */
  async seed(): Promise<number | undefined> {
    for await (const { tags } of readPgn(this.chunks())) {
      return tags.Replay ? readMatchSeed(tags) : undefined;
    }
  }

  /** Gives the tags of each whole game, then drops one that was cut off. Anything else is refused. */
  async *takeUp(match: Match, shard: Shard | undefined): AsyncGenerator<Tags> {
    const head = makeShardHeader(match.id, shard);
    const expected = listGameNumbers(match, shard);
    const start = this.read(0, SHARD_HEADER_BYTES);
    if (!agrees(decodeText(start), head || GAME_START)) {
      throw this.mismatch(parseShardHeader(start) ? "another shard or match" : "something else");
    }

    let end = Math.min(head.length, start.length);
    for await (const record of readPgn(this.chunks())) {
      const { MatchId, Round, Result = "*", Replay } = record.tags;
      // A tag that was cut off may hold half its value; the last one shows that these two are whole.
      if (Replay !== undefined && MatchId !== match.id) {
        throw this.mismatch(`a match with other settings: ${Replay.replace(/ --only .*/, "")}`);
      }
      const game = wholeGame(record);
      if (!game) break;
      if (MatchId !== match.id || Round !== String(expected.next().value) || Result === "*") {
        throw this.mismatch("other games than this match would begin with");
      }
      end = game.end;
      yield record.tags;
    }

    const gap = end > head.length ? BLANK_LINE : head.slice(end);
    const tail = decodeText(this.read(end));
    // Only the beginning of one game may be dropped, and never a game that someone added after it.
    if (!agrees(tail, gap + GAME_START) || ANOTHER_GAME.test(tail.slice(gap.length + 1))) {
      throw this.mismatch("a damaged game");
    }
    this.cutAt(end);
    this.append(gap);
  }
}

/** Whether a text is the wanted one as far as either goes. */
function agrees(text: string, wanted: string): boolean {
  return text.startsWith(wanted) || wanted.startsWith(text);
}
