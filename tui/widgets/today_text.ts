// The words for what the day's job is doing, and for what came of it.

import type { TodayReport, TodayStep } from "../../lib/app/today.ts";
import { counted, withCommas } from "../../lib/core/format.ts";
import { sum } from "../../lib/core/numbers.ts";

export const hasNews = ({ reviewed, cards, forgotten }: TodayReport): boolean =>
  reviewed + cards + forgotten.length > 0;

/** Gives "4 games, 3 new cards, 1 line forgotten". */
export function summarizeToday(report: TodayReport): string {
  const { reviewed, cards, forgotten: { length: lines }, hasGames } = report;
  if (!hasGames) return "No games of yours yet";
  const hasFailed = report.accounts.some(({ error }) => error);
  if (!hasNews(report)) return hasFailed ? "Not all games could be fetched" : "Nothing new";
  return [
    reviewed > 0 && counted(reviewed, "game"),
    reviewed > 0 && (cards > 0 ? counted(cards, "new card") : "no new cards"),
    lines > 0 && `${counted(lines, "line")} forgotten`,
  ].filter(Boolean).join(", ");
}

/** Gives a sentence for each thing that the summary leaves out. */
export function detailToday({ accounts, studies, reviewed, left }: TodayReport): string[] {
  const fetched = sum(accounts.map(({ added }) => added.length));
  return [
    ...fetched > reviewed ? [`Fetched ${counted(fetched, "game")}.`] : [],
    ...left > 0 ? [`The next run goes on with ${counted(left, "more game")}.`] : [],
    ...studies.filter(({ isChanged }) => isChanged).map(({ name }) => `Refreshed ${name}.`),
  ];
}

export function describeStep(
  step: TodayStep,
  report: TodayReport,
): { text: string; share?: number } {
  if (step.kind === "review") {
    const { total, share } = step;
    const place = total ? `game ${Math.min(report.reviewed + 1, total)} of ${total}` : "your games";
    return { text: `Reviewing ${place}`, share };
  }
  const { subject, part, added, share, wait } = step.progress;
  if (wait) {
    const length = wait.seconds ? ` ${counted(wait.seconds, "second")}` : "";
    return { text: `Waiting${length}: ${wait.cause}` };
  }
  const what = part === "history" ? `older games of ${subject}` : subject;
  return { text: `Fetching ${what}${added > 0 ? `: ${withCommas(added)}` : ""}`, share };
}
