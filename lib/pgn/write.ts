// Writes a game in the PGN standard's export form: its tags in order, then its movetext, which
// `LineWrapper` sets in lines.

import { attempt, requireInteger } from "../core/error.ts";
import { groupBy } from "../core/iterables.ts";
import { hasCommand } from "../game/comment.ts";
import type { Game } from "../game/game.ts";
import { isMoveGlyph, makeGlyph } from "../game/glyphs.ts";
import { AFTER_RESULT, readCommentSlot } from "../game/layout.ts";
import {
  isBlankFen,
  isOddResult,
  knownValue,
  parseVariant,
  SEVEN_TAG_ROSTER,
  START_TAGS,
} from "../game/tags.ts";
import {
  EMPTY_LIST,
  type GameRoot,
  inTextOrder,
  leafNode,
  withoutVariations,
} from "../game/tree.ts";
import { lettersToFigurines } from "../rules/names.ts";
import { formatMoveNumber } from "../rules/notation.ts";
import { Position, positionPly } from "../rules/position.ts";
import { makeTagPair } from "./read/tag_pairs.ts";
import { parseStart } from "./read/tags.ts";
import { EXPORT_LINE_LENGTH, LineWrapper } from "./wrap.ts";

/** How to write a game. */
export interface PgnOptions {
  /** Writes `Qe3?!` for `Qe3 $6`, as Lichess does. The standard's export form has only numbers. */
  readonly suffixes?: boolean;
  /** With `false` there are no tags, except those that give a game's own start. */
  readonly tags?: boolean;
  /** With `false` there are no comments and no glyphs. */
  readonly comments?: boolean;
  /** With `false` there is only the main line. */
  readonly variations?: boolean;
  /**
   * The longest line of moves, or `Infinity`. It is 79 unless given. A comment that is wrapped at
   * another width is read back with those line breaks.
   */
  readonly width?: number;
  /** Writes `♘f3` for `Nf3`. */
  readonly figurines?: boolean;
}

/** Orders tag names: the Seven Tag Roster first, and then the others in ASCII order. */
export function exportOrder(names: readonly string[]): string[] {
  return [
    ...Object.keys(SEVEN_TAG_ROSTER),
    ...names.filter((name) => !Object.hasOwn(SEVEN_TAG_ROSTER, name)).sort(),
  ];
}

/** The castling and en passant fields, if they are written as the standard has them. */
const RIGHTS = /(?<= [wb]) (?:-|[KQA-H]+[kqa-h]*|[kqa-h]+) (?:-|[a-h][36])(?!\S)/;

/**
 * Writes the start's FEN, with its rights as the old tag spelt them if that means the same: a
 * program that wrote `HFhf` may not read `KQkq`.
 */
function makeFenTag(start: Position, written = ""): string {
  const own = start.toFen();
  const kept = own.replace(RIGHTS, (rights) => RIGHTS.exec(written)?.[0] ?? rights);
  if (kept === own) return own;
  const read = attempt(() => Position.fromFen(kept));
  return read instanceof Position && read.key === start.key ? kept : own;
}

function makeTags({ start, tags, root }: Game, result: string, onlyStart: boolean): string {
  const all: Record<string, string | undefined> = { ...SEVEN_TAG_ROSTER, ...tags, Result: result };
  const initial = Position.initial();
  if (start !== initial && (tags.FEN || start.chess960 || start.toFen() !== initial.toFen())) {
    all.FEN = makeFenTag(start, tags.FEN);
    all.SetUp = "1";
  } else if (isBlankFen(tags.FEN)) {
    delete all.FEN;
    if (all.SetUp !== "0") delete all.SetUp;
  }
  if (start.chess960 && parseVariant(tags.Variant) !== "chess960") {
    // A name such as "From Position" stays, if the FEN shows the rules by itself.
    const read = attempt(() => parseStart(all.FEN, tags.Variant, () => {}));
    const showsRules = read instanceof Position && read.chess960;
    if (!knownValue(tags.Variant) || !showsRules) all.Variant = "Chess960";
  }
  const repeated = root.layout?.repeatedTags;
  const earlier = repeated && groupBy(repeated, ([name]) => name);
  let text = "";
  for (const name of exportOrder(Object.keys(all))) {
    if (onlyStart && !(all.FEN && START_TAGS.includes(name))) continue;
    for (const [, value] of earlier?.get(name) ?? EMPTY_LIST) {
      text += `${makeTagPair(name, value)}\n`;
    }
    text += `${makeTagPair(name, all[name]!)}\n`;
  }
  return text;
}

/** Spells the result for the tag and for the end of the moves. A forfeit keeps its own spelling. */
export function spellResult(game: Game): { readonly tag: string; readonly token: string } {
  const { result, tags, root } = game;
  const odd = root.layout?.oddResult;
  if (odd && odd.readAs === tags.Result) return { tag: odd.tag, token: odd.token };
  return { tag: isOddResult(tags.Result) ? tags.Result : result, token: result };
}

