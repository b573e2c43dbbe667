// The pages of the manual, and what a test needs to know of their Markdown.

import { fileURLToPath } from "node:url";

export const ROOT = new URL("../../", import.meta.url);
export const CONFIG = fileURLToPath(new URL("deno.json", ROOT));

export const PAGES = [
  "README.md",
  ...[...Deno.readDirSync(new URL("docs/", ROOT))].map(({ name }) => `docs/${name}`)
    .filter((name) => name.endsWith(".md")).sort(),
];

const FENCED = /^ *```(.*)\n([^]*?)^ *```$/gm;

const read = (page) => Deno.readTextFileSync(new URL(page, ROOT));
const prose = (page) => read(page).replace(FENCED, "");

export function blocksOf(page, language) {
  return [...read(page).matchAll(FENCED)].filter(([, info]) => info === language)
    .map(([, , code]) => code);
}

/** The code inside a page's sentences, each piece on one line. */
export function spansOf(page) {
  return [...prose(page).matchAll(/`([^`]*)`/g)].map(([, code]) => code.replace(/\n\s*/g, " "));
}

/** The names that a page shows as code, in blocks or inside sentences. */
export function wordsInCode(page) {
  const blocks = [...read(page).matchAll(FENCED)].map(([, , code]) => code);
  return [...blocks, ...spansOf(page)].join(" ").match(/\w+/g) ?? [];
}

/** The commands of an `sh` block, each on one line and without its comment. */
export function commandsIn(block) {
  return block.replace(/\\\n\s*/g, "").split("\n")
    .map((line) => line.replace(/(?:^|\s)#.*/, "").trim()).filter(Boolean);
}

/** The targets of links and pictures, but for those on other sites. */
export function linksOf(page) {
  const text = prose(page).replace(/`[^`]*`/g, "");
  return [...text.matchAll(/(?<=\]\(|\b(?:src|href)="|^\[.+\]: )[^\s")]+/gm)].map(([link]) => link)
    .filter((link) => !URL.canParse(link));
}

/** The headings, as GitHub spells them after `#`. */
export function anchorsOf(page) {
  return [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading.toLowerCase().replace(/[^\p{L}\p{N} _-]/gu, "").replaceAll(" ", "-")
  );
}
