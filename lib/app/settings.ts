// Settings as one JSON object in the data folder. Fields that this version lacks are kept.

import { readFileSync } from "node:fs";
import { ChessError } from "../core/error.ts";
import { explainFileError, systemErrorCode } from "../host/fs/errors.ts";
import { writeFileAtomicSync } from "../host/fs/write.ts";

export const SETTINGS_FILE = "settings.json";

type Fields = Readonly<Record<string, unknown>>;

/** @throws {ChessError} if the file is there but holds no settings */
export function readSettings(path: string): Fields {
  try {
    const fields = JSON.parse(readFileSync(path, "utf8").replace(/^\ufeff/, ""));
    if (fields?.constructor === Object) return fields;
  } catch (error) {
    if (systemErrorCode(error) === "ENOENT") return {};
    if (!(error instanceof SyntaxError)) throw explainFileError(path, error);
  }
  throw new ChessError("invalid-data", `${path} is damaged: mend or remove it to keep settings`);
}

/** Reads the file again first, since another window may have changed it. */
export function changeSettings(path: string, changes: Fields): void {
  const text = JSON.stringify({ version: 1, ...readSettings(path), ...changes }, null, 2);
  writeFileAtomicSync(path, `${text}\n`);
}
