// A simulated learner, with a memory that is not the scheduler's model of it.

import assert from "node:assert/strict";
import { Rng } from "../../lib/core/rng.ts";
import { DrillProgress } from "../../lib/host/mod.ts";
import { Drill, Repertoire } from "../../lib/repertoire/mod.ts";
import { Game } from "../../mod.ts";
import { workspace } from "../commands/run.ts";
import { asked, playOut } from "./support.ts";

/** For White: one move in each of exactly `size` positions, and two or three replies to each. */
function grownRepertoire(size) {
  const chance = new Rng(size);
  const queue = [Game.start()];
  const seen = new Set([queue[0].position.key]);
  const lines = [];
  while (lines.length < size) {
    const [game] = queue.splice(chance.below(queue.length), 1);
    const moved = game.graft([chance.pick(game.position.moves())]);
    lines.push(moved);
    const replies = moved.position.moves();
    for (let count = replies.length && 2 + chance.below(2); count > 0; count--) {
      const next = moved.graft([chance.pick(replies)]);
      if (!seen.has(next.position.key) && next.position.moves().length > 0) queue.push(next);
      seen.add(next.position.key);
    }
  }
  return Repertoire.fromGames(lines, { color: "white" });
}

/** Drills once a day, and returns each day's schedule and answers. */
function study(progress, repertoire, { days, newMoves, skips = (_day) => false }) {
  const chance = new Rng(days);
  const memory = new Map();
  return Array.from({ length: days }, (_, day) => {
    const now = new Date(2026, 0, 1 + day, 7 + chance.below(16));
    const schedule = progress.schedule(now);
    const answers = [];
    const answer = (drill) => {
      const { position } = drill.game;
      const { halfLife = 8, last = day } = memory.get(position.key) ?? {};
      const recalls = chance.next() < 0.5 ** ((day - last) / halfLife);
      memory.set(position.key, {
        halfLife: halfLife + (recalls ? 12 * (day - last) : 0),
        last: day,
      });
      return recalls ? asked(drill) : position.formatMove(chance.pick(position.moves()));
    };
    if (!skips(day)) {
      const drill = Drill.start([{ name: "", repertoire }], { schedule, newMoves, seed: day });
      playOut(drill, answer, (step) => answers.push(...step.answers));
      progress.record(answers, now);
    }
    return { schedule, answers: answers.filter(({ practice }) => !practice) };
  });
}

/** All are taught, none starves, and the cap holds, with five days off from the day `holiday`. */
export async function assertLearns(size, { days: length, holiday }) {
  using folder = workspace();
  using progress = await DrillProgress.open(folder.path("progress.sqlite"));
  const skips = (day) => day >= holiday && day < holiday + 5;
  const days = study(progress, grownRepertoire(size), { days: length, newMoves: 25, skips });

  const shown = days.map(({ answers }) => answers.filter(({ grade }) => grade === "shown"));
  assert.equal(Math.max(...shown.map(({ length }) => length)), 25);
  assert.equal(new Set(shown.flat().map(({ card }) => card.id)).size, size);
  assert.equal(shown.flat().length, size);

  for (const { schedule: { cards, today }, answers } of days.filter((_, day) => !skips(day))) {
    const recalled = new Set(answers.filter(({ grade }) => grade === "good").map((a) => a.card.id));
    const starved = [...cards].filter(([id, { due }]) => due <= today && !recalled.has(id));
    assert.deepEqual(starved, [], today);
  }
  const answers = days.flatMap(({ answers }) => answers);
  assert(answers.some(({ grade }) => grade === "again"));
  assert(answers.length < size * 8, `spacing keeps it to a few answers a card: ${answers.length}`);
}
