import assert from "node:assert/strict";
import { assembleReview } from "../../lib/review/assemble.ts";
import { focusReview, ReviewPage } from "../../lib/review/mod.ts";
import { describeTurn, otherSlips, summarizeGame } from "../../lib/review/report/game.ts";
import { parsePgn } from "../../mod.ts";

const MISSED = { kind: "missed", motifs: ["mate"], text: "misses mate in 2" };
const sans = (moves) => moves.map(({ san }) => san);

/** Each ply has White's score, and perhaps a mark and a reason. */
function reviewOf(pgn, plies) {
  const moves = plies.map(([cp, mark, reason]) => ({ after: { cp }, mark, reason }));
  return assembleReview(parsePgn(pgn), { start: { cp: 0 }, moves }, undefined);
}

const GAME = "1. a3 a6 2. b3 b6 3. c3 c6 1-0";
const SWINGS = reviewOf(GAME, [[0], [300, "??"], [0, "??"], [900, "??"], [500, "?", MISSED], [
  600,
  "?!",
]]);

Deno.test("a pupil's turning points are their own errors and missed chances", () => {
  assert.deepEqual(sans(SWINGS.turningPoints), ["b6", "a6", "b3"]);
  const white = focusReview(SWINGS, "white");
  assert.deepEqual([sans(white.turningPoints), otherSlips(white)], [["b3", "c3"], []]);
  assert.equal(describeTurn(white, white.moves[2]), "It misses the chance that 1... a6?? gave.");
  assert.equal(summarizeGame(white).lead, "The opponent's move decided it:");
  assert.deepEqual(sans(focusReview(white, "black").turningPoints), ["b6", "a6"]);
  assert.deepEqual(focusReview(white, undefined).turningPoints, SWINGS.turningPoints);
});

Deno.test("every board of a page keeps the pupil's side", () => {
  const sides = (review) => {
    const page = new ReviewPage();
    page.add(parsePgn(GAME), review);
    return [...page.finish().matchAll(/ data-side="(\w+)"/g)].map(([, side]) => side);
  };
  assert.deepEqual(sides(SWINGS), ["black", "black", "white", "white"]);
  assert.deepEqual(sides(focusReview(SWINGS, "black")), ["black", "black", "black"]);
});

Deno.test("a game that was lost in a sound position says how", () => {
  const lead = (tags, cp) => summarizeGame(reviewOf(`${tags} 1. a3 a6 0-1`, [[cp], [cp]])).lead;
  assert.equal(
    lead('[Termination "Time forfeit"]', 520),
    "White lost on time in a won position (+5.20).",
  );
  assert.equal(lead('[Termination "Normal"]', 200), "White resigned in a better position (+2.00).");
  assert.match(lead('[Termination "Bob won by resignation"]', 0), /^White resigned in a level/);
  assert.match(lead("", 520), /^White resigned or lost on time in a won/);
  assert.equal(lead('[Termination "Time forfeit"]', -300), "No single move turned this game.");
});
