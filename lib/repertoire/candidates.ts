// The moves to choose among in one position of a repertoire, with what speaks for each.

import { sum } from "../core/numbers.ts";
import type { Color, Move, Score } from "../core/types.ts";
import type { Analyser, Analysis } from "../engine/analyser.ts";
import type { Game } from "../game/game.ts";
import { type BookMove, totalWeight } from "../openings/book.ts";
import type { ResultCount } from "../openings/statistics.ts";
import { lineToSan } from "../rules/position.ts";
import type { Repertoire } from "./repertoire.ts";

/** Players of the owner's level, masters, and the owner. */
export type Crowd = "club" | "masters" | "own";

type CountedMove = BookMove & Partial<ResultCount>;

export interface MoveRecord {
  /** The share of the position's games in which it was played. */
  readonly share: number;
  /** An estimate has neither of these. The score is the mover's, from 0 to 1. */
  readonly games?: number;
  readonly score?: number;
}

export interface Candidate {
  readonly move: Move;
  readonly san: string;
  readonly records: Readonly<Partial<Record<Crowd, MoveRecord>>>;
  readonly standing?: "prepared" | "avoided" | "transposes";
  /** For a move that transposes: the line that the repertoire has to the same position. */
  readonly joins?: Game;
}

/** The engine's best play after one candidate, which is its first move. */
export interface CandidateLine {
  /** It is the mover's. */
  readonly score: Score;
  readonly sans: readonly string[];
}

/** Lines are cut short, since the tail of a long line is a guess. */
const SHOWN_PLIES = 8;
/** More would not fit a small window, and would each get less of the engine's time. */
const MAX_CANDIDATES = 6;
/** A first, short search finds the engine's own candidates, and a second one scores them all. */
const SEARCHES = { first: { nodes: 30_000, lines: 2 }, second: { nodes: 600_000 } };

function readRecord(
  moves: readonly CountedMove[],
  move: Move,
  mover: Color,
): MoveRecord | undefined {
  // Each move has one value, so they compare by identity.
  const found = moves.find((other) => other.move === move);
  if (!found) return undefined;
  const { weight, games, white = 0, draws = 0, black = 0 } = found;
  const finished = white + draws + black;
  const points = (mover === "white" ? white : black) + draws / 2;
  return {
    share: weight / totalWeight(moves),
    games,
    score: finished ? points / finished : undefined,
  };
}

/**
 * Lists the prepared moves, then those that transpose or are played, the most played first, and
 * last the `extra` ones.
 */
export function listCandidates(
  repertoire: Repertoire,
  { position }: Game,
  played: Readonly<Record<Crowd, readonly CountedMove[]>>,
  extra: readonly string[] = [],
): Candidate[] {
  const stop = repertoire.at(position);
  const all = position.moves().map((move): Candidate => {
    const san = position.formatMove(move);
    const [club, masters, own] = [played.club, played.masters, played.own]
      .map((moves) => readRecord(moves, move, position.turn));
    const candidate = { move, san, records: { club, masters, own } };
    const isThis = (written: { readonly san: string }): boolean => written.san === san;
    if (stop?.moves.some(isThis)) return { ...candidate, standing: "prepared" };
    if (stop?.avoided.some(isThis)) return { ...candidate, standing: "avoided" };
    const joins = repertoire.at(position.play(move))?.line;
    return joins ? { ...candidate, standing: "transposes", joins } : candidate;
  });
  const popularity = ({ records }: Candidate): number =>
    sum(Object.values(records).map((record) => record?.share ?? 0));
  const isPrepared = ({ standing }: Candidate): number => Number(standing === "prepared");
  const isAvoided = ({ standing }: Candidate): number => Number(standing === "avoided");
  // What one stranger tried once is mostly a slip, and is listed only if nothing else is known.
  const isKnown = ({ records: { club, masters, own } }: Candidate): boolean =>
    Boolean(masters || own || (club && club.games !== 1));
  const isListed = all.some(isKnown) ? isKnown : (one: Candidate) => popularity(one) > 0;
  const shown = all.filter((one) => one.standing || isListed(one))
    .sort((a, b) =>
      isPrepared(b) - isPrepared(a) || isAvoided(a) - isAvoided(b) || popularity(b) - popularity(a)
    )
    .filter(({ standing }, rank) => standing || rank < MAX_CANDIDATES);
  return [...new Set([...shown, ...all.filter(({ san }) => extra.includes(san))])];
}

/** Scores the moves and the engine's own favourites, and reports their lines as they deepen. */
export async function scoreCandidates(
  engine: Analyser,
  line: Game,
  sans: readonly string[],
  onLines: (lines: readonly CandidateLine[]) => void,
  signal: AbortSignal,
): Promise<void> {
  const { position } = line;
  const toLines = (analysis: Analysis): CandidateLine[] =>
    [analysis, ...analysis.alternatives].map(({ score, moves }) => (
      { score, sans: lineToSan(position, moves.slice(0, SHOWN_PLIES)) }
    ));
  const { first: { nodes, lines }, second } = SEARCHES;
  const favourites = toLines(await engine.analyse(position, { nodes }, { lines, signal }));
  signal.throwIfAborted();
  onLines(favourites);
  const all = [...new Set([...sans, ...favourites.map(({ sans }) => sans[0])])];
  const onProgress = (analysis: Analysis): void => {
    if (analysis.alternatives.length + 1 === all.length) onLines(toLines(analysis));
  };
  const options = { moves: all, lines: all.length, signal, onProgress };
  onLines(toLines(await engine.analyse(position, second, options)));
}
