// `[%tabiya ...]`, the comment command that records which notes are ours. It is a stored format.

import type { Score } from "../../core/types.ts";
import { makeComment, parseComment } from "../../game/comment.ts";
import type { GameRoot } from "../../game/tree.ts";
import type { Claim } from "../types.ts";

const NAME = "tabiya";
const VERSION = "1";
const HASH_LENGTH = 5;

/** A marker's fields by name. A field without a value holds `""`. docs/formats.md lists them. */
export type Marker = Readonly<Record<string, string | undefined>>;

export const MARKER_PATTERN = /\[%tabiya(?:\s[^[\]]*)?\]/g;

/** The fields that the marker at a game's start begins with. */
export const ROOT_FIELDS: Marker = { version: VERSION };

export function makeMarker(marker: Marker): string {
  const fields = Object.entries(marker).filter(([, value]) => value !== undefined)
    .map(([name, value]) => value ? `${name}=${value}` : name);
  return fields.length > 0
    ? makeComment([{ kind: "command", name: NAME, value: fields.join(" ") }])
    : "";
}

export function readMarker({ comments }: GameRoot): Marker | undefined {
  if (!comments.some((comment) => comment.includes(`[%${NAME}`))) return undefined;
  for (const part of comments.flatMap(parseComment)) {
    if (part.kind !== "command" || part.name !== NAME) continue;
    const fields = part.value.split(/\s+/).map((field) => field.split(/=(.*)/));
    return Object.fromEntries(fields.map(([name, value = ""]) => [name, value]));
  }
  return undefined;
}

/**
 * Hashes UTF-16 code units by FNV-1a. It tells our text from edited text, and is not cryptographic.
 */
export function hash(text: string): string {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  }
  return ((value >>> 0) % 36 ** HASH_LENGTH).toString(36);
}

/**
 * A fingerprint is a count of words or moves with their hash: enough to find them again anywhere.
 */
export function fingerprint(words: readonly string[]): string {
  return `${words.length}.${hash(words.join(" "))}`;
}

/** Returns where the words with a fingerprint begin among others, and how many they are. */
export function locateFingerprint(
  print: string,
  words: readonly string[],
): [number, number] | undefined {
  const count = parseInt(print);
  const start = words.findIndex((_, at) => fingerprint(words.slice(at, at + count)) === print);
  return start < 0 ? undefined : [start, count];
}

export function makeScoreField(score: Score): string {
  return "mate" in score ? `#${score.mate}` : `${score.cp}`;
}

export function parseScoreField(field: string | undefined): Score | undefined {
  const [, mate, value] = /^(#?)(-?\d+)$/.exec(field ?? "") ?? [];
  if (value === undefined) return undefined;
  return mate ? { mate: Number(value) } : { cp: Number(value) };
}

/** A claim is spelled as a score is, in pawns. */
export function makeClaimField(claim: Claim): string {
  return makeScoreField("mate" in claim ? claim : { cp: claim.pawns });
}

export function parseClaimField(field: string | undefined): Claim | undefined {
  const score = parseScoreField(field);
  return score && "cp" in score ? { pawns: score.cp } : score;
}
