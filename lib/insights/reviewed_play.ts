// What a player's reviewed games say, with each figure beside that of players of the same rating.

import { readIsoDate } from "../collection/dates.ts";
import { opponentOf } from "../core/types.ts";
import { PHASES } from "../review/phases.ts";
import type { Motif, Phase, Reason } from "../review/types.ts";
import { CLOCK_BANDS, type DigestedMistake, type GameDigest, type Play } from "./digest.ts";
import { findPeerKinds, findPeerPlay, type RatingBand } from "./peers.ts";
import type { GamePlace, PlayedGame } from "./played_game.ts";
import { median, round } from "./statistics.ts";
import {
  type Attempts,
  hadLostPosition,
  hadWonPosition,
  sumPlay,
  totalKinds,
  totalPlay,
} from "./totals.ts";

/** Under so many moves, or so many won or lost positions, a figure is mostly chance. */
export const MIN_MOVES = 200;
export const MIN_ATTEMPTS = 20;
/** A kind of mistake recurs if it is in so many games. */
const MIN_KIND_GAMES = 3;

type DigestedGame = PlayedGame & { readonly digest: GameDigest };

export interface PlayFigures extends Play {
  /** A month such as `2024-03`, a phase, a band of the clock, a speed, or `all`. */
  readonly name: string;
  readonly mistakesPer100: number;
  readonly isThin: boolean;
  /** The peers' games have no clocks, and a player with no rating has no peers. */
  readonly peers?: { readonly mistakesPer100: number; readonly accuracy: number };
  /** The mistakes, the latest first. */
  readonly places: readonly GamePlace[];
}

export interface AttemptFigures extends Attempts {
  /** How many of the failures were losses on time. */
  readonly lostOnTime: number;
  readonly isThin: boolean;
  readonly peers?: Attempts;
  /** The won positions that were not converted, or the lost ones that were not saved. */
  readonly places: readonly GamePlace[];
}

export interface RecurringMistake {
  readonly kind: Reason["kind"];
  readonly motif: Motif;
  readonly count: number;
  readonly games: number;
  /** Of the mistakes in the peers' sample, so many are of this kind. */
  readonly peerCount?: number;
  readonly places: readonly GamePlace[];
}

/** Who the peers are, and in how many games they were counted, once for each side. */
export interface PeerSample extends RatingBand {
  readonly games: number;
  readonly mistakes: number;
}

export interface ReviewedPlay {
  /** The games that have a review, or came with scores. */
  readonly games: number;
  /** The player's median rating in them. */
  readonly rating?: number;
  readonly peers?: PeerSample;
  readonly overall: PlayFigures;
  /** The earliest first, each beside players of that month's rating. */
  readonly months: readonly PlayFigures[];
  readonly phases: readonly PlayFigures[];
  readonly clocks: readonly PlayFigures[];
  readonly speeds: readonly PlayFigures[];
  readonly won: AttemptFigures;
  readonly lost: AttemptFigures;
  readonly kinds: {
    /** The games in which an engine looked for reasons, and all their mistakes. */
    readonly games: number;
    readonly mistakes: number;
    readonly peers?: PeerSample;
    /** The commonest first. */
    readonly recurring: readonly RecurringMistake[];
  };
}

const per100 = ({ mistakes, moves }: Play): number => round(100 * mistakes / moves, 1);

const medianRating = (games: readonly PlayedGame[]): number | undefined =>
  median(games.flatMap(({ rating }) => rating ?? []));

type MistakePlace = GamePlace & DigestedMistake;

function listMistakes(games: readonly DigestedGame[]): MistakePlace[] {
  return games.flatMap((game) =>
    game.digest[game.color]!.mistakes.map((one) => ({ ...one, game }))
  );
}

function toFigures(name: string, play: Play, places: GamePlace[], peers?: Play): PlayFigures {
  return {
    name,
    ...play,
    mistakesPer100: per100(play),
    isThin: play.moves < MIN_MOVES,
    peers: peers && { mistakesPer100: per100(peers), accuracy: peers.accuracy },
    places,
  };
}

