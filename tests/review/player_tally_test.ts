import assert from "node:assert/strict";
import { PlayerTally } from "../../lib/review/player_tally.ts";
import { practiceAdvice } from "../../lib/review/report/player.ts";
import { between, foolsMate, madeUp } from "../support/made_up_review.ts";

function summaryOf(name, ...games) {
  const tally = new PlayerTally(name);
  for (const { game, review } of games) tally.add(game, review);
  return tally.summary();
}

Deno.test("a player's games are summed by colour and opening family, weighted by moves", () => {
  const summary = summaryOf(
    "reti",
    foolsMate(between("Réti, Richard", "A"), { timeTrouble: true }, { accuracy: 30 }),
    madeUp(`${between("B", "Reti, R.")}1. e4 e5 1/2-1/2`, { accuracy: 90 }),
    madeUp(`${between("Réti, Richard", "C")}*`),
    foolsMate(between("D", "E")),
  );
  const { names, games, wins, draws, losses, performance, colors, openings } = summary;
  assert.deepEqual(names, ["Réti, Richard", "Reti, R."]);
  assert.deepEqual([games, wins, draws, losses], [3, 0, 1, 1]);
  assert.deepEqual(performance, { moves: 3, accuracy: 50, averageLoss: 50 });
  assert.deepEqual(summary.phases, { opening: performance });
  assert.deepEqual([colors.white.games, colors.black.performance.accuracy], [2, 90]);
  assert.deepEqual(openings.map(({ name, games }) => [name, games]), [["Barnes Opening", 1]]);
  assert.deepEqual(summary.marks, { "!!": 0, "!": 0, "?!": 1, "?": 0, "??": 1 });
  assert.deepEqual(summary.timeTrouble, { moves: 1, slips: 1 });
  assert.deepEqual(JSON.parse(JSON.stringify(summary)), summary);
});

Deno.test("when both names fit the exact one is the player's, and otherwise neither is", () => {
  const exact = summaryOf("anna", foolsMate(between("Annabel", "Anna")));
  assert.deepEqual([exact.names, exact.wins], [["Anna"], 1]);
  const sisters = summaryOf("polgar", foolsMate(between("Polgar, Judit", "Polgar, Sofia")));
  assert.deepEqual([sisters.games, sisters.ambiguousGames], [0, 1]);
});

Deno.test("a name with no word in it is refused", () => {
  assert.throws(() => new PlayerTally("?"), { code: "invalid-argument" });
});

Deno.test("kinds of mistake come by frequency, each with its three costliest examples", () => {
  const reason = { kind: "missed", motifs: ["fork", "material"], text: "misses a fork" };
  const forks = [20, 50, 30, 40].map((loss) =>
    foolsMate(between("Fool", `No. ${loss}`), { reason, loss })
  );
  const { mistakes } = summaryOf("fool", foolsMate(), ...forks);
  assert.deepEqual(
    mistakes.map(({ kind, motif, count }) => [kind, motif, count]),
    [["missed", "fork", 4], ["allowed", "mate", 1]],
  );
  assert.deepEqual(
    mistakes[0].examples,
    [50, 40, 30].map((loss) => ({ game: `Fool – No. ${loss}`, move: "2. g4??" })),
  );
});

Deno.test("advice follows from the figures, and a small sample gives none", () => {
  const played = (moves, accuracy) => ({ moves, accuracy, averageLoss: 40 });
  const base = { ...summaryOf("fool", foolsMate()), performance: played(200, 80) };
  const advice = (changes) => practiceAdvice({ ...base, ...changes }).join(" ");
  const phases = (moves) => ({ middlegame: played(100, 85), endgame: played(moves, 70) });
  const marks = { ...base.marks, "??": 13 };
  const openings = [{ name: "French Defense", games: 3, performance: played(60, 70) }];
  assert.match(advice({ phases: phases(50) }), /^Work on the endgame: .*70%.*85%/);
  assert.match(advice({ phases: phases(5) }), /^No weakness stands out/);
  assert.match(advice({ marks, timeTrouble: { moves: 20, slips: 5 } }), /^Keep time.*25%.* 5%/);
  assert.match(advice({ marks, timeTrouble: { moves: 100, slips: 7 } }), /^No weakness/);
  assert.match(advice({ openings }), /^Go over the French Defense/);
});
