// Choosing what the explorer looks in: a source of opening moves, or the database's games, which
// can be narrowed to a player, a colour, some speeds and a period.

import { formatAccount, MINE } from "../../../lib/app/accounts.ts";
import { canRememberBook } from "../../../lib/app/book_choice.ts";
import { MASTERS } from "../../../lib/app/books.ts";
import type {
  DatabaseSource,
  ExplorerSource,
  ListedPlayer,
  PlayerList,
} from "../../../lib/app/explorer.ts";
import { parseDateBound } from "../../../lib/collection/dates.ts";
import { ChessError } from "../../../lib/core/error.ts";
import { counted, withCommas } from "../../../lib/core/format.ts";
import { searchable } from "../../../lib/core/search_key.ts";
import { sideName } from "../../../lib/core/types.ts";
import { addDays, dateToDay } from "../../../lib/drill/schedule.ts";
import { type Speed, SPEEDS } from "../../../lib/game/speed.ts";
import { COLORS } from "../../../lib/rules/names.ts";
import { type Choice, notice, problem, withEffects } from "../screen.ts";
import type { Settings } from "../settings.ts";
import { askRating } from "../shared/books.ts";
import type { StudyAction, StudyChange, StudyState } from "./state.ts";
import { setState } from "./step.ts";

type Narrowing = Omit<DatabaseSource, "kind">;

function settingsToDatabase(settings: Settings): DatabaseSource {
  const { explorerPlayer, explorerColor, explorerSpeeds, explorerSince, explorerUntil } = settings;
  const speed = SPEEDS.filter((speed) => explorerSpeeds.includes(speed));
  return {
    kind: "database",
    player: explorerPlayer || undefined,
    color: COLORS.find((color) => explorerPlayer && color === explorerColor),
    speed: speed.length > 0 ? speed : undefined,
    since: explorerSince || undefined,
    until: explorerUntil || undefined,
    last: settings.explorerLast || undefined,
  };
}

export function settingsToExplorer(settings: Settings, usualBook = MASTERS): ExplorerSource {
  const { explorerSource: kind, explorerBook } = settings;
  if (kind === "database") return settingsToDatabase(settings);
  const name = kind === "book" ? explorerBook : kind === "" && usualBook;
  return name && name !== MASTERS ? { kind: "book", name } : { kind: "masters" };
}

function explorerToSettings(source: ExplorerSource): Partial<Settings> {
  const common = { explorer: true, explorerSource: source.kind };
  if (source.kind === "masters") return common;
  if (source.kind === "book") return { ...common, explorerBook: source.name };
  return {
    ...common,
    explorerPlayer: source.player ?? "",
    explorerColor: source.color ?? "",
    explorerSpeeds: source.speed ?? [],
    explorerSince: source.since ?? "",
    explorerUntil: source.until ?? "",
    explorerLast: source.last ?? 0,
  };
}

/** A name that was picked from the list has an `=` before it, so that it fits no other. */
const playerTitle = (player: string): string => player === MINE ? "Me" : player.replace(/^=/, "");

export function sourceTitle(source: ExplorerSource): string {
  if (source.kind === "masters") return "Masters";
  if (source.kind === "book") return source.name.split(/[/\\]/).at(-1)!;
  const side = source.color ? ` as ${sideName(source.color)}` : "";
  return source.player ? playerTitle(source.player) + side : "My database";
}

function describeSpeeds({ speed = [] }: Narrowing): string {
  const isRange = speed.length > 1 && speed.join() === SPEEDS.slice(-speed.length).join();
  return isRange ? `${speed[0]} and slower` : speed.join(", ");
}

function describePeriod({ since, until, last }: Narrowing): string {
  const days = since && until
    ? `${since} to ${until}`
    : since
    ? `since ${since}`
    : until && `until ${until}`;
  return [last && `last ${withCommas(last)}`, days].filter(Boolean).join(" ");
}

/** Says which speeds and period the games are narrowed to, or returns "" if they are not. */
export function describeNarrowing(source: ExplorerSource): string {
  if (source.kind !== "database") return "";
  return [describeSpeeds(source), describePeriod(source)].filter(Boolean).join(", ");
}

