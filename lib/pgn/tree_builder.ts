// Builds a game tree from a replay.

import { makeGlyph } from "../game/glyphs.ts";
import { added, type Draft, type GameNode, type GameRoot, leaf, NONE } from "../game/tree.ts";
import { NULL_MOVE } from "../kernel/codes.ts";
import type { Board } from "../kernel/wasm.ts";
import { moveValue } from "../rules/moves.ts";
import { sanOf } from "../rules/notation.ts";
import type { Position } from "../rules/position.ts";
import type { Listener } from "./listener.ts";

/** A line that is being read: the main line, or a variation. */
interface Line {
  /** What its last move, or else its first, continues from. */
  parent: Draft<GameRoot>;
  last: Draft<GameNode> | undefined;
  /** Its first move's rank among its siblings, fixed before any variation of that move is read. */
  readonly rank: number;
  /** Whether comments now lead in to the next move: after its number, or as a variation opens. */
  leadingIn: boolean;
  comments: readonly string[];
  glyphs: readonly number[];
}

function lineFrom(parent: GameRoot, leadingIn: boolean): Line {
  const rank = parent.children.length;
  return { parent, last: undefined, rank, leadingIn, comments: NONE, glyphs: NONE };
}

export class TreeBuilder implements Listener {
  readonly #root: Draft<GameRoot> = { comments: NONE, children: NONE };
  readonly #outer: Line[] = [];
  #line = lineFrom(this.#root, false);
  #chess960 = false;
  readonly #keepsNotes: boolean;

  constructor(keepsNotes: boolean) {
    this.#keepsNotes = keepsNotes;
  }

  begin(start: Position): void {
    this.#chess960 = start.chess960;
  }

  moveNumber(): void {
    this.#line.leadingIn = true;
  }

  move(before: Board, move: number, after: Board): void {
    const line = this.#line;
    const value = move === NULL_MOVE ? null : moveValue(before, move, this.#chess960);
    const node: Draft<GameNode> = leaf(value, sanOf(before, move, after));
    node.commentsBefore = line.comments;
    node.glyphs = line.glyphs;
    line.parent = line.last ?? line.parent;
    line.parent.children = added(line.parent.children, node, line.last ? 0 : line.rank);
    line.last = node;
    line.leadingIn = false;
    line.comments = line.glyphs = NONE;
  }

  glyph(code: number): void {
    if (!this.#keepsNotes) return;
    const line = this.#line;
    const owner = line.last && !line.leadingIn ? line.last : line;
    owner.glyphs = added(owner.glyphs, code);
  }

  comment(text: string): void {
    if (!this.#keepsNotes) return;
    const line = this.#line;
    const owner = line.leadingIn ? line : line.last ?? this.#root;
    owner.comments = added(owner.comments, text);
  }

  startVariation(): void {
    this.#outer.push(this.#line);
    this.#line = lineFrom(this.#line.parent, true);
  }

  endVariation(): void {
    const ended = this.#line;
    this.#line = this.#outer.pop()!;
    this.#keepLeftovers(ended);
  }

  /** The tree so far, which after an error is the game's legal part. */
  finish(): GameRoot {
    while (this.#outer.length > 0) this.endVariation();
    this.#line.leadingIn = false;
    this.#keepLeftovers(this.#line);
    return this.#root;
  }

  /** Notes that led in to a move that never came stay with the nearest move there is. */
  #keepLeftovers({ last, comments, glyphs }: Line): void {
    for (const text of [...comments, ...glyphs.map(makeGlyph)]) {
      if (last) last.comments = added(last.comments, text);
      else this.comment(text);
    }
  }
}
