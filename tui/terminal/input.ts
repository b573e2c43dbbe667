// From what a terminal sends to keys, typed characters and pastes.

export type KeyName =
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
  | "escape"
  | `ctrl+${string}`;

export type InputEvent =
  | { readonly kind: "key"; readonly key: KeyName }
  /** One printable character. */
  | { readonly kind: "text"; readonly text: string }
  | { readonly kind: "paste"; readonly text: string };

const ESCAPE = "\x1b";
const PASTE_START = "\x1b[200~";
const PASTE_END = "\x1b[201~";

/** What follows an escape: a control sequence, a keypad sequence, or a key pressed with Alt. */
const SEQUENCE = /^(?:\[\[.|\[([0-?]*)[ -/]*([@-~])|O([@-~])|[^[O\p{Cc}])/u;
const UNFINISHED_SEQUENCE = /^(?:\[[ -?]*|O)?$/;

const BY_LETTER: Readonly<Record<string, KeyName>> = {
  A: "up",
  B: "down",
  C: "right",
  D: "left",
  F: "end",
  H: "home",
};

const BY_NUMBER: Readonly<Record<number, KeyName>> = {
  1: "home",
  4: "end",
  5: "pageup",
  6: "pagedown",
  7: "home",
  8: "end",
};

const BY_CHARACTER: Readonly<Record<string, KeyName>> = {
  "\r": "enter",
  "\n": "enter",
  "\t": "tab",
  "\b": "backspace",
  "\x7f": "backspace",
  [ESCAPE]: "escape",
};

/** How much of the input was understood, and what it meant, if anything to us. */
interface Decoded {
  readonly length: number;
  readonly event?: InputEvent;
}

function keyEvent(key: KeyName | undefined): InputEvent | undefined {
  return key && { kind: "key", key };
}

function decodeCharacter(input: string): Decoded {
  const [text] = input;
  if (!/\p{Cc}/u.test(text)) return { length: text.length, event: { kind: "text", text } };
  const letter = "abcdefghijklmnopqrstuvwxyz"[text.charCodeAt(0) - 1];
  return { length: 1, event: keyEvent(BY_CHARACTER[text] ?? (letter && `ctrl+${letter}`)) };
}

/** The first thing in the input, or `undefined` if its end has not arrived. */
function decode(input: string): Decoded | undefined {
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
  const [sequence, parameters, final, keypad] = match;
  const key = final === "~" ? BY_NUMBER[parseInt(parameters)] : BY_LETTER[final ?? keypad];
  return { length: 1 + sequence.length, event: keyEvent(key) };
}

/** Decodes input however it is split into chunks. Unknown sequences are dropped whole. */
export class InputDecoder {
  #pending = "";

  push(chunk: string): InputEvent[] {
    const events: InputEvent[] = [];
    this.#pending += chunk;
    while (this.#pending) {
      const decoded = decode(this.#pending);
      if (!decoded) break;
      if (decoded.event) events.push(decoded.event);
      this.#pending = this.#pending.slice(decoded.length);
    }
    return events;
  }

  /** To be called after a silence: only that tells the Esc key from the start of a sequence. */
  pause(): InputEvent[] {
    if (this.#pending.startsWith(PASTE_START)) return [];
    const isEscapeKey = this.#pending === ESCAPE;
    this.#pending = "";
    return isEscapeKey ? [{ kind: "key", key: "escape" }] : [];
  }
}
