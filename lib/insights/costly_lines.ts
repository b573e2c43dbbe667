// Which opening lines cost a player most, and whether chance would explain that. A player has
// hundreds of lines, so some always look bad. The worst is therefore held against the worst that
// turn up when the same results are dealt out to the games at random.

import { mean, sum } from "../core/numbers.ts";
import { Rng, shuffle } from "../core/rng.ts";
import type { Color } from "../core/types.ts";
import { Game } from "../game/game.ts";
import type { Openings } from "../openings/openings.ts";
import { COLORS } from "../rules/names.ts";
import { findMainRoute, gatherLines, hasUsualStart, type Line, MIN_LINE_GAMES } from "./lines.ts";
import { countResults, type GamePlace, type PlayedGame, type Results } from "./played_game.ts";
import { round } from "./statistics.ts";

/** Among amateurs, the first move is worth about so many points of rating. */
const WHITE_EDGE = 15;
/** A line is proved if fewer than one shuffle in twenty has one as bad. */
const SHUFFLES = 199;
const SIGNIFICANCE = 0.05;
const SEED = 1;
/**
 * A line is judged as if it also had so many games that went as expected. Proof asks for few, so
 * that a rout in a rare line is found. An estimate asks for more, since lines truly differ by only
 * some 6% of a point a game, against some 47% for a game's luck: (47 / 6)² is about 60.
 */
const PRIOR_GAMES = { proof: 10, estimate: 60 };
/** Two lines are one finding if more than this share of the smaller one's games are in both. */
const MAX_OVERLAP = 1 / 3;
const MAX_LISTED = 10;
/** An unproved line is listed only if it is so many standard errors below what is expected. */
const MIN_UNPROVED = 1;

export interface ScoredResults extends Results {
  /** The shares of the points that were scored and that the ratings predict, in finished games. */
  readonly score: number;
  readonly expected: number;
}

export interface OpeningLine extends ScoredResults {
  readonly color: Color;
  readonly fen: string;
  /** The commonest way there, in SAN. */
  readonly moves: readonly string[];
  /** The last opening with a name on that way. */
  readonly eco?: string;
  readonly name?: string;
  /** The points that were expected, less those that were scored. */
  readonly pointsLost: number;
  /** Its games: the losses first, and the latest first among those with one result. */
  readonly places: readonly GamePlace[];
}

export interface ColorResults extends ScoredResults {
  /** The games with both ratings. With none, `expected` only repeats the score. */
  readonly rated: number;
}

export interface OpeningInsights {
  readonly colors: Partial<Record<Color, ColorResults>>;
  readonly linesTried: number;
  /** The lines that cost more than chance explains, the costliest first. */
  readonly openings: readonly OpeningLine[];
  /** The weakest of the others. */
  readonly unprovedOpenings: readonly OpeningLine[];
}

/** The games of one colour. Each list has an entry for each game. */
interface Side {
  readonly color: Color;
  readonly games: readonly PlayedGame[];
  readonly lines: readonly Line[];
  /** The indexes of the games whose results say something of an opening. */
  readonly judged: readonly number[];
  readonly expected: readonly number[];
  /** The points by which a game fell short, less the mean of that. It is 0 unless it is judged. */
  readonly shortfalls: readonly number[];
  readonly variance: number;
  /** The points a game by which the player beats the ratings with this colour, or else 0. */
  readonly surplus: number;
}

interface Candidate {
  readonly side: Side;
  readonly line: Line;
  /** The points lost beyond both the ratings and the player's other games. */
  readonly deficit: number;
  /** The games that count as evidence. A line that is nearly all games has few to differ from. */
  readonly weight: number;
}

const isRated = ({ rating, opponentRating }: PlayedGame): boolean =>
  rating !== undefined && opponentRating !== undefined;

function predictPoints({ color, rating, opponentRating }: PlayedGame): number {
  const lead = rating! - opponentRating! + (color === "white" ? WHITE_EDGE : -WHITE_EDGE);
  return 1 / (1 + 10 ** (-lead / 400));
}

