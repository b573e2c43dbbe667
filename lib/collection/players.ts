// Who is meant by a name that a user gives. The matcher judges one name or one game. The census
// counts the names of many games, and so knows whether they are one person's.

import { ChessError, quote } from "../core/error.ts";
import { counted, withCommas } from "../core/format.ts";
import { type Color, sideName } from "../core/types.ts";
import type { Tags } from "../game/tags.ts";
import { COLORS } from "../rules/names.ts";
import { type Account, formatAccount, parseSiteAccount, readGameOrigin } from "./accounts.ts";
import {
  hasWords,
  haveAgreeingParts,
  isAbbreviated,
  isSameName,
  isSameWord,
  isSurnameIn,
  type Name,
  type NameWord,
  parseName,
} from "./names.ts";

/**
 * How a name stands to the one that was asked for.
 *
 * - `exact`: it has the same words.
 * - `variant`: it is that name with initials or in full, or it fits the pattern.
 * - `loose`: it has other words too, or fewer. It gives way to an exact name.
 * - `namesake`: it does not fit, but shares a word, so it may own an initial that does.
 */
type NameFit = "exact" | "variant" | "loose" | "namesake";

/** A name to look for, or the accounts of one person. */
export type Player = string | readonly Account[];

const MAX_REMEMBERED_NAMES = 50_000;

/** These come and go between the spellings of a word. */
const UNSTABLE_LETTERS = "[aej'`]";

/** Rules out most names in ASCII without parsing them: those that have none of the words. */
function makeSieve({ words }: Name): string {
  const whole = words.filter(({ form }) => form !== "initial");
  const patterns = (whole.length > 0 ? whole : words).map(({ spellings: [word] }) =>
    [...word.split("*").findLast(Boolean)?.replace(/[aej]/g, "") ?? ""].join(`${UNSTABLE_LETTERS}*`)
  );
  return ["[^ -~]", ...patterns].join("|");
}

function fitsPattern(pattern: NameWord, word: NameWord): boolean {
  return pattern.spellings.some((spelling) => {
    const parts = spelling.split(/\*+/).map((part) => part.replace(/[^\w\P{ASCII}]/gu, "\\$&"));
    const expression = new RegExp(`^${parts.join(".*")}$`);
    return word.spellings.some((text) => expression.test(text));
  });
}

/** Whether an account is called by a person's full name, as `AnnaBerg` or `berg_anna`. */
function joinsWords(handle: NameWord, words: readonly NameWord[]): boolean {
  return words.length > 1 && [words, words.toReversed()].some((order) => {
    const joined = order.map(({ spellings }) => spellings[0]).join("");
    return handle.spellings.some((text) => text.replace(/[_-]/g, "") === joined);
  });
}

function compareWithPattern(wanted: Name, name: Name): NameFit | undefined {
  const fits = wanted.handle && name.handle && name.words.length > 0
    ? fitsPattern(wanted.handle, name.handle)
    : hasWords(name.words, wanted.words, fitsPattern);
  return fits ? "variant" : undefined;
}

function compareNames(wanted: Name, name: Name): NameFit | undefined {
  if (isSameName(wanted, name)) return "exact";
  if (name.handle) {
    return !wanted.handle && joinsWords(name.handle, wanted.words) ? "loose" : undefined;
  }
  if (isSurnameIn(wanted, name)) return "variant";
  if (haveAgreeingParts(wanted, name)) {
    return [...wanted.words, ...name.words].some(isAbbreviated) ? "variant" : "loose";
  }
  const whole = wanted.words.filter(({ form }) => form !== "initial");
  if (!whole.some((word) => name.words.some((other) => isSameWord(word, other)))) return undefined;
  return hasWords(name.words, wanted.words) ? "loose" : "namesake";
}

/** A way to judge names, and a pattern that finds all of those that it may have a verdict on. */
interface NameTest {
  readonly sieve: string;
  readonly compare: (name: string) => NameFit | undefined;
}

function makeQueryTest(query: string): NameTest {
  // A user who types `Alder,Ann` has left out a space, and not the end of Annabel.
  const wanted = parseName(query.replace(/^=/, "").replace(/,(?=\p{L}{3}$)/u, ", "));
  if (wanted.words.length === 0) {
    throw new ChessError("invalid-argument", `${quote(query)} has no word to look for`);
  }
  const compare = query.includes("*") ? compareWithPattern : compareNames;
  return {
    sieve: makeSieve(wanted),
    compare: query.startsWith("=")
      ? (name) =>
        name.trim().normalize() === query.slice(1).trim().normalize() ? "exact" : undefined
      : (name) => compare(wanted, parseName(name)),
  };
}

