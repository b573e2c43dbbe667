// The PGN standard's export form.

import { attempt } from "../core/error.ts";
import type { Result } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import { judgesMove, makeGlyph } from "../game/glyphs.ts";
import { knownValue, ROSTER } from "../game/tags.ts";
import { inTextOrder } from "../game/tree.ts";
import { moveNumber } from "../rules/notation.ts";
import { plyOf, Position } from "../rules/position.ts";
import { isBlankFen, variantOf } from "./start.ts";
import { makeTagPair } from "./tag_pairs.ts";
import { MAX_LINE_LENGTH, Wrapper } from "./wrap.ts";

/** How to write a game. */
export interface PgnOptions {
  /** Writes `Qe3?!` for `Qe3 $6`, as Lichess does. The standard's export form has only numbers. */
  readonly suffixes?: boolean;
}

/** The Seven Tag Roster in its order, then the other tags in ASCII order. */
export function exportOrder(names: readonly string[]): string[] {
  return [...Object.keys(ROSTER), ...names.filter((name) => !Object.hasOwn(ROSTER, name)).sort()];
}

/** The castling and en passant fields, if they are written as the standard has them. */
const RIGHTS = /(?<= [wb]) (?:-|[KQA-H]+[kqa-h]*|[kqa-h]+) (?:-|[a-h][36])(?!\S)/;

/**
 * The start's FEN, with its rights as the tag spelt them if that means the same: a program that
 * wrote `HFhf` may not read `KQkq`.
 */
function fenTag(start: Position, written = ""): string {
  const own = start.toFen();
  const kept = own.replace(RIGHTS, (rights) => RIGHTS.exec(written)?.[0] ?? rights);
  if (kept === own) return own;
  const read = attempt(() => Position.fromFen(kept));
  return read instanceof Position && read.key === start.key ? kept : own;
}

function makeTags({ start, tags }: Game, result: Result): string {
  const all: Record<string, string | undefined> = { ...ROSTER, ...tags, Result: result };
  const initial = Position.initial();
  if (start !== initial && (tags.FEN || start.chess960 || start.toFen() !== initial.toFen())) {
    all.FEN = fenTag(start, tags.FEN);
    all.SetUp = "1";
  } else if (isBlankFen(tags.FEN)) {
    delete all.FEN;
    if (all.SetUp !== "0") delete all.SetUp;
  }
  if (start.chess960 && variantOf(tags.Variant) !== "chess960") {
    // A name such as "From Position" stays, if the FEN shows the rules by itself.
    if (!knownValue(tags.Variant) || !Position.fromFen(all.FEN!).chess960) all.Variant = "Chess960";
  }
  return exportOrder(Object.keys(all)).map((name) => `${makeTagPair(name, all[name]!)}\n`).join("");
}

export function makeMovetext(
  game: Game,
  ending: string,
  lineLength: number,
  { suffixes }: PgnOptions = {},
): string {
  const out = new Wrapper(lineLength);
  const firstPly = plyOf(game.start);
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
    if (ply % 2 === 0 || interrupted || commentsBefore.length > 0) out.word(moveNumber(ply));
    if (!opensVariation) out.comments(commentsBefore);
    const suffix = suffixes && judgesMove(glyphs[0]) ? makeGlyph(glyphs[0]) : "";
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
  return `${makeTags(game, result)}\n${makeMovetext(game, result, MAX_LINE_LENGTH, options)}\n`;
}
