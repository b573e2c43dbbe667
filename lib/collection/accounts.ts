// Accounts on chess sites: how people write them, and which site a game's tags say that it is from.

import { ChessError, quote } from "../core/error.ts";
import type { Tags } from "../game/tags.ts";

/** A chess site. */
export type Site = "lichess" | "chesscom";

/** A name on a site or, without a site, a name as PGN spells it. */
export interface Account {
  /** Only the games that were played there are the account's. */
  readonly site?: Site;
  /** On a site it has only ASCII letters, digits, `_` and `-`, and so is safe in a URL. */
  readonly name: string;
}

export const SITE_NAMES: Readonly<Record<Site, string>> = {
  lichess: "Lichess",
  chesscom: "Chess.com",
};

const PREFIXED = /^(lichess(?:\.org)?|chess\.?com)\s*:\s*@?(.*)$/is;
const PROFILE = new RegExp(
  String.raw`^(?:https?://)?(?:\w+\.)?(?:(lichess)\.org/@|chess\.com(?:/[a-z]{2}(?:-\w+)?)?` +
    String.raw`/(?:member|stats/[a-z/]+(?=/[^/])|games/archive))/([^/?#]*)`,
  "i",
);
const SITE_NAME = /^[\w-]{2,30}$/;
const LIKE_AN_ADDRESS = /^\S+:|^\S+\.(?:com|org)\b/i;
const FORMS = "lichess:NAME, chesscom:NAME, or a name as your PGN files spell it";

const refuse = (message: string): ChessError => new ChessError("invalid-argument", message);

/** Returns undefined when the text names no site. */
export function parseSiteAccount(text: string): Account | undefined {
  const [, prefix = "", name] = PREFIXED.exec(text.trim()) ?? PROFILE.exec(text.trim()) ?? [];
  if (name === undefined) return undefined;
  const site = /^lichess/i.test(prefix) ? "lichess" : "chesscom";
  if (SITE_NAME.test(name)) return { site, name };
  const rule = "which has 2 to 30 letters, digits, _ and -";
  throw refuse(`${quote(name)} is not a name on ${SITE_NAMES[site]}, ${rule}`);
}

/** Reads `lichess:NAME`, `chesscom:NAME`, the address of a profile, or a name as PGN spells it. */
export function parseAccount(text: string): Account {
  const account = parseSiteAccount(text.replace(/^(lichess|chess\.?com) (?=\S+$)/, "$1:"));
  if (account) return account;
  const name = text.trim().replace(/\s+/g, " ");
  // Both sites mention their players so, and a guess would fetch a stranger's games.
  if (name.startsWith("@") && SITE_NAME.test(name.slice(1))) {
    const choices = `lichess:${name.slice(1)} or chesscom:${name.slice(1)}`;
    throw refuse(`${name} does not say which site it is on: write ${choices}`);
  }
  if (/[\p{L}\p{N}]/u.test(name) && !LIKE_AN_ADDRESS.test(name) && !/[\p{Cc}*]/u.test(name)) {
    return { name };
  }
  throw refuse(`${quote(name)} is not an account: write ${FORMS}`);
}

/** Gives the text that `parseAccount` reads. */
export function formatAccount({ site, name }: Account): string {
  return site ? `${site}:${name}` : name;
}

/** The sites ignore case in names. */
export function isSameAccount(one: Account, other: Account): boolean {
  return one.site === other.site && one.name.toLowerCase() === other.name.toLowerCase();
}

/** Where a game was played. */
export interface GameOrigin {
  readonly site?: Site;
  /** The site's own name for the game: `q7ZvsdUF`, `live/998800720` or `daily/1234`. */
  readonly siteId?: string;
}

/** A player's own link has four more characters. Studies and broadcasts are no games of the site. */
const LICHESS_GAME =
  /\blichess\.org\/(?!training|analysis|practice|streamer)(\w{8})(?:\w{4})?(?:\/white|\/black)?(?:[#?]|$)/;
const CHESSCOM_GAME = /\bchess\.com\/(?:analysis\/)?(?:(live|daily)\/)?game\/(?:(\w+)\/)?(\d+)/i;

export function readGameOrigin({ Site = "", Link = "", GameId = "" }: Tags): GameOrigin {
  const hasGameId = /^\w{8}$/.test(GameId);
  if (hasGameId && Site.endsWith(`/${GameId}`)) return { site: "lichess", siteId: GameId };
  const siteId = (LICHESS_GAME.exec(Site) ?? LICHESS_GAME.exec(Link))?.[1];
  if (siteId) return { site: "lichess", siteId };
  const [, before, after, number] = CHESSCOM_GAME.exec(Link) ?? CHESSCOM_GAME.exec(Site) ?? [];
  if (number) return { site: "chesscom", siteId: `${before ?? after ?? "live"}/${number}` };
  const [, host] = /^(?:https?:\/\/)?(?:www\.)?(lichess|chess\.com)(?:\.org)?\/?(?: |$)/i
    .exec(Site) ?? [];
  if (host === undefined) return {};
  if (/^chess/i.test(host)) return { site: "chesscom" };
  return { site: "lichess", siteId: hasGameId ? GameId : undefined };
}
