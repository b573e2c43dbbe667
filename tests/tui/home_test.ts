import assert from "node:assert/strict";
import { ChessError, SAMPLES } from "../../mod.ts";
import { card, TODAY } from "../drill/support.ts";
import { ANN, homeScreenFixture, memoryServices } from "./home_fixture.ts";
import { KEY, Window } from "./window.ts";

async function home(options = {}, changes = {}) {
  const services = { ...memoryServices(), ...changes };
  const window = await Window.open(homeScreenFixture(services), options);
  async function press(...chunks) {
    for (const keys of chunks) await window.press(keys);
  }
  return { window, services, press };
}

Deno.test("a newcomer is offered the samples and starters, and Enter drills", async () => {
  const { window, press } = await home();
  assert.match(window.panel, /▸ Drill 20 new.*The Opera Game.*Starter for Black/);
  await press("\r");
  assert.deepEqual(window.opened, [{ screen: "drill" }]);
});

Deno.test("what is due comes after the first frame, and is read again on return", async () => {
  const waiting = await home({}, { agenda: () => new Promise(() => {}) });
  assert.match(waiting.window.panel, /Drill …/);
  const { window, services, press } = await home({ settings: { newMoves: 5 } });
  await press("\r");
  services.cards.set(card("e4").id, { due: TODAY, learned: TODAY });
  await press(KEY.escape);
  assert.match(window.panel, /Drill 1 due, 4 new/);
});

Deno.test("damaged progress is told of, and the rest still works", async () => {
  const agenda = () => Promise.reject(new ChessError("invalid-data", "progress is damaged"));
  const { window, press } = await home({}, { agenda });
  assert.match(window.text, /cannot be read[^]*progress is damaged/);
  await press(KEY.ctrl("p"));
  assert.deepEqual(window.opened, [{ screen: "play" }]);
});

Deno.test("the mouse reaches a sample, whose position is on the board", async () => {
  const { window } = await home();
  await window.click("The Opera Game", "Watch  ");
  assert.deepEqual(window.opened, [{ screen: "watch", file: "sample:opera" }]);
  await window.press(KEY.escape);
  assert.match(window.text, /Morphy, Paul/);
});

Deno.test("a starter is remembered, and forgotten again", async () => {
  const { window, press } = await home();
  await press(KEY.end + KEY.up + "\rremember\r");
  assert.match(window.panel, /Repertoires ─+ starter:white 20 new/);
  await window.click("starter:white   ", "Stop remembering");
  assert.doesNotMatch(window.panel, /starter:white/);
});

