// The home screen's list, in sections: unsaved work, today's work, the user's games, ways to
// start, recent files, classic games and repertoires.

import type { SampleName } from "../../../data/samples.ts";
import { withCommas } from "../../../lib/core/format.ts";
import { sideName } from "../../../lib/core/types.ts";
import { MISTAKES } from "../../../lib/drill/mistakes.ts";
import type { Agenda, Workload } from "../../../lib/drill/report.ts";
import { COLORS } from "../../../lib/rules/names.ts";
import { formatAge } from "../../widgets/clock.ts";
import { outlookText } from "../../widgets/drill_text.ts";
import type { Change, Context } from "../screen.ts";
import { browseFiles } from "./browser.ts";
import {
  fileChoices,
  gameChoices,
  goToScreen,
  repertoireChoices,
  showMenu,
  starterChoices,
  unlistChoice,
} from "./menus.ts";
import { ownGamesRows, todayRows } from "./own_rows.ts";
import type { DraftSummary, HomeRow, HomeState } from "./state.ts";

export interface HomeSection {
  readonly title: string;
  readonly rows: readonly HomeRow[];
}

function workText({ due, fresh }: Workload): string {
  const parts = [due > 0 && `${withCommas(due)} due`, fresh > 0 && `${withCommas(fresh)} new`];
  return parts.filter(Boolean).join(", ") || "nothing due";
}

function drillRow({ agenda }: HomeState): HomeRow {
  const row = { id: "drill", title: "Drill", run: goToScreen({ screen: "drill" }) };
  if (agenda === undefined) return { ...row, detail: "…", about: "" };
  if (typeof agenda === "string") return { ...row, detail: "cannot be read", about: agenda };
  const { due, fresh, remembered, outlook, game, color } = agenda;
  const about = due + fresh === 0
    ? `You are done for today. ${outlookText(outlook)}`
    : remembered.length === 0
    ? "Learn the starter repertoires, a few moves a day."
    : "Keep your repertoires fresh, and mend your mistakes.";
  return { ...row, detail: workText(agenda), about, game, color };
}

function progressRows({ agenda }: HomeState): HomeRow[] {
  if (typeof agenda !== "object" || agenda.learned === 0) return [];
  const about = "A calendar of your drills, and the moves that you miss most.";
  return [{ id: "progress", title: "Progress", about, run: goToScreen({ screen: "progress" }) }];
}

function courseRow(work: Agenda["courses"][number]): Omit<HomeRow, "title" | "run"> {
  const { course: { name, repertoire: { color, roots } }, game = roots[0].line, learned, size } =
    work;
  const about = `For ${sideName(color)}: ${withCommas(learned)} of ${
    withCommas(size)
  } moves learned.`;
  return { id: `${name} ${color}`, detail: workText(work), about, game, color };
}

function repertoireRows({ agenda }: HomeState): HomeRow[] {
  if (typeof agenda !== "object") return [];
  const others = new Set(agenda.courses);
  const own = agenda.remembered.map(({ name, file }): HomeRow => {
    const row = { title: name, run: showMenu(name, repertoireChoices(name, file)) };
    const work = agenda.courses.findLast(({ course }) => course.name === name);
    if (work && others.delete(work)) return { ...row, ...courseRow(work) };
    return {
      ...row,
      id: name,
      detail: "cannot be read",
      about: "Its file has gone, or is at fault.",
    };
  });
  const mistakes = [...others].filter(({ course }) => course.name === MISTAKES).map(
    (work): HomeRow => {
      const { color } = work.course.repertoire;
      const run = goToScreen({ screen: "drill", mistakes: color });
      return { ...courseRow(work), title: `Mistakes as ${sideName(color)}`, run };
    },
  );
  return [...own, ...mistakes];
}

const SAMPLES: Readonly<Record<SampleName, readonly [title: string, about: string]>> = {
  "opera": ["The Opera Game", "Morphy develops with threats, and mates in 17. Paris, 1858."],
  "immortal": ["The Immortal Game", "Anderssen gives both rooks and the queen. London, 1851."],
  "evergreen": [
    "The Evergreen Game",
    "An Evans Gambit, crowned by a queen sacrifice. Berlin, 1852.",
  ],
  "fools-mate": ["Fool's Mate", "The shortest way to lose."],
};

const SAMPLE_ROWS = Object.entries(SAMPLES).map(([name, [title, about]]): HomeRow => {
  const file = `sample:${name}`;
  return { id: file, title, about, file, run: showMenu(title, gameChoices(file), about) };
});

