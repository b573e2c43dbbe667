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
  | "escape";

export type KeyName = SpecialKey | `shift+${SpecialKey}` | `ctrl+${string}`;

export interface MouseEvent {
  readonly kind: "mouse";
  readonly action: "press" | "release" | "wheel-up" | "wheel-down";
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
 * Matches what follows an escape in a control sequence. No key is bound with Alt, so any other
 * character after an escape counts as typed after a quick Esc.
 */
const SEQUENCE = /^(?:\[\[.|\[M[^]{3}|\[(?!\[)([0-?]*)[ -/]*([@-LN-~]|(?<=\d)M)|O([@-~]))/;
const UNFINISHED_SEQUENCE = /^(?:\[[ -?]*|\[\[|\[M[^]{0,2}|O)?$/;

const KEY_BY_LETTER: Readonly<Record<string, SpecialKey>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  F: "end",
  H: "home",
};

const KEY_BY_NUMBER: Readonly<Record<number, SpecialKey>> = {
  1: "home",
  3: "delete",
  4: "end",
  5: "pageup",
  6: "pagedown",
  7: "home",
  8: "end",
};

const KEY_BY_CHARACTER: Readonly<Record<string, KeyName>> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\b": "backspace",
  "\x7f": "backspace",
  [ESCAPE]: "escape",
};

/** The second parameter of a key's sequence gives its modifier. */
const MODIFIERS: Readonly<Record<string, "shift+" | "ctrl+">> = { 2: "shift+", 5: "ctrl+" };

/** The keys are a report's button codes, without the bits for Shift, Alt and Ctrl. */
const MOUSE_ACTIONS: Readonly<Record<number, MouseEvent["action"]>> = {
  0: "press",
  64: "wheel-up",
  65: "wheel-down",
};
const MOUSE_MODIFIERS = 4 | 8 | 16;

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
  const action = MOUSE_ACTIONS[button & ~MOUSE_MODIFIERS];
  if (!action || !(x > 0 && y > 0)) return undefined;
  return { kind: "mouse", action: final === "m" ? "release" : action, column: x - 1, row: y - 1 };
}

function decodeSequence(parameters: string, final: string): InputEvent | undefined {
  if (parameters.startsWith("<")) return decodeMouse(parameters, final);
  if (final === "Z") return keyEvent("shift+tab");
  const [number, modifier] = parameters.split(";");
  const key = final === "~" ? KEY_BY_NUMBER[Number(number)] : KEY_BY_LETTER[final];
  return keyEvent(key && `${MODIFIERS[modifier] ?? ""}${key}`);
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
  const match = SEQUENCE.exec(rest);
  if (!match) return UNFINISHED_SEQUENCE.test(rest) ? undefined : decodeCharacter(input);
  const [sequence, parameters = "", final, keypad] = match;
  return { length: 1 + sequence.length, event: decodeSequence(parameters, final ?? keypad) };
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
    const isEscapeKey = this.#pending === ESCAPE;
    this.#pending = "";
    return isEscapeKey ? [{ kind: "key", key: "escape" }] : [];
  }
}
