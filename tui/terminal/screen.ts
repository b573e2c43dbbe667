// What a screen is, and how one is stepped. Nothing here touches a real terminal.

import { type Frame, Painter, type Viewport } from "./frame.ts";
import type { InputEvent } from "./input.ts";
import { wrap } from "./layout.ts";

/** What an update asks of the world outside its state. */
export type Effect = { readonly kind: "quit" };

export interface Step<State> {
  readonly state: State;
  readonly effect?: Effect;
}

/** A first state, a pure update and a pure view. */
export interface Screen<State> {
  readonly initial: State;
  /** The view is never asked to fill a smaller window. */
  readonly minimum: Pick<Viewport, "columns" | "rows">;
  update(state: State, event: InputEvent): Step<State>;
  view(state: State, viewport: Viewport): Frame;
}

/** A screen in progress: events go in, and the output that keeps a window current comes out. */
export class LiveScreen<State> {
  readonly #screen: Screen<State>;
  #state: State;
  #painter: Painter;

  constructor(screen: Screen<State>, viewport: Viewport) {
    this.#screen = screen;
    this.#state = screen.initial;
    this.#painter = new Painter(viewport);
  }

  send(event: InputEvent): Effect | undefined {
    const { state, effect } = this.#screen.update(this.#state, event);
    this.#state = state;
    return effect;
  }

  /** Forgets what the window shows, so that the next paint is a whole one. */
  reset(viewport: Viewport): void {
    this.#painter = new Painter(viewport);
  }

  paint(): string {
    return this.#painter.paint(this.#frame(this.#painter.viewport));
  }

  #frame(viewport: Viewport): Frame {
    const { columns, rows } = this.#screen.minimum;
    if (viewport.columns >= columns && viewport.rows >= rows) {
      return this.#screen.view(this.#state, viewport);
    }
    const notice = `The window is too small: ${viewport.columns}×${viewport.rows}. ` +
      `It needs ${columns}×${rows}.`;
    return { lines: wrap(notice, viewport.columns).map((text) => [{ text }]) };
  }
}
