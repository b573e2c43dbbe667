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
