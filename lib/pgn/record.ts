import type { ChessError } from "../core/error.ts";
import { type Game, gameOf } from "../game/game.ts";
import type { Tags } from "../game/tags.ts";
import { mainlineFrom, treeOfLine } from "../game/tree.ts";
import { Position } from "../rules/position.ts";
import { eventsOf, type PgnEvent } from "./events.ts";
import { replay } from "./replay.ts";
import { lineAt, type Span } from "./span.ts";
import { readTags } from "./tag_section.ts";
import { TreeBuilder } from "./tree_builder.ts";

/** What was wrong with a game. */
export interface PgnFaults {
  /** Why it is rejected, with the line and column. */
  readonly error: ChessError | undefined;
  /** What was mended or set aside, such as a variation with an illegal move. */
  readonly warnings: readonly ChessError[];
}

/** How a game's replay went. */
export interface PgnCheck extends PgnFaults {
  /** The legal moves of the main line. */
  readonly plies: number;
}

/** A game as it was read. */
export interface PgnGame extends PgnFaults {
  /** The game or, if it is rejected, its tags and its legal part. */
  readonly game: Game;
}

/** For the rest of the library: the bytes behind a record, and the record for some bytes. */
export let spanOf: (record: PgnRecord) => Span;
export let recordOf: (span: Span) => PgnRecord;

/** One game in a PGN file, not yet parsed. Its tags can be had without reading its moves. */
export class PgnRecord {
  readonly #span: Span;
  #tags: Tags | undefined;

  static {
    spanOf = (record) => record.#span;
    recordOf = (span) => new PgnRecord(span);
  }

  private constructor(span: Span) {
    this.#span = span;
  }

  /** Its number in the input, from 0. */
  get index(): number {
    return this.#span.index;
  }

  /** The line of its first tag or move, from 1. */
  get line(): number {
    return lineAt(this.#span, this.#span.gameStart);
  }

  /** Where its bytes begin in the input, once unpacked and, if it is UTF-16, converted to UTF-8. */
  get offset(): number {
    return this.#span.offset;
  }

  /**
   * Its bytes, with the blank lines or title above it: an input's records add up to that input. Of
   * a game past the size limit, only the beginning.
   */
  bytes(): Uint8Array {
    return this.#span.bytes.slice(this.#span.start, this.#span.end);
  }

  /** Its tags, as written. */
  get tags(): Tags {
    return this.#tags ??= readTags(this.#span);
  }

  /** Replays every move without building anything, which allocates nothing for a main-line move. */
  check(): PgnCheck {
    const { plies, error, warnings } = replay(this.#span);
    return { plies, error, warnings };
  }

  /** Its tags, moves, notes and variations in the order of the text, and last an `end`. */
  events(): PgnEvent[] {
    return eventsOf(this.#span, this.tags);
  }

  /** Replays every move and builds the tree. It never throws: a fault is part of the answer. */
  read(): PgnGame {
    return readGame(this.#span, { comments: true, variations: true }, this.tags);
  }
}

/** A span's game, with or without its comments and glyphs, and its variations. */
export function readGame(
  span: Span,
  keep: { readonly comments: boolean; readonly variations: boolean },
  tags: Tags = readTags(span),
): PgnGame {
  const builder = new TreeBuilder(keep.comments);
  const { start = Position.initial(), result, error, warnings } = replay(span, builder);
  const whole = builder.finish();
  const root = keep.variations ? whole : treeOfLine(whole.comments, mainlineFrom(whole));
  const settled = !result || result === tags.Result ? tags : { ...tags, Result: result };
  return { game: gameOf(start, settled, root), error, warnings };
}
