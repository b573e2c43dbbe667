import assert from "node:assert/strict";
import { PlayerMatcher } from "../../lib/collection/players.ts";
import { ChessError, parsePgn, Position, SAMPLES } from "../../mod.ts";
import { studyScreenFixture } from "./study_fixture.ts";
import { KEY, Window } from "./window.ts";

const { left, right, up, down, home, end, escape, ctrl, paste } = KEY;
const SHIFT_RIGHT = "\x1b[1;2C";
const TREE = `[Event "Lines"]

1. e4 {Best by test.} e5 (1... c5 2. Nf3 (2. c3) d6) (1... e6 2. d4) 2. Nf3 Nc6 *
`;

async function studying(pgn = TREE, options = {}, study = {}, services = {}) {
  const screen = await studyScreenFixture(pgn, study, services);
  const window = await Window.open(screen, {
    columns: 120,
    settings: { explorer: false },
    ...options,
  });
  await window.settle();
  return window;
}

async function movetext(window: Window): Promise<string> {
  await window.act("copy pgn");
  return window.clipboard.split("\n\n")[1].replaceAll("\n", " ");
}

Deno.test("the keys go along a line and between variations, and the opening follows", async () => {
  const window = await studying();
  assert.match(window.text, /1\. e4 \{Best by test\.\} 1\.\.\. e5\n.*├─ 1\.\.\. c5 2\. Nf3/);
  for (
    const [keys, move] of [
      [right + "\r", "1... e5"],
      [down, "1... c5"],
      [right + down, "2. c3"],
      [down + end, "2. d4"],
      [up + up + end + right, "Nc6"],
      [home + left + right, "1. e4"],
    ]
  ) {
    await window.press(keys);
    assert.equal(window.highlighted, move);
  }
  assert.match(window.text, /Next e5 +c5 +e6/);
  await window.click(" c5  ");
  assert.match(window.text, /B20 Sicilian Defense/);
});

Deno.test("a click jumps to a move, and the wheel over the board steps", async () => {
  const window = await studying();
  await window.click("2. c3");
  assert.equal(window.highlighted, "2. c3");
  await window.wheel("up", "a1");
  assert.equal(window.highlighted, "1... c5");
});

Deno.test("variations fold, open while they are entered, and stay folded through an edit", async () => {
  const window = await studying();
  await window.click("2. c3");
  await window.press(left + ctrl("w"));
  assert.match(window.text, /├─ 1\.\.\. c5 \[\+3\]\n.*└─ 1\.\.\. e6 2\. d4/);
  await window.press(right);
  assert.match(window.text, /2\. c3/);
  await window.press(`${home}d4\r`);
  assert.match(window.text, /c5 \[\+3\]/);
  await window.click("[+3]");
  assert.match(window.text, /2\. c3/);
  await window.press(home + ctrl("w"));
  assert.match(window.text, /c5 \[\+3\]\n.*e6 \[\+1\]/);
});

Deno.test("a transposition is marked where lines meet, and leads to the other place", async () => {
  const window = await studying("1. d4 (1. c4 e6 2. d4 d5) e6 2. c4 d5 3. Nf3 Nf6 4. Ng1 Ng8 *");
  await window.settle();
  assert.deepEqual(window.text.match(/\w+ ⇄/g), ["d4 ⇄", "c4 ⇄"]);
  await window.press(right.repeat(3) + SHIFT_RIGHT);
  assert.equal(window.highlighted, "2. d4");
  await window.click("⇄");
  assert.equal(window.highlighted, "2. c4");
});

Deno.test("a long comment is read to its end with Tab or the wheel", async () => {
  const words = Array.from({ length: 400 }, (_, index) => `w${index}w`);
  const window = await studying(`1. e4 {${words.join(" ")}} e5 *`, { columns: 80 });
  await window.press(right);
  const seen = new Set(window.text.match(/w\d+w/g));
  while (/Tab read on/.test(window.text)) {
    await window.press("\t");
    for (const word of window.text.match(/w\d+w/g)!) seen.add(word);
  }
  assert.deepEqual([...seen], words);
  await window.wheel("up", "w399w");
  assert.doesNotMatch(window.text, /w399w/);
});

