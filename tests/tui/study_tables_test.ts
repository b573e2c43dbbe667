import assert from "node:assert/strict";
import { probeMoves } from "../../lib/tablebase/mod.ts";
import { fakeTablebase } from "../tablebase/made_up.ts";
import { studyScreenFixture } from "./study_fixture.ts";
import { Window } from "./window.ts";

Deno.test("the study shows each result, cuts a long list, and plays a move that is clicked", async () => {
  const tablebase = fakeTablebase(4, (position) => {
    if (position.pieceAt("h7")) return 0;
    return position.turn === "white" ? 21 : -20;
  });
  const probe = (position) => probeMoves(tablebase, position);
  const pgn = '[FEN "8/8/2k5/8/3Q4/8/8/1Q2K3 w - - 0 1"]\n\n*';
  const window = await Window.open(await studyScreenFixture(pgn, {}, { probe }));
  await window.settle();
  assert.match(
    window.text,
    /Tables ─+ for White[^]* win Qbb6# \(1\) \S+ \(21\)[^]* …[^]* draw Qh7/,
  );
  await window.click("Qh7");
  await window.settle();
  assert.match(window.text, /1\. Qh7[^]*Tables ─+ for Black[^]* draw K/);
});
