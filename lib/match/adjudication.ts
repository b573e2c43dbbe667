// Ending a game before the rules do. Each rule is a function, and the first with a verdict decides.

import { counted } from "../core/format.ts";
import { type Color, opponentOf, type Score, sideName } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import { outcomeOf, probeResult, type Tablebase } from "../tablebase/tablebase.ts";

/** When to end a game early. `resign` and `draw` need players that both give scores. */
export interface Adjudication {
  /** A win, once both have seen one side this many centipawns ahead for `resignMoves` each. */
  readonly resign?: number;
  /** It is 3 unless given. */
  readonly resignMoves?: number;
  /** A draw, once both have stayed within this many centipawns of level for `drawMoves` each. */
  readonly draw?: number;
  /** It is 8 unless given. */
  readonly drawMoves?: number;
  /** The first move number at which `draw` applies. It is 40 unless given. */
  readonly drawFrom?: number;
  /** A draw, once the game is this long. */
  readonly maxPlies?: number;
  /** The result that endgame tables give, as soon as they are sure of one. */
  readonly tablebase?: Tablebase;
}

export const DEFAULT_ADJUDICATION = { resignMoves: 3, drawMoves: 8, drawFrom: 40 } as const;

interface Verdict {
  /** The rule's name, which is that of its flag. Games store it, and the standings count by it. */
  readonly rule: string;
  readonly winner?: Color;
  /** What the rule found, as a clause. */
  readonly grounds: string;
}

/** Each mover's own score, up to the game's last move. */
type Scores = readonly (Score | undefined)[];
type Rule = (game: Game, scores: Scores, settings: Adjudication) => Verdict | undefined;

/** Tests both players' last scores, each as the side that has just moved sees it. */
function lastScoresAgree(scores: Scores, moves: number, test: (cp: number) => boolean): boolean {
  return scores.length >= 2 * moves &&
    scores.slice(-2 * moves).reverse().every((score, back) =>
      score && test(("cp" in score ? score.cp : score.mate * Infinity) * (back % 2 === 0 ? 1 : -1))
    );
}

const judgeEnding: Rule = ({ position }, _, { tablebase }) => {
  const result = tablebase && probeResult(tablebase, position);
  if (!result || result.isUnsure) return undefined;
  const outcome = outcomeOf(result);
  if (outcome === 0) return { rule: "syzygy", grounds: "the tables give a draw" };
  const winner = outcome > 0 ? position.turn : opponentOf(position.turn);
  return { rule: "syzygy", winner, grounds: `the tables give ${sideName(winner)} a win` };
};

const judgeLead: Rule = ({ position: { turn } }, scores, settings) => {
  const { resign, resignMoves = DEFAULT_ADJUDICATION.resignMoves } = settings;
  if (resign === undefined) return undefined;
  const winner = [opponentOf(turn), turn].find((side) =>
    lastScoresAgree(scores, resignMoves, (cp) => (side === turn ? -cp : cp) >= resign)
  );
  if (!winner) return undefined;
  const lead = `${sideName(winner)} at least ${resign} cp ahead`;
  return {
    rule: "resign",
    winner,
    grounds: `both saw ${lead} for ${counted(resignMoves, "move")}`,
  };
};

const judgeLevel: Rule = ({ position }, scores, settings) => {
  const { drawMoves = DEFAULT_ADJUDICATION.drawMoves } = settings;
  const { draw, drawFrom = DEFAULT_ADJUDICATION.drawFrom } = settings;
  if (draw === undefined || position.fullmoves < drawFrom) return undefined;
  if (!lastScoresAgree(scores, drawMoves, (cp) => Math.abs(cp) <= draw)) return undefined;
  const grounds = `both stayed within ${draw} cp of level for ${counted(drawMoves, "move")}`;
  return { rule: "draw", grounds };
};

const judgeLength: Rule = ({ ply }, _, { maxPlies = Infinity }) =>
  ply >= maxPlies ? { rule: "max-plies", grounds: `the game has reached ply ${ply}` } : undefined;

const RULES: readonly Rule[] = [judgeEnding, judgeLead, judgeLevel, judgeLength];

export function adjudicate(
  game: Game,
  scores: Scores,
  settings: Adjudication,
): Verdict | undefined {
  for (const rule of RULES) {
    const verdict = rule(game, scores, settings);
    if (verdict) return verdict;
  }
}
