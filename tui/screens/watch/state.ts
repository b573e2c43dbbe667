// The watch screen's state. It is in the lobby, or viewing the games of a file or of a live match.

import type { LiveStatus } from "../../../lib/app/match/live.ts";
import type { PlayerMatcher } from "../../../lib/collection/players.ts";
import type { Color } from "../../../lib/core/types.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { TimedMainline } from "../../../lib/game/timeline.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import type { PgnRecord } from "../../../lib/pgn/read/record.ts";
import type { Stopwatch } from "../../../lib/play/stopwatch.ts";
import type { Strength } from "../../../lib/play/opponent.ts";
import type { Change, Context, Step } from "../screen.ts";
import type { GameIndex } from "../shared/games_menu.ts";

/** A match that plays a game only when asked, so that it is never far ahead of its audience. */
export interface LiveMatch {
  readonly total: number;
  readonly before: LiveStatus;
  /** Returns undefined when the screen has closed meanwhile. */
  playNext(show: (game: Game) => void): Promise<LiveStatus & { readonly game: Game } | undefined>;
  /** This is present if the match would go on after the screen has closed. */
  stop?(): void;
}

export interface WatchServices {
  openings(): Promise<Openings>;
  /** Starts a match between two built-in opponents. */
  match(strengths: readonly [Strength, Strength]): Promise<LiveMatch>;
  close(): Promise<void>;
}

export interface RecordedGames {
  readonly kind: "recording";
  readonly name: string;
  readonly games: readonly (Game | PgnRecord)[];
  /** A game of this player's is shown from their side. */
  readonly player?: PlayerMatcher;
}

export interface LiveGames {
  readonly kind: "live";
  readonly match: LiveMatch;
  /** The last game grows while it is played. */
  readonly games: readonly Game[];
  /** There is one status before the first game, and one after each finished game. */
  readonly statuses: readonly LiveStatus[];
  /** When the latest move came. */
  readonly lastMoveAt: number;
}

export interface CommonState {
  readonly services: WatchServices;
  readonly gameIndex: GameIndex;
  readonly openings?: Openings;
}

export interface LobbyState extends CommonState {
  readonly phase: "lobby";
  readonly selected: number;
}

export interface ViewingState extends CommonState {
  readonly phase: "viewing";
  readonly source: RecordedGames | LiveGames;
  readonly index: number;
  /** The game stands at the ply that is on the board. */
  readonly game: Game;
  readonly mainline: TimedMainline;
  /** How long that position has stood, in the game's own time. It runs unless paused. */
  readonly stopwatch: Stopwatch;
  readonly speed: number;
  /** Every move takes equally long, whatever the clocks say. */
  readonly isSteady: boolean;
  readonly orientation: Color;
}

export type WatchState = LobbyState | ViewingState;
export type WatchStep = Step<WatchState>;
export type WatchChange = Change<WatchState>;

export function whileViewing(
  change: (state: ViewingState, context: Context) => WatchStep,
): WatchChange {
  return (state, context) => state.phase === "viewing" ? change(state, context) : { state };
}

export const isPaused = ({ stopwatch }: ViewingState): boolean => stopwatch.since === undefined;
export const isAtEnd = ({ game, mainline }: ViewingState): boolean =>
  game.ply === mainline.moves.length;

/** Whether the game on the board is still being played. */
export function isInPlay({ source, index }: Pick<ViewingState, "source" | "index">): boolean {
  return source.kind === "live" && index + 1 >= source.statuses.length;
}

export function hasNextGame(state: ViewingState): boolean {
  const { source, index } = state;
  if (source.kind === "recording") return index + 1 < source.games.length;
  return !isInPlay(state) && !source.statuses[index + 1].isOver;
}
