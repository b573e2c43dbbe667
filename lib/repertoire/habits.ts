// A player's habits in the opening: the usual move in each position, and the replies that are met
// often enough to prepare for. The manual's page on repertoires has the rules.

import { dayToCount } from "../collection/dates.ts";
import { sum } from "../core/numbers.ts";
import type { Color, Move } from "../core/types.ts";
import { shortKeyOf } from "../kernel/memory.ts";
import { type Book, type BookMove, heaviestFirst } from "../openings/book.ts";
import { loadBoard, Position } from "../rules/position.ts";

/** A game that the player had with the repertoire's colour. */
export interface DatedLine {
  /** As YYYYMMDD, or 0 if it is unknown. */
  readonly day: number;
  /** The short key of the main line's position at each ply. */
  readonly keys: readonly number[];
}

/** A game counts half as much as one that is so many days later. */
const HALF_LIFE_DAYS = 120;
/** Nobody changes openings by not playing, and a mistyped year must not outweigh the rest. */
const LONGEST_BREAK_DAYS = 30;
/** It also counts half for so many later games in its position: a busy player changes in weeks. */
const HALF_LIFE_GAMES = 25;
/** More games in one position on one day are a spree, and say no more of a habit. */
const MOST_GAMES_A_DAY = 5;

/** How far lines go, and the share of games that a reply needs. */
const REPEATED = { plies: 24, share: 1 / 100 };
/** The same for what has happened only once, which is most of what a few games have. */
const SINGLE = { plies: 8, share: 1 / 40 };

interface Tally {
  games: number;
  /** The games, each by how recent it is. */
  weight: number;
}

/** The tallies by the keys of the positions before and after a move. */
type Tallies = Map<number, Map<number, Tally>>;

interface PlayedMove extends Tally {
  readonly move: Move;
  readonly after: Position;
}

const keyOf = (position: Position): number => shortKeyOf(loadBoard(position));

/** Lists each day's games, the latest first. That day weighs 1. */
function weighDays(
  games: readonly DatedLine[],
): { day: number; played: DatedLine[]; weight: number }[] {
  const days = [...Map.groupBy(games, ({ day }) => day)].sort(([a], [b]) => b - a);
  let age = 0;
  return days.map(([day, played], index) => {
    if (index > 0) {
      age += Math.min(dayToCount(days[index - 1][0]) - dayToCount(day), LONGEST_BREAK_DAYS);
    }
    return { day, played, weight: 0.5 ** (age / HALF_LIFE_DAYS) };
  });
}

/** A game that repeats a position counts there once, with the move that it had first. */
function listSteps({ keys }: DatedLine): { from: number; to: number }[] {
  return keys.slice(1, REPEATED.plies + 1)
    .flatMap((to, ply) => keys.indexOf(keys[ply]) < ply ? [] : { from: keys[ply], to });
}

function tallyMoves(games: readonly DatedLine[]): Tallies {
  const tallies: Tallies = new Map();
  const laterGames = new Map<number, number>();
  for (const { day, played, weight } of weighDays(games)) {
    for (const [from, steps] of Map.groupBy(played.flatMap(listSteps), ({ from }) => from)) {
      const later = laterGames.get(from) ?? 0;
      const count = day === 0 ? steps.length : Math.min(steps.length, MOST_GAMES_A_DAY);
      const each = weight * 0.5 ** (later / HALF_LIFE_GAMES) * count / steps.length;
      const moves = tallies.get(from) ?? new Map<number, Tally>();
      for (const { to } of steps) {
        const tally = moves.get(to) ?? { games: 0, weight: 0 };
        tally.games++;
        tally.weight += each;
        moves.set(to, tally);
      }
      tallies.set(from, moves);
      laterGames.set(from, later + count);
    }
  }
  return tallies;
}

function listPlayedMoves(tallies: Tallies, position: Position): PlayedMove[] {
  const played = tallies.get(keyOf(position));
  if (!played) return [];
  return position.moves().flatMap((move) => {
    const after = position.play(move);
    const tally = played.get(keyOf(after));
    return tally ? { move, after, ...tally } : [];
  });
}

/** A move that was played once may be a slip, so it gives way to any that was played again. */
function findUsualMove(tallies: Tallies, position: Position): PlayedMove | undefined {
  const played = listPlayedMoves(tallies, position).sort(heaviestFirst);
  return played.find(({ games }) => games > 1) ?? played[0];
}

/**
 * Lists the replies that are worth an answer, each weighing its share of the position's games.
 * `share` of all games reach the position, after `ply` plies.
 */
function listMetReplies(
  tallies: Tallies,
  position: Position,
  ply: number,
  share: number,
): PlayedMove[] {
  const replies = listPlayedMoves(tallies, position);
  const total = sum(replies.map(({ games }) => games));
  return replies.map((reply) => ({ ...reply, weight: reply.games / total })).filter((reply) => {
    const answer = findUsualMove(tallies, reply.after);
    const limit = answer && answer.games > 1 && reply.games > 1 ? REPEATED : SINGLE;
    return answer && ply + 2 <= limit.plies && share * reply.weight >= limit.share;
  }).sort(heaviestFirst);
}

/**
 * Makes a book with one move for each of the player's positions, and an answer to each reply. The
 * games are followed a ply at a time, so that their shares add up where move orders meet.
 */
export function findHabits(games: readonly DatedLine[], color: Color): Book {
  const start = Position.initial();
  const startKey = keyOf(start);
  const tallies = tallyMoves(games.filter(({ keys }) => keys[0] === startKey));
  const habits = new Map<string, BookMove[]>();
  let reached = new Map([[start.key, { position: start, share: 1 }]]);
  for (let ply = 0; reached.size > 0; ply++) {
    const next: typeof reached = new Map();
    for (const [key, { position, share }] of reached) {
      if (habits.has(key)) continue;
      const usual = position.turn === color && findUsualMove(tallies, position);
      const moves = usual
        ? [{ ...usual, weight: 1 }]
        : listMetReplies(tallies, position, ply, share);
      habits.set(key, moves);
      for (const { after, weight } of moves) {
        const earlier = next.get(after.key)?.share ?? 0;
        next.set(after.key, { position: after, share: earlier + share * weight });
      }
    }
    reached = next;
  }
  return { moves: ({ key }) => habits.get(key) ?? [] };
}
