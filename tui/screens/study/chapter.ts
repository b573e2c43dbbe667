// One game of a file, or one chapter of a study, while it is open.

import type { ChessError } from "../../../lib/core/error.ts";
import { counted } from "../../../lib/core/format.ts";
import type { Color } from "../../../lib/core/types.ts";
import type { Game } from "../../../lib/game/game.ts";
import { readEditable } from "../../../lib/pgn/edit/editable.ts";
import type { PgnRecord } from "../../../lib/pgn/read/record.ts";
import { chapterOrientation } from "../../widgets/game_text.ts";
import { type Folds, UNFOLDED } from "../../widgets/tree_window.ts";

/** Each stands where it was made, which is where undo and redo go. */
interface Revision {
  readonly before: Game;
  readonly after: Game;
}

export interface Chapter {
  /** It stands at the current move. */
  readonly game: Game;
  /** What leaving would not lose; none if even the game as it came is work. */
  readonly saved: Game | undefined;
  readonly done: readonly Revision[];
  readonly undone: readonly Revision[];
  readonly orientation: Color;
  readonly folds: Folds;
  /** What was wrong with it as it was read. */
  readonly fault?: string;
  readonly isLocked?: boolean;
}

/** Coming down afresh gives every later step one and the same root, by which edits are told. */
const reroot = (game: Game): Game => game.goTo(game.path);

export function savedChapter(given: Game): Chapter {
  const game = reroot(given);
  const orientation = chapterOrientation(game.tags);
  return { game, saved: game, done: [], undone: [], orientation, folds: UNFOLDED };
}

export function unsavedChapter(game: Game): Chapter {
  return { ...savedChapter(game), saved: undefined };
}

const describeFault = ({ line, message }: ChessError): string => `line ${line}: ${message}`;

/** A file's game opens at its start. */
export function readChapter(record: PgnRecord): Chapter {
  const { game, error, warnings, isLocked } = readEditable(record);
  const more = warnings.length > 1 ? ` (and ${counted(warnings.length - 1, "other")})` : "";
  const verdict = isLocked ? "This game cannot be read" : "The rest is shown as a comment";
  const fault = error
    ? `${verdict}: ${describeFault(error)}`
    : warnings[0] && `Warning: ${describeFault(warnings[0])}${more}`;
  return { ...savedChapter(game.goTo(0)), fault, isLocked };
}

export function hasSameContent(a: Game, b: Game | undefined): boolean {
  return a.root === b?.root && a.tags === b.tags;
}

export const isEdited = ({ game, saved }: Chapter): boolean => !hasSameContent(game, saved);

/** A game that differs only in its place is no revision. */
export function reviseChapter(chapter: Chapter, edited: Game): Chapter {
  const [before, game] = [chapter.game, reroot(edited)];
  if (hasSameContent(game, before)) return { ...chapter, game };
  return { ...chapter, game, done: [...chapter.done, { before, after: game }], undone: [] };
}

export function undoRevision({ done, undone, ...rest }: Chapter): Chapter {
  const last = done.at(-1)!;
  return { ...rest, game: last.before, done: done.slice(0, -1), undone: [...undone, last] };
}

export function redoRevision({ done, undone, ...rest }: Chapter): Chapter {
  const last = undone.at(-1)!;
  return { ...rest, game: last.after, done: [...done, last], undone: undone.slice(0, -1) };
}
