// A lesson's chapter of PGN, read as the puzzle that it sets. Its main line ends with the better
// move, and a command there holds the moves that are forced after it.

import { makeComment, parseComment } from "../game/comment.ts";
import type { Game } from "../game/game.ts";
import { attachGlyphs } from "../game/glyphs.ts";
import { commentParagraphs } from "../game/prose.ts";
import type { GameNode } from "../game/tree.ts";
import { formatNumberedLine } from "../rules/notation.ts";
import { type Position, positionPly } from "../rules/position.ts";

/** What a mistake's card asks, and what it teaches. */
export interface Puzzle {
  /** It stands where the mistake was made. */
  readonly game: Game;
  /** The better move and the forced moves of both sides, in SAN. The learner's comes last. */
  readonly solution: readonly string[];
  /** The mistake. Only a lesson from an edited backup lacks it. */
  readonly played?: GameNode;
  /** Names the game that the mistake is from. */
  readonly origin: string;
  /** Says what the mistake did. */
  readonly reason: string;
}

const FORCED = "forced";

export function makeForcedCommand(moves: readonly string[]): string {
  return makeComment([{ kind: "command", name: FORCED, value: moves.join(" ") }]);
}

/** A backup may have been edited, so the moves are taken in pairs, and only while they are legal. */
function readForcedMoves(start: Position, { comments }: GameNode): string[] {
  const words = comments.flatMap(parseComment).flatMap((part) =>
    part.kind === "command" && part.name === FORCED ? part.value.trim().split(/\s+/) : []
  );
  const moves: string[] = [];
  let position = start;
  for (const word of words) {
    if (!position.isLegal(word)) break;
    moves.push(position.formatMove(word));
    position = position.play(word);
  }
  return moves.slice(0, moves.length - moves.length % 2);
}

/** `chapter` stands at its end. */
export function chapterToPuzzle(chapter: Game): Puzzle {
  const game = chapter.back()!;
  const [better, played] = (game.node ?? game.root).children;
  return {
    game,
    solution: [better.san, ...readForcedMoves(chapter.position, better)],
    played,
    origin: commentParagraphs(chapter.root.comments).join(" "),
    reason: commentParagraphs(better.comments).join(" "),
  };
}

/** Numbers moves that begin at the puzzle's position. */
export function formatPuzzleLine({ game }: Puzzle, moves: readonly string[]): string {
  return formatNumberedLine(positionPly(game.position), moves);
}

/** Writes `In the game, 3... Nf6?? was played.`, which gives nothing away. */
export function describePlayed(puzzle: Puzzle): string {
  const { played } = puzzle;
  if (!played) return "";
  const label = formatPuzzleLine(puzzle, [attachGlyphs(played.san, played.glyphs)]);
  return `In the game, ${label} was played.`;
}
