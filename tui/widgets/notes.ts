// How a move, its annotations and its game's tags are shown.

import type { Color } from "../../lib/core/types.ts";
import { type Arrow, type Circle, parseComment } from "../../lib/game/comment.ts";
import type { Game } from "../../lib/game/game.ts";
import { judgesMove, makeGlyph } from "../../lib/game/glyphs.ts";
import { knownValue, type Tags } from "../../lib/game/tags.ts";
import type { GameNode } from "../../lib/game/tree.ts";
import { moveNumber } from "../../lib/rules/notation.ts";
import { plyOf } from "../../lib/rules/position.ts";

/** Few terminal fonts have these symbols. */
const SPELLED_OUT: Readonly<Record<string, string>> = { "⩲": "+=", "⩱": "=+" };

/** `Nf3!? ±`: a judgement of the move touches it, and other glyphs stand apart. */
export function moveWithGlyphs({ san, glyphs }: GameNode): string {
  if (glyphs.length === 0) return san;
  const judgements = glyphs.filter(judgesMove).map(makeGlyph).join(" ");
  const others = glyphs.filter((code) => !judgesMove(code)).map(makeGlyph).map((symbol) =>
    SPELLED_OUT[symbol] ?? symbol
  );
  return [san + judgements, ...others].join(" ");
}

/** The move that led to the current place, such as `12... Nf6?`, unless that is the start. */
export function lastMoveText({ node, start, ply }: Game): string | undefined {
  return node && `${moveNumber(plyOf(start) + ply - 1)} ${moveWithGlyphs(node)}`;
}

/** The paragraphs of some comments, without their `[%...]` commands. */
export function paragraphsOf(comments: readonly string[]): string[] {
  return comments
    .map((comment) => parseComment(comment).flatMap((part) => "text" in part ? part.text : []))
    .flatMap((texts) => texts.length > 0 ? texts.join(" ").split("\n\n") : []);
}

/** The arrows and circles of some comments. */
export function drawingsOf(comments: readonly string[]): { arrows: Arrow[]; circles: Circle[] } {
  const parts = comments.flatMap(parseComment);
  return {
    arrows: parts.flatMap((part) => part.kind === "arrows" ? part.arrows : []),
    circles: parts.flatMap((part) => part.kind === "circles" ? part.circles : []),
  };
}

/** As much of a game's date as is known. */
export function dateOf({ Date, UTCDate }: Tags): string {
  return knownValue(Date ?? UTCDate).replace(/(?:\.\?+)+$/, "");
}

/** The side that a study's chapter is to be seen from. */
export function orientationIn({ Orientation }: Tags): Color {
  return Orientation?.trim().toLowerCase() === "black" ? "black" : "white";
}
