// The parts of a game as a reader sees them: a move with its glyphs, comments, tags and the status.

import { type Color, sideName } from "../../lib/core/types.ts";
import type { Game } from "../../lib/game/game.ts";
import { moveWithGlyphs } from "../../lib/game/glyphs.ts";
import { knownValue, type Tags } from "../../lib/game/tags.ts";
import { type DrawClaim, type EndReason, outcomeToResult } from "../../lib/rules/endings.ts";
import { formatMoveNumber } from "../../lib/rules/notation.ts";
import { positionPly } from "../../lib/rules/position.ts";

/** Writes the last move, as in `12... Nf6?`. Returns undefined at the start of the game. */
export function lastMoveText({ node, start, ply }: Game): string | undefined {
  return node && `${formatMoveNumber(positionPly(start) + ply - 1)} ${moveWithGlyphs(node)}`;
}

/** Returns as much of a game's date as is known. */
export function gameDateText({ Date, UTCDate }: Tags): string {
  return knownValue(Date ?? UTCDate).replace(/(?:\.\?+)+$/, "");
}

/** Returns the side that a study's chapter asks to be seen from. */
export function chapterOrientation({ Orientation }: Tags): Color {
  return Orientation?.trim().toLowerCase() === "black" ? "black" : "white";
}

const CAUSES: Readonly<Record<EndReason, string>> = {
  "checkmate": " by checkmate",
  "stalemate": " by stalemate",
  "insufficient-material": " by insufficient material",
  "fivefold-repetition": " by fivefold repetition",
  "seventy-five-moves": " by the seventy-five-move rule",
  "threefold-repetition": " by threefold repetition",
  "fifty-moves": " by the fifty-move rule",
  "resignation": " by resignation",
  "agreement": " by agreement",
  "timeout": " on time",
  "adjudication": " by adjudication",
  "illegal-move": " by an illegal move",
  "abandonment": " by abandonment",
  "recorded": "",
};

function claimText(claim: DrawClaim | undefined): string {
  return claim ? `, may claim a draw${CAUSES[claim]}` : "";
}

/** Describes the current position: `Black to move, in check`, or `White wins by checkmate, 1-0`. */
export function statusText(game: Game): string {
  const { outcome, position } = game;
  if (outcome) {
    const verdict = outcome.winner ? `${sideName(outcome.winner)} wins` : "Draw";
    return `${verdict}${CAUSES[outcome.reason]}, ${outcomeToResult(outcome)}`;
  }
  const check = position.isCheck() ? ", in check" : "";
  return `${sideName(position.turn)} to move${check}${claimText(game.claimableDraw)}`;
}
