// deno-lint-ignore-file verbatim-module-syntax -- AssemblyScript has no `import type`
// Writes a plain game's tags, byte for byte as `makePgn` would.
// A function that returns `false` has met something that only the game's tree can get right.

import { DELETE, OPEN_BRACKET, QUOTE, SPACE } from "../../../ascii";
import { blockAt, byteAt, equal, packWord, tagNameLength, within } from "../../text";
import { isSameName, MAX_TAGS, Tag, tagAt, tagCount } from "../tags";
import { clearOutput, endLine, put, putString, putText } from "./lines";

const ROSTER_SIZE = 7;
/** The names of the Seven Tag Roster, and then Variant, which is the other name whose case we mend. */
const PROPER_NAMES = memory.data((ROSTER_SIZE + 1) * 8, 8);
store<u64>(PROPER_NAMES, packWord("Event"), 0);
store<u64>(PROPER_NAMES, packWord("Site"), 8);
store<u64>(PROPER_NAMES, packWord("Date"), 16);
store<u64>(PROPER_NAMES, packWord("Round"), 24);
store<u64>(PROPER_NAMES, packWord("White"), 32);
store<u64>(PROPER_NAMES, packWord("Black"), 40);
store<u64>(PROPER_NAMES, packWord("Result"), 48);
store<u64>(PROPER_NAMES, packWord("Variant"), 56);
const DATE = packWord("Date");

/** The tags in the order of writing: the roster, with gaps, and then the others. */
const ORDER = memory.data((ROSTER_SIZE + MAX_TAGS) * 4, 16);
const NO_TAG = changetype<Tag>(0);

function properName(index: i32): u64 {
  return load<u64>(PROPER_NAMES + index * 8);
}

function tagInPlace(place: i32): Tag {
  return load<Tag>(ORDER + place * 4);
}

function placeTag(place: i32, tag: Tag): void {
  store<Tag>(ORDER + place * 4, tag);
}

/** The space after a name comes before any letter, so the shorter of two names is the first. */
function compareNames(a: Tag, b: Tag): i32 {
  let index = 1;
  while (byteAt(a.start + index) == byteAt(b.start + index) && byteAt(a.start + index) != SPACE) {
    index++;
  }
  return byteAt(a.start + index) - byteAt(b.start + index);
}

/** Fills `ORDER`, and returns its length. Returns 0 if a name is repeated or in the wrong case. */
function orderTags(): i32 {
  for (let place = 0; place < ROSTER_SIZE; place++) placeTag(place, NO_TAG);
  let length = ROSTER_SIZE;
  for (let index = 0; index < tagCount; index++) {
    const tag = tagAt(index);
    let place = 0;
    while (place <= ROSTER_SIZE && !isSameName(tag.name, properName(place))) place++;
    if (place <= ROSTER_SIZE && tag.name != properName(place)) return 0;
    if (place >= ROSTER_SIZE) {
      for (place = length++; place > ROSTER_SIZE; place--) {
        const order = compareNames(tagInPlace(place - 1), tag);
        if (order == 0) return 0;
        if (order < 0) break;
        placeTag(place, tagInPlace(place - 1));
      }
    } else if (tagInPlace(place) != NO_TAG) return 0;
    placeTag(place, tag);
  }
  return length;
}

/** In UTF-8, the control characters past ASCII are this byte and one below `CONTROLS_END`. */
const CONTROL_LEAD = 0xc2;
const CONTROLS_END = 0xa0;

/** Whether a tag's value has no quote to escape, and no control character to make visible. */
function hasCleanValue(tag: Tag): bool {
  const end = tag.end - 2;
  for (let at = tag.start + tagNameLength(tag.start) + 3; at < end; at += 16) {
    const block = blockAt(at);
    const controls = within(block, 0, SPACE - 1) | equal(block, DELETE) |
      (equal(block, CONTROL_LEAD) & within(blockAt(at + 1), 0, CONTROLS_END - 1));
    if (ctz(controls | equal(block, QUOTE)) < min(end - at, 16)) return false;
  }
  return true;
}

function putUnknownTag(name: u64): void {
  put(OPEN_BRACKET | (name << 8));
  putString(name == DATE ? ' "????.??.??"]' : ' "?"]');
}

/** Begins the output with the listed tags and a blank line. */
export function putTags(): bool {
  clearOutput();
  const length = orderTags();
  for (let place = 0; place < length; place++) {
    const tag = tagInPlace(place);
    if (tag == NO_TAG) putUnknownTag(properName(place));
    else if (hasCleanValue(tag)) putText(tag.start, tag.end);
    else return false;
    endLine();
  }
  endLine();
  return length > 0;
}
