// Edits that turn a caller's moves and notes into checked nodes.

import { ChessError, quote, requireInteger } from "../core/error.ts";
import type { Move } from "../core/types.ts";
import { NULL_MOVE_SAN } from "../rules/notation.ts";
import { playRecorded } from "../rules/position.ts";
import { tidyComments } from "./comment.ts";
import { MAX_GLYPH, parseGlyph } from "./glyphs.ts";
import type { Place } from "./place.ts";
import { leaf } from "./tree.ts";

/** The annotations of a move. Those left out stay as they are. */
export interface MoveNotes {
  /** Numbers, or their spellings: `"!?"`, `"+-"`, `"$14"`. */
  readonly glyphs?: readonly (number | string)[];
  /** The comments that stand before the move, without their braces. */
  readonly commentsBefore?: readonly string[];
  /** The comments that follow the move or, at the start, that open the game. */
  readonly comments?: readonly string[];
}

/** Goes on by a move; `existing` says what to do when the tree already has it. */
export function advance(
  place: Place,
  given: Move | string | null,
  existing: "follow" | "add",
): Place {
  const { move, san, position } = given === null
    ? { move: null, san: NULL_MOVE_SAN, position: place.position.pass() }
    : playRecorded(place.position, given);
  const index = existing === "follow"
    ? place.node.children.findIndex((node) => node.san === san)
    : -1;
  return place.down(index) ?? place.append(leaf(move, san), position);
}

function glyphCode(glyph: number | string): number {
  const code = typeof glyph === "number" ? glyph : parseGlyph(glyph);
  if (code === undefined) {
    throw new ChessError("invalid-argument", `${quote(`${glyph}`)} is no glyph`);
  }
  requireInteger("a glyph", code, 0, MAX_GLYPH);
  return code;
}

export function withNotes(place: Place, { glyphs, commentsBefore, comments }: MoveNotes): Place {
  if (!place.move && (glyphs?.length || commentsBefore?.length)) {
    throw new ChessError("invalid-argument", "before the first move there can be only comments");
  }
  return place.edit({
    ...(place.move && glyphs && { glyphs: glyphs.map(glyphCode) }),
    ...(place.move && commentsBefore && { commentsBefore: commentsBefore.flatMap(tidyComments) }),
    ...(comments && { comments: comments.flatMap(tidyComments) }),
  });
}
