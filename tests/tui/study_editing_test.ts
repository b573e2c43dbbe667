import assert from "node:assert/strict";
import { studyScreenFixture } from "./study_fixture.ts";
import { KEY, Window } from "./window.ts";

const open = async (pgn, options = {}) => Window.open(await studyScreenFixture(pgn), options);
const [UNDO, REDO, DRAW] = [..."uya"].map(KEY.ctrl);

/** The moves and notes of the chapter in view. */
async function movetext(window) {
  await window.act("copy pgn");
  return window.clipboard.split("\n\n")[1].replaceAll("\n", " ");
}

Deno.test("the right button draws in Lichess's colours, recolours, and takes away", async () => {
  const window = await open("1. e4 {Best. [%clk 1:29] [%cal Xa1a2]} *", { depth: "none" });
  await window.press(KEY.right);
  const before = await movetext(window);
  await window.rightDrag("g1", "f3");
  await window.rightDrag("d5", "d5", { ctrl: true });
  await window.rightDrag("b1", "c3", { alt: true });
  await window.rightDrag("a2", "Black to move");
  assert.match(window.text, /│= =│[^]*│-♘-│/);
  assert.equal(await movetext(window), before.replace("*", "{ [%csl Rd5] [%cal Gg1f3,Bb1c3] } *"));
  await window.rightDrag("g1", "f3", { ctrl: true, alt: true });
  await window.rightDrag("d5", "d5", { shift: true });
  assert.equal(await movetext(window), before.replace("*", "{ [%cal Bb1c3,Yg1f3] } *"));
  await window.act("clear arrows");
  assert.equal(await movetext(window), before);
  await window.press(UNDO.repeat(5) + REDO);
  assert.match(await movetext(window), /\[%csl Rd5\] \[%cal Gg1f3\]/);
});

Deno.test("arrows and circles are typed as squares or moves, and a slip draws nothing", async () => {
  const window = await open("{[%cal Ge2e4] Go. [%cal Rh4h4]} 1. e4 *");
  await window.press(`${DRAW}E2-E4, nf3 red h4 b4\r${DRAW}d2d4 blue\r`);
  const drawn = "{ Go. } { [%csl Rb4] [%cal Gg1f3,Bd2d4] } 1. e4 *";
  assert.equal(await movetext(window), drawn);
  await window.press(`${DRAW}a1 e9\r`);
  assert.match(window.text, /Nothing was drawn: "e9" is no square/);
  assert.equal(await movetext(window), drawn);
});

const ROWS = [
  // repertoire gaps, also wrapped, and several at once
  ["   5.2%  1. e4 c5 2. c3 d5 (Sicilian Defense: Alapin Variation)", "1. e4 c5 2. c3 d5"],
  ["  ~0.6%  1. e4 e6 2. d4\n         c5 (3. c3 leads back in)", "1. e4 e6 2. d4 c5"],
  ["   2.0%  1. e4 c6\r   2.0%  1. e4 d5\r   9.0%  131 others", "1. e4 c6 (1... d5)"],
  // repertoire check
  ["   - 2. Bc4 after 1. e4 e5 (chapter 2: Two (old) 1. d4)", "1. e4 e5 2. Bc4"],
  ["Unfinished  1. e4 e5 2. Bc4 Nf6 (white.pgn, chapter 2: Two 1. d4)", "1. e4 e5 2. Bc4 Nf6"],
  [
    "Refuted     1. e4 e5 2. Ba6?? (chapter 1: One)\n  2. Ba6 leaves the bishop on a6 hanging " +
    "(0.00 → -4.34)\n  Answer: 2... Nxa6 3. d4\n  Better: 2. Nf3 Nc6",
    "1. e4 e5 2. Ba6",
  ],
  // repertoire compare and diff
  [" 15 × surprised   by 2... h6 (as White, after 1. e4 e5 2. Nf3)", "1. e4 e5 2. Nf3 h6"],
  [
    " 36 × forgot      2. Nc3 ×35, d3 ×1 instead of d4 (as White, after 1. e4 c6)",
    "1. e4 c6 2. Nc3",
  ],
  ["  6  clubplayer – opponent6     chose       1. d4 instead of e4", "1. d4"],
  ["- 1... Nc6 2. Nf3 after 1. e4", "1. e4 Nc6 2. Nf3"],
  // insights
  [
    "2. Old Sicilian, as Black (unproved)\n   After 1. e4 c5 2. Nf3 Nc6 clubplayer scored 35% in 27 " +
    "games (7\n   wins, 5 draws), where 49% was expected: 3.7 points short.",
    "1. e4 c5 2. Nf3 Nc6",
  ],
  ["Modern Defense      White     24    29%       51%       5.2\n  1. e4 g6", "1. e4 g6"],
  // db explore, book show and eval
  ["Nf3     2,250    67%    44%    8%    47%  █████████▒▒░░░░░░░░░  Zukertort Opening", "1. Nf3"],
  ["1. c4     902     7%  █               English Opening", "1. c4"],
  ["   +0.31  1. Nc3 Nc6 2. f4", "1. Nc3 Nc6 2. f4"],
];

