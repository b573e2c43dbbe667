// The games of a file or a position, as a menu that typing narrows. Each game has a search text,
// made of its tags, its result and the name of its opening, and a query matches the starts of its
// words.

import { scanGame } from "../../../lib/collection/scan.ts";
import { yieldToEventLoop } from "../../../lib/core/async.ts";
import { counted } from "../../../lib/core/format.ts";
import { searchable } from "../../../lib/core/search_key.ts";
import { chapterTitle } from "../../../lib/game/chapter.ts";
import { knownValue, parseResult, type Tags } from "../../../lib/game/tags.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import { PgnRecord, recordToSpan } from "../../../lib/pgn/read/record.ts";
import { readTags } from "../../../lib/pgn/read/tags.ts";
import { truncate } from "../../terminal/layout.ts";
import { gameDateText } from "../../widgets/game_text.ts";
import type { Change, Choice, Menu, Task } from "../screen.ts";

/** A `PgnRecord` or a `Game`. */
interface ListedGame {
  readonly tags: Tags;
}

type OnChooseGame<State> = (index: number) => Change<State>;

const SEARCHED_TAGS = [
  ..."White Black Event Site Date UTCDate Round".split(" "),
  ..."ChapterName StudyName ECO Opening Variation".split(" "),
];
const RESULT_WORDS = { "1-0": "=1-0", "0-1": "=0-1", "1/2-1/2": "=1/2-1/2 draw", "*": "=*" };
/** So much takes a few milliseconds to index, so keys are still answered at once. */
const SLICE = { games: 200, bytes: 1 << 17 };

/** Few openings are named beyond this ply, and none that people search for. */
const OPENING_PLIES = 24;
const MAX_EVENT_WIDTH = 20;
const DATE_WIDTH = 10;

/**
 * Remembers the search text of each game. A screen keeps one index for as long as it is open. The
 * menu works before the index is built, by the tags alone.
 */
export class GameIndex {
  /** Every word of a text follows a space, so that a match can be tied to a word's start. */
  readonly #texts = new WeakMap<ListedGame, string>();
  readonly #gamesWithOpening = new WeakSet<ListedGame>();
  /** `searchable` is slow, and the same players, events and openings recur. */
  readonly #searchKeys = new Map<string, string>();
  /** It grows whenever a text does, so that an open menu knows to search afresh. */
  #version = 0;

