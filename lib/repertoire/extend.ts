// Adding a line to the chapters of a repertoire.

import type { Color } from "../core/types.ts";
import { isGamebook } from "../game/chapter.ts";
import { Game } from "../game/game.ts";
import { currentLine, followSans } from "../game/lines.ts";
import { formatNumberedLine } from "../rules/notation.ts";
import { positionPly } from "../rules/position.ts";

export interface RepertoireExtension {
  /** The chapter with the line in it. */
  readonly game: Game;
  /** The index of that chapter. It is undefined when the chapter is new. */
  readonly index?: number;
  /** How many of the line's moves are new. */
  readonly added: number;
  /** The move that the repertoire's own side already has where the line leaves it. */
  readonly rival?: string;
}

/** How many of a new chapter's moves name it. */
const TITLE_PLIES = 4;

/**
 * Puts the moves that lead to `line`'s current place, with their notes, into the chapter that
 * follows them furthest. What is there already stays the main line. A lesson takes no line, since
 * a variation there is a wrong answer.
 */
export function extendRepertoire(
  chapters: readonly (Game | undefined)[],
  line: Game,
  color: Color,
): RepertoireExtension {
  const trail = currentLine(line);
  const sans = trail.map(({ san }) => san);
  const sharedPlies = chapters.map((chapter) =>
    chapter?.start.key === line.start.key && !isGamebook(chapter.tags)
      ? followSans(chapter.root, sans).length
      : 0
  );
  const shared = sharedPlies.reduce((most, plies) => Math.max(most, plies), 0);
  const index = shared > 0 ? sharedPlies.indexOf(shared) : undefined;
  const Event = formatNumberedLine(positionPly(line.start), sans.slice(0, TITLE_PLIES));
  const chapter = index === undefined
    ? Game.start(line.start).withTags({ Event, Orientation: color })
    : chapters[index]!;

  const fork = chapter.goTo(0).graft(trail.slice(0, shared).map(({ move }) => move));
  const game = trail.slice(shared).reduce(
    (at, node) => at.graft([node.move]).withNotes(node),
    fork,
  );
  const others = index === undefined
    ? chapters.find((other) => other?.start.key === line.start.key)?.goTo(0)
    : fork;
  const own = fork.position.turn === color ? others?.forward()?.node : undefined;
  const rival = own && formatNumberedLine(positionPly(fork.position), [own.san]);
  return { game, index, added: trail.length - shared, rival };
}
