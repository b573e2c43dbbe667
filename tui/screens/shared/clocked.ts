// Where a game's clocks stand: beside the players and, in a large window, also around the panel.

import { type Color, opponentOf } from "../../../lib/core/types.ts";
import type { Viewport } from "../../terminal/frame.ts";
import { fillHeight } from "../../terminal/layout.ts";
import type { Line } from "../../terminal/style.ts";
import { clockLine } from "../../widgets/clock.ts";
import { LARGE_CLOCK_ROWS, largeClockLines } from "../../widgets/large_clock.ts";
import type { Context } from "../screen.ts";
import { geometryOf, type Scene } from "./scene.ts";

export interface Clocks {
  readonly left: Readonly<Record<Color, number>>;
  readonly running: Color | undefined;
}

const LEAST_ROWS_FOR_LARGE = 32;

/** The scene with these clocks, if there are any. */
export function clocked(scene: Scene, clocks: Clocks | undefined, context: Context): Scene {
  if (!clocks) return scene;
  const { left, running } = clocks;
  const players: Scene["players"] = (color) => ({
    name: scene.players?.(color).name ?? [],
    clock: clockLine(left[color], color === running),
  });
  // The large clocks stand level with the board's two ends.
  const height = geometryOf(context).board.rows + 1;
  const isPlain = context.viewport.ascii || context.settings.pieces === "letters";
  if (isPlain || height < LEAST_ROWS_FOR_LARGE) return { ...scene, players };

  const large = (color: Color): Line[] => largeClockLines(left[color], color === running);
  const rows = height - 2 * LARGE_CLOCK_ROWS - 2;
  const panel = (area: Viewport): Line[] => [
    [],
    ...large(opponentOf(scene.orientation)),
    ...fillHeight(scene.panel({ ...area, rows }), rows),
    [],
    ...large(scene.orientation),
  ];
  return { ...scene, players, panel };
}
