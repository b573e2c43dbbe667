// Playing a match's games, several at once, with the results in order.

import { mapInParallel } from "../../host/threads/pool.ts";
import type { Match } from "../../match/match.ts";
import { type GameReport, playScheduledGame, type ScheduledGame } from "../../match/schedule.ts";
import { type Guest, guestOf } from "./players.ts";

/** The longest that a finished game waits for the others of its batch, on average. */
const BATCH_MS = 20;

/** Outside engines are started from this thread, the only one that can see to it that none outlives us. */
async function* playWithGuests(
  match: Match,
  fixtures: Iterator<ScheduledGame>,
  boards: number,
): AsyncGenerator<GameReport> {
  const guests: Guest[] = [];
  /** In the games' order. A board claims its next place before its last result is heard of. */
  const results: Promise<GameReport | undefined>[] = [];
  let over = false;

  async function seat(): Promise<Guest[]> {
    for (const entrant of match.entrants) guests.push(await guestOf(entrant, match));
    return guests.slice(-match.entrants.length);
  }

  async function keepPlaying(players: readonly Guest[]): Promise<void> {
    while (!over) {
      const { promise, resolve, reject } = Promise.withResolvers<GameReport | undefined>();
      results.push(promise);
      try {
        const { done, value: fixture } = fixtures.next();
        if (done) return resolve(undefined);
        resolve(
          await playScheduledGame(match, fixture, {
            white: players[fixture.white],
            black: players[fixture.black],
          }),
        );
      } catch (error) {
        // It is thrown in its turn; until then it must not count as unhandled.
        promise.catch(() => {});
        return reject(error);
      }
    }
  }

  try {
    const tables: Guest[][] = [];
    while (tables.length < boards) tables.push(await seat());
    for (const players of tables) keepPlaying(players);
    for (let played; (played = await results.shift());) yield played;
  } finally {
    over = true;
    await Promise.all(guests.map((guest) => guest.close()));
  }
}

/** A message between threads costs a tenth of a random game, so the quickest games go several at a time. */
async function* playBuiltIn(
  match: Match,
  fixtures: IterableIterator<ScheduledGame>,
  threads: number,
): AsyncGenerator<GameReport> {
  const began = performance.now();
  let finished = 0;
  function* batches(): Generator<ScheduledGame[]> {
    let batch: ScheduledGame[] = [];
    for (const fixture of fixtures) {
      const perThread = finished / threads / (performance.now() - began);
      if (batch.push(fixture) < perThread * BATCH_MS) continue;
      yield batch;
      batch = [];
    }
    if (batch.length > 0) yield batch;
  }
  for await (const games of mapInParallel("games", match, batches(), { threads })) {
    finished += games.length;
    yield* games;
  }
}

/** `threads` is the number of games at once. */
export function playFixtures(
  match: Match,
  fixtures: IterableIterator<ScheduledGame>,
  threads: number,
): AsyncGenerator<GameReport> {
  if (match.entrants.some(({ kind }) => kind === "uci")) {
    return playWithGuests(match, fixtures, threads);
  }
  return playBuiltIn(match, fixtures, threads);
}
