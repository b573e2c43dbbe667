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

export async function readRememberedBook(): Promise<string | undefined> {
  const { book } = await readSettingsIfAllowed();
  return typeof book === "string" && book !== "" ? book : undefined;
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
  const name = await findUsualBook();
  try {
    return await openBookSource(name, onFault, { ...options, isOffline: true });
  } catch (error) {
    if (!(error instanceof ChessError)) throw error;
    const message =
      `the remembered book cannot be used, so the masters' moves are: ${error.message}`;
    onFault({ message, isWarning: true });
    return openBookSource(MASTERS);
  }
}

/** Makes a path absolute, so that a name means the same in any folder. */
export function anchorBookName(name: string): string {
  return isSourceName(name) || !statKind(name) ? name : resolve(name);
}

/** @throws {ChessError} if the source cannot be opened; it is then not remembered */
export async function rememberBook(name: string, options: SourceOptions = {}): Promise<void> {
  if (!isSourceName(name)) {
    const input = resolveInput(name);
    if (isStream(input) || isAddress(name)) {
      throw new ChessError(
        "invalid-argument",
        `${input.name} cannot be remembered: save it in a file`,
      );
    }
  }
  (await openBookSource(name, undefined, options)).close();
  changeSettings(await settingsPath(), { book: anchorBookName(name), explorerSource: "" });
}
