// Playing out a person's repertoire: the opponent's moves within it, and where a game leaves it.

import { Rng } from "../core/rng.ts";
import type { Move } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import { type BookMove, pickByWeight, totalWeight } from "../openings/book.ts";
import type { Repertoire } from "../repertoire/repertoire.ts";
import { formatNumberedLine } from "../rules/notation.ts";
import { positionPly } from "../rules/position.ts";

/** This is added to each reply's share, so that a line which nobody plays comes up too. */
const LEAST_SHARE = 0.05;
/** The end of the lines is told for so many plies, which is until the person has moved again. */
const PLIES_TOLD = 2;

/** Picks one of the replies that the repertoire is ready for, the `usual` ones most often. */
export function pickPreparedReply(
  repertoire: Repertoire,
  { position, ply }: Game,
  usual: readonly BookMove[],
  seed: number,
): Move | undefined {
  const total = totalWeight(usual);
  const shares = new Map(
    usual.map(({ move, weight }) => [position.formatMove(move), weight / total]),
  );
  const replies = (repertoire.at(position)?.moves ?? [])
    .map(({ move, san }) => ({ move, weight: LEAST_SHARE + (shares.get(san) ?? 0) }));
  return pickByWeight(replies, new Rng(seed, ply))?.move;
}

/** How a game stands to a repertoire. Moves are written with their numbers. */
export type Preparation =
  | { readonly kind: "within" | "ended" | "outside" }
  | { readonly kind: "left"; readonly played: string; readonly prepared: readonly string[] };

/** `outside` is all that is said of a game that left the lines a while ago, or never was in them. */
export function findPreparation(repertoire: Repertoire, game: Game): Preparation {
  let [place, next]: (Game | undefined)[] = [game];
  for (let back = 0; place && back <= PLIES_TOLD; back++, [place, next] = [place.back(), place]) {
    const { position } = place;
    const stop = repertoire.at(position);
    if (!stop) continue;
    if (stop.moves.length === 0) return { kind: "ended" };
    if (!next) return { kind: "within" };
    if (position.turn !== repertoire.color) break;
    const label = (san: string): string => formatNumberedLine(positionPly(position), [san]);
    const prepared = stop.moves.map(({ san }) => label(san));
    return { kind: "left", played: label(next.node!.san), prepared };
  }
  return { kind: "outside" };
}
