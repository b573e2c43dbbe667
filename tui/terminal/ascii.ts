// For terminals that show nothing but ASCII: every other character has a stand-in of its width.

import { optionalVariable } from "../../lib/host/environment.ts";

const STAND_INS: Readonly<Record<string, string>> = {
  "-": "∓─━–—−▔",
  "|": "¶│┃▏",
  "+": "±┌┐└┘├┤┬┴┼╭╮╯╰",
  "#": "□█▇▆▅▀▌▐▓",
  "_": "▁▂▃▄",
  ".": "⋯·…░",
  "*": "•●◆▪★",
  "o": "○◇⨀⊕⟳",
  "<": "←◀‹",
  ">": "→▶▸›",
  "^": "↑▲∆Δ⌓",
  "v": "✓↓▼▾",
  "x": "×✗",
  "~": "∞⇄⇆",
  "=": "▒½",
  "'": "‘’",
  '"': "“”",
};

const STAND_IN = new Map(
  Object.entries(STAND_INS).flatMap(([plain, all]) => [...all].map((one) => [one, plain] as const)),
);

export function asAscii(character: string, width: number): string {
  const [base] = character.normalize("NFD");
  return (base <= "~" ? base : STAND_IN.get(base) ?? "?").repeat(width);
}

/** Only a locale that names another encoding says so: over SSH, many a good terminal has none. */
export function lacksUnicode(
  variable: (name: string) => string | undefined = optionalVariable,
): boolean {
  const locale = variable("LC_ALL") || variable("LC_CTYPE") || variable("LANG") || "";
  // The fonts of the Linux console have no chess pieces.
  const isOld = /^(?:vt\d+|linux)$/.test(variable("TERM") ?? "");
  return isOld || /^(?:C|POSIX)$/.test(locale) || /\.(?!utf-?8)/i.test(locale);
}
