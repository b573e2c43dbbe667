// What a review says, as plain data.

import type { Color, Score } from "../core/types.ts";
import type { OpeningMatch } from "../openings/openings.ts";

/** An inaccuracy, a mistake and a blunder. */
export type Slip = "?!" | "?" | "??";

/** A slip; `!`, an only move that was not obvious; or `!!`, a sound sacrifice. */
export type Mark = Slip | "!" | "!!";

/** A part of a game. */
export type Phase = "opening" | "middlegame" | "endgame";

/** A kind of tactic, or of error. Later versions may add more. */
export type Motif =
  | "mate"
  | "back-rank-mate"
  | "hanging-piece"
  | "fork"
  | "pin"
  | "skewer"
  | "discovered-attack"
  | "promotion"
  | "material"
  | "relative-pin"
  | "trapped-piece"
  | "removed-defender"
  | "deflection"
  | "overloaded-defender"
  | "moved-defender"
  | "ignored-threat"
  | "wrong-recapture"
  | "in-between-move"
  | "perpetual-check"
  | "stalemate"
  | "passed-pawn"
  | "pawn-break"
  | "weak-pawns"
  | "king-safety"
  | "trade"
  | "tempo"
  | "invasion"
  | "tablebase";

/**
 * What a reason says that a line forces, for the side that starts the line: mate in at most so many
 * moves, or a gain of so many pawns' worth, counted from before the slip.
 */
export type Claim = { readonly mate: number } | { readonly pawns: number };

/** Why a move was a slip, as far as the engine's lines prove it. */
export interface Reason {
  /** Whether the move let the opponent play the tactic, or passed one by. */
  readonly kind: "allowed" | "missed";
  /** What the line shows, the most telling first. There is at least one. */
  readonly motifs: readonly Motif[];
  /** Words that follow the move's name: `allows mate in 1`. */
  readonly text: string;
  /** What the better move does, if `text` does not say: `Bc4 guards the pawn on b5`. */
  readonly instead?: string;
  /** The mate or the material that `text` speaks of, if it does. */
  readonly claim?: Claim;
}

/** What was good about a move. */
export interface Praise {
  /** Later versions may add more kinds. */
  readonly kind: "sacrifice" | "only-move" | "mate" | "punishment" | "tactic";
  /** What its line shows, the most telling first. There may be none. */
  readonly motifs: readonly Motif[];
  /** Words that follow the move's name: `punishes the blunder, and wins a knight`. */
  readonly text: string;
}

/** How common a mistake is, by the estimate of the model of human moves. */
export interface CommonMistake {
  /** The rating that the estimate is for: the player's, to the nearest hundred. */
  readonly rating: number;
  /** The share of such players who would play the move, from 0 to 1. */
  readonly share: number;
}

/** Each player's rating, where it is known. */
export type Ratings = Readonly<Partial<Record<Color, number>>>;

/** The verdict on one move of the main line. Scores are White's. */
export interface ReviewedMove {
  /** From 1: `game.goTo(ply)` is the position after this move. */
  readonly ply: number;
  /** Its move number. */
  readonly number: number;
  /** Who played it. */
  readonly color: Color;
  /** The move. */
  readonly san: string;
  /** The phase of the position that it was played in. */
  readonly phase: Phase;
  /** The score before it. */
  readonly before: Score;
  /** The score after it; `{ mate: 0 }` if it mates. */
  readonly after: Score;
  /** White's winning chances after it, from 0 to 100. */
  readonly chances: number;
  /** How it changed White's winning chances, in points. */
  readonly shift: number;
  /** The winning chances that the mover gave up, in points; never negative. */
  readonly loss: number;
  /** What it deserves, if anything. */
  readonly mark?: Mark;
  /** The game's own glyphs on it, other than those that judge a move. */
  readonly glyphs?: readonly number[];
  /** For a slip: the line that the engine prefers, in SAN. */
  readonly better?: readonly string[];
  /** For a mistake, a blunder or a slip that allows a tactic: the best line after it, in SAN. */
  readonly refutation?: readonly string[];
  /** For a slip, if one of those lines proves a reason. */
  readonly reason?: Reason;
  /** For a mistake or a blunder that many players of the mover's rating would make too. */
  readonly common?: CommonMistake;
  /** For a move that was well played, with a mark or without. */
  readonly praise?: Praise;
  /** The milliseconds that the mover had left after it, if the game records them. */
  readonly clock?: number;
  /** Set if the mover was short of time. */
  readonly timeTrouble?: true;
}

/** How well some moves of one side were played. */
export interface Performance {
  /** How many moves; at least one. */
  readonly moves: number;
  /** From 0 to 100, on Lichess's scale. */
  readonly accuracy: number;
  /** In centipawns a move. */
  readonly averageLoss: number;
}

/** How well one side played a game. */
export interface SideSummary extends Performance {
  /** How many moves have each mark. */
  readonly marks: Readonly<Record<Mark, number>>;
  /** The same figures for each phase in which it moved. */
  readonly phases: Readonly<Partial<Record<Phase, Performance>>>;
}

/** The verdict on a side line. */
export interface ReviewedVariation {
  /** `game.goTo(path)` is the position after its first move, in the game without our own lines. */
  readonly path: readonly number[];
  /** The moves that lead to where it branches off, in SAN. */
  readonly after: readonly string[];
  /** Its moves. Their plies count from the game's start. */
  readonly moves: readonly ReviewedMove[];
}

/** A loss that the final position does not explain. */
export interface NeedlessLoss {
  /** Who lost. */
  readonly color: Color;
  /** It is `unknown` if the game's tags do not tell. */
  readonly cause: "timeout" | "resignation" | "abandonment" | "unknown";
  /** How the loser stood. */
  readonly standing: "won" | "better" | "level";
}

/** The verdict on a game. */
export interface Review {
  /** Each move of the main line. */
  readonly moves: readonly ReviewedMove[];
  /** The slips that turned the game: the one that decided it, then the costliest first. */
  readonly turningPoints: readonly ReviewedMove[];
  /** The slip that decided the game, if one did. */
  readonly turningPoint?: ReviewedMove;
  /** Set if the game was lost in a position that was not. */
  readonly needlessLoss?: NeedlessLoss;
  /** The side that the review is about, if it is about one. The turning points are that side's. */
  readonly pupil?: Color;
  /** The players' ratings, if common mistakes were looked for and either is known. */
  readonly ratings?: Ratings;
  /** The side lines, if they were reviewed. */
  readonly variations?: readonly ReviewedVariation[];
  /** Each side that made a move. */
  readonly sides: Readonly<Partial<Record<Color, SideSummary>>>;
  /** The opening's name, if names were given and one fits. */
  readonly opening?: OpeningMatch;
  /** The first move after the last that masters or a named line play, if the game got that far. */
  readonly leftTheory?: ReviewedMove;
}

/** What the engine found out about one move. */
export type MoveAnalysis = Pick<
  ReviewedMove,
  "after" | "mark" | "better" | "refutation" | "reason" | "praise"
>;

/** The part of a review that needs an engine. The rest follows from this and from the game. */
export interface GameAnalysis {
  /** White's score before the first move. */
  readonly start: Score;
  readonly moves: readonly MoveAnalysis[];
}
