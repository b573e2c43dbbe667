// `tabiya account`: who the user is.

import type { Command } from "@commander-js/extra-typings";
import {
  type Account,
  addAccount,
  formatAccount,
  listAccounts,
  parseAccount,
  removeAccount,
} from "../../lib/app/accounts.ts";
import { type AccountGames, countAccountGames } from "../../lib/app/database.ts";
import { parseSiteAccount } from "../../lib/collection/accounts.ts";
import type { FaultTracker, OnFault } from "../../lib/core/fault.ts";
import { counted, withCommas } from "../../lib/core/format.ts";
import { eprint, print, printJson } from "../terminal/output.ts";
import { printPage } from "../terminal/page.ts";
import { tableLines } from "../widgets/table.ts";
import { JSON_OPTION } from "./shared/options.ts";

const ACCOUNT_ARGUMENT = [
  "<account...>",
  "lichess:NAME, chesscom:NAME, a profile's address, or your name as PGN spells it",
] as const;

const ADD_EXAMPLES = `
Examples:
  tabiya account add lichess:anna
  tabiya account add "Berg, Anna"`;

export function define(program: Command, { onFault }: FaultTracker): void {
  const account = program.command("account")
    .description('name your accounts, so that "mine" means your games')
    .addHelpText("after", "\nExample:\n  tabiya account add lichess:anna");
  account.command("add")
    .description("add an account, or your name in PGN files")
    .argument(...ACCOUNT_ARGUMENT)
    .addHelpText("after", ADD_EXAMPLES)
    .action(async (words) => {
      for (const one of toAccounts(words)) {
        const name = formatAccount(one);
        print(await addAccount(one) ? `Added ${name}.` : `${name} is yours already.`);
        print(describeNextStep((await countAccountGames([one], onFault))[0]));
      }
    });
  account.command("list")
    .description("list your accounts, and count their games")
    .option(...JSON_OPTION)
    .addHelpText("after", "\nExample:\n  tabiya account list")
    .action(({ json }) => printAccounts(json, onFault));
  account.command("remove")
    .description("forget an account; its games stay in the database")
    .argument(...ACCOUNT_ARGUMENT)
    .addHelpText("after", "\nExample:\n  tabiya account remove lichess:anna")
    .action(async (words) => {
      for (const one of toAccounts(words)) {
        await removeAccount(one);
        print(`Removed ${formatAccount(one)}. Any games of it stay in the database.`);
      }
    });
}

/** Several words are one name that was typed without quotes, unless one of them names a site. */
function toAccounts(words: readonly string[]): Account[] {
  const areSeveral = !words[0].endsWith(":") && words.some(parseSiteAccount);
  return (areSeveral ? words : [words.join(" ")]).map(parseAccount);
}

function describeNextStep({ account, games, namesakes }: AccountGames): string {
  if (games > 0) {
    const next = account.site ? "tabiya sync fetches new ones, and " : "";
    return `It has ${counted(games, "game")} in the database. ` +
      `Next: ${next}tabiya review mine opens the latest.`;
  }
  if (account.site) return "Next: tabiya sync fetches its games.";
  const hint = namesakes ? `No game has just that name; the games have ${namesakes}. ` : "";
  return `${hint}Next: tabiya db import FILE adds your games.`;
}

async function printAccounts(json: boolean | undefined, onFault: OnFault): Promise<void> {
  const counts = await countAccountGames(await listAccounts(), onFault);
  if (json) {
    for (const { account, games } of counts) {
      const { site = null, name } = account;
      printJson({ account: formatAccount(account), site, name, games });
    }
  } else if (counts.length === 0) {
    eprint("You have named no account yet: add one with tabiya account add lichess:NAME.");
  } else {
    const rows = counts.map(({ account, games }) => [
      { text: formatAccount(account) },
      { text: withCommas(games) },
    ]);
    const columns = [{ title: "Account", shrinks: true }, { title: "Games", right: true }];
    printPage((width) => tableLines(columns, rows, width));
  }
}
