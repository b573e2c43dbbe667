// The explorer's part of the panel.

import { counted, withCommas } from "../../../lib/core/text.ts";
import { sideName } from "../../../lib/core/types.ts";
import { percentOf, totalWeight } from "../../../lib/openings/book.ts";
import type { MoveCount } from "../../../lib/openings/statistics.ts";
import { fillHeight, targeted, wrap } from "../../terminal/layout.ts";
import type { Line, Span } from "../../terminal/style.ts";
import { explorerLines, resultBar, shortName } from "../../widgets/explorer.ts";
import { heading } from "../shared/scene.ts";
import type { ExploredMove, ExplorerSource } from "./services.ts";
import { type Explored, gameOf, type StudyState } from "./state.ts";

/** Its items are the rows, and its heading has none. */
export const EXPLORER_PANE = "explorer";
export const SOURCE_ITEM = "source";

/** From here on there is room for the whole table. */
const WIDE = 62;
const SAN_WIDTH = 7;

const hasResults = (move: ExploredMove): move is MoveCount => move.games !== undefined;

function titleOf(source: ExplorerSource): string {
  if (source.kind === "masters") return "Masters";
  if (source.kind === "book") return source.path.split(/[/\\]/).at(-1)!;
  const side = source.color ? ` as ${sideName(source.color)}` : "";
  return source.player ? source.player + side : "My games";
}

function narrowRows({ position, moves }: Explored, width: number): Line[] {
  const total = totalWeight(moves);
  const digits = withCommas(moves[0].weight).length;
  return moves.map((row, item) => {
    const share = row.weight / total;
    const figures = `${withCommas(row.weight).padStart(digits)} ${percentOf(share).padStart(4)} `;
    const room = Math.max(0, Math.min(width, WIDE) - 1 - SAN_WIDTH - figures.length);
    const bar: Span = hasResults(row)
      ? resultBar(row, room)
      : { text: "▪".repeat(Math.ceil(room * share)), style: { fg: "cyan" } };
    const san = {
      text: ` ${position.formatMove(row.move).padEnd(SAN_WIDTH)}`,
      style: { bold: true },
    };
    return targeted([san, { text: figures }, bar], { pane: EXPLORER_PANE, item });
  });
}

function wideRows(
  { position, moves }: Explored,
  nameOf: (move: MoveCount) => string,
  width: number,
): Line[] {
  const rows = moves.filter(hasResults)
    .map((row) => ({ ...row, san: position.formatMove(row.move), name: nameOf(row) }));
  return explorerLines(rows, width - 1).map((line, row) =>
    targeted([{ text: " " }, ...line], { pane: EXPLORER_PANE, item: row - 1 })
  );
}

function rowsOf(state: StudyState, explored: Explored, width: number): Line[] {
  const { position, moves, fault } = explored;
  if (moves.length === 0) {
    const text = fault ?? `No ${state.explorer.kind === "book" ? "move" : "game"} from here.`;
    const style = fault ? { fg: "red" } as const : { dim: true };
    return wrap(text, width - 1).map((row) => [{ text: ` ${row}`, style }]);
  }
  if (width < WIDE || !hasResults(moves[0])) return narrowRows(explored, width);
  const { openings } = state;
  const current = openings?.identify(gameOf(state))?.name;
  const nameOf = ({ move }: MoveCount): string =>
    shortName(openings?.at(position.play(move))?.name ?? "", current);
  return wideRows(explored, nameOf, width);
}

export function explorerPanel(state: StudyState, width: number, height: number): Line[] {
  const { explorer, explored } = state;
  const games = explored?.moves.some(hasResults)
    ? counted(totalWeight(explored.moves), "game")
    : "";
  const title = targeted(heading(titleOf(explorer), width, games), {
    pane: EXPLORER_PANE,
    item: SOURCE_ITEM,
  });
  return fillHeight([title, ...explored ? rowsOf(state, explored, width) : []], height);
}
