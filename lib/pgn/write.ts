// Writes a game in the PGN standard's export form: its tags in order, then its movetext, which
// `LineWrapper` sets in lines.

import { attempt } from "../core/error.ts";
import type { Result } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import { isMoveGlyph, makeGlyph } from "../game/glyphs.ts";
import { isBlankFen, knownValue, parseVariant, SEVEN_TAG_ROSTER } from "../game/tags.ts";
import { inTextOrder } from "../game/tree.ts";
import { formatMoveNumber } from "../rules/notation.ts";
import { Position, positionPly } from "../rules/position.ts";
import { makeTagPair } from "./read/tag_pairs.ts";

/** How to write a game. */
export interface PgnOptions {
  /** Writes `Qe3?!` for `Qe3 $6`, as Lichess does. The standard's export form has only numbers. */
  readonly suffixes?: boolean;
}

export const EXPORT_LINE_LENGTH = 79;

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

function makeTags({ start, tags }: Game, result: Result): string {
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
    if (!knownValue(tags.Variant) || !Position.fromFen(all.FEN!).chess960) all.Variant = "Chess960";
  }
  return exportOrder(Object.keys(all)).map((name) => `${makeTagPair(name, all[name]!)}\n`).join("");
}

/** Writes a game's moves and notes, and then `ending`, which is usually its result. */
export function makeMovetext(
  game: Game,
  ending: string,
  lineLength: number,
  { suffixes }: PgnOptions = {},
): string {
  const out = new LineWrapper(lineLength);
  const firstPly = positionPly(game.start);
  /** Black's move repeats its number unless it directly follows White's. */
  let interrupted = true;
  let opensVariation = false;

  out.comments(game.root.comments);
  for (const step of inTextOrder(game.root)) {
    if (typeof step === "string") {
      out[step]();
      interrupted = true;
      opensVariation = step === "open";
      continue;
    }
    const { san, glyphs, commentsBefore, comments } = step.node;
    const ply = firstPly + step.ply;
    // Only after the number is a comment known to belong to the next move, and not to the last.
    if (opensVariation) out.comments(commentsBefore);
    if (ply % 2 === 0 || interrupted || commentsBefore.length > 0) out.word(formatMoveNumber(ply));
    if (!opensVariation) out.comments(commentsBefore);
    const suffix = suffixes && isMoveGlyph(glyphs[0]) ? makeGlyph(glyphs[0]) : "";
    out.word(san + suffix);
    for (const glyph of suffix ? glyphs.slice(1) : glyphs) out.word(`$${glyph}`);
    out.comments(comments);
    interrupted = comments.length > 0;
    opensVariation = false;
  }
  out.word(ending);
  return out.finish();
}

/**
 * Writes a game in the standard's export form, ending in a blank line so that games can be joined.
 * Reading it back gives the same tree.
 *
 * @example
 * ```ts
 * import { makePgn, parsePgn } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * assert(makePgn(parsePgn("1.f3 e5 2.g4?? qh4")).endsWith("1. f3 e5 2. g4 $4 Qh4# 0-1\n\n"));
 * ```
 */
export function makePgn(game: Game, options: PgnOptions = {}): string {
  const { result } = game;
  return `${makeTags(game, result)}\n${makeMovetext(game, result, EXPORT_LINE_LENGTH, options)}\n`;
}

/** A command stays on one line if it can: some programs cannot read it otherwise. */
const COMMENT_WORD = /(?:\[%[^\]]{0,70}\]|[^ ])+/g;
/** This leaves room for an indent or a `(`. */
const MAX_WORD_LENGTH = EXPORT_LINE_LENGTH - 1;

/** Sets words, parentheses and comments in lines of a given length. */
class LineWrapper {
  #text = "";
  #line = "";
  /** The last word is held back, because a `)` may yet join it. */
  #word = "";
  #opening = "";
  readonly #lineLength: number;

  constructor(lineLength: number) {
    this.#lineLength = lineLength;
  }

  word(word: string): void {
    this.#flushWord();
    this.#word = this.#opening + word;
    this.#opening = "";
  }

  open(): void {
    this.#opening += "(";
  }

  close(): void {
    if (this.#word.length >= MAX_WORD_LENGTH) this.#flushWord();
    this.#word += ")";
  }

  comments(texts: readonly string[]): void {
    for (const text of texts) this.#comment(text);
  }

  #comment(text: string): void {
    // Braces cannot be escaped, but a comment that runs to the end of its line may hold them.
    if (text.includes("}")) {
      this.word(`; ${text}`);
      return this.#breakLine();
    }
    `{\0${text}\0}`.split("\n\n").forEach((paragraph, index) => {
      if (index > 0) {
        this.#breakLine();
        this.#text += "\n";
      }
      const words = (paragraph.match(COMMENT_WORD) ?? [])
        .flatMap((word) => word.length > MAX_WORD_LENGTH ? word.split(" ") : word);
      for (const word of words) this.word(word.replaceAll("\0", " "));
    });
  }

  finish(): string {
    this.#breakLine();
    return this.#text;
  }

  #flushWord(): void {
    const word = this.#word;
    if (word === "") return;
    this.#word = "";
    if (this.#line !== "" && this.#line.length + 1 + word.length > this.#lineLength) {
      this.#breakLine();
    }
    // At the start of a line, `%` would hide the line and `[` could pass for a tag.
    const indented = this.#line !== "" || word[0] === "%" || word[0] === "[";
    this.#line += indented ? ` ${word}` : word;
  }

  #breakLine(): void {
    this.#flushWord();
    this.#text += `${this.#line}\n`;
    this.#line = "";
  }
}