Deno.test("a pasted row of each report plays its moves, and one undo takes them back", async () => {
  const window = await open('[Event "Mine"]\n\n*');
  for (const [row, moves] of ROWS) {
    await window.press(KEY.paste(row));
    assert.equal(await movetext(window), `${moves} *`);
    await window.press(UNDO);
    assert.doesNotMatch(window.text, /unsaved/);
  }
});

Deno.test("a row is played from where its numbers say, or says why it cannot be", async () => {
  const window = await open("1. e4 e5 *", { settings: { language: "de" } });
  await window.press(KEY.end + KEY.paste("1. d4 d5") + KEY.paste("  +0.3  1... Sf6 2. Lg5"));
  const played = "1. e4 (1. d4 d5 (1... Nf6 2. Bg5)) 1... e5 *";
  assert.equal(await movetext(window), played);
  await window.press(KEY.paste("  4  me – you   forgot   9. Lg5 instead of Sf3"));
  assert.match(window.text, /Nothing was pasted: these moves begin at 9\./);
  for (const faulty of ["  0.6%  1. c4 c5 2. c5", "1. c4 c5 2. Sf9 Sc6", "1. c4 c9 2. d4"]) {
    await window.press(KEY.paste(faulty));
    await window.settle();
    assert.match(window.text, /Nothing was pasted/);
    assert.equal(await movetext(window), played);
  }
});

Deno.test("undo takes pasted chapters away, but for one that was edited, and redo brings them", async () => {
  const window = await open('[Event "Mine"]\n\n1. e4 *');
  await window.press(KEY.paste('[Event "A"]\n\n1. d4 *\n\n[Event "B"]\n\n1. c4 *'));
  await window.settle();
  assert.match(window.rows[0], /A .*unsaved.*2 of 3/);
  await window.press(UNDO);
  assert.match(window.rows[0], /^ Mine +white.pgn$/);
  await window.press(`${REDO}${KEY.pageDown}g3\r${KEY.pageUp}${UNDO}${KEY.pageDown}`);
  assert.match(window.rows[0], /B .*2 of 2/);

  const blank = await open("");
  await blank.press(KEY.paste("8/P6k/8/8/8/8/8/K7 b - - 0 1"));
  assert.match(blank.panel, /Black to move/);
  await blank.press(UNDO);
  assert.match(blank.panel, /White to move/);
});

async function fen(window) {
  await window.act("copy fen");
  return window.clipboard;
}

