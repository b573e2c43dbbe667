// The games of a file, as a list that is narrowed by typing.

import { survey } from "../../../lib/collection/survey.ts";
import { pause } from "../../../lib/core/pause.ts";
import { counted, searchable } from "../../../lib/core/text.ts";
import { gameTitle, knownValue, parseResult, type Tags } from "../../../lib/game/tags.ts";
import { Openings } from "../../../lib/openings/openings.ts";
import { type PgnRecord, spanOf } from "../../../lib/pgn/record.ts";
import { readTags } from "../../../lib/pgn/tag_section.ts";
import type { Change, Choice, Menu, Task } from "../screen.ts";

/** A `PgnRecord` or a `Game`. */
export interface Listed {
  readonly tags: Tags;
}

const SEARCHED = [
  ..."White Black Event Site Date UTCDate Round".split(" "),
  ..."ChapterName StudyName ECO Opening Variation".split(" "),
];
const RESULT_WORDS = { "1-0": "=1-0", "0-1": "=0-1", "1/2-1/2": "=1/2-1/2 draw", "*": "=*" };
/** A few milliseconds' work. */
const GAMES_AT_A_TIME = 200;

/** For each game, all that it can be found by, every word after a space. */
const descriptions = new WeakMap<Listed, string>();
/** Players, events and openings come again and again, and spelling one is slow. */
const spellings = new Map<string, string>();

function spelling(text = ""): string {
  if (!spellings.has(text)) spellings.set(text, searchable(text));
  return spellings.get(text)!;
}

function describe(tags: Tags, opening?: string): string {
  const result = RESULT_WORDS[parseResult(tags.Result ?? "") ?? "*"];
  return ["", ...SEARCHED.map((name) => spelling(tags[name])), spelling(opening), result].join(" ");
}

function descriptionOf(game: Listed): string {
  if (!descriptions.has(game)) descriptions.set(game, describe(game.tags));
  return descriptions.get(game)!;
}

/** What a description must hold for a typed word: the start of a word, where words have starts. */
function wantedBy(word: string): string {
  const result = parseResult(word);
  if (result) return `=${result}`;
  const wanted = searchable(word);
  return /^[a-z\d]/.test(wanted) ? ` ${wanted}` : wanted;
}

/**
 * Prepares the search in the background, so that even the first letter typed is quick, and names
 * each game's opening from its moves. The list works without it, by the tags alone.
 */
export function indexingGames<State>(records: readonly PgnRecord[]): Task<State> {
  async function describeAll(signal: AbortSignal, openings?: Openings): Promise<void> {
    for (const [index, record] of records.entries()) {
      if (index % GAMES_AT_A_TIME === 0) await pause(undefined);
      if (signal.aborted) return;
      // Not `record.tags`, which would keep those of every game in memory.
      const span = spanOf(record);
      const opening = openings && survey(span, { openings }).opening;
      descriptions.set(record, describe(readTags(span), opening?.name));
    }
  }
  async function run(_: unknown, signal: AbortSignal): Promise<void> {
    await describeAll(signal);
    await describeAll(signal, await Openings.load());
  }
  return { kind: "task", run };
}

/** Reads its game's tags only when it is drawn. */
class Row<State> implements Choice<State> {
  readonly #game: Listed;
  readonly #index: number;
  readonly #chosen: (index: number) => Change<State>;

  constructor(game: Listed, index: number, chosen: (index: number) => Change<State>) {
    this.#game = game;
    this.#index = index;
    this.#chosen = chosen;
  }

  get title(): string {
    return `${this.#index + 1}. ${gameTitle(this.#game.tags) || "Untitled"}`;
  }

  get detail(): string {
    const { tags } = this.#game;
    const event = knownValue(tags.White) || knownValue(tags.Black)
      ? knownValue(tags.Event)
      : knownValue(tags.Opening);
    const year = knownValue((tags.Date ?? tags.UTCDate)?.slice(0, 4));
    const result = knownValue(tags.Result).replace("1/2-1/2", "½-½");
    return [result, year, knownValue(tags.ECO), event].filter(Boolean).join("  ");
  }

  get run(): Change<State> {
    return this.#chosen(this.#index);
  }
}

/** `chosen` is given the index of a game, and `selected` is one too. */
export function gamesMenu<State>(
  games: readonly Listed[],
  selected: number,
  chosen: (index: number) => Change<State>,
): Menu<State> {
  const rows = games.map((game, index) => new Row(game, index, chosen));
  function choices(query: string): Choice<State>[] {
    const words = query.split(/[\s,]+/).map(wantedBy).filter(Boolean);
    if (words.length === 0) return rows;
    const numbered = /^\d+\.$/.test(query.trim()) && rows[parseInt(query) - 1];
    if (numbered) return [numbered];
    return rows.filter((_, index) => {
      const description = descriptionOf(games[index]);
      return words.every((word) => description.includes(word));
    });
  }
  const text = "Search by player, event, date, result, opening or chapter.";
  return { kind: "menu", title: counted(games.length, "game"), text, choices, selected };
}
