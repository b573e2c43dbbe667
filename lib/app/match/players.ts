// A match's players on the real machine, each on a thread or in a process of its own.

import { mapInOrder } from "../../core/pool.ts";
import type { Color } from "../../core/types.ts";
import { enginePlayer, type Player } from "../../engine/player.ts";
import { mapOnThreads } from "../../host/threads/pool.ts";
import { Thread } from "../../host/threads/thread.ts";
import type { Match } from "../../match/match.ts";
import { type PlayerSpec, specToPlayerOptions } from "../../match/player_spec.ts";
import {
  type GameReport,
  gameToMoves,
  playScheduledGame,
  type ScheduledGame,
} from "../../match/schedule.ts";
import { EngineExitError } from "../../uci/connection.ts";
import { EngineHandle, type EngineWait } from "../engines.ts";

interface PlayerHandle extends Player {
  close(): void | Promise<void>;
}

/** An outside engine gets this long for a move if nothing else is said: not all obey a node limit. */
const DEFAULT_MOVETIME = 100;

/** The engine is started from this thread, the only one that can see to it that it ends with us. */
async function openUciPlayer(
  spec: PlayerSpec,
  isTimed: boolean,
  wait: EngineWait,
): Promise<PlayerHandle> {
  const { limits = isTimed ? undefined : { movetime: DEFAULT_MOVETIME } } = specToPlayerOptions(
    spec,
  );
  const engine = new EngineHandle({ command: spec.command, options: spec.options, ...wait });
  await engine.warmUp({ needsScores: false }).catch((error) => {
    // An engine that starts, and then crashes in a search, forfeits that game and no more.
    if (!(error instanceof EngineExitError)) throw error;
    return engine.start();
  });
  return {
    name: spec.name,
    newGame: () => engine.resetForMatch(),
    choose: (game, turn) => enginePlayer(engine, { limits }).choose(game, turn),
    close: () => engine.close(),
  };
}

/** On a thread of its own, a built-in player's thinking holds up no other game's clock. */
function openThreadPlayer(spec: PlayerSpec): PlayerHandle {
  const thread = new Thread("player", spec);
  return {
    name: spec.name,
    newGame: async () => void await thread.run("new game"),
    choose: async (game, { seed, clocks }) =>
      (await thread.run({ line: gameToMoves(game), turn: { seed, clocks } }))!,
    close: () => thread.close(),
  };
}

/** One of each of a match's players, who play one game at a time. */
export class MatchBoard implements AsyncDisposable {
  readonly #players: PlayerHandle[] = [];

  /** @throws {ChessError} if a player cannot be started */
  static async open(
    { playerSpecs, timeControl }: Match,
    wait: EngineWait = {},
  ): Promise<MatchBoard> {
    const board = new MatchBoard();
    try {
      for (const spec of playerSpecs) {
        const isUci = spec.kind === "uci";
        board.#players.push(
          isUci
            ? await openUciPlayer(spec, timeControl !== undefined, wait)
            : openThreadPlayer(spec),
        );
      }
      return board;
    } catch (error) {
      await board.close();
      throw error;
    }
  }

  seat({ white, black }: ScheduledGame): Record<Color, Player> {
    return { white: this.#players[white], black: this.#players[black] };
  }

  async close(): Promise<void> {
    await Promise.all(this.#players.splice(0).map((player) => player.close()));
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}

/** A finished game waits about this long for the others of its batch. */
const BATCH_MS = 20;

async function* playOnBoards(
  match: Match,
  games: Iterable<ScheduledGame>,
  count: number,
  wait: EngineWait,
): AsyncGenerator<GameReport> {
  await using cleanUp = new AsyncDisposableStack();
  const boards: MatchBoard[] = [];
  boards.push(cleanUp.use(await MatchBoard.open(match, wait)));
  while (boards.length < count) {
    boards.push(cleanUp.use(await MatchBoard.open(match, { timeout: wait.timeout })));
  }

  async function play(game: ScheduledGame, board: MatchBoard, stop: AbortSignal) {
    // Closing its players is what cuts a game short.
    const close = (): unknown => board.close();
    stop.addEventListener("abort", close);
    try {
      return await playScheduledGame(match, game, board.seat(game));
    } finally {
      stop.removeEventListener("abort", close);
    }
  }
  for await (const { result } of mapInOrder(games, boards, play)) yield result;
}

/** A message between threads costs a tenth of a random game, so quick games go several at a time. */
async function* playOnThreads(
  match: Match,
  games: Iterable<ScheduledGame>,
  threads: number,
): AsyncGenerator<GameReport> {
  const began = performance.now();
  let finished = 0;
  function* batches(): Generator<ScheduledGame[]> {
    let batch: ScheduledGame[] = [];
    for (const game of games) {
      const gamesPerMs = finished / threads / (performance.now() - began);
      if (batch.push(game) < gamesPerMs * BATCH_MS) continue;
      yield batch;
      batch = [];
    }
    if (batch.length > 0) yield batch;
  }
  const options = { threads, toInput: (batch: ScheduledGame[]) => batch };
  for await (const { result } of mapOnThreads("games", match, batches(), options)) {
    finished += result.length;
    yield* result;
  }
}

/** Plays `threads` games at once, and yields their reports in the games' order. */
export function playGames(
  match: Match,
  games: Iterable<ScheduledGame>,
  threads: number,
  wait: EngineWait = {},
): AsyncGenerator<GameReport> {
  const hasOutsideEngine = match.playerSpecs.some(({ kind }) => kind === "uci");
  return hasOutsideEngine
    ? playOnBoards(match, games, threads, wait)
    : playOnThreads(match, games, threads);
}
