// The names under which repertoires are remembered.

import { basename } from "node:path";
import { printable } from "../../core/text.ts";
import type { Color } from "../../core/types.ts";
import { isBundled } from "./source.ts";

/** This fits what would be taken for a path, an option or something bundled. */
const UNFIT_FOR_NAME = /^[-.\s]|[/\\:\p{Cc}]|\s$|^$|^masters$/u;
const EXTENSIONS = /(?:\.(?:pgn|txt|bin|book|gz|zst|zip))+$/i;

export const isFitForName = (name: string): boolean => !UNFIT_FOR_NAME.test(name);

export const hasExtension = (name: string): boolean => EXTENSIONS.test(name);

/** A study is called by its title, and a file by its name. */
export function defaultName(source: string, color: Color, title?: string): string {
  if (isBundled(source)) return `${source.split(":")[0]}-${color}`;
  const name = printable(title ?? basename(source).replace(EXTENSIONS, ""))
    .replace(/[/\\:]/g, "-").replace(/^[-.\s]+/, "").trim();
  return isFitForName(name) ? name : [name, color].filter(Boolean).join("-");
}
