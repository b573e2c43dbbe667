// What a screen is: a state, pure changes to it that return effects, and a pure view.

import type { ReadingOptions } from "../../lib/app/inputs.ts";
import type { Color } from "../../lib/core/types.ts";
import type { ChapterPlace } from "../../lib/drill/chapters.ts";
import type { Lesson } from "../../lib/drill/mistakes.ts";
import type { Game } from "../../lib/game/game.ts";
import type { Frame, Viewport } from "../terminal/frame.ts";
import type { InputEvent, KeyName } from "../terminal/input.ts";
import type { Settings } from "./settings.ts";

/** What a screen may know of the world. */
export interface Context {
  /** The window, without the line of keys at its foot. */
  readonly viewport: Viewport;
  readonly settings: Settings;
  /** Milliseconds since 1970, from a clock that is never put back. */
  readonly now: number;
}

export interface Step<State> {
  readonly state: State;
  readonly effects?: readonly Effect<State>[];
}

export type Change<State> = (state: State, context: Context) => Step<State>;

/** Something that the user can do. One list serves the keys, their line, `?` and `:`. */
export interface Action<State> {
  /** The text that `:` and `?` list, such as "Flip the board". */
  readonly title: string;
  /** The key is never a plain character, since that could start a move. */
  readonly key?: KeyName;
  /** Shows the action in the line of keys, if there is room. Neighbours can share a label. */
  readonly label?: string;
  /** Why it cannot be used now, as a sentence. The shell then says that, and never runs it. */
  readonly disabled?: string;
  readonly run: Change<State>;
}

/** Disables the actions if the condition holds. One that is disabled already keeps its reason. */
export function disabledIf<State>(
  condition: unknown,
  reason: string,
  ...actions: readonly Action<State>[]
): Action<State>[] {
  return actions.map((action) =>
    condition ? { ...action, disabled: action.disabled ?? reason } : action
  );
}

export interface Screen<State> {
  start(context: Context): Step<State>;
  /** Gets each event first. When it returns undefined, the event goes to the actions. */
  update(state: State, event: InputEvent, context: Context): Step<State> | undefined;
  /** Lists the most useful first. Esc closes the screen, unless an action takes that key. */
  actions(state: State, context: Context): readonly Action<State>[];
  view(state: State, context: Context): Frame;
  /** Runs when the screen that this one opened has closed. Its timers and keyed tasks are gone. */
  readonly resume?: Change<State>;
  /** Runs before Ctrl-Z stops the program, for an unknown time. */
  readonly suspend?: Change<State>;
  /** Saves unsaved work when the process is ending. It must not wait for anything. */
  rescue?(state: State): void;
  /** Releases engines and files, once the screen has closed. */
  dispose?(): void | Promise<void>;
}

/**
 * A screen with its state's type forgotten. Every `Screen<State>` is one. Only the shell can call
 * its members, since it hands each screen no state but the one that the screen returned.
 */
export type AnyScreen = { readonly [Member in keyof Screen<never>]: (...args: never) => unknown };

/** A screen to open. `file` is any name that a command takes, and `game` is at the move to show. */
export type Destination =
  | { readonly screen: "home" }
  | {
    readonly screen: "drill";
    readonly repertoire?: string;
    readonly chapter?: number;
    readonly mistakes?: Color;
  }
  /** Drills only these cards, which have been added, or what follows a line. */
  | { readonly screen: "drill"; readonly lessons: readonly Lesson[] }
  | { readonly screen: "drill"; readonly line: Game; readonly color: Color }
  | { readonly screen: "progress" }
  | { readonly screen: "workshop"; readonly repertoire?: string }
  /** The default player is the user. */
  | { readonly screen: "insights"; readonly player?: string }
  /** The person plays on from `game` as `side`, whoever is to move. */
  | { readonly screen: "play"; readonly game?: Game; readonly side?: Color }
  | { readonly screen: "watch"; readonly file?: string; readonly game?: Game }
  | {
    readonly screen: "review";
    readonly file?: string;
    readonly game?: Game;
    readonly side?: Color;
  }
  | {
    readonly screen: "study";
    readonly file?: string;
    readonly game?: Game;
    /** Where in `file` to begin, and how that file is written. */
    readonly place?: ChapterPlace;
    readonly reading?: ReadingOptions;
    /** The side from which `game` or `place` is shown. */
    readonly orientation?: Color;
  };

export interface Choice<State> {
  readonly title: string;
  /** The detail is shown dimly at the right, and is searched too. */
  readonly detail?: string;
  /** It is then dim, and comes after the other choices. */
  readonly isDisabled?: boolean;
  readonly run: Change<State>;
}

/** A list to choose from, narrowed by typing. Esc chooses nothing. */
export interface Menu<State> {
  readonly kind: "menu";
  readonly title: string;
  readonly text?: string;
  /** A function does its own searching, and is called for each change of the query. */
  readonly choices: readonly Choice<State>[] | ((query: string) => readonly Choice<State>[]);
  readonly selected?: number;
  /** Whether it stays as it is after a choice, to be there again when an opened screen closes. */
  readonly staysOpen?: boolean;
}

/** A text to type or edit. Enter accepts it, and Esc leaves things as they were. */
export interface Question<State> {
  readonly kind: "question";
  readonly title: string;
  readonly text?: string;
  readonly initial?: string;
  readonly onAnswer: (answer: string) => Change<State>;
}

/**
 * Work outside the state, which reports back by sending changes. A `ChessError` that it throws
 * becomes a notice. A later task or timer with the same key aborts it, and its changes are then
 * dropped.
 */
export interface Task<State> {
  readonly kind: "task";
  readonly key?: string;
  run(send: (change: Change<State>) => void, signal: AbortSignal): void | Promise<void>;
}

/** A notice shows at the foot of the window until the next key. */
export interface Notice {
  readonly text: string;
  readonly isProblem?: boolean;
  /** Whether the keys that it names keep their names, even if they are rebound. */
  readonly isVerbatim?: boolean;
}

type NoticeEffect = { readonly kind: "notice" } & Notice;

export const notice = (text: string): NoticeEffect => ({ kind: "notice", text });
export const problem = (text: string): NoticeEffect => ({ kind: "notice", text, isProblem: true });

export type Effect<State> =
  | Task<State>
  | Menu<State>
  | Question<State>
  | {
    readonly kind: "timer";
    readonly key: string;
    readonly ms: number;
    readonly run: Change<State>;
  }
  | { readonly kind: "cancel"; readonly key: string }
  | NoticeEffect
  | { readonly kind: "copy"; readonly text: string }
  | { readonly kind: "settings"; readonly changes: Partial<Settings> }
  /** Remembers the engine that analyses, if it starts. "" is the built-in one. */
  | { readonly kind: "engine"; readonly command: string }
  /** Opens a screen on top of this one or, with `replace`, in its place. */
  | { readonly kind: "open"; readonly destination: Destination; readonly replace?: boolean }
  | { readonly kind: "close" };

/** Returns a change that has these effects, and leaves the state as it is. */
export function withEffects<State>(...effects: readonly Effect<State>[]): Change<State> {
  return (state) => ({ state, effects });
}
