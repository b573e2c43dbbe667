// A screen in an emulated terminal: bytes go in as a keyboard sends them, and cells are read back.

import xterm from "@xterm/headless";
import type { Viewport } from "../../tui/terminal/frame.ts";
import { InputDecoder } from "../../tui/terminal/input.ts";
import { type Effect, LiveScreen, type Screen } from "../../tui/terminal/screen.ts";

export const KEY = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  home: "\x1b[H",
  end: "\x1b[F",
  pageUp: "\x1b[5~",
  pageDown: "\x1b[6~",
  escape: "\x1b",
  backspace: "\x7f",
  ctrlF: "\x06",
} as const;

export class Window<State> {
  /** What the last keys asked for, and the output that they caused. */
  effect: Effect | undefined;
  output = "";
  readonly #live: LiveScreen<State>;
  readonly #terminal: xterm.Terminal;
  #viewport: Viewport;

  private constructor(screen: Screen<State>, viewport: Viewport) {
    const { columns: cols, rows } = this.#viewport = viewport;
    this.#live = new LiveScreen(screen, viewport);
    this.#terminal = new xterm.Terminal({ cols, rows, scrollback: 0, allowProposedApi: true });
  }

  static async open<State>(
    screen: Screen<State>,
    viewport: Partial<Viewport> = {},
  ): Promise<Window<State>> {
    const window = new Window(screen, { columns: 80, rows: 24, depth: "truecolor", ...viewport });
    await window.press("");
    return window;
  }

  async press(keys: string): Promise<void> {
    const decoder = new InputDecoder();
    for (const event of [...decoder.push(keys), ...decoder.pause()]) {
      this.effect = this.#live.send(event);
    }
    this.output = this.#live.paint();
    if (this.output) await new Promise<void>((done) => this.#terminal.write(this.output, done));
  }

  async resize(columns: number, rows: number): Promise<void> {
    this.#terminal.resize(columns, rows);
    this.#live.reset(this.#viewport = { ...this.#viewport, columns, rows });
    await this.press("");
  }

  #lines(): xterm.IBufferLine[] {
    const { rows, buffer } = this.#terminal;
    return Array.from({ length: rows }, (_, row) => buffer.active.getLine(row)!);
  }

  get rows(): string[] {
    return this.#lines().map((line) => line.translateToString().trimEnd());
  }

  get text(): string {
    return this.rows.join("\n");
  }

  /** The text that is shown in inverse video. */
  get highlighted(): string {
    return this.#lines()
      .flatMap((line) => Array.from({ length: line.length }, (_, column) => line.getCell(column)!))
      .filter((cell) => cell.isInverse())
      .map((cell) => cell.getChars())
      .join("")
      .trim();
  }

  get cursor(): { column: number; row: number } {
    const { cursorX, cursorY } = this.#terminal.buffer.active;
    return { column: cursorX, row: cursorY };
  }
}