function measureSide(color: Color, games: readonly PlayedGame[]): Side {
  const lines = gatherLines(games);
  const inLines = new Set(lines.flatMap(({ members }) => members));
  const judged = [...games.keys()].filter((index) => {
    const game = games[index];
    const hasOpening = inLines.has(index) || (hasUsualStart(game) && game.keys.length > 1);
    return game.points !== undefined && hasOpening;
  });
  const [rated, unrated] = [true, false].map((wanted) =>
    judged.filter((index) => isRated(games[index]) === wanted)
  );
  // With no ratings to go by, a game is expected to go as the other such games did.
  const usual = unrated.length > 0 ? mean(unrated.map((index) => games[index].points!)) : 0.5;
  const expected = games.map((game) => isRated(game) ? predictPoints(game) : usual);
  const shortfallOf = (index: number): number => expected[index] - games[index].points!;
  const usualShortfall = mean(rated.map(shortfallOf));
  const shortfalls = games.map(() => 0);
  for (const index of rated) shortfalls[index] = shortfallOf(index) - usualShortfall;
  for (const index of unrated) shortfalls[index] = shortfallOf(index);
  const variance = mean(judged.map((index) => shortfalls[index] ** 2));
  const surplus = Math.max(0, -usualShortfall);
  return { color, games, lines, judged, expected, shortfalls, variance, surplus };
}

function sumOver({ members }: Line, values: readonly number[]): number {
  let total = 0;
  for (let at = 0; at < members.length; at++) total += values[members[at]];
  return total;
}

function listCandidates(side: Side): Candidate[] {
  return side.lines.flatMap((line) => {
    const finished = line.members.map((index) => side.games[index])
      .filter(({ points }) => points !== undefined);
    const weight = finished.length * (1 - finished.length / side.judged.length);
    const deficit = sumOver(line, side.shortfalls) - side.surplus * finished.filter(isRated).length;
    const canDiffer = finished.length >= MIN_LINE_GAMES && weight > 0 && side.variance > 1e-9;
    return canDiffer ? { side, line, deficit, weight } : [];
  });
}

const standardError = ({ side, weight }: Candidate, priorGames: number): number =>
  Math.sqrt(side.variance * (weight + priorGames));

const rateProof = (one: Candidate): number => one.deficit / standardError(one, PRIOR_GAMES.proof);
const rateHint = (one: Candidate): number => one.deficit / standardError(one, PRIOR_GAMES.estimate);
const estimateCost = ({ deficit, weight }: Candidate): number =>
  deficit * weight / (weight + PRIOR_GAMES.estimate);

/** Makes a function that deals a side's results out afresh, and rates the worst line that they give. */
function makeDealer(
  { judged, shortfalls }: Side,
  candidates: readonly Candidate[],
  rng: Rng,
): () => number {
  const errors = candidates.map((one) => standardError(one, PRIOR_GAMES.proof));
  const [pack, dealt] = [judged.map((index) => shortfalls[index]), [...shortfalls]];
  return () => {
    shuffle(pack, rng).forEach((shortfall, at) => dealt[judged[at]] = shortfall);
    return candidates.reduce(
      (worst, { line }, at) => Math.max(worst, sumOver(line, dealt) / errors[at]),
      0,
    );
  };
}

/** Westfall and Young's bound, which allows for the number of lines and for their shared games. */
function findProofBound(candidates: readonly Candidate[]): number {
  const rng = new Rng(SEED);
  const dealers = [...Map.groupBy(candidates, ({ side }) => side)]
    .map(([side, own]) => makeDealer(side, own, rng));
  const observed = candidates.reduce((worst, one) => Math.max(worst, rateProof(one)), 0);
  const tail = Math.round(SIGNIFICANCE * (SHUFFLES + 1));
  const worst: number[] = [];
  // Once so many shuffles are as bad as the real results, the rest could prove nothing.
  while (worst.length < SHUFFLES && worst.filter((rate) => rate >= observed).length < tail) {
    // A tie must not pass by an error of rounding.
    worst.push(Math.max(0, ...dealers.map((deal) => deal())) + 1e-9);
  }
  return worst.sort((a, b) => b - a)[tail - 1];
}

const listGames = ({ side, line }: Candidate): PlayedGame[] =>
  line.members.map((index) => side.games[index]);

