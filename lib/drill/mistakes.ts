// A game's mistakes as cards. Each is stored as a chapter of PGN, so that it drills like any line.

import type { Color } from "../core/types.ts";
import { Game } from "../game/game.ts";
import { gameTitle } from "../game/tags.ts";
import { parsePgn } from "../pgn/read/parse.ts";
import { makePgn } from "../pgn/write.ts";
import { Repertoire } from "../repertoire/repertoire.ts";
import { knownDate } from "../review/report/game.ts";
import { describeConsequence, moveLabel, refutationLine } from "../review/report/move.ts";
import { wasLost } from "../review/turning_point.ts";
import type { Review, ReviewedMove } from "../review/types.ts";
import { COLORS } from "../rules/names.ts";
import { NULL_MOVE_SAN } from "../rules/notation.ts";
import type { Position } from "../rules/position.ts";
import { type Card, cardId, type Course, makeCard } from "./card.ts";
import { chapterToPuzzle, makeForcedCommand } from "./puzzle.ts";

export const MISTAKES = "mistakes";

/** The better move in a position where a game went wrong. */
export interface Lesson {
  /** The better move. */
  readonly card: Card;
  /** The opponent's last move, the better move, and the mistake as a variation. */
  readonly pgn: string;
}

const REFUTATION_PLIES = 3;

/** Where the review has no reason, the refutation speaks for itself. */
function explainMistake(move: ReviewedMove): string {
  const refutation = move.reason ? "" : refutationLine(move, REFUTATION_PLIES);
  const sentence = `In the game, ${moveLabel(move)} ${describeConsequence(move)}.`;
  return refutation ? `${sentence} It is met by ${refutation}.` : sentence;
}

/** `forced` has the moves that follow the better one, from the opponent's reply on. */
export function makeLesson(game: Game, move: ReviewedMove, forced: readonly string[] = []): Lesson {
  const before = game.goTo([]).goTo(move.ply - 1);
  const lastMove = before.node?.move;
  const [better] = move.better!;
  const origin = [gameTitle(game.tags), knownDate(game.tags)].filter(Boolean).join(", ");
  const start = Game.start((lastMove ? before.back()! : before).position)
    .withNotes({ comments: [`A mistake to mend${origin && `, from ${origin}`}.`] });
  const asked = start.graft(lastMove ? [lastMove] : []);
  const comments = [explainMistake(move), ...forced.length > 0 ? [makeForcedCommand(forced)] : []];
  const chapter = asked
    .graft([better]).withNotes({ comments }).back()!
    .graft([move.san]).withNotes({
      glyphs: [move.mark!],
      comments: ["That was played in the game."],
    });
  return { card: makeCard(asked, better, MISTAKES), pgn: makePgn(chapter) };
}

/** Lists the mistakes and blunders that have a better move, unless the game was already lost. */
export function listMistakes({ moves }: Review, color?: Color): ReviewedMove[] {
  return moves.filter((move) => {
    const { mark, better, san } = move;
    const isMendable = better !== undefined && better[0] !== san && san !== NULL_MOVE_SAN;
    return (mark === "?" || mark === "??") && isMendable && !wasLost(move) &&
      move.color === (color ?? move.color);
  });
}

/** Two mistakes of one side have the same idea if they pass one move by, or allow one tactic. */
export function isSameIdea(one: ReviewedMove, other: ReviewedMove): boolean {
  const beginAlike = ([a]: readonly string[] = [], [b]: readonly string[] = []): boolean =>
    a !== undefined && a.replace(/[x+#]/g, "") === b?.replace(/[x+#]/g, "");
  const bothAllow = [one, other].every(({ reason }) => reason?.kind === "allowed");
  return one.color === other.color &&
    (beginAlike(one.better, other.better) ||
      (bothAllow && beginAlike(one.refutation, other.refutation)));
}

/**
 * A lesson of one move for each mistake and blunder, of one side or both, unless the game was already
 * lost or has had the same idea. It needs no engine, and so cannot tell a puzzle as `findLessons` does.
 */
export function lessonsOf(game: Game, review: Review, color?: Color): Lesson[] {
  return listMistakes(review, color)
    .filter((move, index, all) => all.findIndex((first) => isSameIdea(first, move)) === index)
    .map((move) => makeLesson(game, move));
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
  const { game: { position }, played, solution: [better], origin } = chapterToPuzzle(parsePgn(pgn));
  return { number, position, played: played?.san ?? null, better, comment: origin };
}

/** Makes a course for each colour that has a lesson. */
export function lessonsToCourses(lessons: readonly string[]): Course[] {
  const chapters = lessons.map((pgn) => parsePgn(pgn));
  return COLORS.flatMap((color) => {
    const own = chapters.filter(({ position }) => position.turn !== color);
    if (own.length === 0) return [];
    const puzzles = new Map(
      own.map(chapterToPuzzle).map((puzzle) => [
        cardId(puzzle.game.position, puzzle.solution[0]),
        puzzle,
      ]),
    );
    return [{ name: MISTAKES, repertoire: Repertoire.fromGames(own, { color }), puzzles }];
  });
}
