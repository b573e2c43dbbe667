import assert from "node:assert/strict";
import { PlayerMatcher } from "../../lib/collection/players.ts";
import { parsePgn } from "../../lib/pgn/read/parse.ts";
import { memoryFile, quickMatch, watchScreenFixture } from "./watch_fixture.ts";
import { KEY, Window } from "./window.ts";

const { ctrl } = KEY;

const TIMED = `[White "Ann"] [Black "Bo"] [WhiteElo "1500"] [TimeControl "60+1"] [Result "1-0"]
[Termination "Time forfeit"]

1. e4 {[%eval 0.3] [%clk 0:00:51]} e5 {[%eval 0.35] [%clk 0:00:41]}
2. Qh5 $6 {[%eval -0.4] [%clk 0:00:50] Early.} 1-0`;

async function open(start) {
  const window = await Window.open(watchScreenFixture(start));
  await window.until(/./);
  return window;
}

const watching = async (pgn) => open({ file: await memoryFile(pgn) });
const clocks = ({ text }) => text.match(/\d+:\d\d(?:\.\d)?/g);

Deno.test("a game goes at the pace of its clocks, which run meanwhile", async () => {
  const window = await watching(TIMED);
  await window.wait(9000);
  assert.deepEqual(clocks(window), ["1:00", "0:51"]);
  assert.doesNotMatch(window.panel, /e4/);
  await window.wait(1000 + 15_000);
  assert.deepEqual(clocks(window), ["0:45", "0:51"]);
  assert.match(window.panel, /1\. e4 \+0\.30 ─ Playing/);
  await window.wait(5000 + 2000);
  assert.match(window.panel, /2\. Qh5\?! -0\.40 ─ The end.*White wins on time, 1-0\. Early\./);
  assert.deepEqual(clocks(window), ["0:00.0", "0:50"]);
});

Deno.test("a match's game at odds shows each side's own clock, and how deep it searched", async () => {
  const window = await watching(`[Event "Tabiya match"] [White "New"] [Black "Old"]
[WhiteTimeControl "40/60"] [BlackTimeControl "30+0"]

1. e4 {[%eval 0.30,14] [%clk 0:00:58] [%emt 0:00:02]} e5 {[%eval 0.20,9] [%clk 0:00:25] [%emt 0:00:05]} *`);
  assert.deepEqual(clocks(window), ["0:30", "1:00"]);
  await window.wait(2000);
  assert.match(window.text, /Old {2}[^]*New depth 14/);
  await window.wait(5000);
  assert.match(window.text, /Old depth 9[^]*New depth 14/);
});

Deno.test("it can be paused, sped up, steadied and stepped through", async () => {
  const window = await watching(TIMED);
  await window.wait(4000);
  await window.press(" ");
  await window.wait(60_000);
  assert.deepEqual(clocks(window), ["1:00", "0:56"]);
  await window.press(`${KEY.up}\r`);
  await window.wait(3000);
  assert.match(window.panel, /1\. e4 \+0\.30 ─ Playing.* 2×/);
  await window.act("steady");
  await window.wait(600);
  assert.match(window.panel, /e5/);

  await window.press(KEY.left);
  await window.wait(60_000);
  assert.match(window.panel, /Paused/);
  assert.equal(window.highlighted, "e4");
  await window.click("Qh5");
  await window.wheel("up", "Moves");
  await window.press(ctrl("d"));
  assert.deepEqual([window.opened[0].screen, window.opened[0].game.ply], ["study", 2]);
});

Deno.test("clocks are shown without a time control, and none is made up from one", async () => {
  const periods = await watching(`[TimeControl "40/7200:3600"]
    1. e4 {[%clk 1:59:00]} e5 {[%clk 1:58:00]} 2. d4 {[%clk 1:50:00]} *`);
  await periods.press(KEY.end);
  assert.match(periods.text, /1:58:00[^]*1:50:00/);
  const bare = await watching('[TimeControl "60+0"] 1. e4 e5 2. d4 *');
  await bare.wait(2400);
  assert.equal(clocks(bare), null);
  assert.match(bare.text, /1\. e4 +e5\n[^]*At a steady pace/);
});

