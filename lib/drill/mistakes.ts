// A game's mistakes as cards. Each is stored as a chapter of PGN, so that it drills like any line.

import type { Color } from "../core/types.ts";
import { Game } from "../game/game.ts";
import { gameTitle } from "../game/tags.ts";
import { parsePgn } from "../pgn/read/parse.ts";
import { makePgn } from "../pgn/write.ts";
import { Repertoire } from "../repertoire/repertoire.ts";
import { knownDate } from "../review/report/game.ts";
import { describeConsequence, moveLabel } from "../review/report/move.ts";
import { wasLost } from "../review/turning_point.ts";
import type { Review, ReviewedMove } from "../review/types.ts";
import { COLORS } from "../rules/names.ts";
import type { Position } from "../rules/position.ts";
import { type Card, type Course, makeCard } from "./card.ts";

export const MISTAKES = "mistakes";

/** The better move in a position where a game went wrong. */
export interface Lesson {
  /** The better move. */
  readonly card: Card;
  /** The opponent's last move, the better move, and the mistake as a variation. */
  readonly pgn: string;
}

function makeLesson(game: Game, move: ReviewedMove, better: string): Lesson {
  const { node: lastMove, position } = game.goTo(move.ply - 1);
  const origin = [gameTitle(game.tags), knownDate(game.tags)].filter(Boolean).join(", ");
  const start = Game.start(lastMove?.move ? game.goTo(move.ply - 2).position : position)
    .withNotes({ comments: [`A mistake to mend${origin && `, from ${origin}`}.`] });
  const asked = start.graft(lastMove?.move ? [lastMove.move] : []);
  const consequence = `${moveLabel(move)} ${describeConsequence(move)}.`;
  const chapter = asked
    .graft([better]).withNotes({ comments: [`In the game, ${consequence}`] }).back()!
    .graft([move.san]).withNotes({
      glyphs: [move.mark!],
      comments: ["That was played in the game."],
    });
  return { card: makeCard(asked, better, MISTAKES), pgn: makePgn(chapter) };
}

/** A lesson for each mistake and blunder, of one side or both, unless the game was already lost. */
export function lessonsOf(game: Game, { moves }: Review, color?: Color): Lesson[] {
  return moves.flatMap((move) => {
    const isSerious = (move.mark === "?" || move.mark === "??") && !wasLost(move);
    const better = move.better?.[0];
    const fits = isSerious && better && better !== move.san && (!color || move.color === color);
    return fits && game.goTo(move.ply).node!.move ? [makeLesson(game, move, better)] : [];
  });
}

/** A lesson as it is stored, with the number that a user calls it by. */
export interface StoredLesson {
  readonly number: number;
  readonly pgn: string;
}

export interface MistakeSummary {
  readonly number: number;
  /** The position in which it was made. */
  readonly position: Position;
  /** The mistake, in SAN. It is null only in a lesson from an edited backup. */
  readonly played: string | null;
  readonly better: string;
  /** The comment names the game that the mistake is from. */
  readonly comment: string;
}

export function summarizeLesson({ number, pgn }: StoredLesson): MistakeSummary {
  const chapter = parsePgn(pgn);
  const asked = chapter.back()!;
  const [better, played] = (asked.node ?? asked.root).children;
  const comment = chapter.root.comments.join(" ").replaceAll("\n", " ");
  return {
    number,
    position: asked.position,
    played: played?.san ?? null,
    better: better.san,
    comment,
  };
}

/** Makes a course for each colour that has a lesson. */
export function lessonsToCourses(lessons: readonly string[]): Course[] {
  const chapters = lessons.map((pgn) => parsePgn(pgn));
  return COLORS.flatMap((color) => {
    const own = chapters.filter(({ position }) => position.turn !== color);
    if (own.length === 0) return [];
    return [{ name: MISTAKES, repertoire: Repertoire.fromGames(own, { color }) }];
  });
}
