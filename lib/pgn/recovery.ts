// Finding the next game after one that is too large to hold, without reading what lies between.

import { CLOSE_BRACKET, ONE, OPEN_BRACKET, PERIOD, QUOTE, SPACE } from "../kernel/ascii.ts";
import { byteClass, LOOKBEHIND, textBefore } from "./bytes.ts";
import { NO_TAG, tagEnd, tagName } from "./tag_pairs.ts";

const ENDS_RESULT = byteClass(/[012*]/);
const AFTER_RESULT = /(?:1-0|0-1|1\/2|\*)\s+$/;

/** Where the next game's first tag is or, if it has none, its first move number. */
export function nextGameStart(bytes: Uint8Array, from: number): number | undefined {
  for (let at = from; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === OPEN_BRACKET && isFirstTag(bytes, at)) return at;
    if (byte === ONE && bytes[at + 1] === PERIOD && followsResult(bytes, at)) return at;
  }
  return undefined;
}

/** A tag that follows another belongs to the same game, unless it is the Event. */
function isFirstTag(bytes: Uint8Array, at: number): boolean {
  const end = tagEnd(bytes, at, bytes.length);
  if (end === NO_TAG) return false;
  const last = lastMarkBefore(bytes, at);
  const followsTag = bytes[last] === CLOSE_BRACKET && bytes[last - 1] === QUOTE;
  return !followsTag || tagName(bytes, at, end) === "Event";
}

function followsResult(bytes: Uint8Array, at: number): boolean {
  const last = lastMarkBefore(bytes, at);
  return last < at - 1 && ENDS_RESULT[bytes[last]] === 1 &&
    AFTER_RESULT.test(textBefore(bytes, at));
}

/** The nearest byte before `at` that is not white space, within the bytes that are always kept. */
function lastMarkBefore(bytes: Uint8Array, at: number): number {
  let last = at - 1;
  while (last > at - LOOKBEHIND && bytes[last] <= SPACE) last--;
  return last;
}
