// The games of a file, as a list that is narrowed by typing.

import { scanGame } from "../../../lib/collection/scan.ts";
import { yieldToEventLoop } from "../../../lib/core/async.ts";
import { counted } from "../../../lib/core/format.ts";
import { searchable } from "../../../lib/core/search_key.ts";
import { gameTitle, knownValue, parseResult, type Tags } from "../../../lib/game/tags.ts";
import { Openings } from "../../../lib/openings/openings.ts";
import { PgnRecord, recordToSpan } from "../../../lib/pgn/read/record.ts";
import { readTags } from "../../../lib/pgn/read/tags.ts";
import { truncate } from "../../terminal/layout.ts";
import type { Change, Choice, Menu, Task } from "../screen.ts";

/** A `PgnRecord` or a `Game`. */
interface ListedGame {
  readonly tags: Tags;
}

const SEARCHED_TAGS = [
  ..."White Black Event Site Date UTCDate Round".split(" "),
  ..."ChapterName StudyName ECO Opening Variation".split(" "),
];
const RESULT_WORDS = { "1-0": "=1-0", "0-1": "=0-1", "1/2-1/2": "=1/2-1/2 draw", "*": "=*" };
/** A few milliseconds' work. */
const GAMES_AT_A_TIME = 200;

/** Hardly a name is given later, and none that people look for. */
const OPENING_PLIES = 24;
const MAX_EVENT_WIDTH = 20;

/** For each game, all that it can be found by, every word after a space. */
const descriptions = new WeakMap<ListedGame, string>();
/** The games whose description has the name of their opening. */
const named = new WeakSet<ListedGame>();
/** Players, events and openings come again and again, and spelling one is slow. */
const spellings = new Map<string, string>();

function spelling(text: string): string {
  let spelled = spellings.get(text);
  if (spelled === undefined) spellings.set(text, spelled = searchable(text));
  return spelled;
}

function descriptionOf(game: ListedGame): string {
  const known = descriptions.get(game);
  if (known) return known;
  // Not a record's own `tags`, which would keep those of every game in memory.
  const tags = game instanceof PgnRecord ? readTags(recordToSpan(game)) : game.tags;
  const words = ["", RESULT_WORDS[parseResult(tags.Result ?? "") ?? "*"]];
  for (const name of SEARCHED_TAGS) if (tags[name]) words.push(spelling(tags[name]));
  return descriptions.set(game, words.join(" ")).get(game)!;
}

function nameOpening(game: ListedGame, openings: Openings): void {
  if (named.has(game) || !(game instanceof PgnRecord)) return;
  const { opening } = scanGame(recordToSpan(game), { openings, horizon: OPENING_PLIES });
  if (opening) descriptions.set(game, [descriptionOf(game), spelling(opening.name)].join(" "));
  named.add(game);
}

/** What a description must hold for a typed word: the start of a word, where words have starts. */
function searchTerm(word: string): string {
  const result = parseResult(word);
  if (result) return `=${result}`;
  const wanted = searchable(word);
  return /^[a-z\d]/.test(wanted) ? ` ${wanted}` : wanted;
}

/**
 * Prepares the search in the background, so that even the first letter typed is quick, and names
 * each game's opening from its moves. The list works without it, by the tags alone.
 */
export function indexGamesTask<State>(games: readonly ListedGame[]): Task<State> {
  async function forEach(work: (game: ListedGame) => void, signal: AbortSignal): Promise<void> {
    for (let index = 0; index < games.length && !signal.aborted; index++) {
      work(games[index]);
      if ((index + 1) % GAMES_AT_A_TIME === 0) await yieldToEventLoop(undefined);
    }
  }
  async function run(_: unknown, signal: AbortSignal): Promise<void> {
    await yieldToEventLoop(undefined);
    await forEach(descriptionOf, signal);
    const openings = await Openings.load();
    await forEach((game) => nameOpening(game, openings), signal);
  }
  return { kind: "task", run };
}

/** Reads its game's tags only when it is drawn. */
class GameChoice<State> implements Choice<State> {
  readonly #game: ListedGame;
  readonly #index: number;
  #description: string | undefined;
  readonly #chosen: (index: number) => Change<State>;

  constructor(game: ListedGame, index: number, chosen: (index: number) => Change<State>) {
    this.#game = game;
    this.#index = index;
    this.#chosen = chosen;
  }

  get title(): string {
    return `${this.#index + 1}. ${gameTitle(this.#game.tags) || "Untitled"}`;
  }

  /** In columns, from the right. A chapter has no result or year worth the room. */
  get detail(): string {
    const { White, Black, Event, Date, UTCDate, ECO, Result } = this.#game.tags;
    if (!knownValue(White) && !knownValue(Black)) return knownValue(ECO);
    const [event] = truncate([{ text: knownValue(Event) }], MAX_EVENT_WIDTH);
    const year = knownValue((Date ?? UTCDate)?.slice(0, 4));
    const result = knownValue(Result).replace("1/2-1/2", "½-½");
    return [event.text, year.padEnd(4), result.padEnd(3)].join("  ");
  }

  get description(): string {
    return this.#description ??= descriptionOf(this.#game);
  }

  get run(): Change<State> {
    return this.#chosen(this.#index);
  }
}

/** `chosen` is given the index of a game, and `selected` is one too. */
export function gamesMenu<State>(
  games: readonly ListedGame[],
  selected: number,
  chosen: (index: number) => Change<State>,
): Menu<State> {
  const rows = games.map((game, index) => new GameChoice(game, index, chosen));
  let last = { words: [] as string[], rows };
  function choices(query: string): Choice<State>[] {
    const words = query.split(/[\s,]+/).map(searchTerm).filter(Boolean);
    const numbered = /^\d+\.$/.test(query.trim()) && rows[parseInt(query) - 1];
    if (numbered) return [numbered];
    // One more letter can only narrow what the last search found.
    const narrows = last.words.every((old) => words.some((word) => word.includes(old)));
    const found = (narrows ? last.rows : rows)
      .filter((row) => words.every((word) => row.description.includes(word)));
    return (last = { words, rows: found }).rows;
  }
  const text = "Search by player, event, date, result, opening or chapter.";
  return { kind: "menu", title: counted(games.length, "game"), text, choices, selected };
}