Deno.test("the file's other games are a key away, and can be searched and reviewed", async () => {
  const window = await open();
  await window.press(KEY.end + "\r");
  assert.match(window.text, /game 2 of 4/);
  await window.press(`${ctrl("o")}dufresne\r`);
  assert.match(window.text, /game 3 of 4[^]*Dufresne/);
  await window.press(KEY.pageUp + ctrl("r"));
  assert.equal(window.opened[0].screen, "review");
  assert.match(window.opened[0].game.tags.Black, /Kieseritzky/);
});

Deno.test("a bad game is shown as far as it goes, and escapes in it are text", async () => {
  const window = await watching(
    '[White "A\x1b[2J"] [Event "\x1b]0;x\x07"] 1. e4 {so \x1b[31m} e5 2. Ke3 *',
  );
  assert.match(window.text, /Only the legal part is shown: line 1/);
  await window.press(KEY.right);
  assert.match(window.text, /\]0;x[^]*A.\[2J/);
  assert.match(window.panel, /so .\[31m/);
});

Deno.test("with no game it offers a match, a classic or a paste", async () => {
  const classic = await open({});
  await classic.click("Morphy");
  assert.deepEqual(classic.opened, [{ screen: "watch", file: "sample:opera" }]);
  const pasted = await open({});
  await pasted.press(KEY.paste(TIMED));
  await pasted.until(/Ann 1500/);
  const live = await open({});
  await live.press("\r");
  await live.until(/Live match +game 1 of 2/);
});

Deno.test("a match goes from game to game, and gives no result away", async () => {
  const window = await open({ match: quickMatch() });
  await window.settle();
  await window.wait(23 * 1200);
  assert.match(window.panel, /12\. \S+ +[-+#]\S+ ─ Playing/);
  assert.doesNotMatch(window.text, /Standings|½/);
  await window.wait(1200);
  assert.match(window.panel, /Standings.*Level 0 0 1 0 ½.*Draw by adjudication/);
  await window.wait(4000);
  await window.settle();
  assert.match(window.text, /game 2 of 2[^]*\(½\) Level 0[^]*\(½\) Level 1/);
  await window.press(KEY.end);
  assert.match(window.panel, /The match is over/);
  await window.press(KEY.pageUp);
  assert.match(window.text, /game 1 of 2/);
});

Deno.test("a player's clock runs while it thinks, and leaving asks about the rest", async () => {
  let [show, isStopped] = [undefined, false];
  const match = {
    ...quickMatch(),
    playNext: (given) => new Promise(() => show = given),
    stop: () => isStopped = true,
  };
  const window = await open({ match });
  show(parsePgn('[TimeControl "60+0"] *'));
  await window.press(KEY.up);
  await window.wait(10_000);
  assert.match(window.panel, /White is thinking/);
  assert.deepEqual(clocks(window), ["1:00", "0:50"]);
  show(parsePgn('[TimeControl "60+0"] 1. e4 {[%clk 0:00:50]} *'));
  await window.press("");
  await window.wait(0);
  assert.match(window.panel, /1\. e4 .*Black is thinking/);

  await window.press(KEY.escape);
  assert.match(window.text, /The match is not over/);
  await window.press("stop\r");
  assert(isStopped);
});

Deno.test("each of a player's games is shown from their side", async () => {
  const pgn = `[White "Bo"]\n[Black "Ann"]\n\n1. e4 *\n\n[White "Ann"]\n[Black "Bo"]\n\n1. d4 *`;
  const player = new PlayerMatcher("Ann");
  const window = await open({ file: await memoryFile(pgn), player });
  assert.match(window.text, /h +g +f +e/);
  await window.act("next game");
  assert.match(window.text, /a +b +c +d/);
});
