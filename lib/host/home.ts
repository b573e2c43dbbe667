// Where a user's data lives.

import { join } from "node:path";
import process from "node:process";

/** The path of a file in `TABIYA_HOME`, or else in the platform's data folder. */
export async function homeFile(name: string): Promise<string> {
  const chosen = process.env.TABIYA_HOME;
  if (chosen) return join(chosen, name);
  // Importing it asks the system for the home folder, which needs a permission of its own.
  const { default: envPaths } = await import("env-paths");
  return join(envPaths("tabiya", { suffix: "" }).data, name);
}
