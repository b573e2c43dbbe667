// One line of text that is being edited.

import type { InputEvent } from "../../terminal/input.ts";
import { sliceColumns, splitGraphemes, textWidth } from "../../terminal/layout.ts";
import type { Line } from "../../terminal/style.ts";

/** The text on either side of the cursor. */
export interface TextField {
  readonly before: string;
  readonly after: string;
}

export const createField = (text = ""): TextField => ({ before: text, after: "" });
export const fieldText = ({ before, after }: TextField): string => before + after;

const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/** Cuts a text where its last word starts. */
function splitAtLastWord(text: string): [string, string] {
  const start = [...text.matchAll(WORD)].at(-1)?.index ?? 0;
  return [text.slice(0, start), text.slice(start)];
}

/** Cuts a text where its first word ends. */
function splitAfterFirstWord(text: string): [string, string] {
  const [word] = text.matchAll(WORD);
  const end = word ? word.index + word[0].length : text.length;
  return [text.slice(0, end), text.slice(end)];
}

/** Applies an event to a field. Returns undefined when the event is not one that edits. */
export function editField({ before, after }: TextField, event: InputEvent): TextField | undefined {
  if (event.kind === "mouse") return undefined;
  if (event.kind !== "key") return { before: before + event.text.replace(/\p{Cc}+/gu, " "), after };
  const [last = "", first = ""] = [splitGraphemes(before).at(-1), splitGraphemes(after).at(0)];
  const [head, tail] = [before.slice(0, before.length - last.length), after.slice(first.length)];
  switch (event.key) {
    case "left":
      return { before: head, after: last + after };
    case "right":
      return { before: before + first, after: tail };
    case "alt+b":
    case "alt+left":
    case "ctrl+left": {
      const [rest, word] = splitAtLastWord(before);
      return { before: rest, after: word + after };
    }
    case "alt+f":
    case "alt+right":
    case "ctrl+right": {
      const [word, rest] = splitAfterFirstWord(after);
      return { before: before + word, after: rest };
    }
    case "home":
    case "ctrl+a":
      return { before: "", after: before + after };
    case "end":
    case "ctrl+e":
      return createField(before + after);
    case "backspace":
      return { before: head, after };
    case "delete":
      return { before, after: tail };
    case "alt+backspace":
      return { before: splitAtLastWord(before)[0], after };
    case "alt+d":
    case "alt+delete":
    case "ctrl+delete":
      return { before, after: splitAfterFirstWord(after)[1] };
    case "ctrl+w":
      return { before: before.trimEnd().replace(/(?<!\S)\S*$/, ""), after };
    case "ctrl+u":
      return { before: "", after };
    case "ctrl+k":
      return { before, after: "" };
  }
}

/** Wraps a field into at most `maxRows` rows, scrolled so that the cursor is in view. */
export function fieldLines(
  field: TextField,
  width: number,
  maxRows = 1,
): { lines: Line[]; column: number; row: number } {
  const cursor = textWidth(field.before);
  const rows = Math.min(maxRows, Math.floor(textWidth(fieldText(field)) / width) + 1);
  const start = maxRows === 1
    ? Math.max(0, cursor - width + 1)
    : Math.max(0, Math.floor(cursor / width) - rows + 1) * width;
  const whole = [{ text: fieldText(field), isVerbatim: true }];
  const lines = Array.from(
    { length: rows },
    (_, row) => sliceColumns(whole, start + row * width, start + (row + 1) * width),
  );
  return { lines, column: (cursor - start) % width, row: Math.floor((cursor - start) / width) };
}
