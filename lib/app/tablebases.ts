// Which endgame tables a job uses: those that are named, or else the remembered ones.

import { delimiter, dirname } from "node:path";
import { attempt, ChessError } from "../core/error.ts";
import { ignoreFault, type OnFault } from "../core/fault.ts";
import type { Tablebase } from "../tablebase/tablebase.ts";
import { changeSettings, readSettingsIfAllowed, settingsPath } from "./settings.ts";

/** Names no tables, where some are remembered. */
const NO_TABLES = "none";

/** Syzygy tables that have been found. */
export interface ChosenTables {
  /** The folders that hold them, as the `SyzygyPath` of an engine. */
  readonly path: string;
  /** The tables themselves, for the calling thread. */
  readonly tablebase: Tablebase;
  /** Set if the user named them for this run. */
  readonly isNamed: boolean;
  /** Tells of a damaged table, once however many threads find it. */
  readonly onError: (error: ChessError) => void;
}

export interface TableChoice {
  /** Folders, joined as in the PATH. */
  readonly syzygy?: string;
  /** Makes a damaged table an error, for a job that has nothing else to answer with. */
  readonly needsTables?: boolean;
  readonly onFault?: OnFault;
}

/**
 * Returns undefined when there are no tables. Remembered ones may be on a disk that is not plugged
 * in, which costs only a warning.
 *
 * @throws {ChessError} if a folder that was named cannot be read
 */
export async function chooseTables(choice: TableChoice = {}): Promise<ChosenTables | undefined> {
  const { syzygy: named, needsTables = false, onFault = ignoreFault } = choice;
  const folders = named ?? (await readSettingsIfAllowed()).syzygy;
  if (typeof folders !== "string" || folders === "" || folders === NO_TABLES) return undefined;
  const { listTables, openTables } = await import("../host/fs/tablebase_files.ts");
  const paths = attempt(() => listTables(folders));
  if (paths instanceof ChessError && named !== undefined) throw paths;
  if (paths instanceof ChessError || paths.length === 0) {
    const cause = paths instanceof ChessError ? paths.message : `${folders} holds no table`;
    onFault({ message: `${cause}; no Syzygy tables are used`, isWarning: true });
    return undefined;
  }
  const told = new Set<string>();
  const onError = ({ message }: ChessError): void => {
    if (!told.has(message)) onFault({ message, isWarning: !needsTables });
    told.add(message);
  };
  return {
    path: [...new Set(paths.map((path) => dirname(path)))].join(delimiter),
    tablebase: openTables(paths, { onError }),
    isNamed: named !== undefined,
    onError,
  };
}

/** @throws {ChessError} if the folders hold no table; they are then not remembered */
export async function rememberTables(folders: string): Promise<void> {
  const tables = await chooseTables({ syzygy: folders });
  if (!tables && folders !== NO_TABLES && folders !== "") {
    throw new ChessError("file-error", `${folders} holds no Syzygy table, such as KQvK.rtbw`);
  }
  changeSettings(await settingsPath(), { syzygy: tables?.path ?? "" });
}
