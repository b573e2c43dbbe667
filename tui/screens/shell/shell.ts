// Runs screens: keeps their stack, and carries out their effects.

import { ChessError } from "../../../lib/core/error.ts";
import type { Program, TerminalHandle } from "../../terminal/display.ts";
import type { Frame, Viewport } from "../../terminal/frame.ts";
import type { InputEvent } from "../../terminal/input.ts";
import type {
  Action,
  AnyScreen,
  Change,
  Context,
  Destination,
  Effect,
  Notice,
  Screen,
} from "../screen.ts";
import type { Settings } from "../settings.ts";
import { type Bindings, readBindings } from "./bindings.ts";
import { openDialog, updateDialog } from "./dialog.ts";
import { routeEvent, toUsualKey, withCommonActions } from "./keys.ts";
import { RunningScreen } from "./running_screen.ts";
import { isTooSmall, MIN_WINDOW, tooSmallFrame, windowFrame } from "./view.ts";

/** What the shell needs of the machine. */
interface ShellServices {
  readonly settings: Settings;
  saveSettings(changes: Partial<Settings>): void | Promise<void>;
  /** Remembers the engine that analyses, and rejects if it does not start. */
  saveEngine(command: string): Promise<void>;
  open(destination: Destination): Promise<AnyScreen>;
  now(): number;
  /** Calls back after so many milliseconds, unless the signal comes first. */
  after(ms: number, callback: () => void, signal: AbortSignal): void;
}

export class Shell implements Program {
  readonly #first: AnyScreen;
  readonly #services: ShellServices;
  readonly #stack: RunningScreen[] = [];
  readonly #done = Promise.withResolvers<void>();
  readonly #pending = new Set<Promise<unknown>>();
  #terminal: TerminalHandle | undefined;
  #viewport!: Viewport;
  #settings: Settings;
  #notice: Notice | undefined;
  /** Holds the keys that are typed while a screen opens, since they are meant for that screen. */
  #typedAhead: InputEvent[] | undefined;

  constructor(first: AnyScreen, services: ShellServices) {
    this.#first = first;
    this.#services = services;
    this.#settings = services.settings;
  }

  resize(viewport: Viewport): void {
    this.#viewport = viewport;
  }

