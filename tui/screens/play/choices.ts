// The choices before a game (side, opponent, clock and start), as text and as settings.

import { attempt, ChessError } from "../../../lib/core/error.ts";
import { Rng } from "../../../lib/core/rng.ts";
import type { Color } from "../../../lib/core/types.ts";
import { MAX_LEVEL } from "../../../lib/engine/levels.ts";
import { Game } from "../../../lib/game/game.ts";
import { parseTimeControl, type TimeControl } from "../../../lib/game/time_control.ts";
import { CHESS960_STARTS } from "../../../lib/match/openings.ts";
import type { Opening } from "../../../lib/openings/opening_list.ts";
import { parsePgn } from "../../../lib/pgn/read/parse.ts";
import { makePgn } from "../../../lib/pgn/write.ts";
import { makeStrength, type OpponentSpec, parseStrength } from "../../../lib/play/adjourned.ts";
import { extractOpening } from "../../../lib/play/human_game.ts";
import type { Strength } from "../../../lib/play/opponent.ts";
import { COLORS } from "../../../lib/rules/names.ts";
import { Position } from "../../../lib/rules/position.ts";
import { DEFAULT_SETTINGS, type Settings } from "../settings.ts";

export const SIDES = [...COLORS, "random"] as const;

export interface StartChoice {
  readonly name: string;
  /** If it is undefined, a Chess960 position is drawn for each game. */
  readonly game?: Game;
}

export interface GameChoices {
  readonly side: Color | "random";
  readonly opponent: OpponentSpec;
  readonly control: TimeControl | undefined;
  readonly start: StartChoice;
}

export const STANDARD_START: StartChoice = { name: "Standard", game: Game.start() };
export const ANY_CHESS960: StartChoice = { name: "Any Chess960" };

export const NO_CLOCK = "none";
export const CLOCK_FORM = "minutes for the game and seconds for each move, such as 5+3";
/** A clock holds at most a day. */
const MAX_CLOCK_MS = 86_400_000;

export function chess960Start(number: number): StartChoice {
  return { name: `Chess960 #${number}`, game: Game.start(Position.chess960(number)) };
}

export function openingStart({ name, moves }: Opening): StartChoice {
  return { name, game: Game.start().graft(moves) };
}

export function givenStart(game: Game): StartChoice {
  const isStandard = game.ply === 0 && game.start.toFen() === Position.initial().toFen();
  if (isStandard && !game.start.chess960) return STANDARD_START;
  return { name: "Given position", game: extractOpening(game) };
}

/** Draws the side and the Chess960 position, if those were left to chance. */
export function resolveRandomChoices(
  { side, start }: GameChoices,
  seed: number,
): { side: Color; start: Required<StartChoice> } {
  const rng = new Rng(seed);
  const [color, number] = [rng.pick(COLORS), rng.below(CHESS960_STARTS)];
  const { name, game } = start.game ? start : chess960Start(number);
  return { side: side === "random" ? color : side, start: { name, game: game! } };
}

/** Reads a clock as players say it, in minutes and seconds. */
export function parseClock(text: string): Pick<GameChoices, "control"> | undefined {
  if (text.trim().toLowerCase() === NO_CLOCK) return { control: undefined };
  const { base = 0, increment = 0, moves } = parseTimeControl(text.replace(/\s/g, "")) ?? {};
  const control = { base: base * 60, increment };
  return !moves && base > 0 && Math.max(control.base, increment) <= MAX_CLOCK_MS
    ? { control }
    : undefined;
}

export function makeClock(control: TimeControl | undefined): string {
  return control ? `${control.base / 60_000}+${control.increment / 1000}` : NO_CLOCK;
}

function rememberedStart({ playStart: name, playFrom }: Settings): StartChoice {
  if (name === ANY_CHESS960.name) return ANY_CHESS960;
  const game = playFrom === "" ? undefined : attempt(() => extractOpening(parsePgn(playFrom)));
  return !game || game instanceof ChessError || game.outcome ? STANDARD_START : { name, game };
}

/** An outside engine cannot be given a rating, and plays at full strength instead. */
export function fitStrength(engine: string, strength: Strength): Strength {
  return engine && "rating" in strength ? { level: MAX_LEVEL } : strength;
}

export function rememberedChoices(settings: Settings, ownRating: number): GameChoices {
  const defaults = DEFAULT_SETTINGS;
  const { playEngine: engine, playStrength, playRepertoire: repertoire } = settings;
  const strength = fitStrength(engine, parseStrength(playStrength) ?? { rating: ownRating });
  return {
    side: SIDES.find((side) => side === settings.playSide) ?? "white",
    opponent: { engine, strength, ...repertoire && { repertoire } },
    ...parseClock(settings.playClock) ?? parseClock(defaults.playClock)!,
    start: rememberedStart(settings),
  };
}

export function choicesToSettings(
  { side, opponent, control, start }: GameChoices,
  ownRating: number,
): Partial<Settings> {
  const isOwn = "rating" in opponent.strength && opponent.strength.rating === ownRating;
  return {
    playSide: side,
    playEngine: opponent.engine,
    playStrength: isOwn ? "" : makeStrength(opponent.strength),
    playRepertoire: opponent.repertoire ?? "",
    playClock: makeClock(control),
    playStart: start.name,
    playFrom: start.game && start !== STANDARD_START ? makePgn(start.game) : "",
  };
}