Deno.test("the board editor sets up a legal position, by keys and by mouse", async () => {
  const window = await open('[Event "Mine"]\n\n1. e4 *');
  await window.press(`${KEY.ctrl("b")}${KEY.ctrl("x")}K${KEY.down.repeat(3)}K\r`);
  assert.match(window.rows.at(-1), /illegal position: Black has no king/);
  await window.click("♚ k", "e8", "♖ R", "h1", "a1", "b1", "b1", "c3");
  await window.drag("♟\ufe0e p", "d4");
  await window.drag("d4", "d5");
  await window.rightDrag("c3", "c3");
  await window.click("[x] O-O-O");
  await window.press(`\t\t${KEY.right}${KEY.right}${KEY.up}${KEY.up}Pq${UNDO}:en passant\rd6\r\r`);
  assert.equal(await fen(window), "4k3/8/8/3pP3/8/8/8/R3K2R w K d6 0 1");
  assert.match(window.rows[0], /unsaved.*2 of 2/);
  await window.press(`${KEY.ctrl("b")}Q${KEY.escape}`);
  assert.equal(await fen(window), "4k3/8/8/3pP3/8/8/8/R3K2R w K d6 0 1");
});

Deno.test("a typed FEN starts a chapter that has no moves, and a wrong one can be mended", async () => {
  const window = await open('[Event "Mine"]\n[FEN "8/8/8/3p4/8/8/8/8 w - - 0 1"]\n\n{Plan} *');
  await window.press(":fen\r8/P6k/8/8/8/8/8/K7 x\r");
  assert.match(window.text, /the side to move must be w or b/);
  await window.press(`${KEY.backspace}b\r`);
  await window.act("copy pgn");
  assert.match(window.clipboard, /"Mine"[^]*FEN "8\/P6k\/8\/8\/8\/8\/8\/K7 b - - 0 1"[^]*Plan/);
  await window.press("7k/8/8/8/8/8/8/KQ6 w - - 0 1\r");
  assert.equal(await fen(window), "7k/8/8/8/8/8/8/KQ6 w - - 0 1");
  await window.press(`${UNDO}${UNDO}${KEY.ctrl("b")}`);
  assert.match(window.panel, /White has no king/);
});

Deno.test("a chapter is renamed in whichever tags name it", async () => {
  for (
    const [tags, title, written] of [
      ['[Event "Old"]', "New", /Event "New"/],
      ['[Event "Mine: Old"]\n[ChapterName "Old"]', "New", /Event "Mine: New"[^]*ChapterName "New"/],
      ['[Event "Cup"]\n[White "A"]\n[Black "B"]', "New: A – B", /Event "Cup"[^]*ChapterName "New"/],
    ]
  ) {
    const window = await open(`${tags}\n\n1. e4 *`);
    await window.press(`:rename\r${KEY.ctrl("u")}New\r:copy pgn\r${KEY.ctrl("o")}`);
    assert(window.rows[0].startsWith(` ${title} `) && window.text.includes(`1. ${title} `));
    assert.match(window.clipboard, written);
  }
});

Deno.test("the explorer ticks the replies that any chapter answers, by any order of moves", async () => {
  const window = await open(
    "1. d4 d5 (1... e6 2. h4?) (1... f5) *\n\n1. d4 Nf6 2. c4 *\n\n1. c4 e6 2. d4 d5 *",
  );
  const ticked = async () => (await window.settle(), window.panel.match(/\S+(?= ✓)/g));
  await window.press(KEY.right);
  assert.deepEqual(await ticked(), ["Nf6"]);
  await window.press(`d5 c4\r${KEY.left}${KEY.left}`);
  assert.deepEqual(await ticked(), ["Nf6", "d5"]);
  await window.press(`${UNDO}e6\r`);
  assert.deepEqual(await ticked(), ["c4"]);
});

Deno.test("deleting a game's mate takes its result away, and undo brings both back", async () => {
  const window = await open('[Result "0-1"]\n\n1. f3 e5 2. g4 Qh4# 0-1');
  await window.press(KEY.right.repeat(4) + KEY.delete);
  assert.match(window.text, /Black to move/);
  assert.doesNotMatch(window.text, /0-1/);
  assert.equal(await movetext(window), "1. f3 e5 2. g4 *");
  await window.press("d5\r");
  assert.equal(await movetext(window), "1. f3 e5 2. g4 d5 *");
  await window.press(UNDO + UNDO);
  assert.equal(await movetext(window), "1. f3 e5 2. g4 Qh4# 0-1");
});
