// What is known of a game without its moves: who played it, where, when and how fast.

import type { Result } from "../core/types.ts";
import { readGameClocks, readStatedControl } from "../game/clocks.ts";
import { controlToSpeed, type Speed } from "../game/speed.ts";
import type { Tags } from "../game/tags.ts";
import { readGame } from "../pgn/read/record.ts";
import type { GameSpan } from "../pgn/read/span.ts";
import { type GameOrigin, readGameOrigin } from "./accounts.ts";
import { readGameDays, readStartTime } from "./dates.ts";

export interface GameFacts extends GameOrigin {
  readonly white: string;
  readonly black: string;
  readonly whiteRating?: number;
  readonly blackRating?: number;
  /** The date as YYYYMMDD, or 0 if it is unknown. */
  readonly day: number;
  /** In seconds since 1970, if the time of day is known. */
  readonly began?: number;
  readonly speed?: Speed;
  readonly result: Result;
}

/** Whole numbers below 200, as in `90+30`, may be minutes where no site wrote them. */
const MAYBE_MINUTES = /^(?:\d+\/)?1?\d?\d(?:[+:]\d+)*$/;
/** With no clocks to say otherwise, an increment of this share of the base shows minutes. */
const INCREMENT_OF_MINUTES = 1 / 10;
/** Nobody plays a game in ten seconds away from the sites. */
const SHORTEST_BASE_MS = 10_000;

export function readSpeed(span: GameSpan, tags: Tags): Speed | undefined {
  const { control, isUnhurried } = readStatedControl(tags);
  if (isUnhurried) return "correspondence";
  if (!control) return undefined;
  const { base, increment } = control;
  if (!MAYBE_MINUTES.test(tags.TimeControl!.trim()) || readGameOrigin(tags).site) {
    return controlToSpeed(control);
  }
  const clocks = readGameClocks(readGame(span).game);
  const isTimed = clocks.times.some(({ clock, elapsed }) => (clock ?? elapsed) !== undefined);
  const isInMinutes = !isTimed &&
    (increment >= base * INCREMENT_OF_MINUTES || base <= SHORTEST_BASE_MS);
  return controlToSpeed(isInMinutes ? { base: base * 60, increment } : clocks.control!);
}

export function readRating(tag = ""): number | undefined {
  const rating = parseInt(tag);
  return rating > 0 && rating < 10_000 ? rating : undefined;
}

export function readFacts(span: GameSpan, tags: Tags, result: Result): GameFacts {
  const { site, siteId } = readGameOrigin(tags);
  const [day = 0] = readGameDays(tags);
  return {
    white: tags.White ?? "?",
    black: tags.Black ?? "?",
    whiteRating: readRating(tags.WhiteElo),
    blackRating: readRating(tags.BlackElo),
    day,
    began: readStartTime(tags, day),
    speed: readSpeed(span, tags),
    result,
    site,
    siteId,
  };
}
