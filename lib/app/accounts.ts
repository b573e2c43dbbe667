// Who the user is. The accounts are among the settings, so that they outlive the game database.

import {
  type Account,
  formatAccount,
  isSameAccount,
  parseAccount,
} from "../collection/accounts.ts";
import type { Player } from "../collection/players.ts";
import { attempt, ChessError, quote } from "../core/error.ts";
import { MINE } from "./mine.ts";
import { changeSettings, requireSettings, settingsPath, type StoredSettings } from "./settings.ts";

export {
  type Account,
  formatAccount,
  parseAccount,
  type Site,
  SITE_NAMES,
} from "../collection/accounts.ts";
export { MINE };

function readEntries({ accounts }: StoredSettings): unknown[] {
  return Array.isArray(accounts) ? accounts : [];
}

/** An entry that is no account may be a later version's, so it is passed over, and kept. */
function entryToAccount(entry: unknown): Account | undefined {
  const account = typeof entry === "string" ? attempt(() => parseAccount(entry)) : undefined;
  return account instanceof ChessError ? undefined : account;
}

export function settingsToAccounts(settings: StoredSettings): Account[] {
  return readEntries(settings).flatMap((entry) => entryToAccount(entry) ?? []);
}

/** Lists them in the order of their adding. */
export async function listAccounts(): Promise<Account[]> {
  return settingsToAccounts(requireSettings(await settingsPath()));
}

/** @throws {ChessError} if the user has named none */
export async function requireAccounts(): Promise<Account[]> {
  const accounts = await listAccounts();
  if (accounts.length > 0) return accounts;
  const advice = "run `tabiya account add` with lichess:NAME, chesscom:NAME or your name in PGN";
  throw new ChessError("invalid-data", `you have named no account yet: ${advice}`);
}

/** Returns whether the account is new. No site is asked whether it exists. */
export async function addAccount(account: Account): Promise<boolean> {
  const path = await settingsPath();
  const settings = requireSettings(path);
  const checked = parseAccount(formatAccount(account));
  if (settingsToAccounts(settings).some((known) => isSameAccount(known, checked))) return false;
  changeSettings(path, { accounts: [...readEntries(settings), formatAccount(checked)] });
  return true;
}

/**
 * Its games stay in the database.
 *
 * @throws {ChessError} if it is not among the user's
 */
export async function removeAccount(account: Account): Promise<void> {
  const path = await settingsPath();
  const settings = requireSettings(path);
  const others = readEntries(settings).filter((entry) => {
    const known = entryToAccount(entry);
    return !known || !isSameAccount(known, account);
  });
  if (others.length < readEntries(settings).length) {
    return changeSettings(path, { accounts: others });
  }
  const known = settingsToAccounts(settings).map((known) => quote(formatAccount(known)));
  const hint = `you have ${known.join(", ") || "none"}`;
  throw new ChessError(
    "invalid-data",
    `${quote(formatAccount(account))} is no account of yours; ${hint}`,
  );
}

/** Turns `mine` into the user's accounts, and leaves any other name as it is. */
export async function resolvePlayer(player: Player | undefined): Promise<Player | undefined> {
  return player === MINE ? await requireAccounts() : player;
}
