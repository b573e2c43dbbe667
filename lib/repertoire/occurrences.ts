// Where a repertoire's games write each position, and the routes by which reports name such places.
// Transpositions give one position several occurrences.

import { ChessError } from "../core/error.ts";
import { withCommas } from "../core/format.ts";
import { groupBy } from "../core/iterables.ts";
import type { Color } from "../core/types.ts";
import { hasWrongAnswers, isDiagram } from "../game/chapter.ts";
import type { Game } from "../game/game.ts";
import { isMistake } from "../game/glyphs.ts";
import { currentLine } from "../game/lines.ts";
import { gameTitle } from "../game/tags.ts";
import type { GameNode, GameRoot } from "../game/tree.ts";
import { walkAll } from "../game/walk.ts";
import { formatNumberedLine } from "../rules/notation.ts";
import { type Position, positionPly } from "../rules/position.ts";
import type { LeftOutMoves } from "./left_out.ts";

/** One of the games that a repertoire was read from. */
export interface RepertoireChapter {
  /** Its number, from 1. */
  readonly number: number;
  /** Its players or its name; empty if the tags give neither. */
  readonly title: string;
}

/** A position as one line of one chapter reaches it. */
export interface Occurrence {
  readonly chapter: RepertoireChapter;
  readonly start: Position;
  /** The occurrence before, and the move from there. A chapter's start has none. */
  readonly after?: { readonly occurrence: Occurrence; readonly san: string };
  /** There is usually one node, but a variation may repeat the move that it replaces. */
  readonly nodes: readonly GameRoot[];
  /** The moves that are written next as something to play, by either side. */
  advised: readonly GameNode[];
  /** The owner's moves that are written next as a warning. */
  warned: readonly GameNode[];
  /** The moves that a mark, here or at another occurrence, keeps out of the repertoire. */
  ruledOut?: ReadonlySet<string>;
}

export interface OccurrenceIndex {
  /** By the position's key, main lines first. */
  readonly occurrences: ReadonlyMap<string, readonly Occurrence[]>;
  readonly leftOut: LeftOutMoves;
}

const MAX_OCCURRENCES = 500_000;

/** Whether a move is marked `?!`. */
const isDubious = ({ glyphs }: GameNode): boolean => glyphs.includes(6);

/** A line with a null move in it shows a threat, and is left out from there. */
function listContinuations(nodes: readonly GameRoot[]): GameNode[] {
  return nodes.flatMap(({ children }) => children).filter(({ move }) => move !== null);
}

function listMovesTo({ after }: Occurrence): string[] {
  const line: string[] = [];
  for (; after; after = after.occurrence.after) line.push(after.san);
  return line.reverse();
}

/** The groups are in the order of each move's first mention. */
export function groupBySan(nodes: readonly GameNode[]): Map<string, GameNode[]> {
  const groups = new Map<string, GameNode[]>();
  for (const node of nodes) groups.get(node.san)?.push(node) ?? groups.set(node.san, [node]);
  return groups;
}

/**
 * Unlike `walk`, this visits the siblings that spell one move together, as one occurrence. It goes
 * on after a `?!`, which only the other chapters can show to be a warning.
 */
function* walkChapter(
  game: Game,
  chapterNumber: number,
  owner: Color,
): Generator<[Occurrence, Position]> {
  const { start, root, tags } = game;
  const chapter = { number: chapterNumber, title: gameTitle(tags) };
  const isLesson = hasWrongAnswers(tags, owner);
  const pending: [Occurrence["after"], readonly GameRoot[], Position][] = [
    [undefined, [root], start],
  ];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [after, nodes, position] = next;
    const written = listContinuations(nodes);
    const isWarning = (node: GameNode): boolean =>
      position.turn === owner && (isMistake(node) || (isLesson && node.san !== written[0].san));
    const advised = written.filter((node) => !isWarning(node));
    const occurrence = { chapter, start, after, nodes, advised, warned: written.filter(isWarning) };
    yield [occurrence, position];
    for (const [san, nodes] of [...groupBySan(advised)].reverse()) {
      pending.push([{ occurrence, san }, nodes, position.play(nodes[0].move!)]);
    }
  }
}

/**
 * Returns the owner's moves in one position that a mark anywhere rules out. A `?!` does so only if
 * there is an unmarked move to play instead: otherwise it is the owner's gambit.
 */
function findMarkedMoves(occurrences: readonly Occurrence[]): Set<string> {
  const advised = occurrences.flatMap(({ advised }) => advised);
  const mistakes = occurrences.flatMap(({ warned }) => warned).filter(isMistake);
  const marked = new Set([...mistakes, ...advised.filter(isDubious)].map(({ san }) => san));
  const hasAlternative = advised.some(({ san }) => !marked.has(san));
  return hasAlternative ? marked : new Set(mistakes.map(({ san }) => san));
}

function leadsOn({ advised, ruledOut }: Occurrence, san: string): boolean {
  return !ruledOut?.has(san) && advised.some((node) => node.san === san);
}

