import assert from "node:assert/strict";
import fc from "fast-check";
import { Openings } from "../../lib/openings/openings.ts";
import { readPgn } from "../../lib/pgn/read.ts";
import { chapterOf } from "../../tui/commands/study.ts";
import { studyScreen } from "../../tui/screens/study/screen.ts";
import type { Chapter, StudyState } from "../../tui/screens/study/state.ts";
import type { Viewport } from "../../tui/terminal/frame.ts";
import { InputDecoder } from "../../tui/terminal/input.ts";
import { lineWidth } from "../../tui/terminal/layout.ts";
import { KEY, Window } from "./window.ts";

const openings = await Openings.load();

const FILE = `[Event "Open games"]

{Start here.} 1. e4 e5 (1... c5!? {The Sicilian. [%clk 0:01:00]} 2. Nf3 (2. c3 d5) 2... d6)
(1... e6 2. d4) 2. Nf3 Nc6 (2... d6) 3. Bb5 *

[White "Anna"]
[Black "Ben"]

1. d4 d5 2. Ke3 e5 *
`;

async function chaptersOf(pgn: string): Promise<(() => Chapter)[]> {
  const records = await Array.fromAsync(readPgn(pgn));
  return records.map((record) => () => chapterOf({ name: "test.pgn" }, record));
}

async function study(pgn: string, viewport?: Partial<Viewport>): Promise<Window<StudyState>> {
  return Window.open(studyScreen({ chapters: await chaptersOf(pgn), openings }), viewport);
}

/** The move that is highlighted after each press. */
async function walk(window: Window<StudyState>, ...presses: string[]): Promise<string[]> {
  const visited = [];
  for (const keys of presses) {
    await window.press(keys);
    visited.push(window.highlighted);
  }
  return visited;
}

Deno.test("a file opens at the start of its first game, with the board beside the tree", async () => {
  const { rows, text } = await study(FILE);
  assert.match(rows[0], /^ Open games +1 of 2$/);
  assert.equal(rows[2], " 8  ♜  ♞  ♝  ♛  ♚  ♝  ♞  ♜    {Start here.}");
  assert.match(text, /White to move[^]*─ Start ─+\n Start here\./);
  assert.match(rows[23], /←→ moves.*Esc quit/);
});

Deno.test("moves from the command line open at the last", async () => {
  const [record] = await Array.fromAsync(readPgn("e4 c5 Nf3"));
  const chapters = [() => chapterOf({ name: undefined }, record)];
  const window = await Window.open(studyScreen({ chapters, openings }));
  assert.equal(window.highlighted, "2. Nf3");
});

Deno.test("left, right, Home and End go along the line and stop at its ends", async () => {
  const { left, right, home, end } = KEY;
  assert.deepEqual(
    await walk(await study(FILE), left, right, right, end, right, left, home),
    ["", "1. e4", "e5", "3. Bb5", "3. Bb5", "Nc6", ""],
  );
});

Deno.test("up and down step between a move's alternatives, from anywhere in one", async () => {
  const { up, down, right } = KEY;
  assert.deepEqual(
    await walk(await study(FILE), right + right, down, right, down, right, down, down, up, up),
    ["e5", "1... c5!?", "2. Nf3", "2. c3", "d5", "1... e6", "1... e6", "1... c5!?", "e5"],
  );
});

Deno.test("on the main line, up and down jump to the moves that have alternatives", async () => {
  const { up, down, end } = KEY;
  assert.deepEqual(await walk(await study(FILE), down, end, up, up), ["e5", "3. Bb5", "Nc6", "e5"]);
});

Deno.test("the opening's name and the comments follow the current move", async () => {
  const window = await study(FILE);
  await window.press(KEY.down + KEY.down);
  assert.match(window.text, /B20 Sicilian Defense[^]*─ 1\.\.\. c5!\? ─+\n The Sicilian\.\n/);
  await window.press(KEY.up + KEY.end);
  assert.match(window.text, /C60 Ruy Lopez/);
});

Deno.test("Tab pages through a comment that is too long for its panel", async () => {
  const window = await study(`{${"word ".repeat(50)}finally} 1. e4 *`);
  assert.match(window.rows[18], /1\/2, Tab for more/);
  await window.press("\t");
  assert.match(window.rows[19], /finally$/);
});

Deno.test("typed moves are played in either case or in UCI, and said not to be saved", async () => {
  const window = await study(FILE);
  assert.deepEqual(await walk(window, "e2e4\r"), ["1. e4"]);
  assert.doesNotMatch(window.text, /not saved/);
  assert.deepEqual(await walk(window, "nf6\r", KEY.left + KEY.down), ["1... Nf6", "e5"]);
  assert.match(window.text, /└─ 1\.\.\. Nf6[^]*typed moves are not saved/);
});

Deno.test("a pasted line waits for Enter, and is played whole", async () => {
  const window = await study(FILE);
  assert.deepEqual(await walk(window, "\x1b[200~1. c4 e5\n2.g3\n\x1b[201~", "\r"), ["", "2. g3"]);
});

