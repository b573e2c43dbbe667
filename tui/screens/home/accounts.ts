// The menus and questions by which the user says who they are.

import {
  type Account,
  formatAccount,
  parseAccount,
  parseSiteAccount,
  type Site,
  SITE_NAMES,
} from "../../../lib/collection/accounts.ts";
import { attempt, ChessError } from "../../../lib/core/error.ts";
import { counted } from "../../../lib/core/format.ts";
import { type Change, type Choice, withEffects } from "../screen.ts";
import { editAndRefresh, showMenu } from "./menus.ts";
import type { HomeState } from "./state.ts";

type HomeChange = Change<HomeState>;

export const saveAccount = (account: Account, replaced?: Account): HomeChange => (state, context) =>
  editAndRefresh(async (services) => {
    if (replaced) await services.removeAccount(replaced);
    await services.addAccount(account);
    const next = account.site ? "fetches and reviews" : "reviews";
    return `You are ${formatAccount(account)}. Ctrl-T ${next} your games.`;
  })({ ...state, selected: "today", today: undefined, problems: [] }, context);

/** A prefix or a profile's address says where the account is, whichever site was chosen. */
function answerToAccount(answer: string, site: Site | undefined): Account {
  return parseSiteAccount(answer) ?? parseAccount(site ? `${site}:${answer}` : answer);
}

/** A name that is refused is asked for again, with the reason. */
function askForName(site?: Site, replaced?: Account, typed?: string, fault?: string): HomeChange {
  const advice = site
    ? "Or paste the address of your profile. No password is needed."
    : "As your PGN files spell it, such as Berg, Anna.";
  return withEffects({
    kind: "question",
    title: site ? `Your name on ${SITE_NAMES[site]}` : "Your name",
    text: fault ?? advice,
    initial: typed ?? replaced?.name,
    onAnswer(answer): HomeChange {
      if (answer.trim() === "") return withEffects();
      const account = attempt(() => answerToAccount(answer, site));
      return account instanceof ChessError
        ? askForName(site, replaced, answer, account.message)
        : saveAccount(account, replaced);
    },
  });
}

const NEW_ACCOUNT_CHOICES: Choice<HomeState>[] = [
  { title: "On Lichess…", run: askForName("lichess") },
  { title: "On Chess.com…", run: askForName("chesscom") },
  { title: "Elsewhere…", detail: "your name in PGN files", run: askForName() },
];

const WHERE = "Where do you play?";
export const WHY_AN_ACCOUNT = "Name your account, and one key turns your games into practice.";

export const askForAccount: HomeChange = (state, context) => {
  const decline = {
    title: "Do not ask again",
    detail: "it stays under Accounts",
    run: withEffects<HomeState>({ kind: "settings", changes: { asksForAccount: false } }),
  };
  const mayDecline = state.accounts.length === 0 && context.settings.asksForAccount;
  const choices = [...NEW_ACCOUNT_CHOICES, ...mayDecline ? [decline] : []];
  return showMenu(WHERE, choices, WHY_AN_ACCOUNT)(state, context);
};

export function renameChoice(account: Account): Choice<HomeState> {
  return {
    title: `Change the name ${formatAccount(account)}…`,
    run: askForName(account.site, account),
  };
}

function removeChoice(account: Account): Choice<HomeState> {
  const run = editAndRefresh(async (services) => {
    await services.removeAccount(account);
    return `${formatAccount(account)} is off the list. Its games stay in the database.`;
  });
  return { title: "Remove it", detail: "its games stay in the database", run };
}

export const showAccounts: HomeChange = (state, context) => {
  if (state.accounts.length === 0) return askForAccount(state, context);
  const known = state.accounts.map(({ account, games }) => ({
    title: formatAccount(account),
    detail: games === undefined ? undefined : counted(games, "game"),
    run: showMenu(formatAccount(account), [renameChoice(account), removeChoice(account)]),
  }));
  const choices = [...known, { title: "Add an account…", run: askForAccount }];
  return showMenu("Accounts", choices)(state, context);
};
