import { existsSync } from "node:fs";
import process from "node:process";
import { DatabaseSync } from "node:sqlite";
import { addAccount, parseAccount } from "../../lib/app/accounts.ts";
import { syncGames } from "../../lib/app/sync/run.ts";
import { workspace } from "../commands/run.ts";
import { quickClock, startSites } from "../sites/stand_in.ts";

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;
export const START = Date.UTC(2024, 0, 10);

const MOVES = "1. e4 { [%eval 0.2] [%clk 0:05:00] } 1... e5 { [%eval 0.3] [%clk 0:04:58] } 2. Nf3";

/** So many of Ann's games, at even steps in time. They differ in nothing else. */
export function makeGames(count, { from = START, step = HOUR, moves = MOVES, tags = "" } = {}) {
  return Array.from({ length: count }, (_, index) => {
    const [date, time] = new Date(from + index * step).toISOString().split(/T|\.\d+Z/);
    return `[Event "rated blitz game"]\n[White "Ann"]\n[Black "Björn 定"]\n[Result "1-0"]
[UTCDate "${date.replaceAll("-", ".")}"]\n[UTCTime "${time}"]\n${tags}\n${moves} 1-0\n\n`;
  }).join("");
}

/** The ids that the database gives to games of either stand-in. */
export const idsOf = (...games) =>
  games.flat().map(({ id, url }) => id ?? url.split("/game/")[1]).sort();

export function queryGames(path, sql) {
  if (!existsSync(path)) return [];
  const database = new DatabaseSync(path, { timeout: 5000 });
  try {
    return database.prepare(sql).all().map((row) => Object.values(row)[0]);
  } finally {
    database.close();
  }
}

/** A data folder with these accounts, and both stand-ins. */
export async function openUser(...accounts) {
  const folder = workspace();
  const sites = await startSites();
  const before = process.env;
  // A copy, because the real environment is shared with the tests that run beside these.
  process.env = { ...before, TABIYA_HOME: folder.path("home") };
  for (const account of accounts) await addAccount(parseAccount(account));
  const query = (sql) => queryGames(folder.path("home/games.sqlite"), sql);
  return {
    ...sites,
    folder,
    stored: () => query("SELECT site_id FROM games").sort(),
    texts: () => query("SELECT CAST(pgn AS TEXT) FROM texts"),
    tabiya: (args, variables) => folder.start(args, { ...sites.variables, ...variables }),
    /** Runs the job. Beside the report it gives the first account's, the faults and the waits. */
    async sync({ variables, stallMs, ...options } = {}) {
      const [faults, clock] = [[], quickClock(stallMs)];
      const report = await syncGames({
        variables: { ...sites.variables, ...variables },
        clock,
        onFault: ({ message, isWarning }) =>
          faults.push(isWarning ? `warning: ${message}` : message),
        ...options,
      });
      return { ...report, ...report.accounts[0], faults, waits: clock.waits };
    },
    async [Symbol.asyncDispose]() {
      process.env = before;
      await sites[Symbol.asyncDispose]();
      folder[Symbol.dispose]();
    },
  };
}
