import { MAX_LEVEL } from "../../../lib/engine/levels.ts";
import { opponentOf } from "../../../lib/core/types.ts";
import type { Frame, Viewport } from "../../terminal/frame.ts";
import { spread, targeted, wrap } from "../../terminal/layout.ts";
import { BOLD, DIM, type Line } from "../../terminal/style.ts";
import { clockLine } from "../../widgets/clock.ts";
import type { Context } from "../screen.ts";
import { heading, sceneFrame } from "../shared/scene.ts";
import { buttonLines } from "../shared/buttons.ts";
import { drawn } from "./choices.ts";
import { PANES } from "./setup.ts";
import { type Row, rowsOf } from "./setup_rows.ts";
import type { Setup } from "./state.ts";
import { opponentName } from "./turns.ts";

const LABEL_WIDTH = 10;
const WIDEST_FORM = 56;

const EXPLANATIONS: Readonly<Record<string, string>> = {
  "You play": "Your colour. A rematch gives you the other.",
  "Engine": "The built-in engine, or any UCI engine on this machine.",
  "Strength":
    `From level 0, a beginner, to ${MAX_LEVEL}, full strength. Tab also has fixed depths.`,
  "Clock":
    "Minutes for the game, and seconds added for each move. The clocks start with your first move.",
  "Start": "Tab also has openings by name and Chess960 by number. You can paste a FEN or PGN.",
};

function rowLine({ label, value }: Row, item: number, isSelected: boolean, width: number): Line {
  const arrow = (text: string, pane: string) => ({
    text,
    style: isSelected ? { fg: "cyan" } as const : DIM,
    target: { pane, item },
  });
  const left = [
    {
      text: `${isSelected ? "▸" : " "} ${label.padEnd(LABEL_WIDTH)}`,
      style: isSelected ? BOLD : undefined,
    },
    arrow("‹ ", PANES.previous),
    { text: ` ${value} `, style: { bold: true, inverse: isSelected } },
  ];
  return targeted(spread(left, [arrow(" › ", PANES.next)], width), { pane: PANES.row, item });
}

function panel({ choices, row: selected }: Setup, { columns, rows: height }: Viewport): Line[] {
  const rows = rowsOf(choices);
  const width = Math.min(columns, WIDEST_FORM);
  const gap: Line[] = height >= 20 ? [[]] : [];
  return [
    heading("New game", width),
    ...rows.flatMap((row, index) => [...gap, rowLine(row, index, index === selected, width)]),
    [],
    ...buttonLines([{ key: "enter", label: "start the game" }], width),
    [],
    ...wrap(EXPLANATIONS[rows[selected].label], width - 2).map((
      text,
    ) => [{ text: `  ${text}`, style: DIM }]),
  ];
}

export function setupView(state: Setup, context: Context): Frame {
  const { choices, choices: { opponent, control }, seed } = state;
  const { start: { game } } = drawn(choices, seed);
  const side = choices.side === "black" ? "black" : "white";
  return sceneFrame({
    title: [{ text: "Play the engine", style: BOLD }],
    position: game.position,
    orientation: side,
    marks: { lastMove: game.node?.move },
    players: (color) => ({
      name: [{
        text: color === opponentOf(side) ? opponentName(opponent) : context.settings.playName,
        style: BOLD,
      }],
      clock: control && clockLine(control.base, false),
    }),
    panel: (area) => panel(state, area),
    prompt: [],
  }, context);
}
