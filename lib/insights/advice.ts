// The three things to work on. Each source of advice gives its best before any gives a second, and
// none speaks unless its figures are beyond chance.

import { counted, formatPercent, withCommas } from "../core/format.ts";
import { sum } from "../core/numbers.ts";
import { sideName } from "../core/types.ts";
import { capitalise } from "../review/report/game.ts";
import { EXERCISES, HABITS, mistakeName } from "../review/report/player.ts";
import type { Phase } from "../review/types.ts";
import { COLORS } from "../rules/names.ts";
import type { OpeningLine } from "./costly_lines.ts";
import type { Findings } from "./insights.ts";
import type { GamePlace, PlayedGame } from "./played_game.ts";
import {
  describeConversions,
  describeLine,
  describeMistake,
  describeSaves,
  lineTitle,
  toVoice,
} from "./report/sentences.ts";
import type { AttemptFigures, RecurringMistake } from "./reviewed_play.ts";
import { compareShares } from "./statistics.ts";
import { sumPlay } from "./totals.ts";

export interface Advice {
  readonly topic:
    | "opening"
    | "mistake"
    | "phase"
    | "time-trouble"
    | "timeouts"
    | "conversion"
    | "defence"
    | "review";
  readonly title: string;
  readonly evidence: string;
  /** It is false for what only fills the list: the weakest lines, and getting more reviews. */
  readonly isFinding: boolean;
  readonly line?: OpeningLine;
  /** The games that bear it out. */
  readonly places: readonly GamePlace[];
}

const MAX_ADVICE = 3;
/** Several things are tried, and mistakes come in runs, so two standard errors are too few. */
const BEYOND_CHANCE = 2.5;
/** With thousands of games, a difference can be certain and still too small to matter. */
const WORTH_WORK = 1.15;
/** Most players err more when short of time. */
const HURRIED = 1.5;
const MIN_HURRIED_MOVES = 50;
/** A kind of mistake is a habit once it is in so many games. Twice as many can be compared. */
const HABIT_GAMES = 5;
const ENOUGH_REVIEWS = 20;

type Adviser = (findings: Findings, games: readonly PlayedGame[]) => Advice[];

function adviseOnLine(findings: Findings, line: OpeningLine, isFinding: boolean): Advice {
  return {
    topic: "opening",
    title: `${lineTitle(line)}, as ${sideName(line.color)}${isFinding ? "" : " (unproved)"}`,
    evidence: describeLine(findings, line),
    isFinding,
    line,
    places: line.places,
  };
}

const adviseOnOpenings: Adviser = (findings) =>
  findings.openings.map((line) => adviseOnLine(findings, line, true));

/**
 * The kinds that the peers make less often come first, and then the commonest. Material that went
 * by no named tactic is everybody's commonest, and says the least, so it comes last.
 */
const adviseOnMistakes: Adviser = (findings) => {
  if (!findings.reviews) return [];
  const { mistakes, peers, recurring } = findings.reviews.kinds;
  const rank = ({ motif, games, count, peerCount }: RecurringMistake): number => {
    const standsOut = peers && games >= 2 * HABIT_GAMES &&
      compareShares([count, mistakes], [peerCount!, peers.mistakes]) >= BEYOND_CHANCE;
    return standsOut ? 0 : motif === "material" ? 2 : 1;
  };
  const habits = recurring.filter(({ games }) => games >= HABIT_GAMES)
    .sort((a, b) => rank(a) - rank(b));
  return [...Map.groupBy(habits, ({ motif }) => EXERCISES[motif]).values()]
    .map(([mistake], index) => ({
      topic: "mistake",
      title: findings.isUser ? capitalise(EXERCISES[mistake.motif]) : mistakeName(mistake),
      evidence: describeMistake(findings, mistake) +
        (findings.isUser && index === 0 ? ` ${capitalise(HABITS[mistake.kind])}.` : ""),
      isFinding: true,
      places: mistake.places,
    }));
};

/** Mistakes come in runs, so the error of their excess is measured from game to game. */
function rateExcess(games: readonly PlayedGame[], phase: Phase, usualRate: number): number {
  const excesses = games.flatMap(({ digest, color }) => digest?.[color]?.phases[phase] ?? [])
    .map(({ moves, mistakes }) => mistakes - moves * usualRate);
  return sum(excesses) / Math.sqrt(sum(excesses.map((excess) => excess ** 2))) || 0;
}

/**
 * A faster game or a weaker engine moves every phase's rate. So a phase must be worse than the
 * peers', and also have more than its share of the player's own mistakes.
 */
const adviseOnPhase: Adviser = (findings, games) => {
  if (!findings.reviews?.peers) return [];
  const { phases, overall: { mistakes: all } } = findings.reviews;
  const usual = phases.map(({ moves, peers }) => moves * peers!.mistakesPer100 / 100);
  const voice = toVoice(findings);
  return phases.flatMap(({ name, moves, mistakes, mistakesPer100, isThin, peers, places }, at) => {
    const share = usual[at] / sum(usual);
    const allowed = Math.max(usual[at], all * share);
    if (isThin || mistakes < WORTH_WORK * allowed) return [];
    if (rateExcess(games, name as Phase, allowed / moves) < BEYOND_CHANCE) return [];
    const [own, theirs] = [mistakesPer100, peers!.mistakesPer100].map((rate) => rate.toFixed(1));
    const evidence = `It has ${formatPercent(mistakes / all)} of ${voice.their} ` +
      `${counted(all, "mistake")}, where ${voice.peers} would have ${formatPercent(share)}. ` +
      `That is ${own} in 100 moves, against ${theirs}.`;
    return { topic: "phase", title: `The ${name}`, evidence, isFinding: true, places };
  });
};

