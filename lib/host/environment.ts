// What the process is given by its surroundings.

import { join } from "node:path";
import process from "node:process";
import { runtime } from "./runtime.ts";

/** Reads a variable that is only a hint, and so is not worth asking the user's permission for. */
export function optionalVariable(name: string): string | undefined {
  // Deno lets every program read NO_COLOR.
  const isAllowed = name === "NO_COLOR" || runtime.isGranted({ name: "env", variable: name });
  return isAllowed ? runtime.readVariable(name) : undefined;
}

/** Whether nothing that the program prints goes to a terminal, as under `nohup`. */
export function isUnattended(): boolean {
  return !runtime.printsToTerminal();
}

export function defaultThreads(): number {
  return runtime.countCores();
}

/** Picks a seed for a run that was given none. */
export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** Gives the path of a file in `TABIYA_HOME`, or else in the platform's data folder. */
export async function dataPath(name: string): Promise<string> {
  const chosen = process.env.TABIYA_HOME;
  if (chosen) return join(chosen, name);
  // Importing the package asks the system for the home folder, which needs a permission of its own.
  const { default: envPaths } = await import("env-paths");
  return join(envPaths("tabiya", { suffix: "" }).data, name);
}
