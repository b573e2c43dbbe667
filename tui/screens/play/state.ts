// The play screen's state in its two phases, setting a game up and playing it, and what the screen
// needs of the machine.

import type { AdjournedGames } from "../../../lib/app/recovery/adjourned_games.ts";
import type { ChessError } from "../../../lib/core/error.ts";
import type { Color, Move } from "../../../lib/core/types.ts";
import type { Analyser } from "../../../lib/engine/analyser.ts";
import type { ChosenMove } from "../../../lib/engine/player.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { Book } from "../../../lib/openings/book.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import type { AdjournedGame, OpponentSpec } from "../../../lib/play/adjourned.ts";
import { lastOwnPly } from "../../../lib/play/human_game.ts";
import type { Repertoire } from "../../../lib/repertoire/repertoire.ts";
import type { Change, Context, Step } from "../screen.ts";
import type { MoveEntry } from "../shared/move_entry.ts";
import type { SavingState } from "../shared/save.ts";
import type { GameChoices } from "./choices.ts";

export interface PlayServices {
  /** Returns the engine with this command, or the built-in one for an empty command. */
  engine(command: string): Analyser;
  /** Readies the engine for a new game, restarting it if it has died. Returns its name, if any. */
  startEngine(command: string): Promise<string | undefined>;
  /**
   * Hints and draw offers use a second engine, so that they change none of the opponent's moves.
   */
  readonly adviser: Analyser;
  /** The rating of the opponent that the user gets unless they choose another. */
  readonly ownRating: number;
  /** Returns the opponent's opening moves, with any that must be fetched for a game's position. */
  book(opponent: OpponentSpec, game?: Game, signal?: AbortSignal): Promise<Book>;
  /** The names of the user's repertoires. */
  readonly repertoireNames: readonly string[];
  /** Returns a repertoire's lines for one side, if it has any. */
  repertoire(name: string, color: Color): Promise<Repertoire | undefined>;
  openings(): Promise<Openings>;
  /** Where games are saved unless another file is named. */
  readonly gamesFile: string;
  /** Adds the game to a file, in place of `earlier` if that is there. Returns the absolute path. */
  save(game: Game, file: string, earlier?: Game): Promise<string>;
  readonly adjourned: Pick<AdjournedGames, "take" | "keep" | "forget">;
  close(): Promise<void>;
}

interface CommonState extends SavingState {
  readonly services: PlayServices;
  readonly choices: GameChoices;
  readonly seed: number;
  readonly openings?: Openings;
}

export interface SetupState extends CommonState {
  readonly phase: "setup";
  readonly row: number;
}

export interface InGameState extends CommonState, AdjournedGame {
  readonly phase: "game";
  /** The game's id among the adjourned games, if it is cut off. */
  readonly id: string;
  readonly startName: string;
  readonly orientation: Color;
  readonly entry: MoveEntry;
  readonly isEngineReady: boolean;
  /** The person's lines, if the opponent keeps to them. They are loaded with the engine. */
  readonly repertoire?: Repertoire;
  /** Why the engine made no move. The game waits until that is dealt with. */
  readonly failure?: ChessError;
  /** The engine's move, while it still seems to think about it. */
  readonly reply?: ChosenMove;
  /** The ply on the board, while the person looks back at an earlier position. */
  readonly shownPly?: number;
  /** A move that was entered while the engine thought, as text. */
  readonly premove?: string;
  /** The piece is shown first, and then where it goes. */
  readonly hint?: { readonly move: Move; readonly isWhole: boolean };
  /** Why the engine declined a draw that was offered since the last move. */
  readonly drawRefusal?: string;

  /** The game and the person's name as they were at the last save in this window. */
  readonly savedAs?: { readonly game: Game; readonly name: string };
}

export type PlayState = SetupState | InGameState;
export type PlayStep = Step<PlayState>;
export type PlayChange = Change<PlayState>;

/** A change that comes late, from a task or a menu, may find the game gone. */
export function inGame(change: (state: InGameState, context: Context) => PlayStep): PlayChange {
  return (state, context) => state.phase === "game" ? change(state, context) : { state };
}

export function commonState(
  { services, choices, seed, openings, isSaving }: PlayState,
): CommonState {
  return { services, choices, seed, openings, isSaving };
}

export function shownGame({ humanGame: { timeline: { game } }, shownPly }: InGameState): Game {
  return shownPly === undefined ? game : game.goTo(shownPly);
}

export function isSaved({ humanGame, names, savedAs }: InGameState): boolean {
  return savedAs?.game === humanGame.timeline.game && savedAs.name === names[humanGame.side];
}

export function isUnsaved(state: InGameState): boolean {
  return lastOwnPly(state.humanGame) !== undefined && !isSaved(state);
}
