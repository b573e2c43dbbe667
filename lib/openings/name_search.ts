// How well what a person types fits the names of openings.

import { groupBy } from "../core/iterables.ts";
import { searchable } from "../core/search_key.ts";
import type { Opening } from "./opening_list.ts";

export interface SearchableName {
  readonly opening: Opening;
  readonly text: string;
  /** The last part, which is the opening's own: `Scotch Gambit` in `Scotch Game: Scotch Gambit`. */
  readonly ownName: string;
  /** The name up to the end of each of its parts. */
  readonly lineage: readonly string[];
}

const ECO_CODE = /^[a-e]\d\d?$/;
/** People leave these words off, and say "the Dragon" or "the London". */
const KIND_WORDS = / (?:game|defense|opening|variation|system|attack|gambit|countergambit)\b/g;

const shorten = (name: string): string => name.replace(KIND_WORDS, "");

export function toSearchableName(opening: Opening): SearchableName {
  const parts = opening.name.split(/[:,]/).map(searchable);
  const lineage = parts.map((_, index) => parts.slice(0, index + 1).join(" "));
  return { opening, text: parts.join(" "), ownName: parts.at(-1)!, lineage };
}

/**
 * Returns 0 for an exact name, 1 for whole words and 2 for parts of words. A last part without its
 * kind is no name: `Benoni` does not mean `Pterodactyl Defense: Eastern, Benoni`.
 */
function gradeFit({ text, ownName }: SearchableName, words: readonly string[]): number {
  const wanted = words.join(" ");
  if (text === wanted || (ownName === wanted && shorten(wanted) !== wanted)) return 0;
  return words.every((word) => ` ${text} `.includes(` ${word} `)) ? 1 : 2;
}

/**
 * Groups the openings that have every word of a query by how well they fit, the best first. Where
 * no name is exact, the best known comes first: the one with the most named variations.
 */
export function rankByName(
  names: readonly SearchableName[],
  query: string,
  breakTie: (a: Opening, b: Opening) => number,
): Opening[][] {
  const typed = searchable(query).split(" ");
  const codes = typed.filter((word) => ECO_CODE.test(word));
  const words = typed.filter((word) => !ECO_CODE.test(word));
  const wanted = words.join(" ");
  const fitting = names.filter(({ opening, text }) =>
    codes.every((code) => opening.eco.toLowerCase().startsWith(code)) &&
    words.every((word) => text.includes(word))
  );
  const families = groupBy(fitting.flatMap(({ lineage }) => lineage), (name) => name);
  const ranked = fitting.map((name) => {
    const fit = gradeFit(name, words);
    const merits = [
      name.text === wanted,
      shorten(name.text) === wanted,
      wanted !== "" && fit > 0 ? families.get(name.text)!.length : 0,
      shorten(name.ownName) === wanted,
    ].map(Number);
    return { opening: name.opening, fit, merits };
  }).sort((a, b) =>
    a.fit - b.fit || a.merits.map((merit, index) => b.merits[index] - merit).find(Boolean) ||
    breakTie(a.opening, b.opening)
  );
  return [...groupBy(ranked, ({ fit }) => fit).values()]
    .map((group) => group.map(({ opening }) => opening));
}
