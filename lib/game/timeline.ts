// A game in time. `Timeline` stamps the moves of a game as it is played, or reads the stamps from a
// record. `timeMainline` lists the think times and clocks that a screen shows with each move.

import { ChessError } from "../core/error.ts";
import { type Color, type Move, opponentOf, sideName } from "../core/types.ts";
import { COLORS } from "../rules/names.ts";
import { readGameClocks, readMoveTimes } from "./clocks.ts";
import { makeComment } from "./comment.ts";
import { declareOutcome, type Game } from "./game.ts";
import { NO_ENDING } from "./tags.ts";
import { makeTimeControl, parseTimeControl, type TimeControl, timeEarned } from "./time_control.ts";
import type { GameNode } from "./tree.ts";

/** A move, and when it was made. */
export interface StampedMove {
  /** The side that moved. */
  readonly color: Color;
  /** The move, in SAN. */
  readonly san: string;
  /** In milliseconds, on the same scale as the timeline's start. */
  readonly at: number;
  /** A recorded move with no time, as from an opening book. It earns no increment. */
  readonly untimed?: true;
}

/** What to show, and from when. */
export interface ReplayFrame {
  /** Milliseconds after the start. */
  readonly at: number;
  /** The game, standing at the position to show. */
  readonly game: Game;
}

/**
 * A game in time, as an immutable value. It reads no clock: each step is given the time, in
 * milliseconds, and think times and clocks are derived from those stamps.
 *
 * @example
 * ```ts
 * import { Game, Timeline } from "@tabiya/chess";
 * import assert from "node:assert/strict";
 *
 * const timeline = Timeline.start(Game.start(), 0, { base: 60_000, increment: 1000 }).play("e4", 5000);
 * assert.deepEqual(timeline.clocks(7000), { white: 56_000, black: 58_000 });
 * assert.equal(timeline.claimFlag(65_000).game.result, "1-0");
 * ```
 */
export class Timeline {
  /** The game, after the last stamped move. */
  readonly game: Game;
  /** When the first side began to think. */
  readonly startedAt: number;
  /** The moves made since then. */
  readonly stamps: readonly StampedMove[];
  /** The time control. Without one there are think times, but no clocks. */
  readonly control: TimeControl | undefined;
  /** When the game ended, or `undefined` while the timeline is open. */
  readonly endedAt: number | undefined;

  private constructor(
    game: Game,
    startedAt: number,
    stamps: readonly StampedMove[],
    control: TimeControl | undefined,
    at: number,
  ) {
    this.game = game;
    this.startedAt = startedAt;
    this.stamps = stamps;
    this.control = control;
    this.endedAt = game.outcome && at;
  }

  /**
   * Starts the clocks at a game's current place. The line that leads there becomes the main line, and
   * what followed is left behind, with its result.
   */
  static start(game: Game, at: number, control?: TimeControl): Timeline {
    if (!Number.isFinite(at) || (control && !(control.base >= 0 && control.increment >= 0))) {
      throw new ChessError(
        "invalid-argument",
        "times must be numbers of milliseconds, and a control's not negative",
      );
    }
    return new Timeline(truncateHere(game), at, [], control, at);
  }

  /**
   * The timeline of a recorded main line, starting at 0, from its `[%emt]` commands, or else from its
   * `[%clk]` commands and TimeControl tag. A move with neither took no time, and nor does any of a daily
   * game.
   */
  static of(game: Game): Timeline {
    const { control, times } = readGameClocks(game);
    const left = { white: control?.base, black: control?.base };
    let color = opponentOf(game.start.turn);
    let at = 0;
    const stamps = game.mainline().map((node, ply): StampedMove => {
      color = opponentOf(color);
      const { clock, elapsed } = times[ply];
      if (clock === undefined && elapsed === undefined) {
        return { color, san: node.san, at, untimed: true };
      }
      const before = left[color];
      const allowed = before === undefined ? undefined : before + timeEarned(control, ply);
      const byClock = clock === undefined || allowed === undefined ? 0 : allowed - clock;
      const spent = Math.max(elapsed ?? byClock, 0);
      left[color] = clock ?? (allowed === undefined ? undefined : allowed - spent);
      return { color, san: node.san, at: at += spent };
    });
    return new Timeline(game.goTo([]).goTo(-1), 0, stamps, control, at);
  }

  /**
   * Plays a move, even if its maker's time has run out: only a claim ends the game.
   *
   * @throws {ChessError} why the move is illegal, or `game-over`
   */
  play(move: Move | string, at: number): Timeline {
    const game = this.game.play(move);
    return this.next(game, at, [...this.stamps, {
      color: this.game.position.turn,
      san: game.node!.san,
      at,
    }]);
  }

  /** Ends the game otherwise than by a move: `timeline.end((game) => game.resign("white"), at)`. */
  end(ending: (game: Game) => Game, at: number): Timeline {
    const game = ending(this.game);
    if (!game.outcome || game.ply !== this.game.ply) {
      throw new ChessError("invalid-argument", "an ending must end the game, and make no move");
    }
    return this.next(game, at);
  }

  /** How long each move took. */
  thinkTimes(): number[] {
    return this.stamps.map(({ at }, index) => at - (this.stamps[index - 1]?.at ?? this.startedAt));
  }

  /** What each side has left at a time, which may be negative; `Infinity` without a time control. */
  clocks(at: number): Record<Color, number> {
    const base = this.control?.base ?? Infinity;
    const firstPly = this.game.ply - this.stamps.length;
    const until = Math.max(Math.min(at, this.endedAt ?? at), this.startedAt);
    const left = { white: base, black: base };
    let since = this.startedAt;
    const coming = this.stamps.find((stamp, index) => {
      if (stamp.at > until) return true;
      const earned = stamp.untimed ? 0 : timeEarned(this.control, firstPly + index);
      left[stamp.color] += earned - (stamp.at - since);
      since = stamp.at;
    });
    left[coming?.color ?? this.game.position.turn] -= until - since;
    return left;
  }