/** A comment or `%` line that waits for its slot among a move's variations. */
interface DeferredNote {
  readonly text: string;
  readonly slot: number;
  readonly isEscape?: boolean;
}

/** Writes the comments and `%` lines that follow the moves of one line, each in its slot. */
class NoteWriter {
  readonly #out: LineWrapper;
  /** The last move's notes that are still to come, the next one last. */
  #deferred: DeferredNote[] = [];
  #variations = 0;

  constructor(out: LineWrapper) {
    this.#out = out;
  }

  /** Each of these methods returns whether it wrote a comment. */
  afterMove(node: GameRoot): boolean {
    const { comments, layout } = node;
    this.#variations = 0;
    if (!layout) {
      this.#out.comments(comments);
      return comments.length > 0;
    }
    const { escapes = [] } = layout;
    this.#deferred = [
      ...comments.map((text, index) => ({
        text,
        slot: readCommentSlot(node, index),
      })),
      ...escapes.map((escape) => ({ ...escape, isEscape: true })),
    ].sort((a, b) => a.slot - b.slot).reverse();
    return this.upTo(0);
  }

  afterVariation(): boolean {
    return this.upTo(++this.#variations);
  }

  upTo(slot: number): boolean {
    let hasComment = false;
    while (this.#deferred.length > 0 && this.#deferred.at(-1)!.slot <= slot) {
      const { text, isEscape } = this.#deferred.pop()!;
      if (isEscape) this.#out.escape(text);
      else this.#out.comment(text);
      hasComment ||= !isEscape;
    }
    return hasComment;
  }
}

/** Writes a game's moves and notes, and then `ending`, which is usually its result. */
export function makeMovetext(
  game: Game,
  ending: string,
  options: PgnOptions = {},
): string {
  const { suffixes, figurines, comments = true, variations = true } = options;
  const { width = EXPORT_LINE_LENGTH } = options;
  if (width !== Infinity) requireInteger("the width", width, 1, Infinity);
  const root = variations ? game.root : withoutVariations(game.root);
  const out = new LineWrapper(width);
  const firstPly = positionPly(game.start);
  /** Black's move repeats its number unless it directly follows White's. */
  let interrupted = true;
  /** Whether a comment here would be read as leading in to the next move. */
  let leadsIn: "always" | "without commands" | undefined;
  const outer: NoteWriter[] = [];
  let notes = new NoteWriter(out);

  if (comments) notes.afterMove(root);
  for (const step of inTextOrder(root)) {
    if (step === "open") {
      out.open();
      outer.push(notes);
      notes = new NoteWriter(out);
      [interrupted, leadsIn] = [true, "always"];
      continue;
    }
    if (notes.upTo(AFTER_RESULT)) [interrupted, leadsIn] = [true, undefined];
    if (step === "close") {
      out.close();
      notes = outer.pop()!;
      [interrupted, leadsIn] = [true, notes.afterVariation() ? undefined : "without commands"];
      continue;
    }
    const node = comments ? step.node : leafNode(step.node.move, step.node.san);
    const { san, glyphs, commentsBefore } = node;
    const ply = firstPly + step.ply;
    // Elsewhere, only after the number is a comment known to belong to the next move.
    const precedesNumber = leadsIn === "always" || (leadsIn && !commentsBefore.some(hasCommand));
    if (precedesNumber) out.comments(commentsBefore);
    if (ply % 2 === 0 || interrupted || commentsBefore.length > 0) out.word(formatMoveNumber(ply));
    if (!precedesNumber) out.comments(commentsBefore);
    const suffix = suffixes && isMoveGlyph(glyphs[0]) ? makeGlyph(glyphs[0]) : "";
    out.word((figurines ? lettersToFigurines(san) : san) + suffix);
    for (const glyph of suffix ? glyphs.slice(1) : glyphs) out.word(`$${glyph}`);
    interrupted = notes.afterMove(node);
    leadsIn = undefined;
  }
  notes.upTo(AFTER_RESULT - 1);
  out.word(ending);
  notes.upTo(AFTER_RESULT);
  return out.finish();
}

/**
 * Writes a game in the standard's export form, ending in a blank line so that games can be joined.
 * Reading it back gives the same tree, unless the options leave some out.
 *
 * @example
 * ```ts
 * import { makePgn, parsePgn } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * assert(makePgn(parsePgn("1.f3 e5 2.g4?? qh4")).endsWith("1. f3 e5 2. g4 $4 Qh4# 0-1\n\n"));
 *
 * const game = parsePgn("1. Nf3 {Flexible} (1. e4) d5 *");
 * const bare = { tags: false, comments: false, variations: false };
 * assert.equal(makePgn(game, { ...bare, figurines: true }), "1. ♘f3 d5 *\n\n");
 * ```
 */
export function makePgn(game: Game, options: PgnOptions = {}): string {
  const { tag, token } = spellResult(game);
  const tags = makeTags(game, tag, options.tags === false);
  return `${tags && `${tags}\n`}${makeMovetext(game, token, options)}\n`;
}
