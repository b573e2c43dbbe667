// What a game says of its opening: by its result, and by the scores of the moves that came next.

import { mean } from "../core/numbers.ts";
import { type Color, opponentOf, type Score } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import type { GameNode } from "../game/tree.ts";
import type { EndReason } from "../rules/endings.ts";
import { readEval } from "./annotate/notes.ts";
import { seenBy, winPercent } from "./scoring.ts";

/** Within ten moves an engine has seen what an opening left it, and has not yet changed much. */
const SCORED_PLIES = 20;
/** A game that ends so says nothing of the board. */
const FORFEITS: readonly EndReason[] = ["timeout", "illegal-move", "abandonment"];
/** cutechess and fastchess write `+0.31/12 0.5s` or `-M4/20 0.1s`, from the mover's side. */
const MATCH_SCORE = /(?:^|\s)([+-]?)(?:M(\d+)|(\d+\.\d+))\/\d+,? \d+(?:\.\d+)?s\b/;

/** Returns White's score after a move. */
function readScore(node: GameNode, mover: Color): Score | undefined {
  const given = readEval(node);
  // A mate on the board has no sign, and is the mover's.
  if (given) return "mate" in given && given.mate === 0 ? seenBy(mover, { mate: 1 }) : given;
  const [, sign, mate, pawns] = MATCH_SCORE.exec(node.comments.join(" ").replace(/\s+/g, " ")) ??
    [];
  if (sign === undefined) return undefined;
  return seenBy(mover, mate ? { mate: Number(sign + mate) } : { cp: 100 * Number(sign + pawns) });
}

/**
 * Returns what a game's first plies were worth to White, from 0 to 1. The result and the scores
 * count half each, or either alone. Returns undefined for a game that has neither.
 */
export function judgeOpening(game: Game, plies: number): number | undefined {
  const { turn } = game.start;
  const chances = game.mainline().slice(0, plies + SCORED_PLIES).flatMap((node, ply) => {
    const score = ply >= plies - 1 && readScore(node, ply % 2 === 0 ? turn : opponentOf(turn));
    return score ? winPercent(score) / 100 : [];
  });
  const signs = chances.length > 0 ? [mean(chances)] : [];
  const { outcome } = game.goTo([]).goTo(-1);
  if (outcome && !FORFEITS.includes(outcome.reason)) {
    signs.push(outcome.winner ? Number(outcome.winner === "white") : 0.5);
  }
  return signs.length > 0 ? mean(signs) : undefined;
}
