// Playing a match's games, several at once, with the results in order.

import { Turns } from "../core/turns.ts";
import { enginePlayer, type Player } from "../engine/player.ts";
import { type Entrant, playerOptionsOf } from "../match/entrants.ts";
import { type Fixture, lineOf, type Played, playFixture } from "../match/fixture.ts";
import type { Match } from "../match/match.ts";
import { mapInParallel } from "./parallel.ts";
import { Thread } from "./thread.ts";
import { UciEngine } from "./uci_engine.ts";

interface Guest extends Player {
  close(): void | Promise<void>;
}

/** The longest that a finished game waits for the others of its batch, on average. */
const BATCH_MS = 20;

/** An outside engine is given this long for a move, if nothing else is said: not all obey a node limit. */
const DEFAULT_MOVETIME = 100;

/** Another program as a player. After a failure it is started afresh for the next game. */
async function uciGuest(entrant: Entrant, timed: boolean): Promise<Guest> {
  const start = () => UciEngine.start(entrant.command, { options: entrant.options });
  const { limits = timed ? undefined : { movetime: DEFAULT_MOVETIME } } = playerOptionsOf(entrant);
  let engine = await start();
  let failed = false;
  let closed = false;
  // A match may end during a restart, and must then close the engine that the restart brings.
  const turns = new Turns();
  return {
    name: entrant.name,
    async newGame(): Promise<void> {
      if (failed && !closed) {
        await turns.take(async () => engine = await engine.close().then(start));
      }
      failed = true;
      await engine.reset();
      failed = false;
    },
    async choose(game, turn) {
      failed = true;
      const choice = await enginePlayer(engine, { limits }).choose(game, turn);
      failed = false;
      return choice;
    },
    close(): Promise<void> {
      closed = true;
      return turns.take(() => engine.close());
    },
  };
}

/** A built-in player on a thread of its own, so that its thinking holds up no other game's clock. */
function threadGuest(entrant: Entrant): Guest {
  const thread = new Thread("player", entrant);
  return {
    name: entrant.name,
    newGame: async () => void await thread.run("new game"),
    choose: async (game, { seed, clocks }) =>
      (await thread.run({ line: lineOf(game), turn: { seed, clocks } }))!,
    close: () => thread.close(),
  };
}

/** Outside engines are started from this thread, the only one that can see to it that none outlives us. */
async function* playWithGuests(
  match: Match,
  fixtures: Iterator<Fixture>,
  boards: number,
): AsyncGenerator<Played> {
  const guests: Guest[] = [];
  /** In the games' order. A board claims its next place before its last result is heard of. */
  const results: Promise<Played | undefined>[] = [];
  let over = false;

  async function seat(): Promise<Guest[]> {
    for (const entrant of match.entrants) {
      guests.push(
        entrant.kind === "uci"
          ? await uciGuest(entrant, match.timeControl !== undefined)
          : threadGuest(entrant),
      );
    }
    return guests.slice(-match.entrants.length);
  }

  async function keepPlaying(players: readonly Guest[]): Promise<void> {
    while (!over) {
      const { promise, resolve, reject } = Promise.withResolvers<Played | undefined>();
      results.push(promise);
      try {
        const { done, value: fixture } = fixtures.next();
        if (done) return resolve(undefined);
        resolve(
          await playFixture(match, fixture, {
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
  fixtures: IterableIterator<Fixture>,
  threads: number,
): AsyncGenerator<Played> {
  const began = performance.now();
  let finished = 0;
  function* batches(): Generator<Fixture[]> {
    let batch: Fixture[] = [];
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
  fixtures: IterableIterator<Fixture>,
  threads: number,
): AsyncGenerator<Played> {
  if (match.entrants.some(({ kind }) => kind === "uci")) {
    return playWithGuests(match, fixtures, threads);
  }
  return playBuiltIn(match, fixtures, threads);
}