Deno.test("a game that was resigned can be analysed on", async () => {
  const window = await study("1. e4 e5 1-0");
  await window.press(KEY.end);
  assert.match(window.text, /White wins, 1-0/);
  assert.deepEqual(await walk(window, "Nf3\r"), ["2. Nf3"]);
});

Deno.test("a refused move says why, until the next key", async () => {
  const window = await study(FILE);
  await window.press("Bc4\r");
  assert.match(window.text, /Bc4 is illegal.*e2/);
  await window.press("e");
  assert.doesNotMatch(window.text, /illegal/);
});

Deno.test("Esc clears what is typed, and quits only when there is nothing to clear", async () => {
  const window = await study(FILE);
  await window.press(`qf4${KEY.backspace}`);
  assert.equal(window.rows[22], " > qf");
  assert.deepEqual(window.cursor, { column: 5, row: 22 });
  await window.press(KEY.escape);
  assert.equal(window.effect, undefined);
  await window.press(KEY.escape);
  assert.deepEqual(window.effect, { kind: "quit" });
});

Deno.test("Ctrl-F flips the board", async () => {
  const window = await study(FILE);
  await window.press(KEY.ctrlF);
  assert.match(window.rows[2], /^ 1 {2}♖ {2}♘ {2}♗ {2}♔/);
});

Deno.test("a game is parsed once, when it is opened, and is found as it was left", async () => {
  const parsed: number[] = [];
  const chapters = (await chaptersOf(FILE)).map((open, index) => () => {
    parsed.push(index);
    return open();
  });
  const window = await Window.open(studyScreen({ chapters, openings }));
  assert.deepEqual(parsed, [0]);
  const { pageUp, pageDown } = KEY;
  assert.deepEqual(await walk(window, "b3\r", pageDown + pageDown, pageUp), ["1. b3", "", "1. b3"]);
  assert.deepEqual(parsed, [0, 1]);
});

Deno.test("a rejected game shows its legal part and the reason", async () => {
  const window = await study(FILE);
  assert.deepEqual(await walk(window, KEY.pageDown + KEY.end), ["d5"]);
  assert.match(window.text, /Anna – Ben +2 of 2[^]*Only the legal part is shown: line 9: .*Ke3/);
});

Deno.test("the tree scrolls to keep the current move in sight", async () => {
  const window = await study(`${"Nf3 (e4) Nf6 (e5) Ng1 Ng8 ".repeat(30)} h4 *`);
  assert.deepEqual(await walk(window, KEY.end, KEY.home + KEY.right), ["61. h4", "1. Nf3"]);
});

Deno.test("without colour the current move is in brackets", async () => {
  const window = await study(FILE, { depth: "none" });
  await window.press(KEY.right);
  assert.match(window.text, /\[1\. e4\]e5/);
});

Deno.test("an escape sequence in a tag, a comment or a paste shows as text", async () => {
  const window = await study('[Event "a\x1b[2Jb"]\n\n{c\x1b[31md} 1. e4 *');
  await window.press("\x1b[200~e\x1b[2Jf\x1b[201~");
  assert.match(window.text, /a␛\[2Jb[^]*c␛\[31md[^]*e␛\[2Jf/);
});

Deno.test("a window that is too small says so, and the screen returns when it grows", async () => {
  const window = await study(FILE);
  const before = window.text;
  await window.resize(40, 10);
  assert.match(window.text, /too small: 40×10/);
  await window.resize(80, 24);
  assert.equal(window.text, before);
});

Deno.test("a key redraws only the rows that it changes", async () => {
  const window = await study(FILE);
  await window.press("e");
  assert.doesNotMatch(window.output, /♜|Open games/);
  await window.press(KEY.left);
  assert.equal(window.output, "");
});

Deno.test("whatever the keys and the size, a frame fills the window and never overflows", async () => {
  const wide = `[Event "${"棋".repeat(70)}"]\n\n{${"定石".repeat(60)} e\u0301} 1. e4 *`;
  const screen = studyScreen({ chapters: await chaptersOf(`${wide}\n\n${FILE}`), openings });
  const key = fc.constantFrom(...Object.values(KEY), "\t", "\r", "e4\r", "Nf6\r", "棋".repeat(40));
  const columns = fc.integer({ min: screen.minimum.columns, max: 200 });
  const rows = fc.integer({ min: screen.minimum.rows, max: 60 });
  const keys = fc.array(key, { maxLength: 30, size: "max" });
  const fits = fc.property(keys, columns, rows, (keys, columns, rows) => {
    const state = new InputDecoder().push(keys.join(""))
      .reduce((state, event) => screen.update(state, event).state, screen.initial);
    const { lines } = screen.view(state, { columns, rows, depth: "256" });
    assert.equal(lines.length, rows);
    assert(lines.every((line) => lineWidth(line) <= columns));
  });
  fc.assert(fits, { seed: 1, numRuns: 100 });
});
