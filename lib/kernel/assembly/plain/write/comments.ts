// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// Writes a comment, byte for byte as `LineWrapper` would.
// A function that returns `false` has met something that only the game's tree can get right.

import {
  CLOSE_BRACE,
  CLOSE_BRACKET,
  OPEN_BRACE,
  OPEN_BRACKET,
  PERCENT,
  SPACE,
  TILDE,
} from "../../../ascii";
import { blockAt, byteAt, equal, within } from "../../text";
import { Note } from "../movetext";
import { beginWord, endLine, fits, LINE_LENGTH, put, putText } from "./lines";

/** A command such as `[%clk 0:01:00]` is one word, if it has at most this many bytes inside. */
const MAX_COMMAND_LENGTH = 70;

function findCommentWordEnd(at: i32, end: i32): i32 {
  for (; at < end && byteAt(at) != SPACE; at++) {
    if (byteAt(at) != OPEN_BRACKET || byteAt(at + 1) != PERCENT) continue;
    const last = min(at + 2 + MAX_COMMAND_LENGTH, end - 1);
    let close = at + 2;
    while (close <= last && byteAt(close) != CLOSE_BRACKET) close++;
    if (close <= last) at = close;
  }
  return at;
}

/** Takes the spaces off both ends of a comment, and returns whether anything is left. */
export function trimComment(note: Note): bool {
  while (byteAt(note.start) == SPACE) note.start++;
  while (note.end > note.start && byteAt(note.end - 1) == SPACE) note.end--;
  return note.end > note.start;
}

/** Whether a text is one line of ASCII with single spaces, which the reader would not tidy. */
function isTidy(at: i32, end: i32): bool {
  for (; at < end; at += 16) {
    const block = blockAt(at);
    const doubled = equal(block, SPACE) & equal(blockAt(at + 1), SPACE);
    if (ctz(~within(block, SPACE, TILDE) | doubled) < min(end - at, 16)) return false;
  }
  return true;
}

/** Writes a comment's text word by word, or whole if it fits. Each brace is tied to its word. */
export function putComment(start: i32, end: i32): bool {
  if (!isTidy(start, end)) return false;
  const isWhole = fits(end - start + 4);
  for (let at = start; at < end;) {
    const wordEnd = isWhole ? end : findCommentWordEnd(at, end);
    const size = wordEnd - at + (at == start ? 2 : 0) + (wordEnd == end ? 2 : 0);
    if (size >= LINE_LENGTH) return false;
    // A line that goes on with a comment begins with a space.
    if (at > start && !fits(size)) {
      endLine();
      put(SPACE);
    } else beginWord(size);
    if (at == start) put(OPEN_BRACE | (SPACE << 8));
    putText(at, wordEnd);
    at = wordEnd + 1;
  }
  put(SPACE | (CLOSE_BRACE << 8));
  return true;
}