function countMovesFrom(nodes: readonly GameNode[]): number {
  return nodes.reduce((sum, node) => sum + [...walkAll(node)].length, 0);
}

/**
 * What follows a warning to the owner is left out, and so are diagrams. So is the last move of each
 * line in `without`, wherever its position stands.
 */
export function indexOccurrences(
  games: Iterable<Game>,
  owner: Color,
  without: readonly Game[] = [],
): OccurrenceIndex {
  const written: { occurrence: Occurrence; key: string; isOwners: boolean }[] = [];
  let chapters = 0;
  for (const game of games) {
    chapters++;
    if (isDiagram(game)) continue;
    for (const [occurrence, { key, turn }] of walkChapter(game, chapters, owner)) {
      if (written.length === MAX_OCCURRENCES) throw tooManyMoves();
      written.push({ occurrence, key, isOwners: turn === owner });
    }
  }

  const marks = new Map<string, ReadonlySet<string>>();
  for (const [key, all] of groupBy(written.filter((one) => one.isOwners), ({ key }) => key)) {
    const marked = findMarkedMoves(all.map(({ occurrence }) => occurrence));
    if (marked.size > 0) marks.set(key, marked);
  }

  const unwanted = groupBy(without, (line) => line.back()?.position.key);
  const occurrences = new Map<string, Occurrence[]>();
  const leftOut: LeftOutMoves = {
    warned: 0,
    afterNullMove: 0,
    unwanted: 0,
    unwantedLines: new Set(),
  };
  const dropped = new Set<Occurrence>();
  for (const { occurrence, key } of written) {
    const { after, nodes } = occurrence;
    if (after && (dropped.has(after.occurrence) || !leadsOn(after.occurrence, after.san))) {
      dropped.add(occurrence);
      continue;
    }
    occurrences.get(key)?.push(occurrence) ?? occurrences.set(key, [occurrence]);
    for (const line of unwanted.get(key) ?? []) {
      const isUnwanted = ({ san }: GameNode): boolean => san === line.node!.san;
      if (!occurrence.advised.some(isUnwanted)) continue;
      leftOut.unwanted += countMovesFrom(occurrence.advised.filter(isUnwanted));
      leftOut.unwantedLines.add(formatRoute(gameToRoute(line)));
      occurrence.advised = occurrence.advised.filter((node) => !isUnwanted(node));
    }
    const ruledOut = occurrence.ruledOut = marks.get(key);
    const { advised, warned } = occurrence;
    const omitted = [...warned, ...advised.filter(({ san }) => ruledOut?.has(san))];
    if (omitted.length > 0) {
      const isWarning = (node: GameNode): boolean => isDubious(node) && !!ruledOut?.has(node.san);
      occurrence.warned = [...warned, ...advised.filter(isWarning)];
      occurrence.advised = advised.filter((node) => !isWarning(node));
      leftOut.warned += countMovesFrom(omitted);
      leftOut.firstWarned ??= formatContinuation(occurrenceToRoute(occurrence), omitted[0].san);
    }
    const passes = nodes.flatMap(({ children }) => children).filter(({ move }) => move === null);
    leftOut.afterNullMove += countMovesFrom(passes);
  }
  return { occurrences, leftOut };
}

export function tooManyMoves(): ChessError {
  const size = `over ${withCommas(MAX_OCCURRENCES)} moves`;
  return new ChessError(
    "limit-exceeded",
    `${size} are too many for a repertoire: make a book of them`,
  );
}

/** The moves that lead to a position. */
export interface RepertoireRoute {
  /** In a finding about joined repertoires: which of them writes the moves, from 0. */
  readonly part?: number;
  /** The chapter that writes them, where that is known. */
  readonly chapter?: RepertoireChapter;
  /** How many plies come before the first: 0, unless the line starts from a set-up position. */
  readonly startPly: number;
  /** The moves, in SAN. */
  readonly moves: readonly string[];
}

/** The route leads to the game's current position. */
export function gameToRoute(game: Game): RepertoireRoute {
  return { startPly: positionPly(game.start), moves: currentLine(game).map(({ san }) => san) };
}

export function occurrenceToRoute(occurrence: Occurrence): RepertoireRoute {
  return {
    chapter: occurrence.chapter,
    startPly: positionPly(occurrence.start),
    moves: listMovesTo(occurrence),
  };
}

/** Writes `1. e4 c5 2. Nf3`, with any moves that go on from there. */
export function formatRoute(
  { startPly, moves }: RepertoireRoute,
  ...more: readonly string[]
): string {
  return formatNumberedLine(startPly, [...moves, ...more]);
}

/** Writes `2... d6 3. d4`: only the moves that go on from a route. */
export function formatContinuation(
  { startPly, moves }: RepertoireRoute,
  ...continuation: readonly string[]
): string {
  return formatNumberedLine(startPly + moves.length, continuation);
}
