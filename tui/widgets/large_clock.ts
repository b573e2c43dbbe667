// A clock in digits of three rows, for a large window.

import type { Line } from "../terminal/style.ts";
import { clockColor, clockText } from "./clock.ts";

const CHARACTERS = "0123456789:.";
const FACES = [
  "█▀█|▄█ |▀▀█|▀▀█|█ █|█▀▀|█▀▀|▀▀█|█▀█|█▀█|▄| ",
  "█ █| █ |█▀▀| ▀█|▀▀█|▀▀█|█▀█|  █|█▀█|▀▀█|▄| ",
  "▀▀▀|▀▀▀|▀▀▀|▀▀▀|  ▀|▀▀▀|▀▀▀|  ▀|▀▀▀|▀▀▀| |▀",
].map((row) => row.split("|"));

export const LARGE_CLOCK_ROWS = FACES.length;

export function largeClockLines(left: number, isRunning: boolean): Line[] {
  const places = [...clockText(left)].map((character) => CHARACTERS.indexOf(character));
  const style = { fg: clockColor(left, isRunning), dim: !isRunning };
  return FACES.map((
    faces,
  ) => [{ text: ` ${places.map((place) => faces[place]).join(" ")}`, style }]);
}
