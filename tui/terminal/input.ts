// Decodes what a terminal sends into keys, typed characters, pastes and mouse reports.

import type { Target } from "./style.ts";

type SpecialKey =
  | "up"
  | "down"
  | "left"
  | "right"
  | "home"
  | "end"
  | "pageup"
  | "pagedown"
  | "enter"
  | "tab"
  | "backspace"
  | "delete"
  | "escape"
  | `f${number}`;

export type KeyName = SpecialKey | `shift+${SpecialKey}` | `ctrl+${string}` | `alt+${string}`;

export interface MouseEvent {
  readonly kind: "mouse";
  readonly action:
    | "press"
    | "release"
    | "right-press"
    | "right-release"
    | "wheel-up"
    | "wheel-down";
  /** The keys that were held. Most terminals keep Shift for selecting text. */
  readonly modifiers: Readonly<Record<"shift" | "alt" | "ctrl", boolean>>;
  /** Columns and rows count from 0. */
  readonly column: number;
  readonly row: number;
  /** What the frame shows under the mouse. `Display` fills it in. */
  readonly target?: Target;
}

export type InputEvent =
  | { readonly kind: "key"; readonly key: KeyName }
  /** One printable character. */
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "paste"; readonly text: string }
  | MouseEvent;

const ESCAPE = "\x1b";
const PASTE_START = "\x1b[200~";
const PASTE_END = "\x1b[201~";

/**
 * Matches what follows an escape in a control sequence. Any other character after an escape was
 * typed with Alt, which a Mac calls Option.
 */