/** Whether one line lies on the usual way to the other. */
function leadsTo(parent: Candidate, child: Candidate): boolean {
  const { game, ply } = findMainRoute(listGames(child), child.line);
  return game.keys.slice(0, ply).some((key) => parent.line.keys.includes(key));
}

function areRelated(one: Candidate, other: Candidate): boolean {
  if (one.side !== other.side) return false;
  const [a, b] = [new Set(one.line.members), new Set(other.line.members)];
  const shared = a.intersection(b).size;
  return shared > MAX_OVERLAP * Math.min(a.size, b.size) ||
    (shared > 0 && (leadsTo(one, other) || leadsTo(other, one)));
}

/** Of a line, its parents and its children, this takes the one in which the loss is clearest. */
function chooseLines(
  candidates: readonly Candidate[],
  rate: (candidate: Candidate) => number,
  listed: readonly Candidate[] = [],
): Candidate[] {
  const chosen: Candidate[] = [];
  for (const one of candidates.toSorted((a, b) => rate(b) - rate(a))) {
    if (listed.length + chosen.length === MAX_LISTED) break;
    if (![...listed, ...chosen].some((other) => areRelated(one, other))) chosen.push(one);
  }
  return chosen.sort((a, b) => estimateCost(b) - estimateCost(a));
}

function scoreGames({ games, expected }: Side, members: readonly number[]): ScoredResults {
  const finished = members.filter((index) => games[index].points !== undefined);
  return {
    ...countResults(members.map((index) => games[index])),
    score: round(mean(finished.map((index) => games[index].points!)), 3),
    expected: round(mean(finished.map((index) => expected[index])), 3),
  };
}

function scoreSide(side: Side): ColorResults {
  return { ...scoreGames(side, [...side.games.keys()]), rated: side.games.filter(isRated).length };
}

/** Of the positions that the same games reached, this shows the last with a name, or the first. */
function describeLine(candidate: Candidate, openings: Openings): OpeningLine {
  const { side, line } = candidate;
  const games = listGames(candidate);
  const { game: model, ply: last } = findMainRoute(games, line);
  const played = model.record.read().game;
  const steps = [...model.keys.keys()].slice(0, last + 1)
    .filter((ply) => line.keys.includes(model.keys[ply])).map((ply) => played.goTo(ply));
  const { position, ply } = steps.findLast(({ position }) => openings.at(position)) ?? steps[0];
  const { eco, name } = openings.identify(played.goTo(ply)) ?? {};
  const losses = line.members.map((at) => side.expected[at] - (side.games[at].points ?? NaN));
  return {
    color: side.color,
    fen: position.toFen(),
    moves: played.mainline().slice(0, ply).map(({ san }) => san),
    eco,
    name,
    ...scoreGames(side, line.members),
    pointsLost: round(sum(losses.filter(Number.isFinite)), 1),
    places: games.sort((a, b) => (a.points ?? 2) - (b.points ?? 2))
      .map((game) => ({ game, ply: game.keys.indexOf(model.keys[ply]) })),
  };
}

/** The games must come with the latest first. */
export function findCostlyLines(games: readonly PlayedGame[], openings: Openings): OpeningInsights {
  const sides = COLORS.map((color) =>
    measureSide(color, games.filter((one) => one.color === color))
  )
    .filter((side) => side.games.length > 0);
  const candidates = sides.flatMap(listCandidates);
  const bound = findProofBound(candidates);
  const proved = chooseLines(candidates.filter((one) => rateProof(one) > bound), rateProof);
  const weak = candidates.filter((one) => one.deficit >= MIN_UNPROVED * standardError(one, 0));
  const unproved = chooseLines(weak, rateHint, proved);
  return {
    colors: Object.fromEntries(
      sides.map((side) => [side.color, scoreSide(side)]),
    ),
    linesTried: candidates.length,
    openings: proved.map((one) => describeLine(one, openings)),
    unprovedOpenings: unproved.map((one) => describeLine(one, openings)),
  };
}

export const lineToGame = ({ moves }: OpeningLine): Game => Game.start().graft(moves);
