// A game between two engines on the clock, played as a GUI would.

import { isDeepStrictEqual } from "node:util";
import type { Analyser, Analysis, Clocks } from "../lib/engine/analyser.ts";
import type { Color, Game, Move } from "../mod.ts";

export interface Conditions {
  /** Each side's time, and what it gains for a move, in milliseconds. */
  readonly base: number;
  readonly increment: number;
  readonly lines?: number;
  readonly ponder?: boolean;
}

export interface Played {
  readonly game: Game;
  /** The least time that either side had left, before its increment. Below 0, it lost on time. */
  readonly leastTime: number;
  readonly ponderHits: number;
  readonly mostLines: number;
}

/** A search on the opponent's time. */
interface Pondering {
  readonly expected: Move;
  hit(): Promise<Analysis>;
  miss(): Promise<Analysis>;
}

function ponder(engine: Analyser, game: Game, expected: Move, clocks: Clocks): Pondering {
  const controller = new AbortController();
  const played = Promise.withResolvers<void>();
  const options = { signal: controller.signal, ponderUntil: played.promise, isPlaying: true };
  const search = engine.analyse(game.play(expected), { clocks }, options);
  // It is awaited when the opponent has moved; until then a failure must not count as unhandled.
  search.catch(() => {});
  const after = (action: () => void) => (): Promise<Analysis> => {
    action();
    return search;
  };
  return { expected, hit: after(played.resolve), miss: after(() => controller.abort()) };
}

function isOver(game: Game): boolean {
  return game.outcome !== undefined || game.claimableDraw !== undefined;
}

/** Plays on from `opening` until the game is over, a draw can be claimed, or a flag falls. */
export async function playClocked(
  engines: Readonly<Record<Color, Analyser>>,
  opening: Game,
  { base, increment, lines, ponder: mayPonder }: Conditions,
): Promise<Played> {
  const pondering: Partial<Record<Color, Pondering>> = {};
  let clocks = { white: { remaining: base, increment }, black: { remaining: base, increment } };
  let [game, leastTime, ponderHits, mostLines] = [opening, base, 0, 0];

  async function think(turn: Color): Promise<Analysis> {
    const earlier = pondering[turn];
    delete pondering[turn];
    if (earlier && isDeepStrictEqual(earlier.expected, game.node?.move)) {
      ponderHits++;
      return earlier.hit();
    }
    await earlier?.miss();
    return engines[turn].analyse(game, { clocks }, { lines, isPlaying: true });
  }

  await Promise.all([engines.white.reset(), engines.black.reset()]);
  while (!isOver(game) && leastTime >= 0) {
    const { turn } = game.position;
    const began = performance.now();
    const { moves: [move, reply], alternatives } = await think(turn);
    const left = clocks[turn].remaining - (performance.now() - began);
    clocks = { ...clocks, [turn]: { remaining: left + increment, increment } };
    leastTime = Math.min(leastTime, left);
    mostLines = Math.max(mostLines, 1 + alternatives.length);
    game = game.play(move);
    if (mayPonder && reply && !isOver(game)) {
      pondering[turn] = ponder(engines[turn], game, reply, clocks);
    }
  }
  await Promise.all(Object.values(pondering).map(({ miss }) => miss()));
  return { game, leastTime, ponderHits, mostLines };
}
