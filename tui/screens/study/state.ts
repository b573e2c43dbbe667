import type { Color } from "../../../lib/core/types.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { Openings } from "../../../lib/openings/openings.ts";

/** One game of a file, or one chapter of a study. */
export interface Chapter {
  readonly title: string;
  /** It stands at the current move. */
  readonly game: Game;
  /** What was wrong with it as it was read. */
  readonly fault?: string;
}

/** What a study is opened on. */
export interface Study {
  /** Each is called when its chapter is first shown, so a long file opens without being parsed. */
  readonly chapters: readonly (() => Chapter)[];
  readonly openings: Openings;
}

export interface StudyState {
  readonly study: Study;
  readonly index: number;
  readonly chapter: Chapter;
  /** The chapters that were left, as they were left. */
  readonly visited: ReadonlyMap<number, Chapter>;
  readonly orientation: Color;
  /** The move that is being typed. */
  readonly typed: string;
  /** Why the last move was refused, until the next key. */
  readonly refusal?: string;
  readonly hasUnsavedMoves: boolean;
  /** How many times the current move's comments have been paged on. */
  readonly commentPage: number;
}

export function initialState(study: Study, index: number): StudyState {
  return {
    study,
    index,
    chapter: study.chapters[index](),
    visited: new Map(),
    orientation: "white",
    typed: "",
    hasUnsavedMoves: false,
    commentPage: 0,
  };
}
