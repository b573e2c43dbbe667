// What a player's figures say to practise. Each piece of advice quotes the figures behind it.

import { counted } from "../../core/text.ts";
import { percent } from "../narration.ts";
import { PHASES } from "../phases.ts";
import type { MistakeKind, PlayerSummary } from "./figures.ts";
import { mistakeName, recurring, slipsOf } from "./wording.ts";
import type { Motif } from "../verdict.ts";

/** Fewer moves, or slips, than these are no basis for a comparison. */
const LEAST_MOVES = 20;
const LEAST_SLIPS = 3;
const LEAST_GAMES = 3;
/** In points of accuracy. */
const CLEAR_GAP = 5;
/** Slips must come this many times as often when short of time, for the clock to take the blame. */
const HURRIED = 1.5;
const MOST_ADVICE = 2;

const EXERCISES: Readonly<Record<Motif, string>> = {
  "mate": "mating patterns",
  "back-rank-mate": "back-rank mates",
  "hanging-piece": "spotting undefended pieces",
  "fork": "forks",
  "pin": "pins",
  "skewer": "skewers",
  "discovered-attack": "discovered attacks",
  "promotion": "play with passed pawns",
  "material": "counting out captures",
};

const HABITS: Readonly<Record<MistakeKind["kind"], string>> = {
  allowed: "before each move, look at the opponent's checks and captures",
  missed: "on each move, look first at your own checks and captures",
};

function tactic(summary: PlayerSummary): string | undefined {
  const [commonest] = recurring(summary);
  if (!commonest) return undefined;
  const { kind, motif, count } = commonest;
  const evidence = `you ${mistakeName(commonest).toLowerCase()} ${counted(count, "time")}`;
  return `Practise ${EXERCISES[motif]} (${evidence}); ${HABITS[kind]}.`;
}

function clock(summary: PlayerSummary): string | undefined {
  const { moves, slips } = summary.timeTrouble;
  const calmMoves = (summary.performance?.moves ?? 0) - moves;
  if (slips < LEAST_SLIPS || calmMoves < LEAST_MOVES) return undefined;
  const [hurried, calm] = [slips / moves, (slipsOf(summary) - slips) / calmMoves];
  if (hurried < HURRIED * calm) return undefined;
  return `Keep time in hand: ${percent(100 * hurried)} of your moves in time trouble were slips, ` +
    `against ${percent(100 * calm)} of the others.`;
}

function phase({ phases }: PlayerSummary): string | undefined {
  // Known moves flatter the opening, so it is never the yardstick for another phase.
  const ranked = PHASES.flatMap((name) => phases[name] ? [{ name, ...phases[name] }] : [])
    .filter(({ moves }) => moves >= LEAST_MOVES).sort((a, b) => a.accuracy - b.accuracy);
  const [worst, best] = [ranked[0], ranked.findLast(({ name }) => name !== "opening")];
  if (!best || best.accuracy - worst.accuracy < CLEAR_GAP) return undefined;
  return `Work on the ${worst.name}: your accuracy there is ${percent(worst.accuracy)}, ` +
    `against ${percent(best.accuracy)} in the ${best.name}.`;
}

function opening({ openings, performance: overall }: PlayerSummary): string | undefined {
  const [worst] = openings.filter(({ games }) => games >= LEAST_GAMES)
    .flatMap(({ name, games, performance }) => performance ? [{ name, games, ...performance }] : [])
    .sort((a, b) => a.accuracy - b.accuracy);
  if (!worst || !overall || overall.accuracy - worst.accuracy < CLEAR_GAP) return undefined;
  return `Go over the ${worst.name}: your accuracy in its ${counted(worst.games, "game")} is ` +
    `${percent(worst.accuracy)}, against ${percent(overall.accuracy)} overall.`;
}

/** A sentence or two; none for a player without moves. */
export function practiceAdvice(summary: PlayerSummary): string[] {
  if (!summary.performance) return [];
  const advice = [tactic, clock, phase, opening].flatMap((find) => find(summary) ?? []);
  if (advice.length > 0) return advice.slice(0, MOST_ADVICE);
  return slipsOf(summary) === 0
    ? ["The review found no slip in these games, so they point to nothing."]
    : ["No weakness stands out yet. Replay the slips, and review more games."];
}
