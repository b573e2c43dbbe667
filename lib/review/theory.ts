// Opening theory: the moves that masters play, and the lines that have a name.

import type { Game } from "../game/game.ts";
import type { Book } from "../openings/book.ts";
import { isOnNamedLine, type Openings } from "../openings/openings.ts";
import { MoveStatistics } from "../openings/statistics.ts";

/** A move of fewer master games may be one player's slip. */
const MIN_MASTER_GAMES = 3;

export interface Theory {
  readonly masters: Book;
  readonly openings?: Openings;
}

export async function loadTheory(openings?: Openings): Promise<Theory> {
  return { masters: await MoveStatistics.masters(), openings };
}

function isMasterMove(masters: Book, step: Game): boolean {
  const { position } = step.back()!;
  return masters.moves(position).some(({ move, weight }) =>
    weight >= MIN_MASTER_GAMES && position.formatMove(move) === step.node!.san
  );
}

const isNamed = ({ openings }: Theory, { position }: Game): boolean =>
  openings !== undefined && isOnNamedLine(openings, position);

/** `step` stands after the move. One that only transposes to a named line may have missed better. */
export function isTheoryMove(theory: Theory, step: Game): boolean {
  return isMasterMove(theory.masters, step) ||
    (isNamed(theory, step) && isNamed(theory, step.back()!));
}

/** Returns the ply of the last position that theory knows, by any order of moves, or else -1. */
export function findEndOfTheory(theory: Theory, steps: readonly Game[]): number {
  return steps.findLastIndex((step, ply) =>
    isNamed(theory, step) || (ply > 0 && isMasterMove(theory.masters, step))
  );
}
