// A chess clock's face.

import type { Line, TerminalColor } from "../terminal/style.ts";

/** Below this, in milliseconds, a clock is red and shows tenths. */
const SHORT_OF_TIME = 20_000;

const unitOf = (left: number): number => left < SHORT_OF_TIME ? 100 : 1000;
const twoDigits = (value: number): string => String(value).padStart(2, "0");

/** `1:05:00`, `4:59` or `0:09.3`. It rounds down, and stops at nothing. */
export function clockText(left: number): string {
  const tenths = Math.floor(Math.max(0, left) / 100);
  const seconds = Math.floor(tenths / 10);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const head = hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes;
  return `${head}:${twoDigits(seconds % 60)}${left < SHORT_OF_TIME ? `.${tenths % 10}` : ""}`;
}

/** Milliseconds until a running clock next shows something else. */
export function untilClockChanges(left: number): number {
  return Math.floor(Math.max(0, left) % unitOf(left)) + 1;
}

export function clockColor(left: number, isRunning: boolean): TerminalColor | undefined {
  return left < SHORT_OF_TIME ? "red" : isRunning ? "green" : undefined;
}

export function clockLine(left: number, isRunning: boolean): Line {
  const fg = clockColor(left, isRunning);
  return [
    { text: isRunning ? "▸" : " ", style: { fg } },
    { text: ` ${clockText(left)} `, style: { fg, bold: true, inverse: isRunning } },
  ];
}

/** How long a move took: `0.4s`, `12s` or `3m05`. */
export function thinkTimeText(ms: number): string {
  if (ms < 9950) return `${(ms / 1000).toFixed(1)}s`;
  const seconds = Math.round(ms / 1000);
  return seconds < 60 ? `${seconds}s` : `${Math.floor(seconds / 60)}m${twoDigits(seconds % 60)}`;
}