const adviseOnTimeTrouble: Adviser = (findings) => {
  const clocks = findings.reviews?.clocks ?? [];
  const hurried = clocks.find(({ name }) => name === "trouble");
  const calm = sumPlay(clocks.filter((band) => band !== hurried));
  if (!hurried || hurried.moves < MIN_HURRIED_MOVES) return [];
  const calmRate = 100 * calm.mistakes / calm.moves;
  const excess = compareShares([hurried.mistakes, hurried.moves], [calm.mistakes, calm.moves]);
  if (excess < BEYOND_CHANCE || hurried.mistakesPer100 < HURRIED * calmRate) return [];
  const evidence = `In ${counted(hurried.moves, "move")} with little time, ` +
    `${toVoice(findings).who} made ${hurried.mistakesPer100.toFixed(1)} mistakes in 100, ` +
    `against ${calmRate.toFixed(1)} in the other moves after the opening.`;
  return [{
    topic: "time-trouble",
    title: "Time trouble",
    evidence,
    isFinding: true,
    places: hurried.places,
  }];
};

/** Between equals, either flag is as likely to fall. This needs no review. */
const adviseOnFlags: Adviser = (findings, games) => {
  const { lostOnTime: lost, wonOnTime: won, losses, wins } = findings;
  const excess = Math.min(
    (lost - won) / Math.sqrt(lost + won),
    wins > 0 ? compareShares([lost, losses], [won, wins]) : Infinity,
  );
  if (!(excess >= BEYOND_CHANCE) || lost < WORTH_WORK * won) return [];
  const voice = toVoice(findings);
  const evidence = `${voice.Who} lost ${counted(lost, "game")} on time, which is ` +
    `${formatPercent(lost / losses)} of ${voice.their} losses, and won ${
      withCommas(won)
    } that way.`;
  const places = games.filter(({ isTimeout, points }) => isTimeout && points === 0)
    .map((game) => ({ game, ply: game.keys.length - 1 }));
  return [{ topic: "timeouts", title: "Losses on time", evidence, isFinding: true, places }];
};

const adviseOnClock: Adviser = (findings, games) =>
  [adviseOnTimeTrouble, adviseOnFlags].flatMap((advise) => advise(findings, games)).slice(0, 1);

function fallsShort({ games, successes, isThin, peers }: AttemptFigures): boolean {
  if (!peers || isThin) return false;
  const [own, usual] = [successes / games, peers.successes / peers.games];
  return compareShares([peers.successes, peers.games], [successes, games]) >= BEYOND_CHANCE &&
    (usual >= WORTH_WORK * own || 1 - own >= WORTH_WORK * (1 - usual));
}

const adviseOnAttempts: Adviser = (findings) => {
  if (!findings.reviews) return [];
  const { won, lost } = findings.reviews;
  const tried = [
    [won, "conversion", "Converting won positions", describeConversions],
    [lost, "defence", "Defending lost positions", describeSaves],
  ] as const;
  return tried.filter(([figures]) => fallsShort(figures)).map((
    [figures, topic, title, describe],
  ) => (
    { topic, title, evidence: describe(findings, figures), isFinding: true, places: figures.places }
  ));
};

const adviseReviewing: Adviser = (findings, games) => {
  const reviewed = findings.reviews?.kinds.games ?? 0;
  const waiting = games.filter(({ digest, keys }) => !digest?.isExplained && keys.length > 1);
  if (reviewed >= ENOUGH_REVIEWS || waiting.length === 0) return [];
  const { their } = toVoice(findings);
  return [{
    topic: "review",
    title: `Review ${their} latest games`,
    evidence: `An engine has reviewed ${reviewed || "none"} of ${their} ` +
      `${counted(games.length, "game")}. About ${ENOUGH_REVIEWS} show which mistakes recur.`,
    isFinding: false,
    places: waiting.map((game) => ({ game, ply: 0 })),
  }];
};

/** With nothing proved, the best guess is each colour's weakest line. */
const guessAtOpenings: Adviser = (findings) => {
  const { unprovedOpenings: lines } = findings;
  const weakest = COLORS.map((color) => lines.find((line) => line.color === color));
  return lines.filter((line) => weakest.includes(line))
    .map((line) => adviseOnLine(findings, line, false));
};

export function chooseAdvice(findings: Findings, games: readonly PlayedGame[]): Advice[] {
  const found = [adviseOnOpenings, adviseOnMistakes, adviseOnAttempts, adviseOnClock, adviseOnPhase]
    .map((advise) => advise(findings, games));
  const inTurns = Array.from({ length: MAX_ADVICE }, (_, turn) => turn)
    .flatMap((turn) => found.flatMap((list) => list[turn] ?? []));
  const fillers = [adviseReviewing, guessAtOpenings].flatMap((advise) => advise(findings, games));
  return [...inTurns, ...fillers].slice(0, MAX_ADVICE);
}