function measureGames(name: string, games: readonly DigestedGame[]): PlayFigures {
  const play = sumPlay(games.map(({ digest, color }) => digest[color]!.overall));
  return toFigures(name, play, listMistakes(games), findPeerPlay(medianRating(games))?.overall);
}

function measureGroups(
  games: readonly DigestedGame[],
  nameOf: (game: PlayedGame) => string | undefined,
): PlayFigures[] {
  return [...Map.groupBy(games, nameOf)].flatMap(([name, own]) =>
    name ? measureGames(name, own) : []
  );
}

/** A game with only a year is filed under 1 January, and is in no month. */
function monthOf({ day, record }: PlayedGame): string | undefined {
  const hasMonth = day % 10_000 === 101 ? readIsoDate(record.tags)?.includes("-") : day > 0;
  return hasMonth ? String(day).replace(/(\d\d)\d\d$/, "-$1") : undefined;
}

function measureAttempts(
  attempts: Attempts,
  failures: readonly GamePlace[],
  peers: Attempts | undefined,
): AttemptFigures {
  const lostOnTime = failures.filter(({ game }) => game.isTimeout && game.points === 0).length;
  return {
    ...attempts,
    lostOnTime,
    isThin: attempts.games < MIN_ATTEMPTS,
    peers,
    places: failures,
  };
}

function findRecurring(
  games: readonly DigestedGame[],
  mistakes: readonly MistakePlace[],
  rating: number | undefined,
): ReviewedPlay["kinds"] {
  const [own, peers] = [totalKinds(games), findPeerKinds(rating)];
  const recurring = [...Map.groupBy(mistakes, ({ kind }) => kind)].flatMap(([key, places]) => {
    const { size } = new Set(places.map(({ game }) => game));
    if (!key || size < MIN_KIND_GAMES) return [];
    const [kind, motif] = key.split(" ") as [Reason["kind"], Motif];
    const peerCount = peers && (peers.kinds[key] ?? 0);
    return { kind, motif, count: places.length, games: size, peerCount, places };
  });
  return {
    games: own.games,
    mistakes: own.mistakes,
    peers: peers &&
      { from: peers.from, to: peers.to, games: peers.games, mistakes: peers.mistakes },
    recurring: recurring.sort((a, b) => b.count - a.count),
  };
}

/** The games must come with the latest first. Returns undefined when none has a digest. */
export function measureReviewedPlay(all: readonly PlayedGame[]): ReviewedPlay | undefined {
  const games = all.filter((game): game is DigestedGame => !!game.digest?.[game.color]);
  if (games.length === 0) return undefined;
  const [totals, mistakes, rating] = [totalPlay(games), listMistakes(games), medianRating(games)];
  const peers = findPeerPlay(rating);
  const measurePhase = (phase: Phase): PlayFigures => {
    const places = mistakes.filter((one) => one.phase === phase);
    return toFigures(phase, totals.phases[phase], places, peers?.phases[phase]);
  };
  const clocks = CLOCK_BANDS.map((band) => {
    const play = sumPlay(games.map(({ digest, color }) => digest[color]!.clocks[band]));
    return toFigures(band, play, mistakes.filter(({ clock }) => clock === band));
  });
  const unconverted = games.filter((game) => hadWonPosition(game) && game.points !== 1)
    .map((game) => ({ game, ply: game.digest[game.color]!.lastWon! }));
  const unsaved = games.filter((game) => hadLostPosition(game) && game.points === 0)
    .map((game) => ({ game, ply: game.digest[opponentOf(game.color)]!.lastWon! }));
  return {
    games: games.length,
    rating,
    peers: peers &&
      { from: peers.from, to: peers.to, games: peers.games, mistakes: peers.overall.mistakes },
    overall: measureGames("all", games),
    months: measureGroups(games, monthOf).sort((a, b) => a.name < b.name ? -1 : 1),
    phases: PHASES.map(measurePhase).filter(({ moves }) => moves > 0),
    clocks: clocks.filter(({ moves }) => moves > 0),
    speeds: measureGroups(games, ({ speed }) => speed).sort((a, b) => b.moves - a.moves),
    won: measureAttempts(totals.won, unconverted, peers?.won),
    lost: measureAttempts(totals.lost, unsaved, peers?.lost),
    kinds: findRecurring(games, mistakes, rating),
  };
}
