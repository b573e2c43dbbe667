// Screens in an emulated terminal: bytes go in as a keyboard and a mouse send them, and cells are
// read back. Time stands still until `wait` moves it.

import assert from "node:assert/strict";
import { setImmediate } from "node:timers";
import xterm from "@xterm/headless";
import { DEFAULT_SETTINGS } from "../../tui/screens/settings.ts";
import { Shell } from "../../tui/screens/shell/shell.ts";
import { Display } from "../../tui/terminal/display.ts";
import { targetAt } from "../../tui/terminal/frame.ts";
import { InputDecoder } from "../../tui/terminal/input.ts";
import { lineWidth } from "../../tui/terminal/layout.ts";

export const KEY = {
  up: "\x1b[A",
  down: "\x1b[B",
  right: "\x1b[C",
  left: "\x1b[D",
  home: "\x1b[H",
  end: "\x1b[F",
  pageUp: "\x1b[5~",
  pageDown: "\x1b[6~",
  delete: "\x1b[3~",
  escape: "\x1b",
  backspace: "\x7f",
  ctrl: (letter) => String.fromCharCode(letter.charCodeAt(0) & 31),
  paste: (text) => `\x1b[200~${text}\x1b[201~`,
};

const mouse = (button, { column, row }, end = "M") =>
  `\x1b[<${button};${column + 1};${row + 1}${end}`;

const terminalOf = ({ columns: cols, rows }) =>
  new xterm.Terminal({ cols, rows, scrollback: 0, allowProposedApi: true });

/** Lets tasks that wait for nothing but each other finish. */
const turn = () => new Promise((done) => setImmediate(done));

export class Window {
  /** What the last step wrote, and what has been copied, saved and asked to be opened. */
  output = "";
  clipboard = "";
  settings = {};
  opened = [];
  hasQuit = false;
  shell;
  terminal;
  #crash;
  #display;
  #viewport;
  #now = new Date(2026, 2, 10, 12).getTime();
  #timers = new Set();

  /** `open` gives the screen for a destination; without it, opening one is only recorded. */
  static async open(screen, { settings = {}, open = undefined, ...viewport } = {}) {
    const window = new Window();
    window.#start(
      screen,
      { columns: 80, rows: 24, depth: "truecolor", ...viewport },
      settings,
      open,
    );
    await window.press("");
    return window;
  }

  #start(screen, viewport, settings, open) {
    this.terminal = terminalOf(this.#viewport = viewport);
    this.shell = new Shell(screen, {
      settings: { ...DEFAULT_SETTINGS, ...settings },
      saveEngine: (command) => Promise.resolve(this.settings.analysisEngine = command),
      saveSettings: (changes) => void Object.assign(this.settings, changes),
      open: async (destination) => {
        this.opened.push(destination);
        return await open?.(destination) ?? BLANK;
      },
      now: () => this.#now,
      after: (ms, callback, signal) => this.#timers.add({ at: this.#now + ms, callback, signal }),
    });
    this.#display = new Display(this.shell, viewport);
    this.shell.start({ requestPaint() {}, copy: (text) => this.clipboard = text })
      .then(() => this.hasQuit = true, (error) => this.#crash = error);
  }

  async press(keys) {
    const decoder = new InputDecoder();
    for (const event of [...decoder.push(keys), ...decoder.flush()]) this.#display.send(event);
    await turn();
    if (this.#crash) throw this.#crash;
    this.output = this.#display.paint();
    if (this.output) await new Promise((done) => this.terminal.write(this.output, done));
  }

  /** Runs the action that `:` finds first. */
  act(query) {
    return this.press(`:${query}\r`);
  }

  /** Waits for every task, which must all be ones that end. */
  async settle() {
    await this.shell.settled();
    await this.press("");
  }

  /** Waits for a task to put this on the screen. */
  async until(pattern) {
    for (let tries = 0; !pattern.test(this.text); tries++) {
      assert(tries < 3000, `${pattern} never showed in:\n${this.text}`);
      await new Promise((done) => setTimeout(done, 10));
      await this.press("");
    }
  }

  /** Moves the clock on, and fires the timers on the way. */
  async wait(ms) {
    for (const end = this.#now + ms;; await turn()) {
      const [next] = [...this.#timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      this.#now = Math.max(this.#now, next?.at ?? end);
      if (!next) break;
      this.#timers.delete(next);
      if (!next.signal.aborted) next.callback();
    }
    await this.press("");
  }

  /** Where a square of the board is, or else a text. */
  find(what) {
    const frame = this.shell.frame();
    const { columns, rows } = this.#viewport;
    for (let row = 0; /^[a-h][1-8]$/.test(what) && row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const { pane, item } = targetAt(frame, { column, row }) ?? {};
        if (pane === "board" && item === what) return { column, row };
      }
    }
    const row = this.rows.findIndex((text) => text.includes(what));
    assert(row >= 0, `no ${what} in:\n${this.text}`);
    return {
      column: this.rows[row].replaceAll("\ufe0e", "").indexOf(what.replaceAll("\ufe0e", "")),
      row,
    };
  }

  async click(...places) {
    for (const place of places) await this.drag(place, place);
  }

  drag(from, to) {
    return this.press(mouse(0, this.find(from)) + mouse(0, this.find(to), "m"));
  }

  rightDrag(from, to, { shift = false, alt = false, ctrl = false } = {}) {
    const button = 2 + 4 * shift + 8 * alt + 16 * ctrl;
    return this.press(mouse(button, this.find(from)) + mouse(button, this.find(to), "m"));
  }

  wheel(direction, over) {
    return this.press(mouse(direction === "up" ? 64 : 65, this.find(over)));
  }

  async resize(columns, rows) {
    // The emulator's own resizing can lose rows when it has no scrollback.
    this.terminal = terminalOf({ columns, rows });
    this.#display.reset(this.#viewport = { ...this.#viewport, columns, rows });
    await this.press("");
  }

  #lines() {
    const { rows, buffer } = this.terminal;
    return Array.from({ length: rows }, (_, row) => buffer.active.getLine(row));
  }

  get rows() {
    return this.#lines().map((line) => line.translateToString().trimEnd());
  }

  get text() {
    return this.rows.join("\n");
  }

  /** What stands beside the board, as one line, so that a sentence is found however it wraps. */
  get panel() {
    const { lines } = this.shell.frame();
    const startOf = (line) => line.findIndex(({ target }) => target?.pane === "panel");
    const left = Math.min(
      ...lines.filter((line) => startOf(line) >= 0)
        .map((line) => lineWidth(line.slice(0, startOf(line)))),
    );
    return this.#lines().slice(1, -2).map((line) => line.translateToString(true, left)).join(" ")
      .replace(/ +/g, " ");
  }

  /** The text that is shown in inverse video. */
  get highlighted() {
    return this.#lines()
      .flatMap((line) => Array.from({ length: line.length }, (_, column) => line.getCell(column)))
      .filter((cell) => cell.isInverse())
      .map((cell) => cell.getChars())
      .join("")
      .trim();
  }

  get cursor() {
    const { cursorX, cursorY } = this.terminal.buffer.active;
    return { column: cursorX, row: cursorY };
  }
}

const BLANK = {
  start: () => ({ state: null }),
  update: () => undefined,
  actions: () => [],
  view: () => ({ lines: [] }),
};
