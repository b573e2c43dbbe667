// The home screen's list, in sections.

import type { SampleName } from "../../../data/samples.ts";
import { sideName } from "../../../lib/core/types.ts";
import { COLORS } from "../../../lib/rules/names.ts";
import { ageOf } from "../../widgets/age.ts";
import type { Change, Context } from "../screen.ts";
import { browsing } from "./browser.ts";
import { drillRow, repertoireRows } from "./drill_rows.ts";
import {
  fileChoices,
  gameChoices,
  offering,
  opening,
  starterChoices,
  unlistChoice,
} from "./files.ts";
import type { Row, Section } from "./row.ts";
import type { Draft, HomeState } from "./state.ts";

const SAMPLES: Readonly<Record<SampleName, readonly [title: string, about: string]>> = {
  "opera": ["The Opera Game", "Morphy develops with threats, and mates in 17. Paris, 1858."],
  "immortal": ["The Immortal Game", "Anderssen gives both rooks and the queen. London, 1851."],
  "evergreen": [
    "The Evergreen Game",
    "An Evans Gambit, crowned by a queen sacrifice. Berlin, 1852.",
  ],
  "fools-mate": ["Fool's Mate", "The shortest way to lose."],
};

const SAMPLE_ROWS = Object.entries(SAMPLES).map(([name, [title, about]]): Row => {
  const file = `sample:${name}`;
  return { id: file, title, about, file, run: offering(title, gameChoices(file), about) };
});

const STARTER_ROWS = COLORS.map((color): Row => {
  const [file, title] = [`starter:${color}`, `Starter for ${sideName(color)}`];
  const about = "A first repertoire, with its ideas: drill, study or keep it.";
  return { id: file, title, about, file, color, run: offering(title, starterChoices(color)) };
});

const offeringFile = (path: string): Change<HomeState> => (state, context) =>
  offering(state.services.split(path).name, fileChoices(path), path)(state, context);

const WAYS: readonly Row[] = ([{
  title: "Study a position",
  about: "A board, an explorer and the engine. Or paste a FEN or PGN.",
  key: "ctrl+n",
  run: opening({ screen: "study" }),
}, {
  title: "Open a file…",
  about: "Browse for a PGN file, or type its path.",
  key: "ctrl+o",
  label: "open",
  run: browsing(offeringFile),
}, {
  title: "Review a game…",
  about: "See where a game turned, and find the better moves.",
  key: "ctrl+r",
  run: browsing((file) => opening({ screen: "review", file })),
}, {
  title: "Play the engine",
  about: "Either colour, at your level, with or without a clock.",
  key: "ctrl+p",
  label: "play",
  run: opening({ screen: "play" }),
}, {
  title: "Watch a match",
  about: "Two engines play, live.",
  run: opening({ screen: "watch" }),
}] as const).map((row) => ({ ...row, id: row.title }));

const BUNDLED: Row = {
  id: "bundled",
  title: "Samples and starters…",
  about: "Classic games, and a first repertoire for each colour.",
  run: offering("Samples and starters", [...SAMPLE_ROWS, ...STARTER_ROWS]),
};

function recentRow(path: string, { services, gone }: HomeState): Row {
  const { name, folder } = services.split(path);
  const row = { id: path, title: name };
  if (!gone.has(path)) {
    const run = offering(name, [...fileChoices(path), unlistChoice(path)], path);
    return { ...row, detail: folder, about: path, file: path, run };
  }
  const about = `${path} is no longer there.`;
  const look = { title: "Look for it…", run: browsing(offeringFile) };
  return { ...row, detail: "gone", about, run: offering(name, [unlistChoice(path), look], about) };
}

function draftRow(
  { file, source, title, savedAt }: Draft,
  { services }: HomeState,
  now: number,
): Row {
  return {
    id: file,
    title: source === undefined ? title || "A new study" : services.split(source).name,
    detail: `${ageOf(now - savedAt)} ago`,
    about: "This was cut off before it was saved. Take it up again.",
    run: opening({ screen: "study", file }),
  };
}

export function sectionsOf(state: HomeState, { settings: { recent }, now }: Context): Section[] {
  const isNew = recent.length === 0;
  const hasStarters = isNew ||
    (typeof state.agenda === "object" && state.agenda.remembered.length === 0);
  return [
    { title: "Unsaved work", rows: state.drafts.map((draft) => draftRow(draft, state, now)) },
    { title: "Today", rows: [drillRow(state)] },
    { title: "Start", rows: isNew ? WAYS : [...WAYS, BUNDLED] },
    { title: "Recent files", rows: recent.map((path) => recentRow(path, state)) },
    { title: "Classic games", rows: isNew ? SAMPLE_ROWS : [] },
    { title: "Repertoires", rows: [...repertoireRows(state), ...hasStarters ? STARTER_ROWS : []] },
  ].filter(({ rows }) => rows.length > 0);
}

export const rowsOf = (state: HomeState, context: Context): Row[] =>
  sectionsOf(state, context).flatMap(({ rows }) => rows);

/** The drill's, if the row that was selected has gone. */
export function selectedRow(state: HomeState, context: Context): Row {
  return rowsOf(state, context).find(({ id }) => id === state.selected) ?? drillRow(state);
}
