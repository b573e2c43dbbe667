// Where a repertoire's games write each position, and the routes by which reports name such places.
// Transpositions give one position several occurrences.

import { ChessError } from "../core/error.ts";
import { withCommas } from "../core/format.ts";
import type { Color } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import { currentLine } from "../game/lines.ts";
import { gameTitle } from "../game/tags.ts";
import type { GameNode, GameRoot } from "../game/tree.ts";
import { formatNumberedLine } from "../rules/notation.ts";
import { type Position, positionPly } from "../rules/position.ts";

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
}

/** `?`, `??` and `?!` */
const WARNING_GLYPHS = [2, 4, 6];
const MAX_OCCURRENCES = 500_000;

export function isWarnedAgainst({ glyphs }: GameNode): boolean {
  return glyphs.some((glyph) => WARNING_GLYPHS.includes(glyph));
}

/** A line with a null move in it shows a threat, and is left out from there. */
export function listContinuations({ nodes }: Occurrence): GameNode[] {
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

/** Unlike `walk`, this visits the siblings that spell one move together, as one occurrence. */
function* walkChapter(
  game: Game,
  chapterNumber: number,
  owner: Color,
): Generator<[Occurrence, Position]> {
  const { start, root, tags } = game;
  const chapter = { number: chapterNumber, title: gameTitle(tags) };
  const pending: [Occurrence, Position][] = [[{ chapter, start, nodes: [root] }, start]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    yield next;
    const [occurrence, position] = next;
    const onward = listContinuations(occurrence).filter((node) =>
      position.turn !== owner || !isWarnedAgainst(node)
    );
    for (const [san, nodes] of [...groupBySan(onward)].reverse()) {
      pending.push([
        { chapter, start, after: { occurrence, san }, nodes },
        position.play(nodes[0].move!),
      ]);
    }
  }
}

/**
 * Indexes by the position's key, main lines first. What follows a warning to the owner is left out.
 */
export function indexOccurrences(games: Iterable<Game>, owner: Color): Map<string, Occurrence[]> {
  const occurrences = new Map<string, Occurrence[]>();
  let [chapters, count] = [0, 0];
  for (const game of games) {
    for (const [occurrence, { key }] of walkChapter(game, ++chapters, owner)) {
      if (++count > MAX_OCCURRENCES) throw tooManyMoves();
      occurrences.get(key)?.push(occurrence) ?? occurrences.set(key, [occurrence]);
    }
  }
  return occurrences;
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
