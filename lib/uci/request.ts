import { hasLimit } from "../engine/analyser.ts";
import type { Go } from "./go.ts";

/** A promise that is resolved from outside. */
class Latch {
  open!: () => void;
  readonly opened: Promise<void> = new Promise((resolve) => this.open = resolve);
}

/** A `go` from its arrival to its `bestmove`. It can be stopped while it still waits its turn. */
export class Request {
  readonly go: Go;
  readonly #controller = new AbortController();
  readonly #started = new Latch();
  readonly #hit = new Latch();
  readonly #released = new Latch();
  #isPondering: boolean;

  constructor(go: Go) {
    this.go = go;
    this.#isPondering = go.ponder;
    if (!go.ponder && !go.infinite) this.#released.open();
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** Resolves once its turn has come. */
  get started(): Promise<void> {
    return this.#started.opened;
  }

  get ponderUntil(): Promise<void> | undefined {
    return this.go.ponder ? this.#hit.opened : undefined;
  }

  /** Resolves once `bestmove` may be sent, however early the search ended. */
  get released(): Promise<void> {
    return this.#released.opened;
  }

  /** Whether only another command can end it. */
  get isOpenEnded(): boolean {
    return this.#isPondering || this.go.infinite || !hasLimit(this.go.limits);
  }

  start(): void {
    this.#started.open();
  }

  ponderHit(): void {
    this.#isPondering = false;
    this.#hit.open();
    if (!this.go.infinite) this.#released.open();
  }

  stop(): void {
    this.#controller.abort();
    this.#released.open();
  }
}
