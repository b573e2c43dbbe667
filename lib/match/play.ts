// Playing one game out.

import { attempt, ChessError } from "../core/error.ts";
import { pause } from "../core/pause.ts";
import { type Color, opponentOf, type Score, sideName } from "../core/types.ts";
import type { Clocks } from "../engine/analyser.ts";
import type { ChosenMove, Player } from "../engine/player.ts";
import { declare, Game } from "../game/game.ts";
import type { TimeControl } from "../game/time_control.ts";
import { Timeline } from "../game/timeline.ts";
import type { EndReason } from "../rules/endings.ts";
import { COLORS } from "../rules/names.ts";
import { adjudicate, type Adjudication } from "./adjudication.ts";
import { answerOf } from "./answer.ts";

/** The conditions of a game. */
export interface PlayGameOptions {
  /** Decides the players' random choices: the same seed gives the same game. */
  readonly seed: number;
  /** Play goes on from the end of its main line. */
  readonly opening?: Game;
  /** When to end a game early. Without it, only the rules end one. */
  readonly adjudication?: Adjudication;
  /** With one, the moves get `[%clk]`, and a player who oversteps loses. */
  readonly timeControl?: TimeControl;
  /** The clock, in milliseconds. It is read only under a time control. */
  readonly now?: () => number;
  /** Abandons the game, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Hears each move once it is made: its player's choice, and what is left on that player's clock. */
  readonly onMove?: (choice: ChosenMove, clock: number | undefined) => void;
}

/** Under a signal, other work gets a turn once in this many plies. */
const PLIES_PER_PAUSE = 16;
/** For `newGame` under a time control, in milliseconds: enough to start another program. */
const TIME_TO_GET_READY = 60_000;

/**
 * Plays a game to its end. Draws are claimed as soon as they can be. A player that throws, plays an
 * illegal move or runs out of time forfeits, and a comment after the last move says why.
 * Under a time control a silent player is waited for until its flag falls, and `newGame` for a minute.
 *
 * @example
 * ```ts
 * import { minimaxPlayer, randomPlayer } from "@tabiya/chess/engine";
 * import { playGame } from "@tabiya/chess/match";
 * import assert from "node:assert/strict";
 *
 * const game = await playGame({ white: minimaxPlayer(), black: randomPlayer() }, { seed: 1 });
 * assert.equal(game.outcome?.winner, "white");
 * ```
 */
export async function playGame(
  players: Readonly<Record<Color, Player>>,
  options: PlayGameOptions,
): Promise<Game> {
  const {
    seed,
    opening = Game.start(),
    adjudication,
    timeControl,
    now = () => performance.now(),
    signal,
    onMove,
  } = options;
  let game = opening.goTo([]).goTo(-1).withTags({
    White: players.white.name,
    Black: players.black.name,
    Result: undefined,
    Termination: undefined,
  });
  for (const color of COLORS) {
    const due = timeControl && now() + TIME_TO_GET_READY;
    const isOverdue = due === undefined ? undefined : () => now() >= due;
    const failure = await answerOf(() => players[color].newGame?.(), { isOverdue, signal });
    if (failure instanceof Error && !game.outcome) {
      return forfeit(game, color, "abandonment", failure.message);
    }
  }

  let timeline = timeControl && Timeline.start(game, now(), timeControl);
  const finished = (end: (game: Game) => Game): Game => end(timeline?.toGame() ?? game);
  const scores: (Score | undefined)[] = [];
  while (!game.outcome) {
    if (game.claimableDraw) return finished((game) => game.claimDraw());
    const verdict = adjudication && adjudicate(game, scores, adjudication);
    if (verdict) return finished((game) => declare(game, verdict));
    if (signal && game.ply % PLIES_PER_PAUSE === 0) await pause(signal);

    const { turn } = game.position;
    const clocks = timeline && clocksOf(timeline, now());
    const choice = await answerOf(() => players[turn].choose(game, { seed, clocks, signal }), {
      isOverdue: timeline && (() => timeline!.flagged(now()) !== undefined),
      signal,
    });
    const at = timeline ? now() : 0;
    if (timeline?.flagged(at)) return timeline.claimFlag(at).toGame();
    if (choice instanceof Error) {
      return finished((game) => forfeit(game, turn, reasonOf(choice), choice.message));
    }

    // No answer must not pass for a null move.
    const move = choice ?? "";
    const next = attempt(() => timeline?.play(move, at) ?? game.play(move));
    if (next instanceof ChessError) {
      return finished((game) => forfeit(game, turn, "illegal-move", next.message));
    }
    if (next instanceof Timeline) timeline = next;
    game = next instanceof Timeline ? next.game : next;
    scores.push(choice.score);
    onMove?.(choice, timeline?.clocks(at)[turn]);
  }
  return finished((game) => game);
}

/** What went wrong in a game that `playGame` has just ended, if a player failed to finish it. */
export function forfeitIn(game: Game): string | undefined {
  const reason = game.outcome?.reason;
  if (reason === "timeout") return `${sideName(game.position.turn)} ran out of time`;
  if (reason !== "illegal-move" && reason !== "abandonment") return undefined;
  return (game.node ?? game.root).comments.at(-1);
}

export function reasonOf(error: Error): EndReason {
  return error instanceof ChessError && error.move !== undefined ? "illegal-move" : "abandonment";
}

export function clocksOf(timeline: Timeline, at: number): Clocks {
  const { white, black } = timeline.clocks(at);
  const { increment } = timeline.control!;
  return {
    white: { remaining: Math.floor(white), increment },
    black: { remaining: Math.floor(black), increment },
  };
}

export function forfeit(game: Game, loser: Color, reason: EndReason, cause: string): Game {
  const earlier = (game.node ?? game.root).comments;
  const comment = `${sideName(loser)} forfeits: ${cause.replace(/[\s{}]+/g, " ").trim()}`;
  return declare(game.withNotes({ comments: [...earlier, comment] }), {
    winner: opponentOf(loser),
    reason,
  });
}
