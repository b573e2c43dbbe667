// A simulated learner, with a memory that is not the scheduler's model of it.

import { Chance } from "../../lib/core/chance.ts";
import { Drill, Game, Repertoire } from "../../mod.ts";
import { asked, playOut } from "./support.ts";

/** For White: one move in each of exactly `size` positions, and two or three replies to each. */
export function grownRepertoire(size) {
  const chance = new Chance(size);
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
export function study(progress, repertoire, { days, newMoves, skips = (_day) => false }) {
  const chance = new Chance(days);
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
