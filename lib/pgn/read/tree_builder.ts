// Builds a game tree from a replay.

import { makeGlyph } from "../../game/glyphs.ts";
import {
  addToList,
  EMPTY_LIST,
  type GameNode,
  type GameRoot,
  leafNode,
  type Mutable,
} from "../../game/tree.ts";
import { NULL_MOVE } from "../../kernel/codes.ts";
import type { Board } from "../../kernel/wasm.ts";
import { codeToMove } from "../../rules/moves.ts";
import { makeSan } from "../../rules/notation.ts";
import type { Position } from "../../rules/position.ts";
import type { ReplayListener } from "./listener.ts";

/** A line that is being read: the main line, or a variation. */
interface PendingLine {
  /** The parent of the line's last move or, while it has none, of its first. */
  parent: Mutable<GameRoot>;
  last: Mutable<GameNode> | undefined;
  /** Its first move's rank among its siblings, fixed before any variation of that move is read. */
  readonly rank: number;
  /** Whether comments now lead in to the next move: after its number, or as a variation opens. */
  leadingIn: boolean;
  comments: readonly string[];
  glyphs: readonly number[];
}

function openLine(parent: GameRoot, leadingIn: boolean): PendingLine {
  const rank = parent.children.length;
  return { parent, last: undefined, rank, leadingIn, comments: EMPTY_LIST, glyphs: EMPTY_LIST };
}

export class TreeBuilder implements ReplayListener {
  readonly #root: Mutable<GameRoot> = { comments: EMPTY_LIST, children: EMPTY_LIST };
  readonly #outer: PendingLine[] = [];
  #line = openLine(this.#root, false);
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
    const value = move === NULL_MOVE ? null : codeToMove(before, move, this.#chess960);
    const node: Mutable<GameNode> = leafNode(value, makeSan(before, move, after));
    node.commentsBefore = line.comments;
    node.glyphs = line.glyphs;
    line.parent = line.last ?? line.parent;
    line.parent.children = addToList(line.parent.children, node, line.last ? 0 : line.rank);
    line.last = node;
    line.leadingIn = false;
    line.comments = line.glyphs = EMPTY_LIST;
  }

  glyph(code: number): void {
    if (!this.#keepsNotes) return;
    const line = this.#line;
    const owner = line.last && !line.leadingIn ? line.last : line;
    owner.glyphs = addToList(owner.glyphs, code);
  }

  comment(text: string): void {
    if (!this.#keepsNotes) return;
    const line = this.#line;
    const owner = line.leadingIn ? line : line.last ?? this.#root;
    owner.comments = addToList(owner.comments, text);
  }

  startVariation(): void {
    this.#outer.push(this.#line);
    this.#line = openLine(this.#line.parent, true);
  }

  endVariation(): void {
    const ended = this.#line;
    this.#line = this.#outer.pop()!;
    this.#keepLeftovers(ended);
  }

  /** Returns the tree so far, which after an error is the game's legal part. */
  finish(): GameRoot {
    while (this.#outer.length > 0) this.endVariation();
    this.#line.leadingIn = false;
    this.#keepLeftovers(this.#line);
    return this.#root;
  }

  /** Notes that led in to a move that never came stay with the nearest move there is. */
  #keepLeftovers({ last, comments, glyphs }: PendingLine): void {
    for (const text of [...comments, ...glyphs.map(makeGlyph)]) {
      if (last) last.comments = addToList(last.comments, text);
      else this.comment(text);
    }
  }
}
