// What is being watched: the games of a file, or those of a match as they are played.

import type { Color } from "../../../lib/core/types.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { TimedMainline } from "../../../lib/game/timeline.ts";
import type { Standings } from "../../../lib/match/standings.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import type { PgnRecord } from "../../../lib/pgn/read/record.ts";
import type { Stopwatch } from "../../../lib/play/stopwatch.ts";
import type { Change, Context, Step } from "../screen.ts";

/** How a match stands between two games. */
export interface MatchStatus {
  readonly standings: Standings;
  readonly isOver: boolean;
}

/** It plays a game only when asked, so it is never far ahead of its audience. */
export interface LiveMatch {
  readonly total: number;
  readonly before: MatchStatus;
  /** Nothing, if the screen has closed meanwhile. */
  playNext(show: (game: Game) => void): Promise<MatchStatus & { readonly game: Game } | undefined>;
  /** Given if the match would go on after the screen has closed. */
  stop?(): void;
}

export interface WatchServices {
  openings(): Promise<Openings>;
  /** A match between two levels of the engine. */
  match(levels: readonly [number, number]): Promise<LiveMatch>;
  close(): Promise<void>;
}

export interface RecordedGames {
  readonly kind: "recording";
  readonly name: string;
  readonly games: readonly (Game | PgnRecord)[];
}

export interface LiveGames {
  readonly kind: "live";
  readonly match: LiveMatch;
  /** The last grows while it is played. */
  readonly games: readonly Game[];
  /** One before the first game, and one after each that is finished. */
  readonly intervals: readonly MatchStatus[];
  /** When the latest move came. */
  readonly heardAt: number;
}

export interface CommonState {
  readonly services: WatchServices;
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
  /** At the ply that is on the board. */
  readonly game: Game;
  readonly replay: TimedMainline;
  /** How long that position has stood, in the game's own time. It runs unless paused. */
  readonly watch: Stopwatch;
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

export const isPaused = ({ watch }: ViewingState): boolean => watch.since === undefined;
export const isAtEnd = ({ game, replay }: ViewingState): boolean =>
  game.ply === replay.moves.length;

/** Whether the game on the board is still being played. */
export function isInPlay({ source, index }: Pick<ViewingState, "source" | "index">): boolean {
  return source.kind === "live" && index + 1 >= source.intervals.length;
}

export function hasNextGame(state: ViewingState): boolean {
  const { source, index } = state;
  if (source.kind === "recording") return index + 1 < source.games.length;
  return !isInPlay(state) && !source.intervals[index + 1].isOver;
}
