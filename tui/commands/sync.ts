import { type Command, Option } from "@commander-js/extra-typings";
import { type Account, formatAccount, parseAccount } from "../../lib/app/accounts.ts";
import type {
  AccountReport,
  StudyReport,
  SyncProgress,
  SyncReport,
} from "../../lib/app/sync/run.ts";
import type { TodayJob } from "../../lib/app/today.ts";
import { quote } from "../../lib/core/error.ts";
import type { FaultTracker } from "../../lib/core/fault.ts";
import { counted, withCommas } from "../../lib/core/format.ts";
import { printable } from "../../lib/core/text.ts";
import { eprint, print, printJson } from "../terminal/output.ts";
import { clearProgress, showProgress } from "../terminal/progress.ts";
import { describeStep, detailToday, summarizeToday } from "../widgets/today_text.ts";
import { usageError } from "./shared/faults.ts";
import { JSON_OPTION } from "./shared/options.ts";
import { formatTimeLeft } from "./shared/progress.ts";

const EXAMPLES = `
The latest games come first. A sync that is stopped goes on where it was.

Examples:
  tabiya sync
  tabiya sync --review
  tabiya sync lichess:rival --recent`;

/** The time that is left is guessed only from so much of the way. */
const LEAST_SHARE_TO_GUESS = 0.005;

function toSiteAccount(text: string): Account {
  const account = parseAccount(text);
  if (account.site) return account;
  throw usageError(`${quote(text)} names no site: write lichess:NAME or chesscom:NAME`);
}

function showSyncProgress(): (progress: SyncProgress) => void {
  let start: { share: number; time: number } | undefined;
  let hasToldOfHistory = false;
  return ({ subject, part, added, share, wait }) => {
    if (wait) {
      clearProgress();
      const length = wait.seconds ? ` ${counted(wait.seconds, "second")}` : " for it";
      return eprint(`Waiting${length}: ${wait.cause}.`);
    }
    const time = performance.now() / 1000;
    start = share === undefined ? undefined : start ?? { share, time };
    const done = start ? share! - start.share : 0;
    const left = done >= LEAST_SHARE_TO_GUESS && (time - start!.time) * (1 - share!) / done;
    if (left && left > 10 && !hasToldOfHistory && Deno.stderr.isTerminal()) {
      hasToldOfHistory = true;
      clearProgress();
      eprint("The latest games are in. Ctrl-C leaves the older ones for the next sync.");
    }
    const games = part === "study" ? "" : `: ${counted(added, "new game")}`;
    showProgress(
      share,
      () => printable(subject + games + (left ? `, ${formatTimeLeft(left)}` : "")),
    );
  };
}

function describeAccount(report: AccountReport): string {
  const { account, added: { length }, updated, skipped, inPlay, hasOlder } = report;
  const left = [
    skipped.variant > 0 && `${withCommas(skipped.variant)} of other variants`,
    skipped.aborted > 0 && `${withCommas(skipped.aborted)} aborted`,
    skipped.unreadable > 0 && `${withCommas(skipped.unreadable)} unreadable`,
  ].filter(Boolean);
  const parts = [
    length > 0 ? counted(length, "new game") : "no new games",
    updated > 0 && `${withCommas(updated)} given more notes`,
    inPlay > 0 && `${withCommas(inPlay)} still in play`,
    left.length > 0 && `left out ${left.join(", ")}`,
    hasOlder && "the next sync goes on with the older ones",
  ];
  return `${formatAccount(account)}: ${parts.filter(Boolean).join("; ")}.`;
}

function describeStudy({ name, isChanged, chapters = 0 }: StudyReport): string {
  return `${name}: ${isChanged ? `refreshed, ${counted(chapters, "chapter")}` : "unchanged"}.`;
}

function accountToJson({ account, added, error, ...counts }: AccountReport): object {
  return { account: formatAccount(account), added: added.length, ...counts, error: error ?? null };
}

function studyToJson({ name, address, isChanged, chapters, error }: StudyReport): object {
  return { study: address, name, isChanged, chapters: chapters ?? null, error: error ?? null };
}

function printSyncJson({ accounts, studies }: SyncReport): void {
  for (const row of [...accounts.map(accountToJson), ...studies.map(studyToJson)]) printJson(row);
}

/** Away from a terminal it says nothing but its faults and one line, as suits cron. */
async function syncAndReview(job: TodayJob, json: boolean | undefined): Promise<void> {
  const { runToday } = await import("../../lib/app/today.ts");
  const report = await runToday({
    ...job,
    onProgress(step, report): void {
      const { text, share } = describeStep(step, report);
      showProgress(share, () => printable(text));
    },
  });
  clearProgress();
  if (!json) return print([`${summarizeToday(report)}.`, ...detailToday(report)].join(" "));
  const { reviewed, cards, forgotten, left } = report;
  printSyncJson(report);
  printJson({ reviewed, cards, forgotten: forgotten.length, left });
}

export function define(program: Command, { onFault }: FaultTracker): void {
  program.command("sync")
    .description("fetch your games and studies from Lichess and Chess.com")
    .argument("[account...]", "anybody's, as lichess:NAME or chesscom:NAME (default: yours)")
    .addOption(
      new Option("--review", "then put the new games' mistakes and forgotten lines in your drill")
        .conflicts("db"),
    )
    .option("--recent", "fetch only about the latest 200 games for now")
    .option("--refetch", "ask for every game again, as for scores that were added since")
    .option("--db <file>", "use this database (default: the one in the data folder)")
    .option(...JSON_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (names, { json, review, ...flags }) => {
      if (review && names.length > 0) {
        throw usageError("--review is for your own accounts: name none");
      }
      if (review) return syncAndReview({ ...flags, onFault }, json);
      const named = names.length > 0 ? names.map(toSiteAccount) : undefined;
      const { syncGames } = await import("../../lib/app/sync/run.ts");
      const { accounts, studies } = await syncGames({
        ...flags,
        accounts: named,
        onFault,
        onProgress: showSyncProgress(),
      });
      clearProgress();
      if (json) return printSyncJson({ accounts, studies });
      print(
        ...accounts.filter(({ error, added }) => !error || added.length > 0).map(describeAccount),
        ...studies.filter(({ error }) => !error).map(describeStudy),
      );
    });
}
