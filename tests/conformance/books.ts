// Polyglot books against python-chess and polyglot: reading theirs, and their reading ours.

import { Buffer } from "node:buffer";
import { spawnSync } from "node:child_process";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { findProgram } from "../../bench/measure.ts";
import { writeLearnedBook } from "../../lib/app/book_jobs.ts";
import { resolveInput } from "../../lib/app/inputs.ts";
import { makeBook } from "../../lib/collection/mod.ts";
import { ignoreFault } from "../../lib/core/fault.ts";
import { withCommas } from "../../lib/core/format.ts";
import { openBook, writeFile } from "../../lib/host/mod.ts";
import { exportBook, PolyglotBook } from "../../lib/openings/mod.ts";
import { readEntryGroups } from "../../lib/openings/polyglot.ts";
import { moveToUci } from "../../lib/rules/notation.ts";
import type { GameRoot, Position } from "../../mod.ts";
import { filesUnder, type Findings, type Settings } from "./check.ts";
import { findPython } from "./python.ts";

const SCRIPT = fileURLToPath(import.meta.resolve("./books.py"));

/** Both castlings of both sides, en passant both ways, and every promotion. */
const LINES = [
  "e4 Nf6 e5 d5 exd6 e6 dxc7 Be7 cxb8=N O-O Nf3 a5 Be2 a4 b4 axb3 O-O bxa2 Nc3 e5 Rb1 axb1=R",
  "d4 d5 Nc3 Nc6 Bf4 Bf5 Qd2 Qd7 O-O-O O-O-O h4 g5 hxg5 h6 gxh6 Bg7 hxg7 a6 gxh8=B",
  "a4 b5 axb5 Nc6 b6 Rb8 bxa7 e6 axb8=Q",
];

function run(program: string, args: readonly string[], input = ""): string {
  const options = { input, encoding: "utf8", maxBuffer: 1 << 28 } as const;
  const { status, stdout, stderr } = spawnSync(program, args, options);
  if (status === 0) return stdout;
  throw new Error(`${program} failed: ${stderr}`);
}

function positionsOf(book: PolyglotBook): Position[] {
  const { game } = exportBook(book);
  const places: [GameRoot, Position][] = [[game.root, game.start]];
  for (const [{ children }, position] of places) {
    for (const node of children) places.push([node, position.play(node.move!)]);
  }
  return places.map(([, position]) => position);
}

function lookUp(book: PolyglotBook, position: Position): string {
  const moves = book.moves(position).map(({ move, weight }) => `${moveToUci(move)}:${weight}`);
  return [PolyglotBook.key(position), ...moves.sort()].join(" ");
}

function differences(name: string, ours: readonly string[], theirs: readonly string[]): string[] {
  if (ours.length !== theirs.length) return [`${name}: ${ours.length}, not ${theirs.length}`];
  return ours.flatMap((row, index) =>
    row === theirs[index] ? [] : `${name}: ${row}, where python-chess has ${theirs[index]}`
  ).slice(0, 10);
}

/** Every entry, and the key and moves of every position that the book's lines lead to. */
async function compare(path: string) {
  const book = await openBook(path);
  const positions = positionsOf(book);
  const fens = positions.map((position) => position.toFen());
  const theirs = JSON.parse(run(findPython(), [SCRIPT, path], fens.join("\n")));
  const entries = [...readEntryGroups(book)].flat()
    .map(({ key, move, weight, learn }) => `${key} ${move} ${weight} ${learn}`);
  const lookups = positions.map((position) => lookUp(book, position));
  const isKept = Buffer.concat([...book.bytes()]).equals(Deno.readFileSync(path));
  const failures = [
    ...differences(`${basename(path)}, entries`, entries, theirs.entries),
    ...differences(`${basename(path)}, look-ups`, lookups, theirs.lookups),
    ...isKept ? [] : [`${basename(path)}: written again, it has other bytes`],
  ];
  return { entries: entries.length, positions: positions.length, failures };
}

export async function checkBookReading({ folder }: Settings): Promise<Findings> {
  const results = await Promise.all(filesUnder(join(folder, "books"), /\.bin$/).map(compare));
  const total = (what: "entries" | "positions"): string =>
    withCommas(results.reduce((sum, result) => sum + result[what], 0));
  const same = `the same ${total("entries")} entries, and moves in ${total("positions")} positions`;
  return {
    figures: `${results.length} books, ${same}`,
    failures: results.flatMap(({ failures }) => failures),
  };
}

/** polyglot lists the lines that it can follow, with one side's moves taken from the book. */
function missedByPolyglot(polyglot: string, path: string, listing: string): string[] {
  return ["white", "black"].flatMap((color) => {
    run(polyglot, ["dump-book", "-bin", path, "-color", color, "-out", listing]);
    const dumped = Deno.readTextFileSync(listing).replace(/\{[^}]*\}|\d+[.:]|[+#]/g, " ")
      .replace(/[ \t]+/g, " ");
    return LINES.flatMap((line) => {
      const sans = line.split(" ");
      const own = sans.slice(0, (sans.length % 2 === 1) === (color === "white") ? undefined : -1);
      return dumped.includes(own.join(" ")) ? [] : `polyglot lacks, for ${color}: ${line}`;
    });
  });
}

export async function checkBookMaking(): Promise<Findings> {
  const polyglot = findProgram("polyglot");
  if (!polyglot) throw new Deno.errors.NotFound("polyglot is not installed");
  const folder = Deno.makeTempDirSync();
  try {
    const path = join(folder, "ours.bin");
    const { book } = await makeBook(LINES.map((line) => `[Event "?"]\n\n${line} *\n\n`).join(""));
    await writeFile(path, book.bytes());
    const python = await compare(path);
    const written = LINES.join(" ").split(" ").length;
    const failures = [
      ...python.positions === written + 1 ? [] : [`${python.positions} positions were reached`],
      ...python.failures,
      ...missedByPolyglot(polyglot, path, join(folder, "lines.txt")),
    ];
    const figures = `both follow ${written} moves, with castling, en passant and underpromotion`;
    return { figures, failures };
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

/** Another program's book learns from real games. It must keep every entry, and stay readable. */
export async function checkBookLearning({ folder }: Settings): Promise<Findings> {
  const polyglot = findProgram("polyglot");
  if (!polyglot) throw new Deno.errors.NotFound("polyglot is not installed");
  const scratch = Deno.makeTempDirSync();
  try {
    const [old, path] = [join(folder, "books", "gm2001.bin"), join(scratch, "learned.bin")];
    const games = [resolveInput(join(folder, "games", "lichess-dump.pgn.zst"))];
    const job = { output: { path }, onFault: ignoreFault };
    const { changes } = await writeLearnedBook(old, games, job);
    const [before, after] = [old, path]
      .map((book) => new Set<string>(JSON.parse(run(findPython(), [SCRIPT, book])).entries));
    const changed = after.difference(before).size;
    const [told, retold] = [old, path].map((book) => run(polyglot, ["info-book", "-bin", book]));
    const failures = [
      ...changed > 0 && changed === changes.length && after.size === before.size
        ? []
        : [`${changes.length} changes were reported, and python-chess finds ${changed}`],
      ...told === retold ? [] : [`polyglot finds other lines: ${retold}`],
    ];
    const figures = `${withCommas(changed)} of ${
      withCommas(after.size)
    } entries changed, as reported`;
    return { figures, failures };
  } finally {
    Deno.removeSync(scratch, { recursive: true });
  }
}
