// One game of a PGN input, and the depths to which it can be read: its tags, a check of its moves,
// a flat list of events, or a tree.

import type { ChessError } from "../../core/error.ts";
import type { Move, Result } from "../../core/types.ts";
import { type Game, gameFromTree } from "../../game/game.ts";
import { isOddResult, type Tags } from "../../game/tags.ts";
import { type GameRoot, type Mutable, withoutVariations } from "../../game/tree.ts";
import { NULL_MOVE } from "../../kernel/codes.ts";
import { codeToMove } from "../../rules/moves.ts";
import { makeSan } from "../../rules/notation.ts";
import { Position } from "../../rules/position.ts";
import { replaySpan } from "./replay.ts";
import { type GameSpan, lineAt } from "./span.ts";
import { readTags } from "./tags.ts";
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
  /** How many legal moves the main line has. */
  readonly plies: number;
}

/** A game as it was read. */
export interface PgnGame extends PgnFaults {
  /** The game or, if it is rejected, its tags and its legal part. */
  readonly game: Game;
}

/** One thing that a game's text says. Moves are checked; a `null` one is a null move. */
export type PgnEvent =
  | { readonly kind: "tag"; readonly name: string; readonly value: string }
  | { readonly kind: "move"; readonly move: Move | null; readonly san: string }
  | { readonly kind: "comment"; readonly text: string }
  | { readonly kind: "glyph"; readonly glyph: number }
  | { readonly kind: "start-variation" }
  | { readonly kind: "end-variation" }
  | {
    readonly kind: "end";
    readonly result: Result;
    /** Why the game is rejected; the events stop at that place. */
    readonly error: ChessError | undefined;
    readonly warnings: readonly ChessError[];
  };

const KEEP_ALL = { comments: true, variations: true };

/** Revises what a replay found wrong, as strict reading does. */
type FaultJudge = (span: GameSpan, faults: PgnFaults) => PgnFaults;

/** Internal: returns the span behind a record. */
export let recordToSpan: (record: PgnRecord) => GameSpan;
/** Internal: makes the record for a span. */
export let spanToRecord: (span: GameSpan, judge?: FaultJudge) => PgnRecord;

/** One game in a PGN file, not yet parsed. Its tags can be had without reading its moves. */
export class PgnRecord {
  readonly #span: GameSpan;
  readonly #judge: FaultJudge | undefined;
  #tags: Tags | undefined;

  static {
    recordToSpan = (record) => record.#span;
    spanToRecord = (span, judge) => new PgnRecord(span, judge);
  }

  private constructor(span: GameSpan, judge?: FaultJudge) {
    this.#span = span;
    this.#judge = judge;
  }

  #judged<Faults extends PgnFaults>(faults: Faults): Faults {
    return this.#judge ? { ...faults, ...this.#judge(this.#span, faults) } : faults;
  }

  /** Its number in the input, from 0. */
  get index(): number {
    return this.#span.index;
  }

  /** The line of its first tag or move, from 1. */
  get line(): number {
    return lineAt(this.#span, this.#span.gameStart);
  }

  /** Where its bytes begin in the input, once that is unpacked and converted to UTF-8. */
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
    const { plies, error, warnings } = replaySpan(this.#span);
    return this.#judged({ plies, error, warnings });
  }

  /** Its tags, moves, notes and variations in the order of the text, and last an `end`. */
  events(): PgnEvent[] {
    return readEvents(this.#span, this.tags)
      .map((event) => event.kind === "end" ? this.#judged(event) : event);
  }

  /** Replays every move and builds the tree. It never throws: a fault is part of the answer. */
  read(): PgnGame {
    return this.#judged(readGame(this.#span));
  }
}

/** Builds a span's game. `keep.comments` covers its glyphs too. */
export function readGame(
  span: GameSpan,
  keep: { readonly comments: boolean; readonly variations: boolean } = KEEP_ALL,
): PgnGame {
  const repeatedTags: [string, string][] = [];
  const written = readTags(span, repeatedTags);
  const builder = new TreeBuilder(keep.comments);
  const { start = Position.initial(), result, error, warnings } = replaySpan(span, builder);
  const whole = builder.finish();
  const root: Mutable<GameRoot> = keep.variations ? whole : withoutVariations(whole);
  if (repeatedTags.length > 0) root.layout = { ...root.layout, repeatedTags };

  const token = builder.resultToken ?? "*";
  const oddText = [written.Result, token].find(isOddResult);
  // A forfeit says more than the `*` that stands for it after the moves.
  const readAs = oddText && (result ?? "*") === "*" ? oddText : result ?? written.Result;
  if (oddText) {
    root.layout = { ...root.layout, oddResult: { readAs, tag: written.Result ?? oddText, token } };
  }
  const tags = readAs === written.Result ? written : { ...written, Result: readAs };
  return { game: gameFromTree(start, tags, root), error, warnings };
}

function readEvents(span: GameSpan, tags: Tags): PgnEvent[] {
  const events = Object.entries(tags).map(([name, value = ""]): PgnEvent => ({
    kind: "tag",
    name,
    value,
  }));
  let chess960 = false;
  const { result = "*", error, warnings } = replaySpan(span, {
    begin: (start) => chess960 = start.chess960,
    move(before, move, after): void {
      const value = move === NULL_MOVE ? null : codeToMove(before, move, chess960);
      events.push({ kind: "move", move: value, san: makeSan(before, move, after) });
    },
    comment: (text) => events.push({ kind: "comment", text }),
    glyph: (glyph) => events.push({ kind: "glyph", glyph }),
    startVariation: () => events.push({ kind: "start-variation" }),
    endVariation: () => events.push({ kind: "end-variation" }),
  });
  events.push({ kind: "end", result, error, warnings });
  return events;
}
