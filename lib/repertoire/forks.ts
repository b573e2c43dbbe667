// How the games that stand at one position of a repertoire divide.

import { type Book, totalWeight } from "../openings/book.ts";
import type { Position } from "../rules/position.ts";
import type { RepertoireStop } from "./graph.ts";
import { goesOn, type Repertoire } from "./repertoire.ts";

/** A move, with its share of the position's games. */
export interface Branch {
  readonly san: string;
  readonly share: number;
  readonly position: Position;
  /** Not set for a reply that has no answer. */
  readonly to: RepertoireStop | undefined;
}

function isAnswered(repertoire: Repertoire, { position, moves }: RepertoireStop): boolean {
  return moves.length > 0 || goesOn(repertoire, position) ||
    position.moves().length === 0;
}

/** The owner goes by the repertoire's weights. So does the opponent, where the book is silent. */
export function branchesAt(repertoire: Repertoire, book: Book, stop: RepertoireStop): Branch[] {
  const isOwners = stop.position.turn === repertoire.color;
  const known = isOwners ? [] : book.moves(stop.position);
  const moves = known.length > 0 ? known : stop.moves;
  const total = totalWeight(moves);
  return moves.map(({ move, weight }) => {
    const position = stop.position.play(move);
    const next = repertoire.at(position);
    const to = next && (isOwners || isAnswered(repertoire, next)) ? next : undefined;
    return { san: stop.position.formatMove(move), share: weight / total, position, to };
  });
}

/** A move from outside the repertoire that leads into it. */
export function wayBackFrom(repertoire: Repertoire, position: Position): string | undefined {
  const avoided = repertoire.at(position)?.avoided.map(({ san }) => san) ?? [];
  return position.moves().filter((move) => repertoire.at(position.play(move)))
    .map((move) => position.formatMove(move)).find((san) => !avoided.includes(san));
}
