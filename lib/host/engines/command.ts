// From the command that names an engine to a program and its arguments, with no shell between.

import { statSync } from "node:fs";
import { delimiter, join } from "node:path";
import process from "node:process";
import { ChessError } from "../../core/error.ts";
import { optionalVariable } from "../environment.ts";

/** Where Debian puts engines. It is often not on the PATH. */
export const GAMES_FOLDER = "/usr/games";

/** Quotes group words. A backslash is an ordinary character, as Windows paths need. */
function splitWords(text: string): string[] {
  const words = text.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

export function isBareName(program: string): boolean {
  return !/[/\\]/.test(program);
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    // For whatever reason it cannot be seen, it is not the program that was meant.
    return false;
  }
}

/** Whether a bare name would be found where engines are looked for. */
export function isInstalled(name: string): boolean {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  const folders = optionalVariable("PATH")?.split(delimiter).concat(GAMES_FOLDER) ?? [];
  return folders.some((folder) => isFile(join(folder, file)));
}

/** The longest start of a command that is the path of a file, spaces and all. */
function leadingPath(command: string): string | undefined {
  return [...command.matchAll(/\s+|$/g)].map(({ index }) => command.slice(0, index))
    .findLast((start) => !isBareName(start) && isFile(start));
}

function splitCommand(command: string): string[] {
  const path = leadingPath(command);
  return path ? [path, ...splitWords(command.slice(path.length))] : splitWords(command);
}

/** The program, and then its arguments. */
export function parseCommand(command: string | readonly string[]): readonly string[] {
  const words = typeof command === "string" ? splitCommand(command.trim()) : command;
  if (words[0]) return words;
  throw new ChessError("invalid-argument", "the engine's command is empty");
}
