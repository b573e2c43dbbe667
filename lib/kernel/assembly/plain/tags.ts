// The tags of a plain game: each is `[Name "value"]`, on the line below the last.

import { CARRIAGE_RETURN, LINE_FEED } from "../../ascii";
import {
  byteAt,
  bytesAt,
  MAX_WORD_LENGTH,
  packWord,
  sizeOfWord,
  skipTag,
  tagNameLength,
  wordAt,
} from "../text";

/** A tag in the text. */
@unmanaged
export class Tag {
  /** The name's bytes, or 0 if it is longer than a word. No such name is acted on. */
  name: u64;
  start: i32;
  end: i32;
}

export const MAX_TAGS = 64;
const TAGS = memory.data(MAX_TAGS * offsetof<Tag>(), 16);
export let tagCount = 0;

export function tagAt(index: i32): Tag {
  return changetype<Tag>(TAGS + index * offsetof<Tag>());
}

/** Whether two names are the same but for their case. */
export function isSameName(a: u64, b: u64): bool {
  return ((a ^ b) & 0x5f5f5f5f5f5f5f5f) == 0;
}

const EVENT = packWord("Event");
const RESULT = packWord("Result");
const FEN = packWord("FEN");
const SETUP = packWord("SetUp");
const VARIANT = packWord("Variant");
const STANDARD = packWord("Standard");

/** Lists the tags from `at`, and returns where they end. Returns `at` if they may be two games'. */
export function listTags(at: i32, end: i32): i32 {
  let tagsEnd = at;
  let events = 0;
  let count = 0;
  for (let start = at; count < MAX_TAGS;) {
    const after = skipTag(start, end);
    if (after == start) break;
    const length = tagNameLength(start);
    const tag = tagAt(count++);
    tag.name = select(wordAt(start + 1, length), 0, length <= MAX_WORD_LENGTH);
    tag.start = start;
    tag.end = tagsEnd = after;
    events += i32(isSameName(tag.name, EVENT));
    start = after + 1;
    if (byteAt(after) == LINE_FEED) continue;
    if (byteAt(after) != CARRIAGE_RETURN || byteAt(start++) != LINE_FEED) break;
  }
  tagCount = count;
  return events > 1 ? at : tagsEnd;
}

/** The value of a tag whose name has `nameLength` letters, or 0 if it has more than eight bytes. */
function shortValue(tag: Tag, nameLength: i32): u64 {
  const start = tag.start + nameLength + 3;
  const length = tag.end - 2 - start;
  const value = length < 8 ? wordAt(start, length) : bytesAt(start);
  // A zero byte at its end would not show in a word.
  return sizeOfWord(value) == length ? value : 0;
}

/** The value of the last Result tag. It is 0 without one, or if the start may not be the usual. */
export function readResultTag(): u64 {
  let result: u64 = 0;
  for (let index = 0; index < tagCount; index++) {
    const tag = tagAt(index);
    const name = tag.name;
    if (isSameName(name, RESULT)) result = shortValue(tag, 6);
    if (isSameName(name, FEN) || isSameName(name, SETUP)) return 0;
    if (isSameName(name, VARIANT) && shortValue(tag, 7) != STANDARD) return 0;
  }
  return result;
}
