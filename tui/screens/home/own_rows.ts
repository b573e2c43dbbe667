// The rows about the user's own games: the day's job, what came of it, and the ways to the games.

import { MINE } from "../../../lib/app/mine.ts";
import type { OwnGame } from "../../../lib/app/repertoires/compare.ts";
import type { TodayReport } from "../../../lib/app/today.ts";
import { formatAccount } from "../../../lib/collection/accounts.ts";
import { counted } from "../../../lib/core/format.ts";
import { gameTitle } from "../../../lib/game/tags.ts";
import { detailToday, hasNews, summarizeToday } from "../../widgets/today_text.ts";
import type { Choice, Context } from "../screen.ts";
import { askForAccount, renameChoice, showAccounts, WHY_AN_ACCOUNT } from "./accounts.ts";
import { browseFiles } from "./browser.ts";
import { startImport, startToday, stopJob } from "./jobs.ts";
import { gameChoices, goToScreen, showMenu } from "./menus.ts";
import type { HomeJob, HomeRow, HomeState, RowNote } from "./state.ts";

const MAX_PROBLEMS = 2;

/** Gives a job's progress, and what has gone wrong in its last run. */
function jobNotes({ job, lastJob, problems }: HomeState, kind: HomeJob["kind"]): RowNote[] {
  if (lastJob !== kind) return [];
  const more = problems.length - MAX_PROBLEMS;
  const shown = [...problems.slice(0, MAX_PROBLEMS), ...more > 0 ? [`And ${more} more.`] : []];
  return [
    ...job ? [{ text: `${job.text}…` }] : [],
    ...shown.map((text) => ({ text, tone: "problem" as const })),
  ];
}

/** While its job runs, a row shows how far that is, and offers to stop it. */
function withJob(row: HomeRow, state: HomeState, kind: HomeJob["kind"]): HomeRow {
  const notes = jobNotes(state, kind);
  if (state.job?.kind !== kind) return { ...row, notes };
  const { share } = state.job;
  return {
    ...row,
    notes,
    detail: share === undefined ? "…" : `${Math.floor(100 * share)}%`,
    about: "This goes on while you use the other screens. Ctrl-T stops it.",
    run: showMenu(row.title, [{ title: "Stop", run: stopJob }]),
  };
}

function todayRow(state: HomeState): HomeRow {
  const hasSite = state.accounts.some(({ account }) => account.site);
  const row = {
    id: "today",
    title: hasSite ? "Fetch and review" : "Review new games",
    detail: "Ctrl-T",
    about: "Your mistakes become cards, and the lines that you forgot become due.",
    run: startToday,
  };
  return withJob(row, state, "today");
}

function forgottenChoice({ game, color }: OwnGame): Choice<HomeState> {
  return {
    title: "See where you forgot a line",
    detail: gameTitle(game.tags),
    run: goToScreen({ screen: "study", game, orientation: color }),
  };
}

const INSIGHTS_ROW: HomeRow = {
  id: "insights",
  title: "Insights",
  about: "Which openings and mistakes cost you most, and what to work on.",
  run: goToScreen({ screen: "insights" }),
};

function resultChoices(report: TodayReport, state: HomeState): Choice<HomeState>[] {
  const suspects = report.hasGames ? report.accounts.filter(({ error }) => error) : state.accounts;
  const renames = suspects.map(({ account }) => renameChoice(account));
  if (!report.hasGames) return [...renames, IMPORT_ROW];
  return [
    { title: "Drill what is due", run: goToScreen({ screen: "drill" }) },
    {
      title: `Step through the ${report.reviewed > 0 ? "new" : "latest"} games`,
      run: goToScreen({ screen: "review", file: MINE }),
    },
    { ...INSIGHTS_ROW, detail: "what to work on" },
    ...report.forgotten.map(forgottenChoice),
    ...renames,
  ];
}

function resultRows(state: HomeState): HomeRow[] {
  const { report, isDone } = state.today ?? {};
  if (!report || !(isDone || hasNews(report))) return [];
  const summary = summarizeToday(report);
  const details = isDone ? detailToday(report).map((text) => ({ text })) : [];
  return [{
    id: "result",
    title: isDone ? "What came of it…" : "So far…",
    notes: [{ text: summary, tone: "news" }, ...details],
    about: report.hasGames
      ? "Go on to the drill, the games or the insights."
      : "Mend the name, or import a file.",
    run: showMenu(summary, resultChoices(report, state)),
  }];
}

const QUESTION_ROW: HomeRow = {
  id: "today",
  title: "Where do you play?",
  detail: "Ctrl-T",
  notes: [{ text: "Learn from your own games." }],
  about: WHY_AN_ACCOUNT,
  run: askForAccount,
};

const IMPORT_ROW: HomeRow = {
  id: "import",
  title: "Import games…",
  about: "Add a PGN file's games to your database.",
  run: browseFiles(startImport),
};

export function todayRows(state: HomeState, { settings }: Context): HomeRow[] {
  if (state.accounts.length > 0) return [todayRow(state), ...resultRows(state)];
  return settings.asksForAccount ? [QUESTION_ROW] : [];
}

export function ownGamesRows(state: HomeState, { settings }: Context): HomeRow[] {
  const { accounts, games } = state;
  const importRow = withJob(IMPORT_ROW, state, "import");
  const accountsRow = {
    id: "accounts",
    title: "Accounts…",
    detail: accounts.map(({ account }) => formatAccount(account)).join(", "),
    about: "Add, change or remove the names that you play under.",
    run: showAccounts,
  };
  if (accounts.length === 0) {
    return settings.asksForAccount ? [importRow] : [importRow, accountsRow];
  }
  const [study, review, watch] = gameChoices(MINE);
  const gamesRow = {
    id: MINE,
    title: "My games",
    detail: games === undefined ? "…" : counted(games, "game"),
    about: "Review, study or watch them, the latest first.",
    run: showMenu("My games", [review, study, watch]),
  };
  return [...games === 0 ? [] : [gamesRow, INSIGHTS_ROW], importRow, accountsRow];
}
