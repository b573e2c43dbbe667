// How a game stands, in words.

import { sideName } from "../../lib/core/types.ts";
import type { Game } from "../../lib/game/game.ts";
import { type DrawClaim, type EndReason, resultOf } from "../../lib/rules/endings.ts";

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

/** `Black to move, in check` or `White wins by checkmate, 1-0`, at the game's current place. */
export function statusText(game: Game): string {
  const { outcome, position } = game;
  if (outcome) {
    const verdict = outcome.winner ? `${sideName(outcome.winner)} wins` : "Draw";
    return `${verdict}${CAUSES[outcome.reason]}, ${resultOf(outcome)}`;
  }
  const check = position.isCheck() ? ", in check" : "";
  return `${sideName(position.turn)} to move${check}${claimText(game.claimableDraw)}`;
}