/** An account has only its exact name, since an initial or a surname may be somebody else's. */
function makeAccountTest(account: Account): NameTest & Pick<Account, "site"> {
  const wanted = parseName(account.name);
  const compare = (name: string): NameFit | undefined => {
    if (account.site) {
      return name.toLowerCase() === account.name.toLowerCase() ? "exact" : undefined;
    }
    const fit = compareNames(wanted, parseName(name));
    return fit === "exact" ? fit : fit && "namesake";
  };
  return { site: account.site, sieve: makeSieve(wanted), compare };
}

/** Finds a player's name in games. The manual's page on PGN files has the rules. */
export class PlayerMatcher {
  /** What messages call the player. */
  readonly query: string;
  /** Set if the player was given by accounts, which are one person whatever their names. */
  readonly accounts: readonly Account[] | undefined;
  readonly #tests: readonly (NameTest & Pick<Account, "site">)[];
  readonly #sieve: RegExp;
  readonly #known = new Map<string, NameFit | undefined>();

  /** @throws {ChessError} `invalid-argument` if the name has no word */
  constructor(player: Player) {
    const account = typeof player === "string" ? parseSiteAccount(player) : undefined;
    this.accounts = typeof player === "string" ? account && [account] : player;
    this.query = this.accounts?.map(formatAccount).join(" / ") ?? String(player);
    this.#tests = this.accounts?.map(makeAccountTest) ?? [makeQueryTest(this.query)];
    this.#sieve = new RegExp(this.#tests.map(({ sieve }) => sieve).join("|"), "i");
  }

