// Connects a program to a window: events go in, and the output that updates the window comes out.
// Nothing here touches a real terminal, so tests can use an emulated one.

import { type Frame, Painter, targetAt, type Viewport } from "./frame.ts";
import type { InputEvent } from "./input.ts";

/** What a running program may ask of its terminal. */
export interface TerminalHandle {
  /** Says that the program's frame has changed, other than by an input event. */
  requestPaint(): void;
  copy(text: string): void;
}

export interface Program {
  resize(viewport: Viewport): void;
  /** Resolves when the program has quit, and rejects if it has crashed. */
  start(terminal: TerminalHandle): Promise<void>;
  send(event: InputEvent): void;
  frame(): Frame;
  /** Called before the process is stopped, for an unknown time. */
  suspend(): void;
  /** Saves unsaved work at once, as the process is ending. It does nothing after a quit. */
  rescue(): void;
}

export class Display {
  readonly #program: Program;
  #painter!: Painter;
  /** The frame that was last painted. An event makes it stale, and unsets it. */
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
