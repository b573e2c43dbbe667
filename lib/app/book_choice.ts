// Which source says what opponents play: the one that is named, or else the remembered one, or else
// the one that suits the user's rating.

import { resolve } from "node:path";
import { ChessError } from "../core/error.ts";
import type { OnFault } from "../core/fault.ts";
import { statKind } from "../host/fs/paths.ts";
import { isAddress } from "../host/sites/links.ts";
import {
  type BookSource,
  isSourceName,
  MASTERS,
  openBookSource,
  type SourceOptions,
} from "./books.ts";
import { isStream, resolveInput } from "./inputs.ts";
import { findOwnRating } from "./rating.ts";
import { changeSettings, readSettingsIfAllowed, settingsPath } from "./settings.ts";

/** From this rating on, opponents know what masters play. */
const MASTER_RATING = 2300;

/** A pipe gives its games once, and an address would be fetched by commands that never named it. */
export function canRememberBook(name: string): boolean {
  return isSourceName(name) || !(isAddress(name) || isStream(resolveInput(name)));
}

export async function readRememberedBook(): Promise<string | undefined> {
  const { book } = await readSettingsIfAllowed();
  return typeof book === "string" && book !== "" && !isAddress(book) ? book : undefined;
}

/** A remembered book may have gone since, which must not stop a job that did not name it. */
export async function openRememberedBook(
  open: (name: string) => Promise<BookSource>,
  [name, fallback]: readonly [string, string],
  onFault: OnFault,
): Promise<BookSource> {
  try {
    return await open(name);
  } catch (error) {
    if (!(error instanceof ChessError)) throw error;
    const message =
      `the remembered book cannot be used (${error.message}), so ${fallback} is taken`;
    onFault({ message, isWarning: true });
    return open(fallback);
  }
}

/** Names the source for a job that was given none. */
export async function findUsualBook(): Promise<string> {
  const remembered = await readRememberedBook();
  if (remembered) return remembered;
  const { rating, games } = await findOwnRating();
  return games > 0 && rating < MASTER_RATING ? "club" : MASTERS;
}

/** Only a source that is named may use the network. */
export async function openChosenBook(
  given: string | undefined,
  onFault: OnFault,
  options: SourceOptions = {},
): Promise<BookSource> {
  if (given !== undefined) return openBookSource(given, onFault, options);
  const open = (name: string) => openBookSource(name, onFault, { ...options, isOffline: true });
  return openRememberedBook(open, [await findUsualBook(), MASTERS], onFault);
}

/** Makes a path absolute, so that a name means the same in any folder. */
export function anchorBookName(name: string): string {
  return isSourceName(name) || !statKind(name) ? name : resolve(name);
}

/** @throws {ChessError} if the source cannot be opened; it is then not remembered */
export async function rememberBook(name: string, options: SourceOptions = {}): Promise<void> {
  if (!canRememberBook(name)) {
    const message = `${resolveInput(name).name} cannot be remembered: save it in a file`;
    throw new ChessError("invalid-argument", message);
  }
  (await openBookSource(name, undefined, options)).close();
  changeSettings(await settingsPath(), { book: anchorBookName(name), explorerSource: "" });
}
