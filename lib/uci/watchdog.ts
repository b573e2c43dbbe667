// Seeing one search of an outside engine to its end, whether or not the engine keeps to its limits.

import type { Color } from "../core/types.ts";
import { type AnalyseOptions, hasLimit, type SearchLimits } from "../engine/analyser.ts";
import type { UciConnection } from "./connection.ts";
import { parseBestMove, parseInfo, type UciInfo } from "./info.ts";

/** How far past its time an engine may think before it is told to stop, in milliseconds. */
const GRACE = 100;
/** An engine that buffers its input can miss a `stop` that follows close on `go`. */
const STOP_INTERVAL = 50;
/** A timer that is set for longer than this fires at once. */
const LONGEST_TIMER = 2 ** 31 - 1;

type Timer = ReturnType<typeof setTimeout>;

function timeAllowed({ movetime = Infinity, clocks }: SearchLimits, turn: Color): number {
  return Math.max(0, Math.min(movetime, clocks?.[turn].remaining ?? Infinity));
}

/** Whether a search has gone past a limit. Toga II ignores `nodes`, and Glaurung `mate`. */
function exceedsLimits(
  info: UciInfo,
  { depth = Infinity, nodes = Infinity, mate = 0 }: SearchLimits,
): boolean {
  const mateIn = info.score && !info.isBound && "mate" in info.score ? info.score.mate : 0;
  return (info.nodes ?? 0) >= nodes || (info.depth ?? 0) > depth || (mateIn > 0 && mateIn <= mate);
}

export class SearchWatchdog {
  readonly #connection: UciConnection;
  readonly #limits: SearchLimits;
  readonly #turn: Color;
  #phase: "pondering" | "searching" | "stopping" | "over" = "pondering";
  /** This timer fires when the search has had its time, and then whenever `stop` is repeated. */
  #stopTimer: Timer | undefined;
  /** This timer fires when the engine has been silent for too long. */
  #replyTimer: Timer | undefined;
  /**
   * This timer fires when an untimed analysis has not begun, though the engine may answer
   * `isready`.
   */
  #startTimer: Timer | undefined;

  constructor(connection: UciConnection, limits: SearchLimits, turn: Color) {
    this.#connection = connection;
    this.#limits = limits;
    this.#turn = turn;
  }

  /**
   * Sends `go`, and gives the moves of the `bestmove` that ends the search. If `onInfo` throws, the
   * search is stopped first, so that the engine can be used again.
   */
  async run(
    go: string,
    { signal, ponderUntil, isPlaying }: AnalyseOptions,
    onInfo: (info: UciInfo) => void,
  ): Promise<string[]> {
    const stop = (): void => this.#stop();
    const thrown: unknown[] = [];
    this.#connection.send(go);
    this.#expectSignOfLife();
    const isUntimed = hasLimit(this.#limits) && timeAllowed(this.#limits, this.#turn) === Infinity;
    if (isUntimed && !isPlaying && !ponderUntil) {
      this.#startTimer = setTimeout(stop, this.#connection.timeout);
    }
    if (ponderUntil) ponderUntil.then(() => this.#ponderHit(), stop);
    else this.#startClock();
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
    try {
      const words = await this.#connection.waitFor("bestmove", (keyword, words) => {
        if (keyword === "info" || keyword === "readyok") this.#expectSignOfLife();
        if (keyword !== "info" || thrown.length > 0) return;
        if (words[0] !== "string") clearTimeout(this.#startTimer);
        const info = parseInfo(words);
        if (this.#phase === "searching" && exceedsLimits(info, this.#limits)) stop();
        try {
          onInfo(info);
        } catch (error) {
          thrown.push(error);
          stop();
        }
      });
      if (thrown.length > 0) throw thrown[0];
      return parseBestMove(words);
    } finally {
      this.#phase = "over";
      signal?.removeEventListener("abort", stop);
      clearTimeout(this.#stopTimer);
      clearTimeout(this.#replyTimer);
      clearTimeout(this.#startTimer);
    }
  }

  #stop(): void {
    if (this.#phase === "stopping" || this.#phase === "over") return;
    this.#phase = "stopping";
    this.#afterTimeout(() => this.#connection.giveUpOn("stop"));
    this.#repeatStop();
  }

  #repeatStop(): void {
    this.#connection.send("stop");
    clearTimeout(this.#stopTimer);
    this.#stopTimer = setTimeout(() => this.#repeatStop(), STOP_INTERVAL);
  }

  #ponderHit(): void {
    if (this.#phase !== "pondering") return;
    this.#connection.send("ponderhit");
    this.#startClock();
  }

  #startClock(): void {
    this.#phase = "searching";
    const delay = timeAllowed(this.#limits, this.#turn) + GRACE;
    if (delay <= LONGEST_TIMER) this.#stopTimer = setTimeout(() => this.#stop(), delay);
  }

  /** A deep search may have nothing to say for long, but it can still answer `isready`. */
  #expectSignOfLife(): void {
    if (this.#phase === "stopping") return;
    this.#afterTimeout(() => {
      this.#connection.send("isready");
      this.#afterTimeout(() => this.#connection.giveUpOn("isready"));
    });
  }

  #afterTimeout(action: () => void): void {
    clearTimeout(this.#replyTimer);
    this.#replyTimer = setTimeout(action, this.#connection.timeout);
  }
}