  /** Judges a name alone, whatever site it is on. */
  classify(name = ""): NameFit | undefined {
    if (!this.#sieve.test(name)) return undefined;
    if (this.#known.size >= MAX_REMEMBERED_NAMES) this.#known.clear();
    if (!this.#known.has(name)) {
      const fits = this.#tests.map(({ compare }) => compare(name));
      this.#known.set(name, fits.includes("exact") ? "exact" : fits.find(Boolean));
    }
    return this.#known.get(name);
  }

  /** `hasExactName` says that the games are known to have an exact name. */
  fits(name: string | undefined, hasExactName = false): boolean {
    const fit = this.classify(name);
    return fit === "exact" || fit === "variant" || (fit === "loose" && !hasExactName);
  }

  /** Whether a side has an account's name, but on another site or on none. */
  isElsewhere(tags: Tags, color: Color): boolean {
    const name = tags[sideName(color)] ?? "";
    if (!this.accounts || this.classify(name) !== "exact") return false;
    if (this.#tests.every(({ site }) => !site)) return false;
    const played = readGameOrigin(tags).site;
    return !this.#tests.some(({ site = played, compare }) =>
      site === played && compare(name) === "exact"
    );
  }

  fitsSide(tags: Tags, color: Color, hasExactName = false): boolean {
    return this.fits(tags[sideName(color)], hasExactName) && !this.isElsewhere(tags, color);
  }

  /** Returns the sides that may be the player's. If both names fit, only an exact one is. */
  findSides(tags: Tags, hasExactName = false): Color[] {
    const sides = COLORS.filter((color) => this.fitsSide(tags, color, hasExactName));
    const exact = sides.filter((color) => this.classify(tags[sideName(color)]) === "exact");
    return exact.length > 0 ? exact : sides;
  }
}

/** How many games each name has. It is plain data, so it can cross from a worker thread. */
export type NameCounts = Map<string, number>;

interface CountedName {
  readonly text: string;
  readonly name: Name;
  readonly games: number;
}

/** The spellings of one person's name, the commonest first. */
type Person = CountedName[];

const PEOPLE_SHOWN = 8;
/** Grouping compares each name with every other, so any rarer name counts as a person. */
const MAX_GROUPED_NAMES = 200;

/** A lone word in lower case is an account, and not a surname. */
function mayBeOnePerson(one: CountedName, other: CountedName): boolean {
  const isSurname = (short: CountedName, long: CountedName): boolean =>
    /^\p{Lu}/u.test(short.text) && isSurnameIn(short.name, long.name);
  return isSameName(one.name, other.name) || haveAgreeingParts(one.name, other.name) ||
    isSurname(one, other) || isSurname(other, one);
}

function groupPeople(names: readonly CountedName[]): Person[] {
  const people: Person[] = [];
  names.forEach((name, rank) => {
    const person = rank < MAX_GROUPED_NAMES &&
      people.find((person) => person.every((other) => mayBeOnePerson(name, other)));
    if (person) person.push(name);
    else people.push([name]);
  });
  return people.sort((a, b) => countGames(b) - countGames(a));
}

function countGames(person: Person): number {
  return person.reduce((sum, { games }) => sum + games, 0);
}

/** The spelling that tells a person best from others. */
function fullestSpelling(person: Person): string {
  const hasGivenName = ({ name }: CountedName): boolean =>
    name.divisions.some(({ given }) => !isAbbreviated(given[0]));
  return (person.find(hasGivenName) ?? person[0]).text;
}

function listPeople(people: readonly Person[]): string {
  const shown = people.slice(0, PEOPLE_SHOWN).map((person) => {
    const spellings = person.slice(0, 3).map(({ text }) => quote(text)).join(" or ");
    return `${spellings} (${counted(countGames(person), "game")})`;
  });
  const others = people.length - shown.length;
  return [...shown, ...others > 0 ? [`and ${withCommas(others)} more`] : []].join(", ");
}

/** Counts the names that bear on a query, in all the games that a job reads. */
export class PlayerCensus {
  readonly matcher: PlayerMatcher;
  readonly counts: NameCounts = new Map();
  #hasExactName = false;

  constructor(matcher: PlayerMatcher) {
    this.matcher = matcher;
  }

  /** Once this is true, the loose fits are other people. */
  get hasExactName(): boolean {
    return this.#hasExactName;
  }

  get hasLooseFits(): boolean {
    return [...this.counts.keys()].some((name) => this.matcher.classify(name) === "loose");
  }

  get hasFits(): boolean {
    return [...this.counts.keys()].some((name) => this.matcher.fits(name));
  }

  addName(name: string, games: number): void {
    const fit = this.matcher.classify(name);
    if (fit) this.counts.set(name, (this.counts.get(name) ?? 0) + games);
    this.#hasExactName ||= fit === "exact";
  }

  addGame(tags: Tags): void {
    const { White = "", Black = "" } = tags;
    if (!this.matcher.isElsewhere(tags, "white")) this.addName(White, 1);
    if (Black !== White && !this.matcher.isElsewhere(tags, "black")) this.addName(Black, 1);
  }

  /** Returns the sides that may be the player's, in the light of the names counted so far. */
  findSides(tags: Tags): Color[] {
    return this.matcher.findSides(tags, this.#hasExactName);
  }

  /** Says who they are, and how to choose, if the player's games may be several people's. */
  describeAmbiguity(): string | undefined {
    if (this.matcher.accounts) return undefined;
    const names = this.#listNames(
      "exact",
      "variant",
      ...this.#hasExactName ? [] : ["loose" as const],
    );
    const people = groupPeople(names);
    const query = quote(this.matcher.query);
    if (people.length > 1) {
      const advice = `to choose one, give a name such as ${this.#suggestName(people)}`;
      return `${query} fits ${counted(people.length, "player")}: ${listPeople(people)}; ${advice}`;
    }
    const namesakes = this.#listNames("namesake");
    for (const short of names.filter(({ name }) => name.words.some(isAbbreviated))) {
      const others = namesakes.filter(({ name }) => haveAgreeingParts(short.name, name));
      if (others.length === 0) continue;
      const owners = listPeople(groupPeople(others));
      return `${query} fits ${listPeople([[short]])}, who may also be ${owners}; ` +
        `to take one spelling only, give it as "=${fullestSpelling(names)}"`;
    }
  }

  /** Lists the people who do not fit, but come near. */
  describeNamesakes(): string | undefined {
    return listPeople(groupPeople(this.#listNames("namesake"))) || undefined;
  }

  /** Says that nobody fits, and who comes near. */
  describeAbsence(): string {
    const { query, accounts } = this.matcher;
    const near = this.describeNamesakes();
    const hint = near
      ? `; the games have ${near}`
      : accounts || /[*=]/.test(query)
      ? ""
      : "; a * stands for part of a name";
    return `no player fits ${quote(query)}${hint}`;
  }

  /** What the user should know of who was taken, and of who was not. */
  listWarnings(): string[] {
    const others = this.#hasExactName ? groupPeople(this.#listNames("loose")) : [];
    const choice = `${quote(this.matcher.query)} is a player's exact name, so it does not take`;
    return [
      ...[this.describeAmbiguity()].filter((text) => text !== undefined),
      ...others.length > 0 ? [`${choice} ${listPeople(others)}`] : [],
    ];
  }

  /** @throws {ChessError} if several people fit, for a job that would change the user's drills */
  requireOnePerson(): void {
    const ambiguity = this.describeAmbiguity();
    if (ambiguity === undefined) return;
    throw new ChessError("invalid-argument", `your drills were not changed, since ${ambiguity}`);
  }

  /** Lists the commonest first. */
  #listNames(...fits: readonly NameFit[]): CountedName[] {
    return [...this.counts].filter(([text]) => fits.includes(this.matcher.classify(text)!))
      .map(([text, games]) => ({ text, name: parseName(text), games }))
      .sort((a, b) => b.games - a.games || (a.text < b.text ? -1 : 1));
  }

  /** Gives a query that takes the first person and none of the others. */
  #suggestName([first, ...others]: readonly Person[]): string {
    const text = fullestSpelling(first);
    const matcher = new PlayerMatcher(text);
    const isShared = others.flat().some((other) =>
      ["exact", "variant"].includes(matcher.classify(other.text) ?? "")
    );
    return `"${isShared ? "=" : ""}${text}"`;
  }
}
