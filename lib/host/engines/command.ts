// From the command that names an engine to a program and its arguments, with no shell between.

import { delimiter, resolve } from "node:path";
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

/** Returns the full path of the folder that an engine is to run in. */
export async function findWorkingFolder(typed: string): Promise<string> {
  const folder = (await import("../fs/user_paths.ts")).resolveTypedPath(typed);
  if (statKind(folder) === "folder") return folder;
  throw new ChessError("engine-error", `cannot start an engine in ${typed}: no such folder`);
}

/** Names a program so that it is found from the folder that it runs in, which is searched first. */
function locateProgram(program: string, folder: string | undefined): string {
  if (folder === undefined) return program;
  const inFolder = resolve(folder, program);
  if (statKind(inFolder) === "file") return inFolder;
  return isBareName(program) ? program : resolve(program);
}

/** Finds the longest start of a command that is the path of a file, spaces and all. */
function findLeadingPath(command: string, folder: string | undefined): string | undefined {
  return [...command.matchAll(/\s+|$/g)].map(({ index }) => command.slice(0, index))
    .findLast((start) => !isBareName(start) && statKind(locateProgram(start, folder)) === "file");
}

/** Quotes group words. A backslash is an ordinary character, as Windows paths need. */
function splitCommand(command: string, folder: string | undefined): string[] {
  const path = findLeadingPath(command, folder) ?? "";
  return [...path ? [path] : [], ...parseArgsStringToArgv(command.slice(path.length))];
}

/** Returns the program, and then its arguments. `folder` is where it is to run, if not here. */
export function parseCommand(
  command: string | readonly string[],
  folder?: string,
): readonly string[] {
  const [program, ...args] = typeof command === "string"
    ? splitCommand(command.trim(), folder)
    : command;
  if (program) return [locateProgram(program, folder), ...args];
  throw new ChessError("invalid-argument", "the engine's command is empty");
}