  /**
   * The side whose time has run out, if the game is still open; of two, the one that has just
   * moved.
   */
  flagged(at: number): Color | undefined {
    const left = this.clocks(at);
    const { turn } = this.game.position;
    return this.endedAt === undefined
      ? [opponentOf(turn), turn].find((color) => left[color] <= 0)
      : undefined;
  }

  /**
   * Ends the game on time. It is drawn if the other side lacks the material to mate.
   *
   * @throws {ChessError} `no-flag-to-claim`
   */
  claimFlag(at: number): Timeline {
    const loser = this.flagged(at);
    if (!loser) throw new ChessError("no-flag-to-claim", "no flag has fallen in an open game");
    return this.next(declareTimeout(this.game, loser), at);
  }

  /** The start, and then the game after each move, to be shown at the pace that it was played. */
  frames(): ReplayFrame[] {
    let game = this.game;
    const frames = this.stamps.toReversed().map(({ at }) => {
      const frame = { at: at - this.startedAt, game };
      game = game.back()!;
      return frame;
    });
    return [{ at: 0, game }, ...frames.reverse()];
  }

  /** The game with its time control as a tag, and `[%clk]` after each timed move that lacks one. */
  toGame(): Game {
    if (!this.control) return this.game;
    const path = this.game.path.slice(this.game.ply - this.stamps.length);
    const game = this.stamps.reduce((before, { color, at, untimed }, index) => {
      const next = before.forward(path[index])!;
      if (untimed || readMoveTimes(next.node!).clock !== undefined) return next;
      const seconds = Math.max(this.clocks(at)[color], 0) / 1000;
      const clock = makeComment([{ kind: "clock", seconds }]);
      return next.withNotes({ comments: [clock, ...next.node!.comments] });
    }, this.frames()[0].game);
    const TimeControl = makeTimeControl(this.control);
    // A tag in the author's own words may say more than we have read of it.
    const { control } = readGameClocks(game);
    return control && makeTimeControl(control) === TimeControl
      ? game
      : game.withTags({ TimeControl });
  }

  /** The timeline after something that happened at a time. */
  private next(game: Game, at: number, stamps = this.stamps): Timeline {
    const last = this.endedAt ?? this.stamps.at(-1)?.at ?? this.startedAt;
    if (!Number.isFinite(at)) {
      throw new ChessError("invalid-argument", "a time must be a number of milliseconds");
    }
    if (at < last) {
      throw new ChessError("invalid-argument", `time cannot go back, from ${last} to ${at}`);
    }
    return new Timeline(game, this.startedAt, stamps, this.control, at);
  }
}

/** Ends a game on time. It is drawn if the other side lacks the material to mate. */
export function declareTimeout(game: Game, loser: Color): Game {
  const other = opponentOf(loser);
  const winner = game.position.isInsufficientMaterial(other) ? undefined : other;
  return declareOutcome(game, { winner, reason: "timeout" });
}

/**
 * Makes the current place the end of the main line, because a result can only be recorded there.
 */
function truncateHere(game: Game): Game {
  if (!game.forward() && game.path.every((variation) => variation === 0)) return game;
  let cut = game.promoteToMain();
  for (let next; (next = cut.forward());) cut = next.delete();
  return cut.withTags(NO_ENDING);
}

/** A main line with its times, for showing it a move at a time. */
export interface TimedMainline {
  readonly moves: readonly GameNode[];
  /** How long each move took, in milliseconds, where the record says so. */
  readonly thinkTimes: readonly (number | undefined)[];
  /** The clocks at the start and after each move. The list is empty when the record has none. */
  readonly clocks: readonly Readonly<Record<Color, number>>[];
}

/**
 * Recorded clocks outrank computed ones, so that a control that the tag leaves out is right.
 */
function listClocks(timeline: Timeline): TimedMainline["clocks"] {
  const { stamps, control, game } = timeline;
  const recorded = readGameClocks(game).times.map(({ clock }) => clock);
  const firstClock = (side: Color): number | undefined =>
    recorded.find((clock, ply) => clock !== undefined && stamps[ply].color === side);
  // In a game at odds, each side has a tag of its own.
  const [white, black] = COLORS.map((side) =>
    (control ?? parseTimeControl(game.tags[`${sideName(side)}TimeControl`] ?? ""))?.base ??
      firstClock(side)
  );
  if (white === undefined || black === undefined) return [];

  const spent = timeline.thinkTimes();
  const clocks = [{ white, black }];
  stamps.forEach(({ color, untimed }, ply) => {
    const change = untimed ? 0 : timeEarned(control, ply) - spent[ply];
    clocks.push({ ...clocks[ply], [color]: recorded[ply] ?? clocks[ply][color] + change });
  });
  const { reason, winner } = game.outcome ?? {};
  if (reason === "timeout") clocks.at(-1)![winner ? opponentOf(winner) : game.position.turn] = 0;
  return clocks;
}

/** With `isInPlay`, the clocks are listed even though no move has a time yet. */
export function timeMainline(game: Game, isInPlay = false): TimedMainline {
  const timeline = Timeline.of(game);
  const moves = game.mainline();
  const thinkTimes = timeline.thinkTimes()
    .map((time, ply) => timeline.stamps[ply].untimed ? undefined : time);
  const isTimed = isInPlay || thinkTimes.some((time) => time !== undefined);
  return { moves, thinkTimes, clocks: isTimed ? listClocks(timeline) : [] };
}