function chooseSource(explorer: ExplorerSource): StudyChange {
  const changes = explorerToSettings(explorer);
  return setState({ explorer, showsExplorer: true, explored: undefined }, {
    kind: "settings",
    changes,
  });
}

const chooseBook = (name: string): StudyChange =>
  chooseSource({ kind: "book", name, isChosen: true });

/** Makes the explorer's source the one that opponents play by, once it has shown that it opens. */
const rememberSource: StudyChange = (state) => {
  const { explorer, explored } = state;
  const player = explorer.kind === "database" && explorer.player;
  const book = explorer.kind === "masters"
    ? MASTERS
    : explorer.kind === "book"
    ? explorer.name
    : player && (player === MINE ? MINE : `player:${player}`);
  if (!book || explored?.fault || explored?.isPending) {
    return { state, effects: [problem("First explore a book, or one player of your database.")] };
  }
  if (!canRememberBook(book)) {
    return { state, effects: [problem("Only a file of those games can be remembered.")] };
  }
  const done = notice(`Opponents now play by ${book}.`);
  return { state, effects: [{ kind: "settings", changes: { book } }, done] };
};

/** Explores the database, with whatever narrowing is in force and is not changed. */
function narrowGames(changes: Narrowing): StudyChange {
  return (state, context) => {
    const kept = state.explorer.kind === "database" ? state.explorer : undefined;
    return chooseSource({ ...kept, ...changes, kind: "database" })(state, context);
  };
}

function askColor(player: string): StudyChange {
  const choices = [undefined, ...COLORS].map((color) => ({
    title: color ? `As ${sideName(color)}` : "With either colour",
    run: narrowGames({ player, color }),
  }));
  const title = player === MINE ? "My games" : `The games of ${playerTitle(player)}`;
  return withEffects({ kind: "menu", title, choices });
}

/** A large database has very many players, so a row's parts are made only when it is drawn. */
class PlayerChoice implements Choice<StudyState> {
  readonly player: ListedPlayer;

  constructor(player: ListedPlayer) {
    this.player = player;
  }

  get title(): string {
    return this.player.name;
  }

  get detail(): string {
    return counted(this.player.games, "game");
  }

  get run(): StudyChange {
    return askColor(`=${this.player.name}`);
  }
}

function createPlayerSearch({ me, players }: PlayerList): (query: string) => Choice<StudyState>[] {
  const all = players.map((player) => new PlayerChoice(player));
  const own = me && {
    title: `Me (${me.accounts.map(formatAccount).join(", ")})`,
    detail: counted(me.games, "game"),
    run: askColor(MINE),
  };
  const ownWords = searchable(`me ${me?.accounts.map(({ name }) => name).join(" ")}`);
  return (query) => {
    const whole = searchable(query);
    const typed = whole.split(" ");
    const fits = (words: string): boolean => typed.every((word) => words.includes(word));
    const found: Choice<StudyState>[] = all.filter(({ player }) => fits(player.words))
      .sort((a, b) => Number(b.player.words === whole) - Number(a.player.words === whole));
    if (own && fits(ownWords)) found.unshift(own);
    // One person may have several spellings, which only a typed name gathers.
    if (whole) {
      found.push({ title: `Every name that fits "${query}"`, run: askColor(query.trim()) });
    }
    return found;
  };
}

const askPlayer: StudyChange = (state) => {
  async function run(send: (change: StudyChange) => void): Promise<void> {
    const list = await state.services.listPlayers();
    const text = list.me ? undefined : "`tabiya account add` puts you first in this list.";
    const title = counted(list.players.length, "player");
    send(withEffects({ kind: "menu", title, text, choices: createPlayerSearch(list) }));
  }
  return { state, effects: [{ kind: "task", key: "players", run }] };
};

const SPEED_CHOICES: readonly (readonly Speed[] | undefined)[] = [
  undefined,
  ...SPEEDS.map((speed) => [speed]),
  ...(["blitz", "rapid"] as const).map((speed) => SPEEDS.slice(SPEEDS.indexOf(speed))),
];

