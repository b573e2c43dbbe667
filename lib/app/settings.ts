// Settings, as one JSON object in the data folder. Fields that this version lacks are kept.

import { attempt, ChessError } from "../core/error.ts";
import { ignoreFault, type OnFault } from "../core/fault.ts";
import { dataPath, optionalVariable } from "../host/environment.ts";
import { explainFileError, systemErrorCode } from "../host/fs/errors.ts";
import { MIB, readOwnFileSync } from "../host/fs/read_whole.ts";
import { writeFileAtomicSync } from "../host/fs/write.ts";
import { runtime } from "../host/runtime.ts";

export type StoredSettings = Readonly<Record<string, unknown>>;

const MAX_SETTINGS_BYTES = MIB;

export function settingsPath(): Promise<string> {
  return dataPath("settings.json");
}

/** @throws {ChessError} if the file is there but holds no settings */
export function requireSettings(path: string): StoredSettings {
  try {
    const fields = JSON.parse(readOwnFileSync(path, MAX_SETTINGS_BYTES));
    if (fields?.constructor === Object) return fields;
  } catch (error) {
    if (systemErrorCode(error) === "ENOENT") return {};
    if (!(error instanceof SyntaxError)) throw explainFileError(path, error);
  }
  throw new ChessError("invalid-data", `${path} is damaged: mend or remove it to keep settings`);
}

/** A file that cannot be read gives a warning, and no settings. */
export function readSettings(path: string, onFault: OnFault): StoredSettings {
  const stored = attempt(() => requireSettings(path));
  if (!(stored instanceof ChessError)) return stored;
  onFault({ message: stored.message, isWarning: true });
  return {};
}

/** Gives no settings, and no fault, where they cannot be read without asking for a permission. */
export async function readSettingsIfAllowed(): Promise<StoredSettings> {
  const { isGranted } = runtime;
  const canFindFolder = isGranted({ name: "env" }) &&
    (optionalVariable("TABIYA_HOME") || isGranted({ name: "sys", kind: "homedir" }));
  const path = canFindFolder && await settingsPath();
  return path && isGranted({ name: "read", path }) ? readSettings(path, ignoreFault) : {};
}

/** Reads the file again first, since another window may have changed it. */
export function changeSettings(path: string, changes: StoredSettings): void {
  const text = JSON.stringify({ version: 1, ...requireSettings(path), ...changes }, null, 2);
  writeFileAtomicSync(path, `${text}\n`);
}