const SEQUENCE = /^(?:\[\[.|\[M[^]{3}|\[(?!\[)([0-?]*)[ -/]*([@-LN-~]|(?<=\d)M)|O([\d;]*)([@-~]))/;
const UNFINISHED_SEQUENCE = /^(?:\[[ -?]*|\[\[|\[M[^]{0,2}|O[\d;]*)?$/;

const KEY_BY_LETTER: Readonly<Record<string, SpecialKey>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  F: "end",
  H: "home",
  P: "f1",
  Q: "f2",
  R: "f3",
  S: "f4",
};

const KEY_BY_NUMBER: Readonly<Record<number, SpecialKey>> = {
  1: "home",
  3: "delete",
  4: "end",
  5: "pageup",
  6: "pagedown",
  7: "home",
  8: "end",
  ...Object.fromEntries(
    [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24].map((
      code,
      at,
    ) => [code, `f${at + 1}` as const]),
  ),
};

const KEY_BY_CHARACTER: Readonly<Record<string, KeyName>> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\b": "backspace",
  "\x7f": "backspace",
  [ESCAPE]: "escape",
};

/** The second parameter of a key's sequence is one more than the sum of these bits. */
const [SHIFT, ALT, CTRL, META] = [1, 2, 4, 8];

/** These stop or suspend the program, whatever came just before them. */
const SIGNAL_CHARACTERS = "\x03\x1a";

/** The keys are a report's button codes, without the bits for Shift, Alt and Ctrl. */
const MOUSE_ACTIONS: Readonly<Record<number, MouseEvent["action"]>> = {
  0: "press",
  2: "right-press",
  64: "wheel-up",
  65: "wheel-down",
};
const [MOUSE_SHIFT, MOUSE_ALT, MOUSE_CTRL] = [4, 8, 16];

/** How many code units were consumed, and their event. An unknown sequence has no event. */
interface DecodedInput {
  readonly length: number;
  readonly event?: InputEvent;
}

function keyEvent(key: KeyName | undefined): InputEvent | undefined {
  return key && { kind: "key", key };
}

function decodeCharacter(input: string): DecodedInput {
  const [text] = input;
  if (!/\p{Cc}/u.test(text)) return { length: text.length, event: { kind: "text", text } };
  const letter = "abcdefghijklmnopqrstuvwxyz"[text.charCodeAt(0) - 1];
  return { length: 1, event: keyEvent(KEY_BY_CHARACTER[text] ?? (letter && `ctrl+${letter}`)) };
}

function decodeMouse(parameters: string, final: string): MouseEvent | undefined {
  const [button, x, y] = parameters.slice(1).split(";").map(Number);
  const pressed = MOUSE_ACTIONS[button & ~(MOUSE_SHIFT | MOUSE_ALT | MOUSE_CTRL)];
  if (!pressed || !(x > 0 && y > 0)) return undefined;
  const released = pressed === "right-press" ? "right-release" : "release";
  const [shift, alt, ctrl] = [MOUSE_SHIFT, MOUSE_ALT, MOUSE_CTRL].map((bit) => (button & bit) > 0);
  const action = final === "m" ? released : pressed;
  return { kind: "mouse", action, modifiers: { shift, alt, ctrl }, column: x - 1, row: y - 1 };
}

function decodeSequence(parameters: string, final: string): InputEvent | undefined {
  if (parameters.startsWith("<")) return decodeMouse(parameters, final);
  if (final === "Z") return keyEvent("shift+tab");
  const [number, modifier = "1"] = parameters.split(";");
  const key = final === "~" ? KEY_BY_NUMBER[Number(number)] : KEY_BY_LETTER[final];
  const bits = Number(modifier) - 1;
  const prefix = bits & (ALT | META)
    ? "alt+"
    : bits === CTRL
    ? "ctrl+"
    : bits === SHIFT
    ? "shift+"
    : "";
  return keyEvent(key && `${prefix}${key}`);
}

/** Adds Alt, and the escape that stood for it, to a key or a character. */
function withAlt({ length, event }: DecodedInput): DecodedInput {
  const name = event?.kind === "key" ? event.key : event?.kind === "text" && event.text;
  return { length: length + 1, event: name ? keyEvent(`alt+${name}`) : undefined };
}

/** Two escapes are two presses of Esc, unless the second begins the sequence of a key. */
function decodeTwoEscapes(input: string): DecodedInput | undefined {
  const rest = input.slice(2);
  if (UNFINISHED_SEQUENCE.test(rest)) return undefined;
  const isKey = SEQUENCE.test(rest) && !/^\[(?:[<M]|200~)/.test(rest);
  return isKey ? withAlt(decodeNext(input.slice(1))!) : decodeCharacter(input);
}

/** Decodes the start of the input. Returns undefined when the rest of a sequence is yet to come. */
function decodeNext(input: string): DecodedInput | undefined {
  if (input[0] !== ESCAPE) return decodeCharacter(input);
  if (input.startsWith(PASTE_START)) {
    const end = input.indexOf(PASTE_END);
    if (end < 0) return undefined;
    const text = input.slice(PASTE_START.length, end);
    return { length: end + PASTE_END.length, event: { kind: "paste", text } };
  }
  const rest = input.slice(1);
  if (rest[0] === ESCAPE) return decodeTwoEscapes(input);
  const match = SEQUENCE.exec(rest);
  if (match) {
    const [sequence, parameters, final, keypadParameters, keypad] = match;
    // The Linux console has sequences of its own for F1 to F5.
    const onConsole = ["[[A", "[[B", "[[C", "[[D", "[[E"].indexOf(sequence);
    if (onConsole >= 0) return { length: 4, event: keyEvent(`f${onConsole + 1}`) };
    const event = decodeSequence(parameters ?? keypadParameters ?? "", final ?? keypad);
    return { length: 1 + sequence.length, event };
  }
  if (UNFINISHED_SEQUENCE.test(rest)) return undefined;
  return SIGNAL_CHARACTERS.includes(rest[0]) ? { length: 1 } : withAlt(decodeCharacter(rest));
}

/** Decodes input however it is split into chunks. Unknown sequences are dropped whole. */
export class InputDecoder {
  #pending = "";

  push(chunk: string): InputEvent[] {
    const events: InputEvent[] = [];
    this.#pending += chunk;
    while (this.#pending) {
      const decoded = decodeNext(this.#pending);
      if (!decoded) break;
      if (decoded.event) events.push(decoded.event);
      this.#pending = this.#pending.slice(decoded.length);
    }
    return events;
  }

  /** Call this after a silence, which alone tells the Esc key from the start of a sequence. */
  flush(): InputEvent[] {
    if (this.#pending.startsWith(PASTE_START)) return [];
    const presses = [...this.#pending];
    this.#pending = "";
    return presses.every((character) => character === ESCAPE)
      ? presses.map(() => ({ kind: "key", key: "escape" }))
      : [];
  }
}