  /**
   * Indexes the games in the background, so that even the first letter typed is quick, and then
   * names each game's opening from its moves.
   */
  buildTask<State>(
    games: readonly ListedGame[],
    loadOpenings: () => Promise<Openings>,
  ): Task<State> {
    const run: Task<State>["run"] = async (_, signal) => {
      await yieldToEventLoop(undefined);
      await visitInSlices(games, (game) => this.#searchText(game), signal);
      const openings = await loadOpenings();
      await visitInSlices(games, (game) => this.#addOpening(game, openings), signal);
    };
    return { kind: "task", run };
  }

  /** `selected` and the argument of `onChoose` are indexes into `games`. */
  menu<State>(
    games: readonly ListedGame[],
    selected: number,
    onChoose: OnChooseGame<State>,
  ): Menu<State> {
    const text = "Search by player, event, date, result, opening or chapter.";
    const choices = this.#search(games, onChoose, describeByEvent);
    return { kind: "menu", title: counted(games.length, "game"), text, choices, selected };
  }

  /** Lists a database's games to be opened on another screen, and is still there after each. */
  browsingMenu<State>(
    games: readonly ListedGame[],
    title: string,
    onChoose: OnChooseGame<State>,
  ): Menu<State> {
    const text = "Search by player, event, date, result or opening.";
    const choices = this.#search(games, onChoose, describeByDay);
    return { kind: "menu", title, text, choices, staysOpen: true };
  }

  #search<State>(
    games: readonly ListedGame[],
    onChoose: OnChooseGame<State>,
    describe: ChoiceMaker<State>["describe"],
  ): (query: string) => Choice<State>[] {
    const maker = { onChoose, describe, lookUpText: (game: ListedGame) => this.#searchText(game) };
    const all = games.map((game, index) => new GameChoice(game, index, maker));
    return createSearch(all, () => this.#version);
  }

  #searchKey(text: string): string {
    let key = this.#searchKeys.get(text);
    if (key === undefined) this.#searchKeys.set(text, key = searchable(text));
    return key;
  }

  #searchText(game: ListedGame): string {
    const cached = this.#texts.get(game);
    if (cached) return cached;
    // A record's `tags` getter caches them, which would keep every game's tags in memory.
    const tags = game instanceof PgnRecord ? readTags(recordToSpan(game)) : game.tags;
    const words = ["", RESULT_WORDS[parseResult(tags.Result ?? "") ?? "*"]];
    for (const name of SEARCHED_TAGS) if (tags[name]) words.push(this.#searchKey(tags[name]));
    const text = words.join(" ");
    this.#texts.set(game, text);
    return text;
  }

  #addOpening(game: ListedGame, openings: Openings): void {
    if (this.#gamesWithOpening.has(game) || !(game instanceof PgnRecord)) return;
    this.#gamesWithOpening.add(game);
    // So large a chapter would hold up the keys, and no one opening names it.
    if (countBytes(game) > SLICE.bytes) return;
    const { opening } = scanGame(recordToSpan(game), { openings, horizon: OPENING_PLIES });
    if (!opening) return;
    // `join` makes a flat string, which is quicker to search than one made with `+`.
    this.#texts.set(game, [this.#searchText(game), this.#searchKey(opening.name)].join(" "));
    this.#version++;
  }
}

async function visitInSlices(
  games: readonly ListedGame[],
  visit: (game: ListedGame) => void,
  signal: AbortSignal,
): Promise<void> {
  let filled = 0;
  for (let index = 0; index < games.length && !signal.aborted; index++) {
    visit(games[index]);
    filled += Math.max(1 / SLICE.games, countBytes(games[index]) / SLICE.bytes);
    if (filled < 1) continue;
    filled = 0;
    await yieldToEventLoop(undefined);
  }
}

function countBytes(game: ListedGame): number {
  if (!(game instanceof PgnRecord)) return 0;
  const { start, end } = recordToSpan(game);
  return end - start;
}

/** Returns what a search text must contain to match a typed word. */
function searchTerm(word: string): string {
  const result = parseResult(word);
  if (result) return `=${result}`;
  const key = searchable(word);
  // A script that puts no spaces between its words may match anywhere.
  return /^[a-z\d]/.test(key) ? ` ${key}` : key;
}

/** Returns the menu's search. A query such as `12.` finds a game by its number. */
function createSearch<State>(
  all: GameChoice<State>[],
  readVersion: () => number,
): (query: string) => Choice<State>[] {
  let last = { terms: [] as string[], found: all };
  let version = readVersion();
  return (query) => {
    if (version !== readVersion()) {
      for (const choice of all) choice.forgetText();
      [last, version] = [{ terms: [], found: all }, readVersion()];
    }
    const numbered = /^\d+\.$/.test(query.trim()) && all[parseInt(query) - 1];
    if (numbered) return [numbered];
    const terms = query.split(/[\s,]+/).map(searchTerm).filter(Boolean);
    // One more letter can only narrow what the last search found.
    const isNarrower = last.terms.every((old) => terms.some((term) => term.includes(old)));
    const found = (isNarrower ? last.found : all).filter((choice) => choice.matches(terms));
    last = { terms, found };
    return found;
  };
}

const resultText = ({ Result }: Tags): string =>
  knownValue(Result).replace("1/2-1/2", "½-½").padEnd(3);

/** The event, year and result, in columns. A study's chapter has only its ECO code to show. */
function describeByEvent(tags: Tags): string {
  const { White, Black, Event, Date, UTCDate, ECO } = tags;
  if (!knownValue(White) && !knownValue(Black)) return knownValue(ECO);
  const [event] = truncate([{ text: knownValue(Event) }], MAX_EVENT_WIDTH);
  const year = knownValue((Date ?? UTCDate)?.slice(0, 4));
  return [event.text, year.padEnd(4), resultText(tags)].join("  ");
}

/** The ratings, date and result, in columns. */
function describeByDay(tags: Tags): string {
  const [white, black] = [tags.WhiteElo, tags.BlackElo].map((rating) => knownValue(rating));
  const ratings = white || black ? `${white || "?"}–${(black || "?").padEnd(4)}` : "";
  return [ratings, gameDateText(tags).padEnd(DATE_WIDTH), resultText(tags)].join("  ");
}

/** What all the rows of a menu share. */
interface ChoiceMaker<State> {
  readonly onChoose: OnChooseGame<State>;
  readonly describe: (tags: Tags) => string;
  readonly lookUpText: (game: ListedGame) => string;
}

/** A row of the menu. It reads its game's tags only when it is drawn or searched. */
class GameChoice<State> implements Choice<State> {
  readonly #game: ListedGame;
  readonly #index: number;
  readonly #maker: ChoiceMaker<State>;
  #searchText: string | undefined;

  constructor(game: ListedGame, index: number, maker: ChoiceMaker<State>) {
    this.#game = game;
    this.#index = index;
    this.#maker = maker;
  }

  get title(): string {
    return `${this.#index + 1}. ${chapterTitle(this.#game.tags) || "Untitled"}`;
  }

  get detail(): string {
    return this.#maker.describe(this.#game.tags);
  }

  get run(): Change<State> {
    return this.#maker.onChoose(this.#index);
  }

  forgetText(): void {
    this.#searchText = undefined;
  }

  matches(terms: readonly string[]): boolean {
    return terms.every((term) =>
      (this.#searchText ??= this.#maker.lookUpText(this.#game)).includes(term)
    );
  }
}
