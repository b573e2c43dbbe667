// What is chosen before a game, how it reads, and how it is remembered.

import { Chance } from "../../../lib/core/chance.ts";
import { attempt, ChessError } from "../../../lib/core/error.ts";
import type { Color } from "../../../lib/core/types.ts";
import { Game } from "../../../lib/game/game.ts";
import { parseTimeControl, type TimeControl } from "../../../lib/game/time_control.ts";
import { CHESS960_STARTS } from "../../../lib/match/openings.ts";
import {
  makeStrength,
  type Opponent,
  parseStrength,
} from "../../../lib/match/sparring/adjourned.ts";
import { openingOf } from "../../../lib/match/sparring/bout.ts";
import type { Opening } from "../../../lib/openings/table.ts";
import { parsePgn } from "../../../lib/pgn/read.ts";
import { makePgn } from "../../../lib/pgn/write.ts";
import { COLORS } from "../../../lib/rules/names.ts";
import { Position } from "../../../lib/rules/position.ts";
import { DEFAULT_SETTINGS, type Settings } from "../settings.ts";

export const SIDES = [...COLORS, "random"] as const;

export interface Start {
  readonly name: string;
  /** Without one, a Chess960 position is drawn for each game. */
  readonly game?: Game;
}

export interface Choices {
  readonly side: Color | "random";
  readonly opponent: Opponent;
  readonly control: TimeControl | undefined;
  readonly start: Start;
}

export const USUAL_START: Start = { name: "Standard", game: Game.start() };
export const ANY_CHESS960: Start = { name: "Any Chess960" };

export const NO_CLOCK = "none";
export const CLOCK_FORM = "minutes for the game and seconds for each move, such as 5+3";
/** A day, in milliseconds. */
const LONGEST_TIME = 86_400_000;

export function chess960Start(number: number): Start {
  return { name: `Chess960 #${number}`, game: Game.start(Position.chess960(number)) };
}

export function openingStart({ name, moves }: Opening): Start {
  return { name, game: Game.start().graft(moves) };
}

export function givenStart(game: Game): Start {
  const isUsual = game.ply === 0 && game.start.toFen() === Position.initial().toFen();
  if (isUsual && !game.start.chess960) return USUAL_START;
  return { name: "Given position", game: openingOf(game) };
}

/** The side and the start, once chance has had its say. */
export function drawn(
  { side, start }: Choices,
  seed: number,
): { side: Color; start: Required<Start> } {
  const chance = new Chance(seed);
  const [color, number] = [chance.pick(COLORS), chance.below(CHESS960_STARTS)];
  const { name, game } = start.game ? start : chess960Start(number);
  return { side: side === "random" ? color : side, start: { name, game: game! } };
}

/** Reads a clock as players say it, in minutes and seconds. */
export function parseClock(text: string): Pick<Choices, "control"> | undefined {
  if (text.trim().toLowerCase() === NO_CLOCK) return { control: undefined };
  const { base = 0, increment = 0 } = parseTimeControl(text.replace(/\s/g, "")) ?? {};
  const control = { base: base * 60, increment };
  return base > 0 && Math.max(control.base, increment) <= LONGEST_TIME ? { control } : undefined;
}

export function makeClock(control: TimeControl | undefined): string {
  return control ? `${control.base / 60_000}+${control.increment / 1000}` : NO_CLOCK;
}

function rememberedStart({ playStart: name, playFrom }: Settings): Start {
  if (name === ANY_CHESS960.name) return ANY_CHESS960;
  const game = playFrom === "" ? undefined : attempt(() => openingOf(parsePgn(playFrom)));
  return !game || game instanceof ChessError || game.outcome ? USUAL_START : { name, game };
}

export function rememberedChoices(settings: Settings): Choices {
  const usual = DEFAULT_SETTINGS;
  const strength = parseStrength(settings.playStrength) ?? parseStrength(usual.playStrength)!;
  return {
    side: SIDES.find((side) => side === settings.playSide) ?? "white",
    opponent: { engine: settings.playEngine, strength },
    ...parseClock(settings.playClock) ?? parseClock(usual.playClock)!,
    start: rememberedStart(settings),
  };
}

export function settingsFor({ side, opponent, control, start }: Choices): Partial<Settings> {
  return {
    playSide: side,
    playEngine: opponent.engine,
    playStrength: makeStrength(opponent.strength),
    playClock: makeClock(control),
    playStart: start.name,
    playFrom: start.game && start !== USUAL_START ? makePgn(start.game) : "",
  };
}
