// Clocks and time controls, as people and programs write them.

import assert from "node:assert/strict";
import { readClockAt, readGameClocks } from "../../lib/game/clocks.ts";
import { replaceEditableText } from "../../lib/game/notes.ts";
import { makeTimeControl, parseMatchTimeControl } from "../../lib/game/time_control.ts";
import { timeMainline } from "../../lib/game/timeline.ts";
import { playGame } from "../../lib/match/mod.ts";
import { readMoveClocks } from "../../lib/review/assemble.ts";
import { Game, parsePgn, Timeline } from "../../mod.ts";
import { readCase } from "./cases.ts";

const caseText = (name) => new TextDecoder().decode(readCase(name));
const inTrouble = (game) =>
  readMoveClocks(game).flatMap((move, ply) => move.timeTrouble ? ply + 1 : []);
const seconds = (game) => readGameClocks(game).times.map(({ clock }) => clock / 1000);

function timedGame(control, clocks) {
  const moves = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6".split(" ");
  const text = clocks.split(" ").map((clock, ply) => `${moves[ply]} {[%clk ${clock}]}`).join(" ");
  return parsePgn(`[TimeControl "${control.replaceAll('"', '\\"')}"]\n\n${text} *`);
}

Deno.test("a clock of two numbers is hours and minutes where the control shows it", () => {
  const game = parsePgn(caseText("clock-hours-minutes.pgn"));
  assert.deepEqual([inTrouble(game), seconds(game)], [[], [5400, 5400, 5340, 5340]]);
  assert.equal(timeMainline(game).clocks.at(-1).white, 5_340_000);
  assert.equal(readClockAt(game.goTo(3)), 5_340_000);
  for (const control of ["40/5400+30:1800+30", "G/90", "90+30", "90 min + 30 sec"]) {
    assert.deepEqual(inTrouble(timedGame(control, "1:30 1:29 0:04 1:20")), [3], control);
  }
  assert.deepEqual(seconds(timedGame("900+10", "0:15 0:15 0:14 0:01")), [900, 900, 840, 60]);
  // A digital clock changes to minutes and seconds, and does not change back.
  const changing = timedGame("7200", "1:59 1:58 0:21 1:50 19:45 1:40 0:15");
  assert.deepEqual(seconds(changing), [7140, 7080, 1260, 6600, 1185, 6000, 15]);
  assert.deepEqual(replaceEditableText(["Old [%clk 1:29]"], "New"), ["New [%clk 1:29]"]);
});

Deno.test("minutes and seconds stay what they are", () => {
  assert.deepEqual(seconds(timedGame("90+0", "1:30 1:29 0:04 1:20")), [90, 89, 4, 80]);
  assert.deepEqual(seconds(timedGame("300+3", "4:58 4:59 0:04")), [298, 299, 4]);
  assert.deepEqual(seconds(timedGame("3600+30", "1:00:05 59:50 58:45 0:45")), [
    3605,
    3590,
    3525,
    45,
  ]);
});

Deno.test("a control is in minutes where the clocks show it", () => {
  const game = parsePgn(caseText("timecontrol-in-minutes.pgn"));
  assert.deepEqual([inTrouble(game), Timeline.of(game).thinkTimes()[0]], [[3], 10_000]);
  assert.deepEqual(inTrouble(timedGame("3+2", "0:03:00 0:03:00 0:00:12 0:00:30")), [3]);
  assert.deepEqual(inTrouble(timedGame("15+10", "15:05 15:02 1:10 9:00")), [3]);
  // These are seconds: a quarter of a minute with time given by the opponent, and engines' blitz.
  assert.deepEqual(inTrouble(timedGame("15+0", "0:00:30 0:00:15 0:00:09 0:00:01")), [4]);
  assert.deepEqual(inTrouble(timedGame("10+0.1", "0:00:09.8 0:00:09.9 0:00:05")), []);
});

Deno.test("a control is read as organisers announce it", () => {
  const forms = {
    "5400+30": ["G/90+30", "G90 inc 30", "90'+30\"", "90 min + 30 sec", "1h30m+30s", "1:30:00+30"],
    "5400+0": ["G/90", "G/90;d5", "Game in 90", "40/90, SD/30", "1.5 hours"],
    "180+2": ["3|2", "3m+2s", "180 + 2"],
    "40/5400+30:1800+30": ["40/90+30:30+30"],
  };
  for (const [expected, tags] of Object.entries(forms)) {
    const first = expected.startsWith("180") ? "0:03:00" : "1:30:00";
    for (const tag of tags) {
      assert.equal(makeTimeControl(readGameClocks(timedGame(tag, first)).control), expected, tag);
    }
  }
  const spoken = timedGame("G/90;d5", "1:30:00");
  assert.equal(Timeline.of(spoken).toGame().tags.TimeControl, "G/90;d5");
});

Deno.test("a game of days, or with no limit, has no time trouble", () => {
  const daily = parsePgn(caseText("clock-daily-game.pgn"));
  assert.deepEqual(readMoveClocks(daily), Array(7).fill({}));
  assert.deepEqual(timeMainline(daily).clocks, []);
  const clocks = "1:00:00 1:00:00 0:00:10 0:50:00";
  for (const control of ["1/86400", "-", "3 days per move", "10/4320000", "172800+0"]) {
    assert.deepEqual(inTrouble(timedGame(control, clocks)), [], control);
  }
  for (const control of ["?", "3600", "40/3600"]) {
    assert.deepEqual(inTrouble(timedGame(control, clocks)), [3], control);
  }
});

Deno.test("a match's control may have periods, and minutes as cutechess takes them", () => {
  const forms = {
    [caseText("match-moves-per-period.txt")]: "40/60",
    "40/60+0.5": "40/60+0.5",
    "1:00+1": "60+1",
    "40/2:30": "40/150",
    "40/7200:3600": "40/7200+0:3600+0",
    "40/60+0:30": "40/60+0:30+0",
    "10": "10+0",
  };
  for (const [text, written] of Object.entries(forms)) {
    const control = parseMatchTimeControl(text);
    assert.equal(makeTimeControl(control), written);
    assert.deepEqual(parseMatchTimeControl(written), control);
  }
  for (const text of ["0/60", "40/", "1:75", "60+1:30"]) {
    assert.equal(parseMatchTimeControl(text), undefined, text);
  }
});

Deno.test("a period repeats, counts the opening's moves, and is told to the players", async () => {
  let time = 0;
  const seen = [];
  const player = {
    name: "steady",
    choose({ position }, { clocks }) {
      if (position.turn === "white") seen.push([clocks.movesToGo, clocks.white.remaining]);
      time += 10_000;
      return position.moves().at(-1);
    },
  };
  const game = await playGame({ white: player, black: player }, {
    seed: 1,
    opening: Game.start().graft(["e4", "e5"]),
    timeControl: parseMatchTimeControl("3/60+1"),
    adjudication: { maxPlies: 14 },
    now: () => time,
  });
  const expected = [[2, 60], [1, 51], [3, 102], [2, 93], [1, 84], [3, 135]];
  assert.deepEqual(seen, expected.map(([moves, left]) => [moves, left * 1000]));
  assert.equal(game.tags.TimeControl, "3/60+1");
  assert.deepEqual(Timeline.of(game).thinkTimes().slice(2), Array(12).fill(10_000));
});
