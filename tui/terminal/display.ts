// Between a program and a window. Nothing here touches a real terminal.

import { type Frame, Painter, targetAt, type Viewport } from "./frame.ts";
import type { InputEvent } from "./input.ts";

/** What a running program may ask of its terminal. */
export interface TerminalHandle {
  /** Its frame is no longer the last one that it gave. */
  requestPaint(): void;
  copy(text: string): void;
}

export interface Program {
  resize(viewport: Viewport): void;
  /** Resolves when it has quit, and rejects if it has crashed. */
  start(outlet: TerminalHandle): Promise<void>;
  send(event: InputEvent): void;
  frame(): Frame;
  /** The process is about to be stopped, for who knows how long. */
  suspend(): void;
  /** Keeps whatever is unsaved, at once. After a quit nothing is. */
  rescue(): void;
}

/** Events go in, and the output that keeps a window current comes out. */
export class Display {
  readonly #program: Program;
  #painter!: Painter;
  /** Unless an event has been sent since it was drawn. */
  #frame: Frame | undefined;

  constructor(program: Program, viewport: Viewport) {
    this.#program = program;
    this.reset(viewport);
  }

  send(event: InputEvent): void {
    const target = event.kind === "mouse" && targetAt(this.#frame ?? this.#program.frame(), event);
    this.#frame = undefined;
    this.#program.send(target ? { ...event, target } : event);
  }

  /** Forgets what the window shows, so that the next paint is a whole one. */
  reset(viewport: Viewport): void {
    this.#program.resize(viewport);
    this.#painter = new Painter(viewport);
    this.#frame = undefined;
  }

  paint(): string {
    return this.#painter.paint(this.#frame = this.#program.frame());
  }
}
