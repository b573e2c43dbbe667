import assert from "node:assert/strict";
import { canBeRetried, judgeRetry } from "../../lib/review/retry.ts";
import { Game, Position } from "../../mod.ts";
import { Engine } from "../../lib/engine/mod.ts";

const slip = { san: "a3", mark: "?", color: "white", chances: 30, loss: 20, better: ["e4", "e5"] };

function judge(san, engine, { game = Game.start(), better = slip.better } = {}) {
  const move = game.position.parseMove(san);
  return judgeRetry(game, { ...slip, better }, move, { engine, limits: { nodes: 2000 } });
}

/** Scores for White, by the last move. */
const scoring = (scores) => ({
  analyse: ({ node }) => Promise.resolve({ score: { cp: -scores[node.san] }, moves: [] }),
});

Deno.test("a try is accepted while it loses under four points", async () => {
  // From an even position, 43 centipawns are 3.95 points and 44 are 4.04.
  const engine = scoring({ e4: 0, d4: -43, c4: -44, Nf3: 90 });
  const verdicts = await Promise.all(["d4", "c4", "Nf3"].map((san) => judge(san, engine)));
  assert.deepEqual(verdicts.map(({ verdict }) => verdict), ["good", "wrong", "good"]);
});

Deno.test("the review's own two moves need no engine", async () => {
  assert.equal((await judge("e4", undefined)).verdict, "best");
  assert.equal((await judge("a3", undefined)).verdict, "played");
});

Deno.test("another mate is good, and a stalemate is refused without naming the mate", async () => {
  const game = Game.start(Position.fromFen("7k/8/6K1/8/8/8/Q7/1R6 w - - 0 1"));
  const options = { game, better: ["Rb8#"] };
  assert.equal((await judge("Qa8#", new Engine(), options)).verdict, "good");
  const { verdict, left, harm, line } = await judge("Qf7", new Engine(), options);
  assert.deepEqual([verdict, left, harm, line], ["wrong", 50, undefined, ["Qf7"]]);
});

Deno.test("a slip that cost less than the tolerance is not asked", () => {
  assert(canBeRetried(slip));
  assert(!canBeRetried({ ...slip, loss: 2 }));
  assert(!canBeRetried({ ...slip, better: undefined }));
});