  start(terminal: TerminalHandle): Promise<void> {
    this.#terminal = terminal;
    this.#push(this.#first);
    const { faults } = readBindings(this.#settings.keys);
    if (faults.length > 0) {
      this.notify({
        text: `In the settings, ${faults.join(". ")}.`,
        isProblem: true,
        isVerbatim: true,
      });
    }
    return this.#done.promise;
  }

  send(given: InputEvent): void {
    const top = this.#stack.at(-1);
    if (!top || isTooSmall(this.#viewport)) return;
    if (this.#typedAhead) return void (given.kind !== "mouse" && this.#typedAhead.push(given));
    const [current, ...waiting] = top.dialogs;
    // A dialog has no actions, and its text field keeps its own keys.
    const event = toUsualKey(given, current ? new Map() : this.#bindings);
    if (event.kind !== "mouse" || event.action !== "release") this.#notice = undefined;

    if (!current) {
      return this.#applyInput(
        top,
        routeEvent(top.screen, this.#listActions(top), event, this.#bindings),
      );
    }
    const { dialog, chosen } = updateDialog(current, event);
    top.dialogs = dialog ? [dialog, ...waiting] : waiting;
    if (chosen) this.#applyInput(top, chosen);
  }

  frame(): Frame {
    const top = this.#stack.at(-1);
    if (!top) return { lines: [] };
    if (isTooSmall(this.#viewport)) return tooSmallFrame(this.#viewport);
    return windowFrame(top, this.#listActions(top), this.#notice, this.#context, this.#bindings);
  }

  suspend(): void {
    const top = this.#stack.at(-1);
    if (top?.screen.suspend) this.#apply(top, top.screen.suspend);
  }

  /** The screen that has crashed may fail again, and must not cost the others their work. */
  rescue(): void {
    using rescues = new DisposableStack();
    for (const { screen, state } of this.#stack.splice(0)) {
      rescues.defer(() => screen.rescue?.(state));
    }
  }

  notify(notice: Notice): void {
    this.#notice = notice;
    this.#terminal?.requestPaint();
  }

  /** Resolves once no task is running, and so never during an endless search. */
  async settled(): Promise<void> {
    while (this.#pending.size > 0) await Promise.all(this.#pending);
  }

  get #context(): Context {
    const columns = Math.max(this.#viewport.columns, MIN_WINDOW.columns);
    const rows = Math.max(this.#viewport.rows, MIN_WINDOW.rows) - 1;
    const ascii = this.#viewport.ascii || this.#settings.pieces === "letters";
    const viewport = { ...this.#viewport, columns, rows, ascii };
    return { viewport, settings: this.#settings, now: this.#services.now() };
  }

  get #bindings(): Bindings {
    return readBindings(this.#settings.keys).bindings;
  }

  #listActions({ screen, state }: RunningScreen): Action<unknown>[] {
    const own = screen.actions(state, this.#context);
    return withCommonActions(own, this.#settings, this.#bindings, this.#stack.length === 1);
  }

  #apply(owner: RunningScreen, change: Change<unknown>): void {
    if (!this.#stack.includes(owner)) return;
    const { state, effects = [] } = change(owner.state, this.#context);
    owner.state = state;
    for (const effect of effects) this.#perform(owner, effect);
  }

  #applyInput(owner: RunningScreen, change: Change<unknown>): void {
    this.#attempt(() => this.#apply(owner, change));
  }

  #perform(owner: RunningScreen, effect: Effect<unknown>): void {
    const apply = (change: Change<unknown>): void =>
      this.#attempt(() => {
        this.#apply(owner, change);
        this.#terminal?.requestPaint();
      });
    switch (effect.kind) {
      case "task":
        return this.#attempt(() => owner.runTask(effect, apply));
      case "timer":
        return this.#services.after(
          effect.ms,
          () => apply(effect.run),
          owner.claimKey(effect.key),
        );
      case "cancel":
        return owner.cancel(effect.key);
      case "menu":
      case "question":
        return void owner.dialogs.push(openDialog(effect));
      case "notice":
        return this.notify(effect);
      case "copy":
        return this.#terminal?.copy(effect.text);
      case "settings":
        this.#settings = { ...this.#settings, ...effect.changes };
        return this.#attempt(() => this.#services.saveSettings(effect.changes));
      case "engine":
        return this.#attempt(() => this.#saveEngine(effect.command));
      case "open":
        return this.#attempt(() => this.#open(owner, effect.destination, effect.replace));
      case "close":
        return this.#close(owner);
    }
  }

  async #saveEngine(command: string): Promise<void> {
    await this.#services.saveEngine(command);
    this.#settings = { ...this.#settings, analysisEngine: command };
    this.notify({ text: `From the next screen on, ${command || "the built-in engine"} analyses.` });
  }

  /** Runs some work. A `ChessError` from it becomes a notice, and any other error is a crash. */
  #attempt(work: () => void | Promise<void>): void {
    const pending = Promise.try(work).catch((error) => {
      if (error instanceof ChessError) this.notify({ text: error.message, isProblem: true });
      else this.#done.reject(error);
    }).finally(() => this.#pending.delete(pending));
    this.#pending.add(pending);
  }

  /** A screen that fails to start has no state, so it is started before it joins the stack. */
  #push(opened: AnyScreen): void {
    const screen = opened as Screen<unknown>;
    const first = screen.start(this.#context);
    this.#stack.at(-1)?.pause();
    const owner = new RunningScreen(screen);
    this.#stack.push(owner);
    this.#apply(owner, () => first);
  }

  async #open(from: RunningScreen, destination: Destination, replace = false): Promise<void> {
    const typedAhead = this.#typedAhead = [];
    this.#notice = undefined;
    try {
      this.#push(await this.#services.open(destination));
      if (replace) this.#close(from);
    } finally {
      this.#typedAhead = undefined;
      this.#terminal?.requestPaint();
    }
    for (const event of typedAhead) this.send(event);
  }

  #close(owner: RunningScreen): void {
    const index = this.#stack.indexOf(owner);
    if (index < 0) return;
    this.#stack.splice(index, 1);
    this.#attempt(() => owner.close());
    const top = this.#stack.at(-1);
    if (!top) this.settled().then(this.#done.resolve);
    else if (index === this.#stack.length && top.screen.resume) this.#apply(top, top.screen.resume);
  }
}
