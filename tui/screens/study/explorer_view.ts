// The explorer's part of the panel.

import { counted, percentOf, withCommas } from "../../../lib/core/text.ts";
import { sideName } from "../../../lib/core/types.ts";
import { totalWeight } from "../../../lib/openings/book.ts";
import type { MoveCount } from "../../../lib/openings/statistics.ts";
import type { Viewport } from "../../terminal/frame.ts";
import { fillHeight, targeted, wrap } from "../../terminal/layout.ts";
import type { ColorDepth, Line } from "../../terminal/style.ts";
import { labelledResultBar, shortName } from "../../widgets/explorer.ts";
import { heading } from "../shared/scene.ts";
import type { ExploredMove, ExplorerSource } from "./services.ts";
import { type Explored, gameOf, type StudyState } from "./state.ts";

/** Its items are the rows, and the heading that names the source. */
export const EXPLORER_PANE = "explorer";
export const SOURCE_ITEM = "source";

const SAN_WIDTH = 6;
const WIDEST_BAR = 26;
const LEAST_NAME = 12;

const hasResults = (move: ExploredMove): move is MoveCount => move.games !== undefined;

function titleOf(source: ExplorerSource): string {
  if (source.kind === "masters") return "Masters";
  if (source.kind === "book") return source.path.split(/[/\\]/).at(-1)!;
  const side = source.color ? ` as ${sideName(source.color)}` : "";
  return source.player ? source.player + side : "My games";
}

/** A book has no results, and shows each move's share. */
function barOf(row: ExploredMove, share: number, width: number, depth: ColorDepth): Line {
  if (hasResults(row)) return labelledResultBar(row, width, depth);
  return [{ text: "▪".repeat(Math.ceil(width * share)).padEnd(width), style: { fg: "cyan" } }];
}

function moveRows(state: StudyState, { position, moves }: Explored, area: Viewport): Line[] {
  const { openings } = state;
  const current = openings?.identify(gameOf(state))?.name;
  const total = totalWeight(moves);
  const digits = withCommas(total).length;
  return moves.slice(0, area.rows).map((row, item) => {
    const share = row.weight / total;
    const san = ` ${position.formatMove(row.move).padEnd(SAN_WIDTH)}`;
    const figures = `${withCommas(row.weight).padStart(digits)} ${percentOf(share).padStart(4)} `;
    const room = Math.max(0, area.columns - san.length - figures.length);
    const hasName = room > WIDEST_BAR + LEAST_NAME;
    const name = hasName && shortName(openings?.at(position.play(row.move))?.name ?? "", current);
    return targeted([
      { text: san, style: { bold: true } },
      { text: figures },
      ...barOf(row, share, hasName ? WIDEST_BAR : room, area.depth),
      { text: name ? ` ${name}` : "", style: { dim: true } },
    ], { pane: EXPLORER_PANE, item });
  });
}

function summaryOf({ moves, fault }: Explored): string {
  if (moves.length === 0) return fault ? "" : "nothing here";
  return hasResults(moves[0]) ? counted(totalWeight(moves), "game") : "";
}

export function explorerPanel(state: StudyState, area: Viewport): Line[] {
  const { explorer, explored } = state;
  const title = heading(titleOf(explorer), area.columns, explored && summaryOf(explored));
  const fault = wrap(explored?.fault ?? "", area.columns - 1)
    .map((row): Line => [{ text: ` ${row}`, style: { fg: "red" } }]);
  return fillHeight([
    targeted(title, { pane: EXPLORER_PANE, item: SOURCE_ITEM }),
    ...fault,
    ...explored ? moveRows(state, explored, area) : [],
  ], area.rows);
}