function askSpeed(source: DatabaseSource): StudyChange {
  const choices = SPEED_CHOICES.map((speed) => ({
    title: describeSpeeds({ speed }) || "any speed",
    run: narrowGames({ speed }),
  }));
  const selected = choices.findIndex(({ title }) => title === describeSpeeds(source));
  return withEffects({ kind: "menu", title: "Speed", choices, selected });
}

const ANY_TIME = { since: undefined, until: undefined, last: undefined };
const RECENT_DAYS = [30, 90, 365];
const RECENT_GAMES = 100;

function askDates({ since: oldSince, until: oldUntil }: DatabaseSource): StudyChange {
  const text = "A year, a month or a day, such as 2025, 2025-03 or 2025-03-15. It may be empty.";
  const ask = (title: string, initial = "", then: (date?: string) => StudyChange): StudyChange => {
    const onAnswer = (answer: string): StudyChange => (state, context) =>
      then(answer.trim() || undefined)(state, context);
    return withEffects({ kind: "question", title, text, initial, onAnswer });
  };
  return ask("Games since", oldSince, (since) => {
    const first = since ? parseDateBound(since, "first") : 0;
    return ask("Games until", oldUntil, (until) => {
      if (until && parseDateBound(until, "last") < first) {
        throw new ChessError("invalid-argument", `${until} is before ${since}`);
      }
      return narrowGames({ ...ANY_TIME, since, until });
    });
  });
}

function askPeriod(source: DatabaseSource): StudyChange {
  return (state, { now }) => {
    const periods = RECENT_DAYS.map((days) => ({
      title: `The last ${days} days`,
      run: narrowGames({ ...ANY_TIME, since: addDays(dateToDay(new Date(now)), -days) }),
    }));
    const choices = [
      { title: "Any time", run: narrowGames(ANY_TIME) },
      ...periods,
      {
        title: `The last ${RECENT_GAMES} games`,
        run: narrowGames({ ...ANY_TIME, last: RECENT_GAMES }),
      },
      { title: "Between two dates…", run: askDates(source) },
    ];
    return { state, effects: [{ kind: "menu", title: "Period", choices }] };
  };
}

function narrowingActions(source: ExplorerSource): StudyAction[] {
  const isDatabase = source.kind === "database";
  const refuse = withEffects<StudyState>(
    problem("Only games can be narrowed: explore your database, or a player in it."),
  );
  const askWhose = isDatabase && source.player ? askColor(source.player) : askPlayer;
  return [
    { title: "Narrow the explorer by colour…", run: isDatabase ? askWhose : refuse },
    { title: "Narrow the explorer by speed…", run: isDatabase ? askSpeed(source) : refuse },
    { title: "Narrow the explorer by period…", run: isDatabase ? askPeriod(source) : refuse },
  ];
}

export function sourceActions(
  { services, explorer }: StudyState,
  settings: Settings,
): StudyAction[] {
  const onAnswer = (path: string): StudyChange =>
    path.trim() ? chooseBook(services.resolvePath(path.trim())) : withEffects();
  const initial = /[/\\]/.test(settings.explorerBook) ? settings.explorerBook : "";
  return [
    { title: "Explore the masters' games", run: chooseSource({ kind: "masters" }) },
    { title: "Explore my database", run: chooseSource({ kind: "database" }) },
    { title: "Explore one player in my database…", run: askPlayer },
    { title: "Explore club players' games…", run: askRating("Club players", "club", chooseBook) },
    { title: "Explore what my opponents played", run: chooseBook(MINE) },
    {
      title: "Explore Lichess's games, online…",
      run: askRating("Lichess's players", "lichess", chooseBook),
    },
    {
      title: "Explore a Polyglot book or a PGN file…",
      run: withEffects({ kind: "question", title: "The book's file", initial, onAnswer }),
    },
    ...narrowingActions(explorer),
    { title: "Let opponents play by this source, in drills and games", run: rememberSource },
  ];
}

export const askExplorerSource: StudyChange = (state, { settings }) => (
  { state, effects: [{ kind: "menu", title: "Explorer", choices: sourceActions(state, settings) }] }
);
