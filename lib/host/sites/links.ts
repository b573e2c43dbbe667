// The addresses that people copy from the chess sites. Only their ids are kept, so no address that
// a user gives is ever asked as it stands.

import { ChessError } from "../../core/error.ts";

export interface StudyLink {
  readonly kind: "study";
  /** The study's id or, for one chapter, `STUDY/CHAPTER`. */
  readonly id: string;
}

export type Link =
  | StudyLink
  | { readonly kind: "lichess-game"; readonly id: string }
  /** The id is `live/NUMBER` or `daily/NUMBER`. */
  | { readonly kind: "chesscom-game"; readonly id: string };

const WITH_SCHEME = /^[a-z][a-z\d+-]+:\/\//i;
/** A browser's address bar shows no scheme. */
const WITHOUT_SCHEME = /^(?:www\.)?(?:lichess\.org|chess\.com)\//i;

/** A player's own link has four more characters. The words are pages, though they look like ids. */
const LICHESS_GAME =
  /^\/(?:game\/export\/|embed\/(?:game\/)?)?(?!(?:analysis|practice|streamer|training)\b)([a-zA-Z\d]{8})(?:[\w-]{4})?(?:\.pgn|\/white|\/black)?\/?$/;
const LICHESS_STUDY =
  /^\/(?:api\/)?study\/(?:embed\/)?([a-zA-Z\d]{8}(?:\/[a-zA-Z\d]{8})?)(?:\.pgn|\/)?$/;
const CHESSCOM_GAME =
  /^(?:\/[a-z]{2}(?:-[A-Z]{2})?)?(?:\/analysis)?\/(?:(live|daily)\/game|game(?:\/(live|daily))?)\/(\d+)\b/;

export function isAddress(name: string): boolean {
  return WITH_SCHEME.test(name) || WITHOUT_SCHEME.test(name);
}

/** Returns undefined for anything but the address of a game or a study. */
function findLink(address: string): Link | undefined {
  const url = URL.parse(WITHOUT_SCHEME.test(address) ? `https://${address}` : address);
  if (!url || !/^https?:$/.test(url.protocol)) return undefined;
  const host = url.host.replace(/^www\./, "");
  if (host === "lichess.org") {
    const [study, game] = [LICHESS_STUDY, LICHESS_GAME].map((form) => form.exec(url.pathname)?.[1]);
    return study
      ? { kind: "study", id: study }
      : game
      ? { kind: "lichess-game", id: game }
      : undefined;
  }
  const game = host === "chess.com" && CHESSCOM_GAME.exec(url.pathname);
  if (game) return { kind: "chesscom-game", id: `${game[1] ?? game[2] ?? "live"}/${game[3]}` };
}

export function findStudyLink(name: string): StudyLink | undefined {
  const link = findLink(name);
  return link?.kind === "study" ? link : undefined;
}

/** @throws {ChessError} `invalid-argument` */
export function parseLink(address: string): Link {
  const link = findLink(address);
  if (link) return link;
  const rule = "only the address of a Lichess game or study can be read";
  throw new ChessError("invalid-argument", `${address}: ${rule}; download anything else first`);
}

/** The one spelling by which a study is remembered. */
export function studyToAddress({ id }: StudyLink): string {
  return `https://lichess.org/study/${id}`;
}
