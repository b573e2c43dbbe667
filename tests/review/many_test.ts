import assert from "node:assert/strict";
import { ChessError } from "../../lib/core/error.ts";
import { Engine } from "../../lib/engine/engine.ts";
import { parsePgn } from "../../lib/pgn/read/parse.ts";
import { reviewGames } from "../../lib/review/many.ts";
import { reviewGame } from "../../lib/review/review.ts";

const limits = { nodes: 200 };
const GAMES = [
  "1. d4 d5 2. c4 e6 3. Nc3 Nf6 4. Bg5 Be7",
  "1. e4",
  "1. f3 e5 2. g4 Qh4#",
  "1. c4 e5",
]
  .map((moves, index) => parsePgn(`[Round "${index}"]\n\n${moves}`));

/** The built-in engine, watched. `fault` may give an error for a search, by its game's round. */
function watched(fault = (_round) => undefined) {
  const engine = new Engine({ hash: 1 });
  return {
    busy: 0,
    searches: 0,
    reset: () => engine.reset(),
    async analyse(target, ...rest) {
      assert.equal(this.busy++, 0, "an engine was given two games at once");
      this.searches++;
      try {
        await new Promise((resolve) => setTimeout(resolve));
        const error = fault(target.tags?.Round);
        if (error) throw error;
        return await engine.analyse(target, ...rest);
      } finally {
        this.busy--;
      }
    },
  };
}

function endless() {
  const source = { read: 0, closed: false };
  source.games = (function* () {
    try {
      while (true) yield GAMES[source.read++ % GAMES.length];
    } finally {
      source.closed = true;
    }
  })();
  return source;
}

async function roundsUntilError(reviews) {
  const rounds = [];
  try {
    for await (const { game } of reviews) rounds.push(game.tags.Round);
  } catch (error) {
    return [rounds.join(""), error.message];
  }
  return [rounds.join("")];
}

const died = new ChessError("engine-error", "it died");

Deno.test("several engines give the reviews of one, in the order of the games", async () => {
  const alone = [];
  for (const game of GAMES) {
    alone.push({ game, review: await reviewGame(game, { engine: watched(), limits }) });
  }
  const engines = [watched(), watched(), watched()];
  assert.deepEqual(await Array.fromAsync(reviewGames(GAMES, { engines, limits })), alone);
  assert(engines.every(({ searches }) => searches > 0));
});

Deno.test("no more engines are used than there are games", async () => {
  const engines = [watched(), watched(), watched()];
  await Array.fromAsync(reviewGames(GAMES.slice(2), { engines, limits }));
  assert.deepEqual(engines.map(({ searches }) => searches > 0), [true, true, false]);
});

Deno.test("it reads only a little ahead, and leaving the loop stops everything", async () => {
  const [source, engines] = [endless(), [watched(), watched()]];
  for await (const _ of reviewGames(source.games, { engines, limits })) break;
  assert(source.read <= 10 && source.closed);
  assert.deepEqual(engines.map(({ busy }) => busy), [0, 0]);
});

Deno.test("a review does not wait for the next game to arrive, and neither does an abort", async () => {
  async function* stalled() {
    yield GAMES[1];
    await new Promise(() => {});
  }
  const stop = new AbortController();
  const reviews = reviewGames(stalled(), { engines: [watched()], limits, signal: stop.signal });
  assert.equal((await reviews.next()).value.game, GAMES[1]);
  const waiting = reviews.next();
  setTimeout(() => stop.abort(new Error("enough")));
  await assert.rejects(waiting, /enough/);
});

Deno.test("an error of an engine or of the source comes after the games before it", async () => {
  const engines = [0, 1].map(() => watched((round) => round === "2" && died));
  assert.deepEqual(await roundsUntilError(reviewGames(GAMES, { engines, limits })), [
    "01",
    "it died",
  ]);
  function* broken() {
    yield* GAMES.slice(0, 2);
    throw new Error("cut off");
  }
  assert.deepEqual(await roundsUntilError(reviewGames(broken(), { engines, limits })), [
    "01",
    "cut off",
  ]);
});

Deno.test("with onError an accident is tried again, and a game that always fails is left out", async () => {
  let accidents = 1;
  const engine = watched((round) => (round === "2" || (round === "1" && accidents-- > 0)) && died);
  const told = [];
  const onError = (error, game) => told.push([error, game.tags.Round]);
  const options = { engines: [engine], limits, onError };
  assert.deepEqual(await roundsUntilError(reviewGames(GAMES, options)), ["013"]);
  assert.deepEqual(told, [[died, "2"]]);

  engine.reset = () => Promise.reject(died);
  assert.deepEqual(await roundsUntilError(reviewGames(GAMES, options)), ["", "it died"]);
});

Deno.test("it needs an engine, and cannot use one twice", async () => {
  const engine = watched();
  for (const engines of [[], [engine, engine]]) {
    await assert.rejects(reviewGames(GAMES, { engines }).next(), { code: "invalid-argument" });
  }
});
