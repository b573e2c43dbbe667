// Seeing one search by an outside engine to its end, whether or not the engine keeps to its limits.

import type { Color } from "../core/types.ts";
import type { AnalyseOptions, SearchLimits } from "../engine/analyser.ts";
import type { Dialogue } from "./dialogue.ts";
import { type Info, parseBestMove, parseInfo } from "./info.ts";

/** How far past its time an engine may think before it is told to stop, in milliseconds. */
const GRACE = 100;
/** An engine that buffers its input can miss a `stop` that follows close on `go`. */
const STOP_INTERVAL = 50;
/** A timer set for longer fires at once. */
const LONGEST_TIMER = 2 ** 31 - 1;

type Timer = ReturnType<typeof setTimeout>;

function timeAllowed({ movetime = Infinity, clocks }: SearchLimits, turn: Color): number {
  return Math.max(0, Math.min(movetime, clocks?.[turn].remaining ?? Infinity));
}

/** Whether a search has gone past a limit. Toga II ignores `nodes`, and Glaurung `mate`. */
function overruns(
  info: Info,
  { depth = Infinity, nodes = Infinity, mate = 0 }: SearchLimits,
): boolean {
  const mateIn = info.score && !info.isBound && "mate" in info.score ? info.score.mate : 0;
  return (info.nodes ?? 0) >= nodes || (info.depth ?? 0) > depth || (mateIn > 0 && mateIn <= mate);
}

export class Supervisor {
  readonly #dialogue: Dialogue;
  readonly #limits: SearchLimits;
  readonly #turn: Color;
  #phase: "pondering" | "searching" | "stopping" | "over" = "pondering";
  /** Runs out when the search has had its time, and then each time that `stop` is to be repeated. */
  #stopTimer: Timer | undefined;
  /** Runs out when the engine has kept us waiting too long. */
  #patienceTimer: Timer | undefined;

  constructor(dialogue: Dialogue, limits: SearchLimits, turn: Color) {
    this.#dialogue = dialogue;
    this.#limits = limits;
    this.#turn = turn;
  }

  /**
   * Sends `go`, and gives the moves of the `bestmove` that ends the search. If `onInfo` throws, the
   * search is stopped first, so that the engine can be used again.
   */
  async run(
    go: string,
    { signal, ponderUntil }: AnalyseOptions,
    onInfo: (info: Info) => void,
  ): Promise<string[]> {
    const stop = (): void => this.#stop();
    const thrown: unknown[] = [];
    this.#dialogue.send(go);
    this.#expectSignOfLife();
    if (ponderUntil) ponderUntil.then(() => this.#ponderHit(), stop);
    else this.#startClock();
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
    try {
      const words = await this.#dialogue.until("bestmove", (keyword, words) => {
        this.#expectSignOfLife();
        if (keyword !== "info" || thrown.length > 0) return;
        const info = parseInfo(words);
        if (this.#phase === "searching" && overruns(info, this.#limits)) stop();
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
      clearTimeout(this.#patienceTimer);
    }
  }

  #stop(): void {
    if (this.#phase === "stopping" || this.#phase === "over") return;
    this.#phase = "stopping";
    this.#afterTimeout(() => this.#dialogue.giveUpOn("stop"));
    this.#keepSayingStop();
  }

  #keepSayingStop(): void {
    this.#dialogue.send("stop");
    clearTimeout(this.#stopTimer);
    this.#stopTimer = setTimeout(() => this.#keepSayingStop(), STOP_INTERVAL);
  }

  #ponderHit(): void {
    if (this.#phase !== "pondering") return;
    this.#dialogue.send("ponderhit");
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
      this.#dialogue.send("isready");
      this.#afterTimeout(() => this.#dialogue.giveUpOn("isready"));
    });
  }

  #afterTimeout(action: () => void): void {
    clearTimeout(this.#patienceTimer);
    this.#patienceTimer = setTimeout(action, this.#dialogue.timeout);
  }
}