Deno.test("a long game is whole by the first key, though it is first drawn from its start", async () => {
  const pgn = `1. e4 {${"word ".repeat(5000)}} e5 2. Nf3 *`;
  const window = await Window.open(await studyScreenFixture(pgn));
  await window.press(end);
  assert.equal(window.highlighted, "2. Nf3");
  assert.doesNotMatch(window.text, /unsaved/);
  await window.settle();
});

Deno.test("lines are added, promoted and deleted, and each edit is undone and redone", async () => {
  const window = await studying("1. e4 e5 (1... c5) *");
  const states = [await movetext(window)];
  for (
    const [keys, expected] of [
      ["e4 d5 exd5\r", "1. e4 e5 (1... c5) (1... d5 2. exd5) *"],
      [ctrl("p"), "1. e4 e5 (1... d5 2. exd5) (1... c5) *"],
      [":main line\r", "1. e4 d5 (1... e5) (1... c5) 2. exd5 *"],
      ["!?!\r", "1. e4 d5 (1... e5) (1... c5) 2. exd5 $6 *"],
      ["!!\r", "1. e4 d5 (1... e5) (1... c5) 2. exd5 $1 *"],
      [left + KEY.delete, "1. e4 e5 (1... c5) *"],
    ]
  ) {
    await window.press(keys);
    assert.equal(await movetext(window), expected);
    states.push(expected);
  }
  for (const expected of states.toReversed().slice(1)) {
    await window.press(ctrl("u"));
    assert.equal(await movetext(window), expected);
  }
  assert.doesNotMatch(window.text, /unsaved/);
  await window.press(ctrl("y") + ctrl("y"));
  assert.equal(await movetext(window), states[2]);
});

Deno.test("a comment is edited without its clock, and its arrows are drawn", async () => {
  const window = await studying("1. e4 {Old. [%clk 0:03:00]} *");
  await window.press(right);
  assert.match(window.text, /3:00/);
  await window.press(`${ctrl("k")} New. [%csl Rh5]\r`);
  assert.equal(await movetext(window), "1. e4 { Old. New. [%csl Rh5] [%clk 0:03:00] } *");
  const { column, row } = window.find("h5");
  const colorsAround = () =>
    [0, 1, 2, 3, 4].map((offset) =>
      window.terminal.buffer.active.getLine(row + 1).getCell(column + offset)
    )
      .map((cell) => [cell.getChars(), cell.getFgColor(), cell.getBgColor()]);
  const circled = colorsAround();
  await window.press(ctrl("u"));
  assert.notDeepEqual(colorsAround(), circled);
});

Deno.test("leaving asks only if there is unsaved work, and can save it first", async () => {
  const given = await studying("", {}, { first: parsePgn(SAMPLES.opera) });
  await given.press(left + right + ctrl("f") + escape);
  await given.settle();
  assert(given.hasQuit);

  const window = await studying();
  await window.press(`d4\r${escape}`);
  assert.match(window.text, /There is unsaved work/);
  await window.press(escape);
  await window.settle();
  assert(!window.hasQuit);
  await window.press(escape);
  await window.press("\r");
  await window.settle();
  assert(window.hasQuit);
});

