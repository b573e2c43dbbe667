// One game of a file, or one chapter of a study, while it is open: the game, its undo history, and
// how it is shown. Games are immutable, so a change is detected by comparing references.

import type { PlayerMatcher } from "../../../lib/collection/players.ts";
import type { ChessError } from "../../../lib/core/error.ts";
import { counted } from "../../../lib/core/format.ts";
import type { Color } from "../../../lib/core/types.ts";
import { describeDiagram, isDiagram } from "../../../lib/game/chapter.ts";
import type { Game } from "../../../lib/game/game.ts";
import { PositionIndex } from "../../../lib/game/positions.ts";
import { readEditable } from "../../../lib/pgn/edit/editable.ts";
import type { PgnRecord } from "../../../lib/pgn/read/record.ts";
import { chapterOrientation } from "../../widgets/game_text.ts";
import { type Folds, UNFOLDED } from "../../widgets/tree_window.ts";

/** One edit. Both games stand at the move that was edited, so that undo and redo go there. */
interface Revision {
  readonly before: Game;
  readonly after: Game;
}

/** The chapters that were added at one time, as by a paste, share one of these. */
interface Addition {
  /** The id of the chapter that was in view. */
  readonly from: number;
  /** That chapter, if it was a blank board that made way. */
  readonly replaced?: Chapter;
}

export interface Chapter {
  /** The game stands at the current move. */
  readonly game: Game;
  /** The game as it was read or last saved. It is undefined for a chapter that is all new work. */
  readonly saved: Game | undefined;
  /** The game as it was read, saved, added or recovered. A draft may hold only the changes to it. */
  readonly original: Game;
  readonly positions: PositionIndex;
  readonly done: readonly Revision[];
  /** Redo may also bring back the chapters that were added from this one. */
  readonly undone: readonly (Revision | { readonly added: readonly Chapter[] })[];
  readonly addition?: Addition;
  readonly orientation: Color;
  readonly folds: Folds;
  /** The error or first warning from reading the game. */
  readonly fault?: string;
  /** A game that could not be read at all must not be changed. */
  readonly isLocked?: boolean;
}

/**
 * An edited game builds its new root lazily. Walking down from that root again makes every later
 * step share it, which `hasSameContent` relies on.
 */
const reroot = (game: Game): Game => game.goTo(game.path);

export function savedChapter(given: Game, player?: PlayerMatcher): Chapter {
  const game = reroot(given);
  const orientation = player?.findSides(game.tags)[0] ?? chapterOrientation(game.tags);
  return {
    game,
    saved: game,
    original: game,
    positions: new PositionIndex(),
    done: [],
    undone: [],
    orientation,
    folds: UNFOLDED,
  };
}

export function unsavedChapter(game: Game): Chapter {
  return { ...savedChapter(game), saved: undefined };
}

const describeFault = ({ line, message }: ChessError): string => `line ${line}: ${message}`;

/** Reads a file's game, and goes to its start. */
export function readChapter(record: PgnRecord, player?: PlayerMatcher): Chapter {
  const { game, error, warnings, isLocked } = readEditable(record);
  const more = warnings.length > 1 ? ` (and ${counted(warnings.length - 1, "other")})` : "";
  const verdict = isLocked ? "This game cannot be read" : "The rest is shown as a comment";
  const fault = error
    ? `${verdict}: ${describeFault(error)}`
    : isDiagram(game)
    ? describeDiagram(game)
    : warnings[0] && `Warning: ${describeFault(warnings[0])}${more}`;
  return { ...savedChapter(game.goTo(0), player), fault, isLocked };
}

export function hasSameContent(a: Game, b: Game | undefined): boolean {
  return a.root === b?.root && a.tags === b.tags;
}

export const isEdited = ({ game, saved }: Chapter): boolean => !hasSameContent(game, saved);

/** Records an edit for undo. Merely going to another move is not recorded. */
export function reviseChapter(chapter: Chapter, edited: Game): Chapter {
  const [before, game] = [chapter.game, reroot(edited)];
  if (hasSameContent(game, before)) return { ...chapter, game };
  return { ...chapter, game, done: [...chapter.done, { before, after: game }], undone: [] };
}

export function undoRevision({ done, undone, ...rest }: Chapter): Chapter {
  const last = done.at(-1)!;
  return { ...rest, game: last.before, done: done.slice(0, -1), undone: [...undone, last] };
}

export function redoRevision({ done, undone, ...rest }: Chapter, last: Revision): Chapter {
  return { ...rest, game: last.after, done: [...done, last], undone: undone.slice(0, -1) };
}
