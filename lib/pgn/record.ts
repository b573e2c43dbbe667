import { ChessError } from "../core/error.ts";
import type { Result } from "../core/types.ts";
import { type Game, gameOf } from "../game/game.ts";
import { parseResult, type Tags } from "../game/tags.ts";
import { Position } from "../rules/position.ts";
import { replay } from "./replay.ts";
import { lineAt, locate, type Span } from "./span.ts";
import { readTags } from "./tag_section.ts";
import { TreeBuilder } from "./tree_builder.ts";

/** A game as it was read, with whatever was wrong with it. */
export interface PgnGame {
  /** The game or, if it is rejected, its tags and its legal part. */
  readonly game: Game;
  /** Why it is rejected, with the line and column. */
  readonly error: ChessError | undefined;
  /** What was mended or set aside, such as a variation with an illegal move. */
  readonly warnings: readonly ChessError[];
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

  /** Its tags, as written. */
  get tags(): Tags {
    return this.#tags ??= readTags(this.#span);
  }

  /** Replays every move and builds the tree. It never throws: a fault is part of the answer. */
  read(): PgnGame {
    const builder = new TreeBuilder();
    const { start, result, error, warnings } = replay(this.#span, builder);
    const { tags, conflict } = settleResult(this.tags, result);
    return {
      game: gameOf(start ?? Position.initial(), tags, builder.finish()),
      error,
      warnings: conflict
        ? [...warnings, locate(this.#span, this.#span.gameStart, conflict)]
        : warnings,
    };
  }
}

/** The tag and the closing token both give the result. The tag wins, unless it does not know. */
function settleResult(
  tags: Tags,
  token: Result | undefined,
): { tags: Tags; conflict?: ChessError } {
  if (tags.Result === token) return { tags };
  const tagged = parseResult(tags.Result ?? "");
  const result = tagged && tagged !== "*" ? tagged : token ?? tagged;
  const settled = result ? { ...tags, Result: result } : tags;
  if (!token || token === "*" || token === result) return { tags: settled };
  const message = `the Result tag says ${tagged} and the moves end in ${token}; the tag is kept`;
  return { tags: settled, conflict: new ChessError("invalid-pgn", message) };
}
