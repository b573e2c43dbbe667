// Every PGN file, rewritten in place by the real command, keeps each word, tag and line break of its
// authors. The tokeniser here shares nothing with the library's reader.

import { isUtf8 } from "node:buffer";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { TABIYA } from "../../bench/process.ts";
import { counted } from "../../lib/core/format.ts";
import { readFile, writeFile } from "../../lib/host/mod.ts";
import { filesUnder, type Findings, type Settings } from "./check.ts";

const KINDS = ["tag", "word", "line break", "move"] as const;

/** For each kind, how often each text occurs. */
type Census = Record<typeof KINDS[number], Map<string, number>>;

/** A tag, a comment in braces, a `;` or `%` line, or the text between them. */
const PIECE =
  /\[(\w+)\s+["“](.*?)["”_]\s*\](?=\s*[\r\n[1{*])|\{([^}]*)\}|(?:;|^%)(.*)|(?:[^[{;\r\n]|[\r\n](?!%))+|[^]/gm;
const MOVE =
  /^(?:\d+\.*)?(?:[NBRQK]?[a-h]?[1-8]?[-x]?([a-h][1-8])=?[NBRQnbrq]?|([O0]-[O0](?:-[O0])?))[+#!?]*$/;
/** Move numbers, glyphs and null moves have other spellings in the export form. */
const NOTATION = /^(?:\d*\.+|\d+|\\?\$\d+|[!?]+|Z0|--|\*)$/;
/** The writer completes these tags' values, and the round trip checks what they mean. */
const START_TAGS = ["FEN", "SetUp", "Variant"];

function takeCensus(text: string): Census {
  const census = Object.fromEntries(KINDS.map((kind) => [kind, new Map()])) as Census;
  function add(kind: keyof Census, item: string): void {
    census[kind].set(item, (census[kind].get(item) ?? 0) + 1);
  }
  /** A move counts by its square, which every notation shares. */
  function addMove(word: string): boolean {
    const [, square, castling] = MOVE.exec(word) ?? [];
    const isCastling = castling || /^e([18])[cg]\1$/.test(word);
    if (square || castling) add("move", isCastling ? "castling" : square);
    return !!(square || castling);
  }
  function addProse(prose: string): void {
    for (const word of prose.match(/\S+/g) ?? []) add("word", word);
    // An illegal variation's moves end up in a comment.
    if (/[a-h][1-8]|-[O0]\b/.test(prose)) prose.match(/[^\s()]+/g)!.forEach(addMove);
    if (!/[\r\n]/.test(prose)) return;
    // A break inside a command is a program's wrapping.
    const lines = prose.replace(/\[%[^\]]*\]/g, (command) => command.replace(/\s+/g, " "))
      .trim().split(/\r\n?|\n/).map((line) => line.trim().split(/\s+/));
    for (let at = 1; at < lines.length; at++) {
      add("line break", `${lines[at - 1].at(-1)} / ${lines[at][0]}`);
    }
  }
  for (const [piece, name, value, comment, remark] of text.matchAll(PIECE)) {
    if (name) {
      add("tag", START_TAGS.includes(name) ? name : `${name} ${value.replaceAll("\\", "")}`);
    } else if ((comment ?? remark) !== undefined) addProse(comment ?? remark);
    else {
      for (const word of piece.match(/[^\s()]+/g) ?? []) {
        if (!addMove(word) && !NOTATION.test(word)) add("word", word);
      }
    }
  }
  return census;
}

/** Of a file that is not UTF-8, only the places of the other letters are compared. */
function readText(path: string, isExact: boolean): string {
  const bytes = readFileSync(path);
  return isExact
    ? bytes.toString("utf8").replaceAll("\ufeff", "")
    : bytes.toString("latin1").replace(/[\x80-\xff]+/g, "_");
}

export async function checkPgnRewrite({ folder }: Settings): Promise<Findings> {
  const files = filesUnder(folder, /\.pgn(?:\.gz|\.zst)?$/);
  const scratch = await Deno.makeTempDir();
  const copy = join(scratch, "games.pgn");
  const totals = new Map(KINDS.map((kind) => [kind, 0]));
  const failures: string[] = [];
  try {
    for (const path of files) {
      const fail = (why: string) => failures.push(`${relative(folder, path)}: ${why}`);
      await writeFile(copy, readFile(path));
      const isExact = isUtf8(readFileSync(copy));
      const [before, { ino }] = [takeCensus(readText(copy, isExact)), Deno.statSync(copy)];
      const [program, ...args] = [...TABIYA, "pgn", "convert", copy, "-o", copy, "--force"];
      spawnSync(program, args, { stdio: "ignore" });
      if (Deno.statSync(copy).ino === ino) fail("it was not rewritten");
      const after = takeCensus(readText(copy, isExact));
      for (const kind of KINDS) {
        const lost = [...before[kind]].filter(([item, count]) =>
          (after[kind].get(item) ?? 0) < count
        );
        if (lost.length > 0) {
          fail(
            `it lost ${counted(lost.length, kind)}: ${
              lost.slice(0, 5).map(([item]) => item).join(" | ")
            }`,
          );
        }
        totals.set(
          kind,
          before[kind].values().reduce((sum, count) => sum + count, totals.get(kind)!),
        );
      }
    }
  } finally {
    await Deno.remove(scratch, { recursive: true });
  }
  const figures = [
    counted(files.length, "file"),
    ...KINDS.map((kind) => counted(totals.get(kind)!, kind)),
  ];
  return { figures: figures.join(", "), failures };
}
