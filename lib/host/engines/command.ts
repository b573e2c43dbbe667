// From the command that names an engine to a program and its arguments, with no shell between.

import { delimiter } from "node:path";
import { parseArgsStringToArgv } from "string-argv";
import { ChessError } from "../../core/error.ts";
import { optionalVariable } from "../environment.ts";
import { statKind } from "../fs/paths.ts";

/** Debian puts engines here, and the folder is often not on the PATH. */
export const GAMES_FOLDER = "/usr/games";

export function isBareName(program: string): boolean {
  return !/[/\\]/.test(program);
}

/** Whether a bare name would be found where engines are looked for. */
export async function isInstalled(name: string): Promise<boolean> {
  const path = optionalVariable("PATH");
  if (path === undefined) return false;
  // @ts-types="@types/which"
  const { default: which } = await import("which");
  return await which(name, { path: path + delimiter + GAMES_FOLDER, nothrow: true }) !== null;
}

/** Finds the longest start of a command that is the path of a file, spaces and all. */
function findLeadingPath(command: string): string | undefined {
  return [...command.matchAll(/\s+|$/g)].map(({ index }) => command.slice(0, index))
    .findLast((start) => !isBareName(start) && statKind(start) === "file");
}

/** Quotes group words. A backslash is an ordinary character, as Windows paths need. */
function splitCommand(command: string): string[] {
  const path = findLeadingPath(command) ?? "";
  return [...path ? [path] : [], ...parseArgsStringToArgv(command.slice(path.length))];
}

/** Returns the program, and then its arguments. */
export function parseCommand(command: string | readonly string[]): readonly string[] {
  const words = typeof command === "string" ? splitCommand(command.trim()) : command;
  if (words[0]) return words;
  throw new ChessError("invalid-argument", "the engine's command is empty");
}
