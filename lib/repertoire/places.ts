// Where games write each position. Transpositions give one position several places.

import { ChessError } from "../core/error.ts";
import { withCommas } from "../core/text.ts";
import type { Color } from "../core/types.ts";
import type { Game } from "../game/game.ts";
import { gameTitle } from "../game/tags.ts";
import type { GameNode, GameRoot } from "../game/tree.ts";
import type { Position } from "../rules/position.ts";

/** One of the games that a repertoire was read from. */
export interface RepertoireChapter {
  /** Its number, from 1. */
  readonly number: number;
  /** Its players or its name; empty if the tags give neither. */
  readonly title: string;
}

/** A position as one line of one chapter reaches it. */
export interface Place {
  readonly chapter: RepertoireChapter;
  readonly start: Position;
  /** The place before, and the move from there. A chapter's start has none. */
  readonly after?: { readonly place: Place; readonly san: string };
  /** As a rule one, but a variation may repeat the move that it replaces. */
  readonly nodes: readonly GameRoot[];
}

/** `?`, `??` and `?!` */
const WARNING_GLYPHS = [2, 4, 6];
const MOST_PLACES = 500_000;

export function isWarnedAgainst({ glyphs }: GameNode): boolean {
  return glyphs.some((glyph) => WARNING_GLYPHS.includes(glyph));
}

/** A line with a null move in it shows a threat, and is left out from there. */
export function movesAt({ nodes }: Place): GameNode[] {
  return nodes.flatMap(({ children }) => children).filter(({ move }) => move !== null);
}

export function lineTo({ after }: Place): string[] {
  const line: string[] = [];
  for (; after; after = after.place.after) line.push(after.san);
  return line.reverse();
}

/** The nodes that spell each move, in the order of their first mention. */
export function bySan(nodes: readonly GameNode[]): Map<string, GameNode[]> {
  const groups = new Map<string, GameNode[]>();
  for (const node of nodes) groups.get(node.san)?.push(node) ?? groups.set(node.san, [node]);
  return groups;
}

function* placesOfChapter(game: Game, number: number, owner: Color): Generator<[Place, Position]> {
  const { start, root, tags } = game;
  const chapter = { number, title: gameTitle(tags) };
  const pending: [Place, Position][] = [[{ chapter, start, nodes: [root] }, start]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    yield next;
    const [place, position] = next;
    const onward = movesAt(place).filter((node) =>
      position.turn !== owner || !isWarnedAgainst(node)
    );
    for (const [san, nodes] of [...bySan(onward)].reverse()) {
      pending.push([
        { chapter, start, after: { place, san }, nodes },
        position.play(nodes[0].move!),
      ]);
    }
  }
}

/** By the position's key; main lines first. What follows a warning to the owner is left out. */
export function placesIn(games: Iterable<Game>, owner: Color): Map<string, Place[]> {
  const places = new Map<string, Place[]>();
  let [chapters, count] = [0, 0];
  for (const game of games) {
    for (const [place, { key }] of placesOfChapter(game, ++chapters, owner)) {
      if (++count > MOST_PLACES) throw tooManyMoves();
      places.get(key)?.push(place) ?? places.set(key, [place]);
    }
  }
  return places;
}

export function tooManyMoves(): ChessError {
  const size = `over ${withCommas(MOST_PLACES)} moves`;
  return new ChessError(
    "limit-exceeded",
    `${size} are too many for a repertoire: make a book of them`,
  );
}
