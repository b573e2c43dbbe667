// A file of annotated games, and taking it up again after a stop.

import { decodeText } from "../../core/text.ts";
import type { Game } from "../../game/game.ts";
import { gameTitle } from "../../game/tags.ts";
import { GrowingFile } from "../../host/fs/append_log.ts";
import { wholeGame } from "../../match/file.ts";
import type { Openings } from "../../openings/openings.ts";
import { readPgn } from "../../pgn/read/read.ts";
import type { PgnRecord } from "../../pgn/read/record.ts";
import { readStoredReview } from "../../review/annotate/annotate.ts";
import { assembleReview } from "../../review/assemble.ts";
import type { Review } from "../../review/types.ts";

/** The text that this run writes for a game. */
export type Writing = (game: Game, review: Review) => string;

const ANOTHER_GAME = /\n\[\w+ "/;

const encoder = new TextEncoder();

const movesOf = (game: Game): string => game.mainline().map(({ san }) => san).join(" ");

/** The tags that are written for a game, which are the same whatever its review. */
function tagsFor(game: Game, write: Writing): string {
  const level = { cp: 0 };
  const moves = game.mainline().map(() => ({ after: level }));
  const pgn = write(game, assembleReview(game, { start: level, moves }, undefined));
  return pgn.slice(0, pgn.indexOf("\n\n") + 2);
}

export class ReviewFile extends GrowingFile {
  readonly #records = readPgn(this.chunks());
  #next: Promise<IteratorResult<PgnRecord>> | undefined;
  /** Where the games that have been taken up end. */
  #end = 0;

  constructor(path: string, resume: boolean) {
    super(path, resume, "run");
  }

  /**
   * The review of the run's next game, if the file has it: writing it again gives the same bytes. If
   * the file ends before or in that game, it is made ready to grow. Anything else is refused, and
   * changes nothing.
   */
  async takeUp(game: Game, write: Writing, openings: Openings): Promise<Review | undefined> {
    const record: PgnRecord | undefined = (await (this.#next ??= this.#records.next())).value;
    if (!record || !wholeGame(record)) return void this.#dropTorn(game, tagsFor(game, write));

    const held = record.read().game;
    const review = readStoredReview(held, openings);
    if (!review) throw this.mismatch("a game that Tabiya has not annotated, or one edited since");
    if (gameTitle(held.tags) !== gameTitle(game.tags) || movesOf(held) !== movesOf(game)) {
      throw this.mismatch("other games than this run would begin with");
    }
    const wanted = write(game, review);
    const { length } = encoder.encode(wanted);
    const text = decodeText(this.read(this.#end, length));
    if (!wanted.startsWith(text)) {
      const by = held.tags.Annotator === game.tags.Annotator ? "" : ` (${held.tags.Annotator})`;
      throw this.mismatch(`a game annotated with other settings${by}, or edited since`);
    }
    if (text !== wanted) {
      this.cutAt(this.size);
      this.append(wanted.slice(text.length));
    }
    this.#end += length;
    this.#next = text === wanted ? undefined : Promise.resolve({ done: true, value: undefined });
    return review;
  }

  /** For when the run has no more games. */
  refuseMore(): void {
    if (this.size > this.#end) throw this.mismatch("more games than this run has");
  }

  /** Only the beginning of that game may be dropped, and never a game that someone added after it. */
  #dropTorn(game: Game, tags: string): void {
    const head = encoder.encode(tags);
    // By bytes, as the cut may have fallen inside a letter.
    if (!this.read(this.#end, head.length).every((byte, at) => byte === head[at])) {
      throw this.mismatch("something else, or a game with other tags");
    }
    const moves = decodeText(this.read(Math.min(this.#end + head.length, this.size)));
    if (ANOTHER_GAME.test(`\n${moves}`) || moves.endsWith(`${game.result}\n\n`)) {
      throw this.mismatch("a damaged game");
    }
    this.cutAt(this.#end);
  }
}
