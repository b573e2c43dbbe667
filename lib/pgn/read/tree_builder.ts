// Builds a game tree from a replay.

import { hasCommand } from "../../game/comment.ts";
import { makeGlyph } from "../../game/glyphs.ts";
import { AFTER_RESULT, countAdjacentComments } from "../../game/layout.ts";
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
  /** How many children the parent had once the last move was added. Later ones are its variations. */
  siblings: number;
  /** Whether comments now lead in to the next move: after its number, or as a variation opens. */
  leadingIn: boolean;
  comments: readonly string[];
  glyphs: readonly number[];
}

function openLine(parent: GameRoot, leadingIn: boolean): PendingLine {
  const rank = parent.children.length;
  const [comments, glyphs] = [EMPTY_LIST, EMPTY_LIST];
  return { parent, last: undefined, rank, siblings: 0, leadingIn, comments, glyphs };
}

function countVariations({ parent, last, siblings }: PendingLine): number {
  return last ? parent.children.length - siblings : 0;
}

function addComment(node: Mutable<GameRoot>, text: string, slot: number): void {
  node.comments = addToList(node.comments, text);
  if (slot === 0) return;
  const commentSlots = addToList(node.layout?.commentSlots ?? EMPTY_LIST, slot);
  node.layout = { ...node.layout, commentSlots };
}

/**
 * Takes from a move the comments after its last variation, which lead in to the next move. A clock,
 * a score or an arrow is of the move before, so comments with a command stay.
 */
function takeLeadIn(node: Mutable<GameRoot>, variations: number): readonly string[] {
  const { commentSlots = EMPTY_LIST, ...rest } = node.layout ?? {};
  const kept = commentSlots.filter((slot) => slot < variations);
  const leadIn = node.comments.slice(countAdjacentComments(node) + kept.length);
  if (leadIn.some(hasCommand)) return EMPTY_LIST;
  node.comments = node.comments.slice(0, node.comments.length - leadIn.length);
  if (kept.length > 0) node.layout = { ...rest, commentSlots: kept };
  else if (rest.escapes) node.layout = rest;
  else delete node.layout;
  return leadIn;
}

export class TreeBuilder implements ReplayListener {
  readonly #root: Mutable<GameRoot> = { comments: EMPTY_LIST, children: EMPTY_LIST };
  readonly #outer: PendingLine[] = [];
  #line = openLine(this.#root, false);
  /** The token that closed the moves, as it was written. */
  resultToken: string | undefined;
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
    node.commentsBefore = line.last?.layout
      ? takeLeadIn(line.last, countVariations(line)).concat(line.comments)
      : line.comments;
    node.glyphs = line.glyphs;
    line.parent = line.last ?? line.parent;
    line.parent.children = addToList(line.parent.children, node, line.last ? 0 : line.rank);
    line.last = node;
    line.siblings = line.parent.children.length;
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
    if (line.leadingIn) line.comments = addToList(line.comments, text);
    else {
      const slot = this.resultToken === undefined ? countVariations(line) : AFTER_RESULT;
      addComment(line.last ?? this.#root, text, slot);
    }
  }

  escape(text: string): void {
    if (!this.#keepsNotes) return;
    const line = this.#line.last ? this.#line : this.#outer.at(-1) ?? this.#line;
    const node = line.last ?? this.#root;
    const escape = { text, slot: countVariations(line) };
    node.layout = {
      ...node.layout,
      escapes: addToList(node.layout?.escapes ?? EMPTY_LIST, escape),
    };
  }

  result(token: string): void {
    this.finish();
    this.resultToken = token;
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
    this.#line.comments = this.#line.glyphs = EMPTY_LIST;
    return this.#root;
  }

  /** Notes that led in to a move that never came stay with the nearest move there is. */
  #keepLeftovers(line: PendingLine): void {
    const { last, comments, glyphs } = line;
    for (const text of [...comments, ...glyphs.map(makeGlyph)]) {
      if (last) addComment(last, text, countVariations(line));
      else this.comment(text);
    }
  }
}
