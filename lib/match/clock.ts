// The clock of a game between players. Unlike a `Timeline`, it gives each side a control of its own,
// or none, and may forgive a move that comes a little late.

import { ChessError } from "../core/error.ts";
import { type Color, opponentOf } from "../core/types.ts";
import type { Clocks } from "../engine/analyser.ts";
import type { Game } from "../game/game.ts";
import type { Tags } from "../game/tags.ts";
import {
  findPeriod,
  makeTimeControl,
  parseMatchTimeControl,
  type TimeControl,
  timeEarned,
} from "../game/time_control.ts";

/** Each side's time control. A side without one has no limit. */
export type TimeControls = Readonly<Partial<Record<Color, TimeControl>>>;

export const TIME_CONTROL_FORMS =
  "seconds for the game and for each move, such as 10+0.1, or moves in so many seconds, such as 40/60";

/** Reads a control as a match takes it. `inf`, which is cutechess's word for no clock, is `null`. */
export function parseClockSetting(text: string): TimeControl | null | undefined {
  if (text === "inf") return null;
  const control = parseMatchTimeControl(text);
  return control?.base ? control : undefined;
}

/** Writes the tags as cutechess does: one for both sides, or one for each if they differ. */
export function timeControlsToTags(controls: TimeControls): Tags {
  const [white, black] = [controls.white, controls.black]
    .map((control) => control && makeTimeControl(control));
  if (white === black) return white ? { TimeControl: white } : {};
  return { WhiteTimeControl: white ?? "-", BlackTimeControl: black ?? "-" };
}

/** It reads no time itself. Each method is given the game as it stands before the move. */
export class MatchClock {
  readonly #controls: TimeControls;
  readonly #margin: number;
  readonly #left: Record<Color, number>;

  constructor(controls: TimeControls, margin: number) {
    const { white, black } = controls;
    const times = [white, black].flatMap((side) => side ? [side.base, side.increment] : []);
    if (![...times, margin].every((time) => time >= 0)) {
      throw new ChessError("invalid-argument", "times must be milliseconds, and not negative");
    }
    this.#controls = controls;
    this.#margin = margin;
    this.#left = { white: white?.base ?? Infinity, black: black?.base ?? Infinity };
  }

  /** Returns what a mover with a clock is told. An opponent without one seems to have the same. */
  read({ position: { turn }, ply }: Game): Clocks | undefined {
    const own = this.#controls[turn];
    if (!own) return undefined;
    const [white, black] = (["white", "black"] as const).map((color) => {
      const side = this.#controls[color] ? color : opponentOf(color);
      const { increment } = findPeriod(this.#controls[side]!, ply).period;
      return { remaining: Math.floor(this.#left[side]), increment };
    });
    const { movesToGo } = findPeriod(own, ply);
    return { white, black, ...movesToGo && { movesToGo } };
  }

  isFlagged({ position }: Game, elapsed: number): boolean {
    return elapsed >= this.#left[position.turn] + this.#margin;
  }

  /** Charges a move to its maker, and returns what is left. What the margin forgave is not owed. */
  press({ position: { turn }, ply }: Game, elapsed: number): number | undefined {
    const control = this.#controls[turn];
    if (!control) return undefined;
    return this.#left[turn] = Math.max(this.#left[turn] - elapsed, 0) + timeEarned(control, ply);
  }
}
