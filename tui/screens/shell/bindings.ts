// Rebound keys. A terminal that keeps a key for itself keeps it on every screen, so a binding moves
// a key, whatever it does there. Screens know only the usual keys, and the shell translates.

import { quote } from "../../../lib/core/error.ts";
import type { KeyName } from "../../terminal/input.ts";
import { textWidth } from "../../terminal/layout.ts";
import type { Line } from "../../terminal/style.ts";

/** Maps a usual key to the one that stands for it. */
export type Bindings = ReadonlyMap<KeyName, KeyName>;

/** The screens' own keys. A terminal sends Ctrl-H, I, J and M as Backspace, Tab and Enter. */
const MOVABLE = /^(?:ctrl\+[abd-gkn-y]|home|end|pageup|pagedown|delete|shift\+(?:left|right|tab))$/;
/** No screen uses these. */
const SPARE = /^(?:alt\+[a-z\d]|f[1-9]|f1[0-2])$/;
export const SPARE_KEYS = "Alt with a letter or digit, or F1 to F12";

const KEY_TEXTS: Readonly<Record<string, string>> = {
  left: "←",
  right: "→",
  up: "↑",
  down: "↓",
  pageup: "PgUp",
  pagedown: "PgDn",
  escape: "Esc",
  delete: "Del",
};

const SPELLINGS: ReadonlyMap<string, string> = new Map([
  ...Object.entries(KEY_TEXTS).map(([name, text]) => [text.toLowerCase(), name] as const),
  ["control", "ctrl"],
  ["option", "alt"],
  ["meta", "alt"],
]);

export function keyText(key: string): string {
  return key.split("+")
    .map((part) => KEY_TEXTS[part] ?? part.charAt(0).toUpperCase() + part.slice(1)).join("-");
}

/** Reads a key's name as people write it: `Ctrl-P`, `ctrl+p`, `Option P`. It may name no key. */
export function parseKey(text: string): KeyName {
  return text.trim().toLowerCase().split(/[-+\s]+/).map((part) => SPELLINGS.get(part) ?? part)
    .join("+") as KeyName;
}

export const isMovable = (key: KeyName): boolean => MOVABLE.test(key);

export const isRecord = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function findObjection(from: string, to: unknown, bindings: Bindings): string | undefined {
  const usual = parseKey(from);
  if (!isMovable(usual)) return `${quote(from)} is no key that can be rebound`;
  const key = parseKey(String(to));
  const refusal = `${keyText(usual)} cannot become`;
  if (!SPARE.test(key) && !isMovable(key)) {
    return `${refusal} ${quote(String(to))}: choose ${SPARE_KEYS}`;
  }
  const rival = bindings.entries().find(([other, bound]) => bound === key && other !== usual);
  if (rival) return `${refusal} ${keyText(key)}, which stands for ${keyText(rival[0])}`;
}

/** Reads the setting `keys`. A binding with a fault is left out, so its key stays as usual. */
export function readBindings(stored: unknown): { bindings: Bindings; faults: string[] } {
  const bindings = new Map<KeyName, KeyName>();
  if (!isRecord(stored)) {
    return { bindings, faults: ['"keys" must be like {"Ctrl-P": "Alt-P"}'] };
  }
  const faults: string[] = [];
  for (const [from, to] of Object.entries(stored)) {
    const objection = findObjection(from, to, bindings);
    if (objection) faults.push(objection);
    else bindings.set(parseKey(from), parseKey(String(to)));
  }
  // One of the screens' keys is free only if it has moved too. Each refusal puts a key back in use.
  const findClash = () =>
    bindings.entries().find(([, key]) => isMovable(key) && !bindings.has(key));
  for (let clash = findClash(); clash; clash = findClash()) {
    const [usual, key] = clash.map(keyText);
    faults.push(`${usual} cannot become ${key}, which the screens use: choose ${SPARE_KEYS}`);
    bindings.delete(clash[0]);
  }
  return { bindings, faults };
}

export function usualKey(pressed: KeyName, bindings: Bindings): KeyName {
  return bindings.entries().find(([, key]) => key === pressed)?.[0] ?? pressed;
}

export function boundKeyText(usual: string, bindings: Bindings): string {
  return keyText(bindings.get(usual as KeyName) ?? usual);
}

/** Renames the keys in a sentence such as "Ctrl-U undoes it". */
export function renameKeys(text: string, bindings: Bindings): string {
  return text.replace(/\bCtrl-[A-Z]\b/g, (name) => boundKeyText(parseKey(name), bindings));
}

/** Pads a span whose key's name is shorter, so that what follows it stays in its column. */
export function renameKeysInLine(line: Line, bindings: Bindings): Line {
  return line.map((span) => {
    const text = span.isVerbatim ? span.text : renameKeys(span.text, bindings);
    if (text === span.text) return span;
    return {
      ...span,
      text: text + " ".repeat(Math.max(0, textWidth(span.text) - textWidth(text))),
    };
  });
}
