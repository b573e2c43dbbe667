import assert from "node:assert/strict";
import { PlayerTally } from "../../lib/review/player_tally.ts";
import { lineWidth } from "../../tui/terminal/layout.ts";
import { renderLine } from "../../tui/terminal/style.ts";
import { chancesGraph } from "../../tui/widgets/chances_graph.ts";
import { playerReportLines } from "../../tui/widgets/reports/player.ts";
import { reviewReportLines } from "../../tui/widgets/reports/review.ts";
import { AWKWARD, foolsMate } from "../support/made_up_review.ts";

const plain = (lines) => lines.map((line) => renderLine(line, "none").trimEnd()).join("\n");
const report = (reviewed, width = 80) => plain(reviewReportLines(reviewed, "none", width));

function summaryOf(name, ...games) {
  const tally = new PlayerTally(name);
  for (const { game, review } of games) tally.add(game, review);
  return tally.summary();
}

Deno.test("a report explains the turning point beside its board, and ends with it", () => {
  const text = report(foolsMate(undefined, { timeTrouble: true, clock: 8000 }));
  assert.match(text, /^Fool – Sage 0-1\nA00 Barnes Opening/);
  assert.match(text, /\[1\] 2\. g4\?\? allows mate in 1, with 0:08 left\. This decided the game/);
  assert.match(text, /· +Better\n.* 2\. Nc3 d5\n.*\n.* Refutation\n.* 2\.\.\. Qh4#/);
  assert.match(text, /Other slips.*\n1\. f3\?! 0\.00 → -0\.70\. Better was 1\. e4\./);
  assert.match(text, /Well played.*\n1\.\.\. e5! is the only good move\./);
  assert.match(text, /White +80% +20 +80%\n[^]*White: 1 blunder, 1 inaccuracy\n/);
  assert.match(text, /The deciding move: 2\. g4\?\? allows mate in 1, with 0:08 left\.$/);
});

Deno.test("a report names the move that left theory", () => {
  const { review, ...rest } = foolsMate();
  const text = report({ ...rest, review: { ...review, leftTheory: review.moves[3] } });
  assert.match(text, /Black left theory with 2\.\.\. Qh4#\./);
});

Deno.test("awkward games fit any width, uncut from 60 columns, with no control character", () => {
  for (const [name, reviewed] of Object.entries(AWKWARD)) {
    for (const width of [1, 20, 45, 60, 61, 80, 117, 160]) {
      const lines = reviewReportLines(reviewed, "none", width);
      assert(lines.every((line) => lineWidth(line) <= width), `${name} at ${width}`);
      assert.doesNotMatch(plain(lines), /undefined|NaN|[^\P{Cc}\n]/u, name);
      if (width >= 60 && name !== "wide names") assert.doesNotMatch(plain(lines), /…$/m, name);
    }
  }
});

Deno.test("the scoresheet has every move, and starts with Black's where the game does", () => {
  assert.equal(report(AWKWARD["300 moves"]).match(/N[fg]\d\S* +[-+]?\d+\.\d\d/g).length, 600);
  assert.match(report(AWKWARD["Black first"]), /57\. … +Kd8\?\? \+5\.00\n58\. e4/);
  assert.equal(report(AWKWARD["no moves"]), "Game\n\nThis game has no moves.");
});

Deno.test("colour adds nothing to a report's text", () => {
  assert.equal(plain(reviewReportLines(foolsMate(), "truecolor", 80)), report(foolsMate()));
});

Deno.test("the graph hangs below the line when Black is better, and points at the slip", () => {
  assert.deepEqual(plain(chancesGraph(foolsMate().review, { width: 80, reach: 2 })).split("\n"), [
    "              ▼1",
    "White",
    "",
    "even  ────────────────",
    "      ▔▔▔▔▔▔▔▔████████",
    "Black         ████████",
    "move  1       2",
  ]);
});

Deno.test("a squeezed graph keeps its turning points, and takes a cursor on any ply", () => {
  const { review } = AWKWARD["300 moves"];
  assert.match(plain(chancesGraph(review, { width: 60 })), /▼2 +▼1\n[^]*█ +█\n[^]*▲3\nmove +50 /);
  const axis = (cursor) => plain(chancesGraph(review, { width: 60, cursor })).match(/even.*/)[0];
  assert.match(axis(1), /^even +┼─+$/);
  assert.match(axis(600), /^even +─+┼$/);
});

Deno.test("a player's report fits, and ends with what to practise", () => {
  const lines = playerReportLines(summaryOf("fool", foolsMate(), foolsMate()), 60);
  assert(lines.every((line) => lineWidth(line) <= 60));
  assert.match(plain(lines), /^Fool\n2 games: 0 wins, 0 draws, 2 losses\./);
  assert.match(plain(lines), /Allowed mate, 2 times\n +2\. g4\?\? +Fool – Sage/);
  assert.match(plain(lines), /What to practise.*\nPractise mating patterns [^]*captures\.$/);
});

Deno.test("a player's report says so when the player is in none of the games", () => {
  assert.match(
    plain(playerReportLines(summaryOf("Tal", foolsMate()), 80)),
    /^No player in these games is named .Tal.\.$/,
  );
});
