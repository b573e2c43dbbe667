import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { PlayerTally } from "../../lib/review/player_tally.ts";
import { ReviewPage } from "../../lib/review/report/html/page.ts";
import { STEPPING_SCRIPT } from "../../lib/review/report/html/stepping.ts";
import { AWKWARD, between, foolsMate } from "../support/made_up_review.ts";

function pageOf(games, player) {
  const [page, tally] = [new ReviewPage(), player && new PlayerTally(player)];
  for (const { game, review } of games) {
    page.add(game, review);
    tally?.add(game, review);
  }
  return page.finish(tally?.summary());
}

const all = (html, pattern) => [...html.matchAll(pattern)].map(([, found]) => found);

Deno.test("a page tells the turning point, with an arrow for each of its three moves", () => {
  const html = pageOf([foolsMate()]);
  assert.match(html.replace(/<.*?>/g, ""), /The deciding move: 2\. g4\?\? allows mate in 1\./);
  // From the middles of d8, b1 and g2.
  assert.deepEqual(all(html, /translate\((\d+ \d+)\) rotate/g), ["350 50", "150 750", "650 650"]);
  assert.doesNotMatch(html, /<nav/);
});

Deno.test("every link of a page leads to one place in it, and nothing is fetched", () => {
  const html = pageOf(Object.values(AWKWARD), "reti");
  const ids = all(html, / id="(.*?)"/g);
  assert.equal(new Set(ids).size, ids.length);
  for (const link of all(html, /href="(.*?)"/g)) assert(ids.includes(link.slice(1)), link);
  assert.equal(all(html, /<li><a href="(#game-\d)"/g).length, Object.keys(AWKWARD).length);
  const rest = html.replace(`<script>${STEPPING_SCRIPT.source}</script>`, "");
  assert.doesNotMatch(rest, /<script|<link| src=|@import|undefined|NaN|[^\P{Cc}\n]/u);
});

Deno.test("a page may run its own script alone, which writes no markup", () => {
  const html = pageOf([foolsMate()]);
  const [script] = all(html, /<script>(.*?)<\/script>/gs);
  const digest = createHash("sha256").update(script).digest("base64");
  assert.deepEqual(all(html, /script-src (.*?)"/g), [`&#39;sha256-${digest}&#39;`]);
  assert.doesNotMatch(script, /HTML|eval|fetch/);
});

Deno.test("each move of the game and of a turning point's lines carries its position", () => {
  const steps = all(pageOf([foolsMate()]), /data-step="(.*?)"/g);
  const moves = steps.map((step) => step.split(" ").slice(1).join(""));
  assert.equal(moves.join(" "), "g2g4 b1c3Better d7d5Better d8h4 f2f3 e7e5 g2g4 d8h4");
  assert.equal(steps.at(-1), "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR d8 h4 ");
});

Deno.test("names, tags and the name asked for stay text", () => {
  const evil = "<img src=x onerror='f()'></title>&amp;";
  const opening = { eco: "A00", name: evil, ply: 1 };
  const game = foolsMate(`[Event "${evil}"]\n[Date "${evil}"]\n${between(evil, "B")}`, {}, {
    opening,
  });
  for (const html of [pageOf([game], `${evil} nobody`), pageOf([game, game], evil)]) {
    assert.doesNotMatch(html, /<img|onerror='|&amp;/);
    assert.match(html, /&#60;img src=x/);
  }
});

Deno.test("the pieces are drawn once, so a further game adds little", () => {
  const [one, many] = [1, 21].map((games) => pageOf(Array(games).fill(foolsMate())));
  assert.equal(many.match(/<defs>.*<\/defs>/s)[0], one.match(/<defs>.*<\/defs>/s)[0]);
  assert((many.length - one.length) / 20 < 6000);
});

Deno.test("a player's summary comes first, and a page may have no games", () => {
  const html = pageOf([foolsMate(), foolsMate()], "fool");
  assert.match(html, /<main><article id="player">.*Practise mating patterns.*<nav/s);
  assert.match(pageOf([]), /<h1>Review of 0 games/);
});
