// Ending a game early, when its result is no longer in doubt.

import { opponentOf, type Score } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import type { Outcome } from "../rules/endings.ts";

/** When to end a game early. The first two need players that both give scores. */
export interface Adjudication {
  /** A win, once both have seen one side this many centipawns ahead for three moves each. */
  readonly resign?: number;
  /** A draw from move 40 on, once both have stayed within this many of level for eight moves each. */
  readonly draw?: number;
  /** A draw, once the game is this long. */
  readonly maxPlies?: number;
}

const RESIGN_PLIES = 6;
const DRAW_PLIES = 16;
const DRAW_FROM_MOVE = 40;

/** Whether the last scores all pass a test, as the side that has just moved sees them. */
function agree(
  scores: readonly (Score | undefined)[],
  plies: number,
  test: (cp: number) => boolean,
): boolean {
  return scores.length >= plies &&
    scores.slice(-plies).reverse().every((score, back) =>
      score && test(("cp" in score ? score.cp : score.mate * Infinity) * (back % 2 === 0 ? 1 : -1))
    );
}

/** `scores` are each mover's own, up to the game's last move. */
export function adjudicate(
  game: Game,
  scores: readonly (Score | undefined)[],
  rules: Adjudication,
): Outcome | undefined {
  const { resign, draw, maxPlies = Infinity } = rules;
  const { turn, fullmoves } = game.position;
  const reason = "adjudication";
  if (resign !== undefined) {
    if (agree(scores, RESIGN_PLIES, (cp) => cp >= resign)) {
      return { winner: opponentOf(turn), reason };
    }
    if (agree(scores, RESIGN_PLIES, (cp) => cp <= -resign)) return { winner: turn, reason };
  }
  const level = draw !== undefined && fullmoves >= DRAW_FROM_MOVE &&
    agree(scores, DRAW_PLIES, (cp) => Math.abs(cp) <= draw);
  return level || game.ply >= maxPlies ? { winner: undefined, reason } : undefined;
}
