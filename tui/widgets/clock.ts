// Times as they are shown: a chess clock in two sizes, the time of a move, and the age of a draft.

import prettyMilliseconds from "pretty-ms";
import type { Line, TerminalColor } from "../terminal/style.ts";

/** Below this, a clock is red and shows tenths. */
const LOW_TIME_MS = 20_000;

const displayUnit = (left: number): number => left < LOW_TIME_MS ? 100 : 1000;
const twoDigits = (value: number): string => String(value).padStart(2, "0");

/** Formats the time left as `1:05:00`, `4:59` or `0:09.3`. It rounds down, and stops at zero. */
export function formatClock(left: number): string {
  const tenths = Math.floor(Math.max(0, left) / 100);
  const seconds = Math.floor(tenths / 10);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const head = hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes;
  return `${head}:${twoDigits(seconds % 60)}${left < LOW_TIME_MS ? `.${tenths % 10}` : ""}`;
}

/** Returns how long a running clock keeps showing the same text. */
export function msUntilClockChanges(left: number): number {
  return Math.floor(Math.max(0, left) % displayUnit(left)) + 1;
}

function clockColor(left: number, isRunning: boolean): TerminalColor | undefined {
  return left < LOW_TIME_MS ? "red" : isRunning ? "green" : undefined;
}

export function clockLine(left: number, isRunning: boolean): Line {
  const fg = clockColor(left, isRunning);
  return [
    { text: isRunning ? "▸" : " ", style: { fg } },
    { text: ` ${formatClock(left)} `, style: { fg, bold: true, inverse: isRunning } },
  ];
}

/** Formats how long a move took, as `0.4s`, `12s` or `3m05`. */
export function formatThinkTime(ms: number): string {
  if (ms < 9950) return `${(ms / 1000).toFixed(1)}s`;
  const seconds = Math.round(ms / 1000);
  return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m${twoDigits(seconds % 60)}`;
}

const LARGE_CHARACTERS = "0123456789:.";
const LARGE_FONT = [
  "█▀█|▄█ |▀▀█|▀▀█|█ █|█▀▀|█▀▀|▀▀█|█▀█|█▀█|▄| ",
  "█ █| █ |█▀▀| ▀█|▀▀█|▀▀█|█▀█|  █|█▀█|▀▀█|▄| ",
  "▀▀▀|▀▀▀|▀▀▀|▀▀▀|  ▀|▀▀▀|▀▀▀|  ▀|▀▀▀|▀▀▀| |▀",
].map((row) => row.split("|"));

export const LARGE_CLOCK_ROWS = LARGE_FONT.length;

/** Draws a clock in digits of three rows, for a large window. */
export function largeClockLines(left: number, isRunning: boolean): Line[] {
  const indexes = [...formatClock(left)].map((character) => LARGE_CHARACTERS.indexOf(character));
  const style = { fg: clockColor(left, isRunning), dim: !isRunning };
  return LARGE_FONT.map((
    glyphs,
  ) => [{ text: ` ${indexes.map((index) => glyphs[index]).join(" ")}`, style }]);
}

/** Formats an age as `5 minutes`, `3 hours` or `2 days`. It is never less than a minute. */
export function formatAge(ms: number): string {
  return prettyMilliseconds(Math.max(ms, 60_000), { verbose: true, unitCount: 1 });
}
