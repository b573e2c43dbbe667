// Finding where a played game leaves a repertoire.

import type { Game } from "../game/game.ts";
import { Position, positionPly } from "../rules/position.ts";
import type { RepertoireStop } from "./graph.ts";
import type { RepertoireRoute } from "./occurrences.ts";
import type { Repertoire } from "./repertoire.ts";

/** A move that took a game off the prepared lines. */
export interface Departure {
  /** The position before the move. */
  readonly position: Position;
  /** The game's way there. */
  readonly route: RepertoireRoute;
  /** The move, in SAN. */
  readonly played: string;
  /** The moves that the repertoire has there. */
  readonly prepared: readonly string[];
  /** For `"transposed"`: the moves from `played` to the one that led back in. */
  readonly detour?: readonly string[];
}

/** How a game went against a repertoire. */
export interface GameComparison {
  /**
   * The owner `"chose"` another first move, `"forgot"` a later one or was `"surprised"` by a reply,
   * and the game never came back. Failing that, it left and `"transposed"` back; or a line ended
   * and so `"ran-out"`; or the game ended first, and `"followed"` the repertoire throughout.
   */
  readonly verdict: "chose" | "forgot" | "surprised" | "transposed" | "ran-out" | "followed";
  /** The move that the verdict is about, unless it is `"followed"`. */
  readonly departure?: Departure;
  /** How many plies had been played when it last stood in the repertoire. */
  readonly plies: number;
}

function verdictOnLeaving(
  { position, moves }: RepertoireStop,
  { color }: Repertoire,
  isFirstMove: boolean,
): GameComparison["verdict"] {
  if (moves.length === 0) return "ran-out";
  if (position.turn !== color) return "surprised";
  return isFirstMove ? "chose" : "forgot";
}

/** Returns the repertoire's stop, if it has one, for each position of the main line. */
function listStops(repertoire: Repertoire, game: Game): (RepertoireStop | undefined)[] {
  let position = game.start;
  const stops = [repertoire.at(position)];
  for (const { move } of game.mainline()) {
    position = move ? position.play(move) : position.pass();
    stops.push(repertoire.at(position));
  }
  return stops;
}

/**
 * Holds a game's main line against a repertoire, whose owner played its colour. There is no answer
 * for a game that never stood in it, such as one of Chess960.
 *
 * @example
 * ```ts
 * import { parsePgn } from "@tabiya/chess";
 * import { compareGame, Repertoire } from "@tabiya/chess/repertoire";
 * import assert from "node:assert/strict";
 *
 * const repertoire = Repertoire.fromGames([parsePgn("1. e4 c5 2. c3 *")], { color: "white" });
 * const comparison = compareGame(repertoire, parsePgn("1. e4 c5 2. Nf3 d6 *"));
 * assert.equal(comparison?.verdict, "forgot");
 * assert.deepEqual(comparison?.departure?.prepared, ["c3"]);
 * ```
 */
export function compareGame(repertoire: Repertoire, game: Game): GameComparison | undefined {
  const stops = listStops(repertoire, game);
  const plies = stops.findLastIndex(Boolean);
  if (plies < 0) return undefined;
  const sans = game.mainline().map(({ san }) => san);

  function departureAt(ply: number): Departure {
    const { position, moves } = stops[ply]!;
    const route = { startPly: positionPly(game.start), moves: sans.slice(0, ply) };
    return { position, route, played: sans[ply], prepared: moves.map(({ san }) => san) };
  }

  const isFirstMove = plies < 2 && game.start.key === Position.initial().key;
  const verdict = plies < sans.length
    ? verdictOnLeaving(stops[plies]!, repertoire, isFirstMove)
    : "followed";
  const left = stops.slice(0, plies)
    .findIndex((stop, ply) => stop && !stop.moves.some(({ san }) => san === sans[ply]));
  if (left >= 0 && (verdict === "ran-out" || verdict === "followed")) {
    const detour = sans.slice(left, stops.findIndex((stop, ply) => stop && ply > left));
    return { verdict: "transposed", departure: { ...departureAt(left), detour }, plies };
  }
  return { verdict, departure: verdict === "followed" ? undefined : departureAt(plies), plies };
}

/**
 * Groups games by their departure, the most frequent first, and then the earliest. Where the owner
 * left for good, or a line ended, it does not matter which move was played.
 */
export function rankDepartures<
  T extends { readonly verdict: string; readonly departure?: Departure },
>(comparisons: Iterable<T>): T[][] {
  const groups = new Map<string, T[]>();
  for (const comparison of comparisons) {
    const { verdict, departure } = comparison;
    if (!departure) continue;
    const move = verdict === "surprised" || verdict === "transposed" ? departure.played : "";
    const key = `${verdict} ${departure.position.key} ${move}`;
    groups.get(key)?.push(comparison) ?? groups.set(key, [comparison]);
  }
  const depth = ([{ departure }]: T[]): number => departure!.route.moves.length;
  return [...groups.values()].sort((a, b) => b.length - a.length || depth(a) - depth(b));
}
