import assert from "node:assert/strict";
import { ChessError } from "../../mod.ts";
import { GAMES, insightsScreenFixture, memoryServices } from "./insights_fixture.ts";
import { KEY, Window } from "./window.ts";

Deno.test("a line opens in the study and the drill, from the player's side", async () => {
  const window = await Window.open(insightsScreenFixture());
  assert.match(window.highlighted, /1\. French Defense, as Black/);
  await window.press("\rstudy\r");
  await window.press(KEY.escape);
  await window.press("\rdrill\r");
  await window.press(KEY.escape);
  await window.press(KEY.ctrl("p"));
  const [study, drill, play] = window.opened;
  assert.deepEqual([play.screen, play.game.ply, play.side], ["play", 4, "black"]);
  assert.deepEqual([study.screen, study.game.ply, study.orientation], ["study", 4, "black"]);
  assert.deepEqual([drill.screen, drill.line.ply, drill.color], ["drill", 4, "black"]);
});

Deno.test("a line's games open for review, and the list is still there with fresh figures", async () => {
  const services = memoryServices();
  const window = await Window.open(insightsScreenFixture(services));
  await window.press(`${KEY.right}\r\r${KEY.down}\r`);
  const [{ screen, game, side }] = window.opened;
  assert.deepEqual([screen, game.ply, game.result, side], ["review", 4, "1-0", "black"]);
  services.games = GAMES.slice(1);
  await window.press(KEY.escape);
  assert.match(window.text, new RegExp(`${GAMES.length - 1} games[^]*2 of 24`));
  await window.press(KEY.escape);
  assert.match(window.highlighted, /Openings .*French Defense/);
});

Deno.test("a kind of mistake is listed at its moves, and drilled", async () => {
  const window = await Window.open(insightsScreenFixture());
  await window.click("Mistakes");
  assert.match(window.panel, /You allowed a fork 24 times/);
  await window.press(KEY.ctrl("e"));
  await window.press(KEY.escape);
  await window.press(`${KEY.ctrl("o")}\r`);
  assert.deepEqual([window.opened[0].lessons.length, window.opened[1].game.ply], [1, 5]);
});

Deno.test("the smallest window shows the selected row's whole sentence", async () => {
  const window = await Window.open(insightsScreenFixture(), { columns: 60, rows: 18 });
  await window.press(KEY.right);
  assert.match(window.panel, /After 1\. e4 e6 .* points short\./);
});

Deno.test("without reviews or games the screen says what is missing", async () => {
  const window = await Window.open(insightsScreenFixture(memoryServices(GAMES.slice(0, 9))));
  await window.press(KEY.left);
  assert.match(window.panel, /No game has a review .* Open a game/);
  const gather = () => Promise.reject(new ChessError("invalid-data", "you have named no account"));
  const empty = await Window.open(insightsScreenFixture({ ...memoryServices(), gather }));
  assert.match(empty.panel, /you have named no account/);
});
