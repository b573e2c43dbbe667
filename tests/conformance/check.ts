// What every conformance check is given, and gives back.

import { join } from "node:path";

export interface Settings {
  /** The folder of public data. */
  readonly folder: string;
  /** Published perft counts above this are not tried. */
  readonly maxNodes: number;
}

export interface Findings {
  /** One line of figures. */
  readonly figures: string;
  /** What is wrong with the data, and was rightly reported. */
  readonly notes?: readonly string[];
  /** What is wrong with the library. */
  readonly failures: readonly string[];
}

export type Check = (settings: Settings) => Findings | Promise<Findings>;

/** The paths of the matching files under a folder, in order. Finding none is an error. */
export function filesUnder(folder: string, name: RegExp): string[] {
  const files = everyFile(folder).filter((path) => name.test(path)).sort();
  if (files.length === 0) throw new Deno.errors.NotFound(`no file in ${folder} matches ${name}`);
  return files;
}

function everyFile(folder: string): string[] {
  return [...Deno.readDirSync(folder)].flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory ? everyFile(path) : [path];
  });
}

export function linesOf(path: string): string[] {
  return Deno.readTextFileSync(path).split("\n").map((line) => line.trim()).filter(Boolean);
}
