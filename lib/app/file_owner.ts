// Guessing whose games a file holds, so that a user can be asked "is this you?".

import { type Account, parseAccount, readGameOrigin } from "../collection/accounts.ts";
import { PlayerMatcher } from "../collection/players.ts";
import { attempt, ChessError } from "../core/error.ts";
import { ignoreFault } from "../core/fault.ts";
import { knownValue } from "../game/tags.ts";
import { listAccounts } from "./accounts.ts";
import { readRecords } from "./games.ts";
import type { Input } from "./inputs.ts";

export interface LikelyOwner {
  readonly account: Account;
  readonly games: number;
}

const MAX_OWNERS = 5;

/** Lists the commonest players first, or nobody if one of the user's accounts has a game there. */
export async function listLikelyOwners(input: Input, signal?: AbortSignal): Promise<LikelyOwner[]> {
  const accounts = await listAccounts();
  const user = accounts.length > 0 ? new PlayerMatcher(accounts) : undefined;
  const players = new Map<string, { games: number; prefix: string }>();
  for await (const { record: { tags } } of readRecords([input], { onFault: ignoreFault })) {
    signal?.throwIfAborted();
    if (user?.findSides(tags).length) return [];
    const { site } = readGameOrigin(tags);
    const prefix = site ? `${site}:` : "";
    for (const name of new Set([knownValue(tags.White ?? ""), knownValue(tags.Black ?? "")])) {
      const known = players.get(name) ?? { games: 0, prefix };
      // A name is a site's account only if all its games were played there.
      players.set(name, { games: known.games + 1, prefix: known.prefix === prefix ? prefix : "" });
    }
  }
  return [...players].sort(([, a], [, b]) => b.games - a.games).values()
    .flatMap(([name, { games, prefix }]) => {
      const account = [prefix + name, name].map((text) => attempt(() => parseAccount(text)))
        .find((parsed): parsed is Account => !(parsed instanceof ChessError));
      return account ? [{ account, games }] : [];
    }).take(MAX_OWNERS).toArray();
}
