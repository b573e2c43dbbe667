// A drill's events as lines of plain text, each beginning with what it is.

import { type Color, sideName } from "../../../lib/core/types.ts";
import type { Course } from "../../../lib/drill/card.ts";
import type { Drill } from "../../../lib/drill/drill.ts";
import { describePlayed } from "../../../lib/drill/puzzle.ts";
import type { DrillEvent } from "../../../lib/drill/state.ts";
import type { Game } from "../../../lib/game/game.ts";
import { commentParagraphs } from "../../../lib/game/prose.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import { formatRoute, gameToRoute } from "../../../lib/repertoire/occurrences.ts";
import { COLORS, ROLES, SQUARES } from "../../../lib/rules/names.ts";
import { Position } from "../../../lib/rules/position.ts";
import { translateText } from "../../terminal/language.ts";
import {
  alternativeMoveText,
  chapterText,
  hintText,
  ownSolutionText,
  puzzleText,
  refutedMoveText,
  wrongMoveText,
} from "../drill_text.ts";
import { lastMoveText } from "../game_text.ts";

const MOVERS = { learner: "Right", opponent: "Opponent", drill: "Played for you" } as const;

function describePieces(position: Position, color: Color): string {
  const { pieces } = position.toSetup();
  const groups = ROLES.toReversed().flatMap((role) => {
    const squares = SQUARES.filter((at) => pieces[at]?.role === role && pieces[at].color === color);
    return squares.length > 0 ? `${role}${squares.length > 1 ? "s" : ""} ${squares.join(" ")}` : [];
  });
  return `${sideName(color)}: ${groups.join(", ")}`;
}

/** Lists the pieces in words, since a diagram means nothing to a screen reader. */
export function describePosition(position: Position): string[] {
  return [
    `Position: ${position.toFen()}`,
    ...COLORS.map((color) => describePieces(position, color)),
  ];
}

/** Says an opening's or a chapter's name when it changes, and each comment once. */
export class DrillNarrator {
  readonly #openings: Openings;
  readonly #shownComments = new Set<string>();
  #course: Course | undefined;
  #opening: string | undefined;
  #chapter: Drill["chapter"];

  constructor(openings: Openings) {
    this.#openings = openings;
  }

  narrate(drill: Drill): string[] {
    const { events } = drill;
    return events.flatMap((event, index) => [
      ...event.kind === "line" ? this.#heading(drill.course!, event.game) : [],
      // The learner hears first that the move was right.
      ...event.kind === "move" && event.by === "learner" ? [] : this.#nameChapter(drill),
      ...this.#narrateEvent(event, drill, events[index + 1]?.kind === "move"),
    ]);
  }

  #narrateEvent(event: DrillEvent, drill: Drill, hasNextMove: boolean): string[] {
    switch (event.kind) {
      case "line":
        return this.#newComments(event, event.game);
      case "move":
        return [
          translateText(`${MOVERS[event.by]}: ${lastMoveText(event.game)}`),
          ...hasNextMove && event.by !== "learner" ? [] : this.#nameOpening(event.game),
          ...this.#newComments(event, event.game),
        ];
      case "new":
        return [
          `New move: ${translateText(event.move.san)}`,
          ...this.#newComments(event.move, drill.game!.graft([event.move.move])),
        ];
      case "refused":
        return [`Not played: ${translateText(event.error.message)}`];
      case "other":
        return [alternativeMoveText(translateText(event.san))];
      case "wrong":
        return [wrongMoveText(translateText(event.san)), ...commentLines(event.comments)];
      case "puzzle":
        return [
          translateText(
            `Puzzle: ${puzzleText(event.puzzle)} ${describePlayed(event.puzzle)}`.trim(),
          ),
        ];
      case "refuted":
        return [translateText(refutedMoveText(event.san, event.harm))];
      case "solved":
        return [
          ...event.solution ? [ownSolutionText(event.solution)] : [],
          ...event.reason ? [`Reason: ${event.reason}`] : [],
        ].map((line) => translateText(line));
      case "hint":
        return [
          event.hint.step === "answer" ? translateText(hintText(event.hint)) : hintText(event.hint),
        ];
    }
  }

  #nameChapter(drill: Drill): string[] {
    const name = drill.chapter !== this.#chapter && chapterText(drill);
    this.#chapter = drill.chapter;
    return name ? [`Chapter: ${name}`] : [];
  }

  #heading(course: Course, game: Game): string[] {
    const title = `Repertoire: ${course.name}, as ${sideName(course.repertoire.color)}`;
    const isSetUp = game.start.key !== Position.initial().key;
    const lines = ["", ...course === this.#course ? [] : [title]];
    [this.#course, this.#opening] = [course, undefined];
    return [
      ...lines,
      `Line: ${
        translateText(formatRoute(gameToRoute(game))) ||
        `from ${isSetUp ? "a position" : "the start"}`
      }`,
      ...isSetUp ? describePosition(game.position) : [],
      ...this.#nameOpening(game),
    ];
  }

  #nameOpening(game: Game): string[] {
    const opening = this.#openings.identify(game);
    if (!opening || opening.name === this.#opening) return [];
    this.#opening = opening.name;
    return [`Opening: ${opening.name} (${opening.eco})`];
  }

  #newComments(
    { comments }: { readonly comments: readonly string[] },
    { position }: Game,
  ): string[] {
    const key = `${position.key} ${comments}`;
    if (this.#shownComments.has(key)) return [];
    this.#shownComments.add(key);
    return commentLines(comments);
  }
}

function commentLines(comments: readonly string[]): string[] {
  return commentParagraphs(comments).map((paragraph) => `Comment: ${paragraph}`);
}