Deno.test("games are found by player, date, result and opening, and keep their place", async () => {
  const window = await studying(Object.values(SAMPLES).join("\n"));
  await window.press(right);
  for (
    const [query, title] of [
      ["anderssen 1852", /Dufresne/],
      ["0-1", /Fool's Mate/],
      ["king's gambit", /Kieseritzky/],
      ["paris", /Morphy/],
    ] as const
  ) {
    await window.press(`${ctrl("o")}${query}\r`);
    assert.match(window.rows[0], title);
  }
  assert.equal(window.highlighted, "1. e4");
});

Deno.test("a chapter opens from its own side, and a new one can be named, tagged and saved", async () => {
  const window = await studying('[Orientation "Black"]\n\n1. e4 c5 *');
  assert(window.find("a1").row < window.find("a8").row);
  await window.press(`${ctrl("n")}The French\re4 e6\r:tags\rresult\r2-0\r`);
  assert.match(window.text, /"2-0" is not 1-0/);
  await window.press(`:tags\rannotator\rMe\r${ctrl("s")}`);
  await window.settle();
  assert.match(window.rows[0], /^ *The French +white\.pgn +2 of 2$/);
  await window.act("copy pgn");
  assert.match(window.clipboard, /Annotator "Me"\]\n\[Orientation "black"/);
});

Deno.test("a paste is played if it is moves, and loaded if it is a FEN or PGN", async () => {
  const window = await studying();
  const fen = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1";
  await window.press(paste("1. e4 c5"));
  assert.equal(window.highlighted, "1... c5");
  await window.press(paste(fen));
  await window.act("copy fen");
  assert.equal(window.clipboard, fen);
  await window.press(paste(SAMPLES.opera));
  assert.match(window.rows[0], /Morphy.*unsaved.*2 of 2/);
});

Deno.test("an opening is jumped to by name: in the game if it is there, or on a new board", async () => {
  const window = await studying();
  await window.press(`${ctrl("g")}french\r`);
  assert.equal(window.highlighted, "1... e6");
  await window.press(`${ctrl("g")}caro kann\r`);
  assert.match(window.text, /2 of 2[^]*B10 Caro-Kann/);
  assert.doesNotMatch(window.text, /unsaved/);
});

Deno.test("the explorer lists the masters' moves, and a click plays one", async () => {
  const window = await studying("1. d4 *", { settings: {} });
  assert.match(window.text, /Masters ─+ [\d,]+ games[^]* c4 +[\d,]+ +\d+%/);
  await window.click(" c4 ");
  assert.equal(await movetext(window), "1. d4 (1. c4) *");
});

Deno.test("the engine shows lines that can be played, and one that fails says why", async () => {
  const first = Position.fromFen("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1").toFen();
  const window = await studying(`[FEN "${first}"]\n\n*`);
  await window.press(ctrl("e"));
  await window.settle();
  assert.match(window.text, /#1 1\. Ra8#/);
  assert.equal(window.settings.engine, true);
  await window.press(ctrl("t"));
  await window.settle();
  assert.match(window.text, /no moves[^]*White wins by checkmate/);

  const analyse = () => Promise.reject(new ChessError("engine-error", "it has died"));
  const broken = await studying(TREE, {}, { usesEngine: true }, { analyse });
  assert.match(broken.text, /it has died/);
  assert.doesNotMatch(broken.text, /Engine/);
});

Deno.test("the game goes to review or play as it stands", async () => {
  const window = await studying();
  await window.press(`e4 e6\r${KEY.ctrl("f")}:play from\r`);
  const [{ screen, game, side }] = window.opened;
  assert.deepEqual([screen, game.node.san, side], ["play", "e6", "black"]);
});

Deno.test("a faulty game says why, and one that cannot be read cannot be changed", async () => {
  const window = await studying(
    '[Event "A"]\n\n1. e4 Ke3 2. d4 *\n\n[Variant "Atomic"]\n\n1. e4 *',
  );
  assert.match(window.text, /\{Ke3 2\. d4 \*\}[^]*line 3: 1\.\.\. /);
  await window.press(`${KEY.pageDown}d4\r`);
  assert.match(window.text, /cannot be changed/);
  assert.doesNotMatch(window.text, /unsaved/);
});

Deno.test("an escape sequence in a tag or a comment shows as text", async () => {
  const window = await studying('[White "\x1b[2JA"]\n\n1. e4 {\x1b]0;B\x07} *', { depth: "none" });
  await window.press(right);
  assert.match(window.text, /␛\[2JA[^]*\[1\. e4\]\{␛\]0;B␇\}/);
});

Deno.test("each of a player's games is shown from their side", async () => {
  const pgn = `[White "Bo"]\n[Black "Ann"]\n\n1. e4 *\n\n[White "Ann"]\n[Black "Bo"]\n\n1. d4 *`;
  const player = new PlayerMatcher("Ann");
  const window = await Window.open(await studyScreenFixture(pgn, { player }));
  assert.match(window.text, /h +g +f +e/);
  await window.act("next game");
  assert.match(window.text, /a +b +c +d/);
});
