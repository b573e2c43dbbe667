// The two phases of the play screen: setting a game up, and sitting at it.

import type { ChessError } from "../../../lib/core/error.ts";
import type { Color, Move } from "../../../lib/core/types.ts";
import type { Analyser } from "../../../lib/engine/analyser.ts";
import type { ChosenMove } from "../../../lib/engine/player.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { Book } from "../../../lib/openings/book.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import type { AdjournedGame } from "../../../lib/play/adjourned.ts";
import { lastOwnPly } from "../../../lib/play/human_game.ts";
import type { Change, Context, Step } from "../screen.ts";
import type { MoveEntry } from "../shared/move_entry.ts";
import type { GameChoices } from "./choices.ts";

export interface PlayServices {
  /** The engine with this command, or for none the built-in one. */
  engine(command: string): Analyser;
  /** Readies it for a new game, starting it again if it has died, and gives any name of its own. */
  seat(command: string): Promise<string | undefined>;
  /** For hints and offers of a draw, so that asking changes none of the opponent's moves. */
  readonly adviser: Analyser;
  book(): Promise<Book>;
  openings(): Promise<Openings>;
  /** Where games are saved unless another file is named. */
  readonly gamesFile: string;
  /** Adds it to a file, in place of `earlier` if that is there, and gives the file's whole path. */
  save(game: Game, file: string, earlier?: Game): Promise<string>;
  /** A game that was kept, unless another window has taken it. */
  take(name: string): AdjournedGame | undefined;
  /** Stores a game under a name until next time, without waiting for anything. */
  keep(name: string, pgn: string): void;
  forget(name: string): void;
  close(): Promise<void>;
}

interface CommonState {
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
  /** The name under which it is kept, if it is cut off. */
  readonly id: string;
  readonly startName: string;
  readonly orientation: Color;
  readonly entry: MoveEntry;
  readonly isSeated: boolean;
  /** Why the engine made no move. The game waits until that is dealt with. */
  readonly trouble?: ChessError;
  /** The engine's move, while it still seems to think about it. */
  readonly reply?: ChosenMove;
  /** The ply on the board, while that is an earlier one. */
  readonly lookingAt?: number;
  /** A move that was entered while the engine thought, as text. */
  readonly premove?: string;
  /** The piece is shown first, and then where it goes. */
  readonly hint?: { readonly move: Move; readonly isWhole: boolean };
  /** What became of a draw that was offered since the last move. */
  readonly declined?: string;
  readonly isSaving?: boolean;
  /** The game and the person's name, as they were at the last save of this sitting. */
  readonly savedAs?: { readonly game: Game; readonly name: string };
}

export type PlayState = SetupState | InGameState;
export type PlayStep = Step<PlayState>;
export type PlayChange = Change<PlayState>;

/** A change that comes late, from a task or a menu, may find the game gone. */
export function inGame(change: (state: InGameState, context: Context) => PlayStep): PlayChange {
  return (state, context) => state.phase === "game" ? change(state, context) : { state };
}

export function commonState({ services, choices, seed, openings }: PlayState): CommonState {
  return { services, choices, seed, openings };
}

export function shownGame({ bout: { timeline: { game } }, lookingAt }: InGameState): Game {
  return lookingAt === undefined ? game : game.goTo(lookingAt);
}

export function isSaved({ bout, names, savedAs }: InGameState): boolean {
  return savedAs?.game === bout.timeline.game && savedAs.name === names[bout.side];
}

export function isUnsaved(state: InGameState): boolean {
  return lastOwnPly(state.bout) !== undefined && !isSaved(state);
}
