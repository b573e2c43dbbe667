// What many reviews say of one player, as plain data.

import type { Color } from "../../core/types.ts";
import type { Mark, Motif, Performance, Phase, Reason } from "../verdict.ts";

/** How a player fared in some games. */
export interface PlayerResults {
  /** How many games, unfinished ones included. */
  readonly games: number;
  /** How many the player won. */
  readonly wins: number;
  /** How many were drawn. */
  readonly draws: number;
  /** How many the player lost. */
  readonly losses: number;
  /** The games' own figures, each weighted by its moves. Absent if the player made no move. */
  readonly performance?: Performance;
}

/** How a player fared in one family of openings. */
export interface OpeningResults extends PlayerResults {
  /** The name up to its colon or comma: `Sicilian Defense`. */
  readonly name: string;
}

/** Where to find a slip. */
export interface MistakeExample {
  /** The game's title, `White – Black`; empty if its tags give none. */
  readonly game: string;
  /** As much of the game's date as is known: `2024.12.07` or `1858`. */
  readonly date?: string;
  /** The move with its number and mark: `2. g4??`. */
  readonly move: string;
}

/** The slips that share a proven reason. */
export interface MistakeKind {
  /** Whether the player allowed the tactic, or missed it. */
  readonly kind: Reason["kind"];
  /** The most telling motif of the reason. */
  readonly motif: Motif;
  /** How many slips. */
  readonly count: number;
  /** Up to three of them, the costliest first. */
  readonly examples: readonly MistakeExample[];
}

/** One player's games, summed up. */
export interface PlayerSummary extends PlayerResults {
  /** The name that was asked for. */
  readonly player: string;
  /** The names in the games that it matched, the most frequent first. */
  readonly names: readonly string[];
  /** How many games are left out because it fits both sides equally well. */
  readonly ambiguousGames: number;
  /** Each phase in which the player moved. */
  readonly phases: Readonly<Partial<Record<Phase, Performance>>>;
  /** Each colour that the player had. */
  readonly colors: Readonly<Partial<Record<Color, PlayerResults>>>;
  /** The openings of the games that have a named one, the most played first. */
  readonly openings: readonly OpeningResults[];
  /** How many of the player's moves have each mark. */
  readonly marks: Readonly<Record<Mark, number>>;
  /** The player's moves in time trouble. */
  readonly timeTrouble: {
    /** How many there were. */
    readonly moves: number;
    /** How many of them were slips. */
    readonly slips: number;
  };
  /** The kinds of mistake, the most frequent first. A slip with no proven reason is in none. */
  readonly mistakes: readonly MistakeKind[];
}
