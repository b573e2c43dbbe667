// The workshop's frame: the position of the work in hand, beside the list or the candidates.

import { withCommas } from "../../../lib/core/format.ts";
import { type Color, opponentOf } from "../../../lib/core/types.ts";
import { Game } from "../../../lib/game/game.ts";
import { gameTitle } from "../../../lib/game/tags.ts";
import type { ChapterPlace } from "../../../lib/repertoire/editable.ts";
import type { Frame, Viewport } from "../../terminal/frame.ts";
import { truncate } from "../../terminal/layout.ts";
import { BOLD, DIM, type Line } from "../../terminal/style.ts";
import { proseLines } from "../../widgets/prose.ts";
import type { Context } from "../screen.ts";
import type { Settings } from "../settings.ts";
import { type Scene, sceneFrame } from "../shared/scene.ts";
import { forkPanel } from "./fork_panel.ts";
import { coverageLine, listPanel, offersPanel } from "./list_panel.ts";
import { listOffers } from "./offers.ts";
import { currentItem, currentRepertoire, type WorkshopState } from "./state.ts";
import {} from "./text.ts";

/** The candidates' figures matter more here than the board's size does. */
const PANEL_WIDTH = 47;
const PANEL_SHARE = 0.45;
/** The bar of the coverage takes this share of the window's width. */
const BAR_SHARE = 1 / 7;

const TITLE = { ...BOLD, fg: "cyan" } as const;

export function boardOrientation(state: WorkshopState): Color {
  const { color } = currentRepertoire(state)?.entry ?? listOffers(state)[state.offer];
  return state.isFlipped ? opponentOf(color) : color;
}

function panelLines(state: WorkshopState, settings: Settings, area: Viewport): Line[] {
  if (!state.shelf) {
    return [[], ...proseLines(state.problem ?? "Reading your repertoires…", area.columns)];
  }
  if (state.fork) return forkPanel(state, settings, area);
  return currentRepertoire(state) ? listPanel(state, settings, area) : offersPanel(state, area);
}

function describeChapter({ game, index }: ChapterPlace): string {
  const title = gameTitle(game.tags);
  return index === undefined
    ? `New chapter: ${title}`
    : `Chapter ${index + 1}${title && `: ${title}`}`;
}

type Framing = Pick<Scene, "title" | "status" | "prompt">;

function frameFork(state: WorkshopState, { columns }: Viewport): Framing {
  const open = currentRepertoire(state)!;
  const points = (100 * (state.gain ?? 0)).toFixed(1);
  const isRise = Number(points) > 0;
  const gain = {
    text: ` ${isRise ? "+" : ""}${points}`,
    style: { fg: isRise ? "green" : "yellow" },
  } as const;
  return {
    title: [
      { text: open.entry.name, style: TITLE, isVerbatim: true },
      {
        text: `  ${open.file ? describeChapter(state.fork!.place!) : "cannot be changed"}`,
        isVerbatim: true,
      },
    ],
    status: [
      { text: " " },
      ...coverageLine(state.shelf!, open, Math.floor(columns * BAR_SHARE)),
      { text: " covered", style: DIM },
      ...Number(points) === 0 ? [] : [gain],
    ],
    prompt: state.entry,
  };
}

function frameList(
  { shelf, workshop, isSaving }: WorkshopState,
  line: Game,
  { columns }: Viewport,
): Framing {
  const { replies, openings } = workshop?.sources ?? {};
  const { eco = "", name = "" } = openings?.identify(line) ?? {};
  const caption = shelf && isSaving ? "Reading…" : `${eco}  ${name}`;
  return {
    title: [{ text: "Repertoires", style: TITLE }],
    status: shelf &&
      [{ text: `${replies!.title}, down to 1 game in ${withCommas(shelf.rarity)}`, style: DIM }],
    prompt: truncate([{ text: `  ${caption}`, style: DIM }], columns - 2),
  };
}

export function view(state: WorkshopState, context: Context): Frame {
  const { viewport, settings } = context;
  const { fork } = state;
  const line = currentItem(state, settings)?.line ?? Game.start();
  return sceneFrame({
    ...fork ? frameFork(state, viewport) : frameList(state, line, viewport),
    position: line.position,
    orientation: boardOrientation(state),
    marks: { lastMove: line.node?.move, bestMove: fork?.candidates[fork.selected]?.move },
    panel: (area) => panelLines(state, settings, area),
    panelWidth: Math.max(PANEL_WIDTH, Math.floor(viewport.columns * PANEL_SHARE)),
  }, context);
}
