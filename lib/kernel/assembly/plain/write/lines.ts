// The text that is being written, and setting words in its lines as `LineWrapper` does.

import { LINE_FEED, SPACE } from "../../../ascii";
import { blockAt, sizeOfWord, TEXT_SIZE } from "../../text";

export const LINE_LENGTH = 79;

/** Numbers, signs and spaces cannot make a game four times as long as it was. */
export const OUTPUT = memory.data(4 * TEXT_SIZE + 256, 64);

export let outputSize = 0;
let lineStart = 0;

export function clearOutput(): void {
  outputSize = lineStart = 0;
}

/** Appends up to eight bytes, the lowest first. */
export function put(word: u64): void {
  store<u64>(OUTPUT + outputSize, word);
  outputSize += sizeOfWord(word);
}

export function putString(text: string): void {
  for (let index = 0; index < text.length; index++) put(text.charCodeAt(index));
}

/** Appends a part of the text that is being read. */
export function putText(start: i32, end: i32): void {
  for (let at = start; at < end; at += 16) {
    v128.store(OUTPUT + outputSize + at - start, blockAt(at));
  }
  outputSize += end - start;
}

export function endLine(): void {
  put(LINE_FEED);
  lineStart = outputSize;
}

/** Whether a word of this size fits after those on the current line. */
export function fits(size: i32): bool {
  return outputSize - lineStart + 1 + size <= LINE_LENGTH;
}

/** Puts a space or a line break before a word of this size. */
export function beginWord(size: i32): void {
  const hasRoom = fits(size);
  const isFirst = outputSize == lineStart;
  store<u8>(OUTPUT + outputSize, select(SPACE, LINE_FEED, hasRoom));
  outputSize += i32(!isFirst);
  lineStart = select(lineStart, outputSize, hasRoom);
}

export function putWord(word: u64): void {
  beginWord(sizeOfWord(word));
  put(word);
}
