// Lists of openings and Polyglot books, as they are found.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { gzipSync } from "node:zlib";
import { planMatch } from "../../lib/app/match/plan.ts";
import { openOpeningSuite } from "../../lib/app/match/suite.ts";
import { openBook } from "../../lib/host/mod.ts";
import { parsePlayerSpecs } from "../../lib/match/player_spec.ts";
import { PolyglotBook } from "../../lib/openings/mod.ts";
import { parsePositionLine } from "../../lib/rules/epd.ts";
import { after, movesOf, rawBook } from "../support/books.ts";
import { caseWorkspace, readCase } from "./cases.ts";

const SICILIAN = "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq -";
const UNSORTED = "polyglot-unsorted-tail.bin";
const OPTIONS = { seed: 5, rounds: 4, onFault() {} };

Deno.test("a match and a pack take a position whatever follows it on its line", async () => {
  const names = ["epd-free-text-after-fen.epd", "epd-nul-before-line-end.epd"];
  using folder = caseWorkspace(names, { "c.epd": `// Sicilians\r\n"${SICILIAN} 0 2",31\r\n\x1a` });
  for (const name of [...names, "c.epd"]) {
    using suite = await openOpeningSuite(folder.path(name), OPTIONS);
    assert.deepEqual([suite.size, suite.openings(3).position.key], [1, after("e4 c5").key], name);
    const { status, stdout } = folder.tabiya(`position pack --json --fens ${name}`);
    assert.deepEqual([status, JSON.parse(stdout).fen.startsWith(SICILIAN)], [0, true], name);
  }
});

Deno.test("counters are kept, a remark is not taken for one, and a bad FEN is refused", () => {
  const counters = {
    " 3 7 | 0.35 | 1-0": "3 7",
    " 3 7 Sicilian (main line)": "3 7",
    ' c0 "never closed; hmvc 3; fmvn 7;': "3 7",
    " 1/2-1/2": "0 1",
    " 0.35": "0 1",
    "\t[0.5]\0": "0 1",
    ";D1 30": "0 1",
  };
  for (const [rest, expected] of Object.entries(counters)) {
    assert.equal(parsePositionLine(SICILIAN + rest).toFen(), `${SICILIAN} ${expected}`, rest);
  }
  for (
    const line of [SICILIAN.replace(/-$/, "e9 id x"), `${SICILIAN} 3+3 0 2`, "1. e4 c5 2. Nf3"]
  ) {
    assert.throws(() => parsePositionLine(line), { name: "ChessError" }, line);
  }
});

Deno.test("a list gives the openings and the hash that release 0.1.0 gave", async () => {
  const text = '[White "M\xfcller \x81\x9a"]\r\n\r\n1. e4 e5 *\r\n\r\n1. d4 d5 *\r\n\r\n1. c4 *';
  using folder = caseWorkspace([], {
    "a.pgn": Buffer.from(text, "latin1"),
    "b.pgn": `\ufeff${text}`,
  });
  const found = [];
  for (const name of ["a.pgn", "b.pgn"]) {
    using suite = await openOpeningSuite(folder.path(name), OPTIONS);
    const firsts = [0, 1, 2, 3].map((round) => suite.openings(round).mainline()[0].san);
    found.push(`${suite.digest(4).slice(0, 12)} ${firsts.join(" ")}`);
  }
  assert.deepEqual(found, ["6ad4d3ffe6da e4 c4 d4 e4", "b316e2949a8f e4 c4 d4 e4"]);
});

Deno.test("every command reads a book with an unsorted tail, and warns; a merge sorts it", () => {
  using folder = caseWorkspace(UNSORTED, { "a.pgn": "1. e4 e5 2. Nf3 *" });
  const commands = [
    `book show ${UNSORTED}`,
    `book export ${UNSORTED}`,
    `book merge ${UNSORTED} -o sorted.bin`,
    `match random random --games 2 --book ${UNSORTED}`,
    `repertoire gaps a.pgn --color white --book ${UNSORTED}`,
    `repertoire check ${UNSORTED} --color white --no-engine`,
  ];
  for (const command of commands) {
    const { stderr } = folder.tabiya(command);
    assert.equal(stderr.match(/^warning: .*not sorted/gm)?.length, 1, command);
  }
  const options = `setoption name BookFile value ${UNSORTED}\nsetoption name OwnBook value true`;
  const { stdout } = folder.tabiya("uci", `${options}\nposition startpos\ngo depth 1\n`);
  assert.match(stdout, /info string .*not sorted[^]*book move/);
  const sorted = new PolyglotBook(Deno.readFileSync(folder.path("sorted.bin")));
  assert.deepEqual([sorted.isSorted, sorted.size, movesOf(sorted)], [true, 13, "e4:20 d4:10"]);
});

Deno.test("a tail's new moves are found, its copies count once, and its padding is none", () => {
  const book = readCase(UNSORTED);
  const tails = [[rawBook([[after(""), "c2c4", 5]]), " c4:5"], [book, ""], [
    Buffer.alloc(4096),
    "",
  ]];
  for (const [tail, added] of tails) {
    const joined = new PolyglotBook(Buffer.concat([book, tail]));
    assert.deepEqual([joined.isSorted, movesOf(joined)], [false, `e4:20 d4:10${added}`]);
  }
  const noise = Buffer.from(Array.from({ length: 4096 }, (_, at) => at ** 3 % 251));
  for (const bytes of [noise, Buffer.from("1. e4 e5 2. Nf3 Nc6 *\n".repeat(64), "utf16le")]) {
    assert.throws(() => new PolyglotBook(bytes), /no Polyglot book/);
  }
});

Deno.test("a large book's tail is found on the disk, and a match closes the book", async () => {
  const large = Buffer.alloc(5 << 20, rawBook([[after(""), "a2a3", 1]]));
  for (let at = 0; at < large.length; at += 16) large.writeUInt32BE(at * 800, at);
  using folder = caseWorkspace([], { "a.bin": Buffer.concat([large, readCase(UNSORTED)]) });
  using book = await openBook(folder.path("a.bin"));
  assert.deepEqual([book.isSorted, movesOf(book)], [false, "e4:20 d4:10"]);

  const plan = await planMatch(
    parsePlayerSpecs(["random", "random"]),
    { book: folder.path("a.bin") },
    1,
    () => {},
  );
  assert.match(plan.openings(0).mainline()[0].san, /^[ed]4$/);
  plan[Symbol.dispose]();
  assert.throws(() => plan.openings(0), /the book is closed/);
});

Deno.test("a match takes a piped Polyglot book, and a compressed one is refused as a book", () => {
  const book = readCase(UNSORTED);
  using folder = caseWorkspace([], { "b.bin.gz": gzipSync(book) });
  const match = "match random random --games 2 -o - --book";
  const { stdout, stderr } = folder.tabiya(`${match} -`, book);
  assert.match(stdout, /^1\. [de]4 /m);
  assert.match(stderr, /standard input: some entries are not sorted/);
  assert.match(folder.tabiya(`${match} b.bin.gz`).stderr, /compressed book .* unpack it/);
});
