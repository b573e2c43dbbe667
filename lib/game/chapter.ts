// The chapters of studies and courses that are not plain games: lessons, and diagrams.

import { attempt, ChessError } from "../core/error.ts";
import type { Color } from "../core/types.ts";
import { COLORS } from "../rules/names.ts";
import { Position } from "../rules/position.ts";
import type { Game } from "./game.ts";
import { gameTitle, isBlankFen, knownValue, type Tags } from "./tags.ts";

const hasPlayers = ({ White, Black }: Tags): boolean =>
  Boolean(knownValue(White) || knownValue(Black));

/** Like `gameTitle`, but a game with players also shows a name that it has as a chapter. */
export function chapterTitle(tags: Tags): string {
  const [name, title] = [knownValue(tags.ChapterName), gameTitle(tags)];
  const namesPlayers = [tags.White, tags.Black].every((player) =>
    name.includes(knownValue(player))
  );
  return namesPlayers ? name || title : [name, title].filter(Boolean).join(": ");
}

/** Returns the name that `renameChapter` replaces. A game with players may have none. */
export function chapterName(tags: Tags): string {
  return hasPlayers(tags) ? knownValue(tags.ChapterName) : gameTitle(tags);
}

/** Lichess repeats a chapter's name in its Event tag, as `Study: Chapter`, so both are changed. */
export function renameChapter(game: Game, name: string): Game {
  const { tags, tags: { Event = "" } } = game;
  const old = knownValue(tags.ChapterName);
  if (!old) return game.withTags(hasPlayers(tags) ? { ChapterName: name } : { Event: name });
  const repeatsName = Event === old || Event.endsWith(`: ${old}`);
  return game.withTags({
    ChapterName: name,
    ...repeatsName && { Event: Event.slice(0, -old.length) + name },
  });
}

/** Whether a chapter is one of Lichess's interactive lessons. */
export function isGamebook({ ChapterMode }: Tags): boolean {
  return ChapterMode?.trim().toLowerCase() === "gamebook";
}

/**
 * Whether a side's variations are the wrong answers of a lesson. A lesson that does not say who its
 * learner is may be for either side.
 */
export function hasWrongAnswers(tags: Tags, side: Color): boolean {
  const learner = COLORS.find((color) => color === tags.Orientation?.trim().toLowerCase());
  return isGamebook(tags) && side === (learner ?? side);
}

/**
 * Whether a game's FEN is no legal position, as with a pawn structure that has no kings. The usual
 * start then stands in for it, and must not be taken for the game's own.
 */
export function isDiagram({ start, tags: { FEN } }: Game): boolean {
  return !isBlankFen(FEN) && start.equals(Position.initial()) &&
    attempt(() => Position.fromFen(FEN!)) instanceof ChessError;
}

/** Tells the user of a screen why its board has the usual start. */
export function describeDiagram({ tags }: Game): string {
  return `The board cannot show this diagram, which is no legal position: ${tags.FEN}`;
}

export function diagramError(): ChessError {
  return new ChessError("illegal-setup", "this is a diagram, and its FEN is no legal position");
}