const STARTER_ROWS = COLORS.map((color): HomeRow => {
  const [file, title] = [`starter:${color}`, `Starter for ${sideName(color)}`];
  const about = "A first repertoire, with its ideas: drill, study or keep it.";
  return { id: file, title, about, file, color, run: showMenu(title, starterChoices(color)) };
});

const showFileMenu = (path: string): Change<HomeState> => (state, context) =>
  showMenu(state.services.split(path).name, fileChoices(path), path)(state, context);

const START_ROWS: readonly HomeRow[] = ([{
  title: "Study a position",
  about: "A board, an explorer and the engine. Or paste a FEN or PGN.",
  key: "ctrl+n",
  run: goToScreen({ screen: "study" }),
}, {
  title: "Open a file…",
  about: "Browse for a PGN file, or type its path.",
  key: "ctrl+o",
  label: "open",
  run: browseFiles(showFileMenu),
}, {
  title: "Review a game…",
  about: "See where a game turned, and find the better moves.",
  key: "ctrl+r",
  run: browseFiles((file) => goToScreen({ screen: "review", file })),
}, {
  title: "Play the engine",
  about: "Either colour, at your level, with or without a clock.",
  key: "ctrl+p",
  label: "play",
  run: goToScreen({ screen: "play" }),
}, {
  title: "Work on repertoires",
  about: "Make one from your games, fill its gaps, and mend what is wrong.",
  key: "ctrl+w",
  label: "repertoires",
  run: goToScreen({ screen: "workshop" }),
}, {
  title: "Watch a match",
  about: "Two engines play, live.",
  run: goToScreen({ screen: "watch" }),
}] as const).map((row) => ({ ...row, id: row.title }));

const BUNDLED_ROW: HomeRow = {
  id: "bundled",
  title: "Samples and starters…",
  about: "Classic games, and a first repertoire for each colour.",
  run: showMenu("Samples and starters", [...SAMPLE_ROWS, ...STARTER_ROWS]),
};

function recentRow(path: string, { services, missingFiles }: HomeState): HomeRow {
  const { name, folder } = services.split(path);
  const row = { id: path, title: name };
  if (!missingFiles.has(path)) {
    const run = showMenu(name, [...fileChoices(path), unlistChoice(path)], path);
    return { ...row, detail: folder, about: path, file: path, run };
  }
  const about = `${path} is no longer there.`;
  const look = { title: "Look for it…", run: browseFiles(showFileMenu) };
  return { ...row, detail: "gone", about, run: showMenu(name, [unlistChoice(path), look], about) };
}

function draftRow(
  { file, source, title, savedAt }: DraftSummary,
  { services }: HomeState,
  now: number,
): HomeRow {
  return {
    id: file,
    title: source === undefined ? title || "A new study" : services.split(source).name,
    detail: `${formatAge(now - savedAt)} ago`,
    about: "This was cut off before it was saved. Take it up again.",
    run: goToScreen({ screen: "study", file }),
  };
}

export function listSections(
  state: HomeState,
  context: Context,
): HomeSection[] {
  const { settings: { recent }, now } = context;
  const isNew = recent.length + state.accounts.length === 0;
  const hasStarters = isNew ||
    (typeof state.agenda === "object" && state.agenda.remembered.length === 0);
  return [
    { title: "Unsaved work", rows: state.drafts.map((draft) => draftRow(draft, state, now)) },
    {
      title: "Today",
      rows: [...todayRows(state, context), drillRow(state), ...progressRows(state)],
    },
    { title: "Your games", rows: ownGamesRows(state, context) },
    { title: "Start", rows: isNew ? START_ROWS : [...START_ROWS, BUNDLED_ROW] },
    { title: "Recent files", rows: recent.map((path) => recentRow(path, state)) },
    { title: "Classic games", rows: isNew ? SAMPLE_ROWS : [] },
    { title: "Repertoires", rows: [...repertoireRows(state), ...hasStarters ? STARTER_ROWS : []] },
  ].filter(({ rows }) => rows.length > 0);
}

export const listRows = (state: HomeState, context: Context): HomeRow[] =>
  listSections(state, context).flatMap(({ rows }) => rows);

/** Falls back to the drill's row when the selected row has gone. */
export function selectedRow(state: HomeState, context: Context): HomeRow {
  return listRows(state, context).find(({ id }) => id === state.selected) ?? drillRow(state);
}
