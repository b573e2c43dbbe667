// A match's players on the real machine, each on a thread or in a process of its own.

import { makePause } from "../../core/async.ts";
import { mapInOrder } from "../../core/pool.ts";
import type { Color } from "../../core/types.ts";
import { enginePlayer } from "../../engine/player.ts";
import { mapOnThreads } from "../../host/threads/pool.ts";
import { Thread } from "../../host/threads/thread.ts";
import { findTimeControl, type Match } from "../../match/match.ts";
import { type PlayerSpec, specToPlayerOptions } from "../../match/player_spec.ts";
import {
  type GameReport,
  gameToMoves,
  type MatchPlayer,
  playScheduledGame,
  type ScheduledGame,
} from "../../match/schedule.ts";
import { EngineExitError } from "../../uci/connection.ts";
import { EngineHandle, type EngineWait } from "../engines.ts";
import type { MatchLog } from "./log.ts";

/** How a match waits for its outside engines, and where it logs them. */
export interface EngineCare extends EngineWait {
  readonly log?: MatchLog;
}

interface PlayerHandle extends MatchPlayer {
  close(): void | Promise<void>;
}

/** An outside engine gets this long for a move if nothing else is said: not all obey a node limit. */
const DEFAULT_MOVETIME = 100;

/** `currentGame` gives the number that the log shows, which is 0 before the first game. */
function createEngine(
  { name, command, folder, options }: PlayerSpec,
  { log, ...wait }: EngineCare,
  currentGame = () => 0,
): EngineHandle {
  return new EngineHandle({
    command,
    folder,
    options,
    ...wait,
    onLine: log && ((stream, line) => log.write(currentGame(), name, stream, line)),
  });
}

/** Starts an outside engine just to hear what it calls itself. */
export async function readEngineName(spec: PlayerSpec, care: EngineCare): Promise<string> {
  await using engine = createEngine(spec, care);
  return (await engine.start())!;
}

/** The engine is started from this thread, the only one that can see to it that it ends with us. */
async function openUciPlayer(
  spec: PlayerSpec,
  isTimed: boolean,
  engine: EngineHandle,
): Promise<PlayerHandle> {
  const { limits = isTimed ? undefined : { movetime: DEFAULT_MOVETIME } } = specToPlayerOptions(
    spec,
  );
  await engine.warmUp({ needsScores: false }).catch((error) => {
    // An engine that starts, and then crashes in a search, forfeits that game and no more.
    if (!(error instanceof EngineExitError)) throw error;
  });
  let engineName = await engine.start();
  return {
    name: spec.name,
    engineName: () => engineName,
    async newGame() {
      await engine.resetForMatch();
      // An engine that was started again may be another build.
      engineName = await engine.start();
    },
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
  #gameNumber = 0;

  /** @throws {ChessError} if a player cannot be started */
  static async open(match: Match, care: EngineCare = {}): Promise<MatchBoard> {
    const board = new MatchBoard();
    try {
      for (const spec of match.playerSpecs) {
        const engine = spec.kind === "uci" && createEngine(spec, care, () => board.#gameNumber);
        const isTimed = findTimeControl(match, spec) !== undefined;
        board.#players.push(
          engine ? await openUciPlayer(spec, isTimed, engine) : openThreadPlayer(spec),
        );
      }
      return board;
    } catch (error) {
      await board.close();
      throw error;
    }
  }

  seat({ number, white, black }: ScheduledGame): Record<Color, MatchPlayer> {
    this.#gameNumber = number;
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
  care: EngineCare,
): AsyncGenerator<GameReport> {
  await using cleanUp = new AsyncDisposableStack();
  const boards: MatchBoard[] = [];
  boards.push(cleanUp.use(await MatchBoard.open(match, care)));
  while (boards.length < count) {
    boards.push(cleanUp.use(await MatchBoard.open(match, { ...care, onSlowStart: undefined })));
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
  const pause = makePause();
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
    // A single thread plays here, and its games may be too quick to pause by themselves.
    await pause();
  }
}

/** Plays `threads` games at once, and yields their reports in the games' order. */
export function playGames(
  match: Match,
  games: Iterable<ScheduledGame>,
  threads: number,
  care: EngineCare = {},
): AsyncGenerator<GameReport> {
  const hasOutsideEngine = match.playerSpecs.some(({ kind }) => kind === "uci");
  // Tables cannot cross to a worker, so their games are refereed on this thread.
  return hasOutsideEngine || match.adjudication.tablebase
    ? playOnBoards(match, games, threads, care)
    : playOnThreads(match, games, threads);
}