Deno.test("a recent file is reviewed, and one that has gone is taken off the list", async () => {
  const recent = ["/chess/club.pgn", "/chess/a\x1b[2Jb.pgn"];
  const { window, press } = await home({ settings: { recent } });
  assert.match(window.panel, /club\.pgn \/chess a␛\[2Jb\.pgn gone/);
  assert.doesNotMatch(window.panel, /The Opera Game/);
  await window.click("club.pgn");
  await press("rev\r", KEY.escape, `${KEY.down}\r`);
  assert.deepEqual(window.opened, [{ screen: "review", file: recent[0] }]);
  assert.match(window.text, /is no longer there/);
  await press("\r");
  assert.deepEqual(window.settings, { recent: [recent[0]] });
});

Deno.test("a file is found through folders or by its path, and a wrong path says so", async () => {
  const { window, press } = await home();
  await press(KEY.ctrl("o"), "old\r", "\r", "\r", KEY.escape);
  await press(KEY.ctrl("r"), "nothing.pgn\r");
  assert.match(window.text, /\/chess\/old\/nothing\.pgn: no such file/);
  await press("../club.pgn\r");
  assert.deepEqual(window.opened, [
    { screen: "study", file: "/chess/old/london.pgn" },
    { screen: "review", file: "/chess/club.pgn" },
  ]);
});

Deno.test("unsaved work is offered first, and a paste opens in the study", async () => {
  const savedAt = new Date(2026, 2, 10, 9).getTime();
  const unsaved = [{ file: "draft:1", source: "/chess/club.pgn", title: "", savedAt }];
  const { window, press } = await home({}, { unsaved });
  assert.match(window.panel, /Unsaved work ─+ club\.pgn 3 hours ago/);
  await press(`${KEY.home}\r`, KEY.escape, KEY.paste("4k3/8/8/8/8/8/8/R3K3 w - - 0 1"), KEY.escape);
  await press(KEY.paste(`${SAMPLES.opera}\n${SAMPLES.immortal}`));
  await window.until(/2 games/);
  await press("kies\r");
  const [draft, position, game] = window.opened;
  assert.deepEqual(draft, { screen: "study", file: "draft:1" });
  assert.equal(position.game.position.toFen(), "4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
  assert.equal(game.game.tags.White, "Anderssen, Adolf");
});

Deno.test("in the smallest window the list scrolls to every row", async () => {
  const { window, press } = await home({ columns: 60, rows: 18 });
  assert.match(window.text, /↓ more/);
  await press(KEY.home, KEY.up);
  assert.match(window.highlighted, /Starter for Black/);
});

const TODAY_KEY = KEY.ctrl("t");

Deno.test("a newcomer is asked for an account, and nothing is fetched before the key", async () => {
  const { window, services, press } = await home();
  await window.click("Where do you play?", "On Lichess");
  await press("a b\r");
  assert.match(window.text, /"a b" is not a name on Lichess/);
  await press(`${KEY.backspace.repeat(2)}nn\r`);
  assert.deepEqual([services.accounts, services.runs], [[ANN], 0]);
  assert.match(window.panel, /▸ Fetch and review.*My games 40 games Insights/);
});

Deno.test("the question can be declined, and the accounts are still to be found", async () => {
  const { window, press } = await home();
  await press(TODAY_KEY, "not ask\r");
  assert.deepEqual(window.settings, { asksForAccount: false });
  assert.doesNotMatch(window.panel, /Where do you play/);
  assert.match(window.panel, /Accounts…/);
});

Deno.test("the day's job goes on behind another screen, and its result leads on", async () => {
  const { promise: gate, resolve } = Promise.withResolvers();
  const { window, press } = await home({}, { accounts: [ANN], gate });
  await press(TODAY_KEY);
  assert.match(window.panel, /30% Reviewing game 2 of 4/);
  await press(KEY.ctrl("n"));
  resolve();
  await press("", KEY.escape);
  assert.match(window.panel, /▸ What came of it… 4 games, 3 new cards, 1 line forgotten/);
  for (const choice of ["drill", "step", "insights", "forgot"]) {
    await press(`\r${choice}\r`, KEY.escape);
  }
  const [, drill, review, insights, study] = window.opened;
  assert.deepEqual([drill, review, insights], [
    { screen: "drill" },
    { screen: "review", file: "mine" },
    { screen: "insights" },
  ]);
  assert.deepEqual([study.game.ply, study.orientation], [3, "black"]);
});

Deno.test("the day's job is stopped by its key and by quitting, and what it did stays", async () => {
  const { window, services, press } = await home({}, {
    accounts: [ANN],
    gate: new Promise(() => {}),
  });
  await press(TODAY_KEY, TODAY_KEY);
  assert.match(window.text, /1 game, 1 new card[^]*Stopped/);
  assert.doesNotMatch(window.text, /Reviewing/);
  await press(TODAY_KEY, KEY.escape);
  assert.deepEqual([window.hasQuit, services.runs], [true, 2]);
});

Deno.test("a name that the site does not know is mended, and an account is removed", async () => {
  const { window, services, press } = await home({}, { accounts: [{ ...ANN, name: "annn" }] });
  await press(TODAY_KEY);
  assert.match(window.panel, /no such player/);
  await press("\rchange\r", `${KEY.backspace}\r`);
  assert.deepEqual(services.accounts, [ANN]);
  assert.doesNotMatch(window.panel, /no such player/);
  await press(":accounts\r", "\r", "remove\r");
  assert.deepEqual(services.accounts, []);
});

Deno.test("an imported file's commonest player is offered as the user", async () => {
  const { window, services, press } = await home();
  await press(":import\r", "club\r");
  assert.match(window.text, /Added 2 games; 1 already there[^]*I am Berg, Anna/);
  await press("\r");
  assert.deepEqual(services.accounts, [{ name: "Berg, Anna" }]);
  assert.match(window.highlighted, /Review new games/);
});
