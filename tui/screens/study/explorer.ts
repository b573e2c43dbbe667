// The explorer's part of the panel: the moves that masters, a book or the user's own games have in
// the current position, and the choice among those sources.

import type { Exploration, ExploredMove, ExplorerSource } from "../../../lib/app/explorer.ts";
import { counted, formatPercent, withCommas } from "../../../lib/core/format.ts";
import { sideName } from "../../../lib/core/types.ts";
import { totalWeight } from "../../../lib/openings/book.ts";
import type { MoveCount } from "../../../lib/openings/statistics.ts";
import { COLORS } from "../../../lib/rules/names.ts";
import type { Viewport } from "../../terminal/frame.ts";
import { fillHeight, withTarget, wrap } from "../../terminal/layout.ts";
import type { ColorDepth, Line } from "../../terminal/style.ts";
import { labelledResultBar, shortenOpeningName } from "../../widgets/explorer.ts";
import { withEffects } from "../screen.ts";
import type { Settings } from "../settings.ts";
import { panelHeading } from "../shared/panel.ts";
import { currentGame, type StudyAction, type StudyChange, type StudyState } from "./state.ts";
import { editGame, setState } from "./step.ts";

/** An item of this pane is a row's index, or `SOURCE_ITEM` for the heading. */
export const EXPLORER_PANE = "explorer";
export const SOURCE_ITEM = "source";

const SAN_WIDTH = 6;
const MAX_BAR_WIDTH = 26;
const MIN_NAME_WIDTH = 12;

export function settingsToExplorer(settings: Settings): ExplorerSource {
  const { explorerSource: kind, explorerBook: path, explorerPlayer, explorerColor } = settings;
  if (kind === "book" && path) return { kind, path };
  if (kind !== "database") return { kind: "masters" };
  const color = COLORS.find((color) => color === explorerColor);
  return explorerPlayer ? { kind, player: explorerPlayer, color } : { kind };
}

function explorerToSettings(source: ExplorerSource): Partial<Settings> {
  const common = { explorer: true, explorerSource: source.kind };
  if (source.kind === "masters") return common;
  if (source.kind === "book") return { ...common, explorerBook: source.path };
  return { ...common, explorerPlayer: source.player ?? "", explorerColor: source.color ?? "" };
}

function chooseSource(explorer: ExplorerSource): StudyChange {
  const changes = explorerToSettings(explorer);
  return setState({ explorer, showsExplorer: true, explored: undefined }, {
    kind: "settings",
    changes,
  });
}

function askColor(player: string): StudyChange {
  const choices = [undefined, ...COLORS].map((color) => ({
    title: color ? `As ${sideName(color)}` : "With either colour",
    run: chooseSource({ kind: "database", player, color }),
  }));
  return withEffects({ kind: "menu", title: `The games of ${player}`, choices });
}

function askText(
  title: string,
  initial: string,
  then: (answer: string) => StudyChange,
): StudyChange {
  const onAnswer = (answer: string): StudyChange =>
    answer.trim() ? then(answer.trim()) : withEffects();
  return withEffects({ kind: "question", title, initial, onAnswer });
}

export function clickInExplorer(row: number): StudyChange {
  return (state, context) => {
    const { explored } = state;
    const found = explored?.position.key === currentGame(state).position.key && explored.moves[row];
    return found ? editGame((game) => game.graft([found.move]))(state, context) : { state };
  };
}

function sourceActions({ services }: StudyState, settings: Settings): StudyAction[] {
  const book = (path: string) => chooseSource({ kind: "book", path: services.resolvePath(path) });
  return [
    { title: "Explore the masters' games", run: chooseSource({ kind: "masters" }) },
    { title: "Explore my database", run: chooseSource({ kind: "database" }) },
    {
      title: "Explore one player in my database…",
      run: askText("The player's name", settings.explorerPlayer, askColor),
    },
    {
      title: "Explore a Polyglot book…",
      run: askText("The book's file", settings.explorerBook, book),
    },
  ];
}

export const askExplorerSource: StudyChange = (state, { settings }) => (
  { state, effects: [{ kind: "menu", title: "Explorer", choices: sourceActions(state, settings) }] }
);

export function explorerActions(state: StudyState, settings: Settings): StudyAction[] {
  const explorer = !state.showsExplorer;
  return [
    {
      title: `${explorer ? "Show" : "Hide"} the explorer`,
      key: "ctrl+x",
      label: "explorer",
      run: setState({ showsExplorer: explorer, explored: undefined }, {
        kind: "settings",
        changes: { explorer },
      }),
    },
    ...sourceActions(state, settings),
  ];
}

const hasResults = (move: ExploredMove): move is MoveCount => move.games !== undefined;

function sourceTitle(source: ExplorerSource): string {
  if (source.kind === "masters") return "Masters";
  if (source.kind === "book") return source.path.split(/[/\\]/).at(-1)!;
  const side = source.color ? ` as ${sideName(source.color)}` : "";
  return source.player ? source.player + side : "My games";
}

/** A book has no results, so its bar shows the move's share. */
function moveBar(row: ExploredMove, share: number, width: number, depth: ColorDepth): Line {
  if (hasResults(row)) return labelledResultBar(row, width, depth);
  return [{ text: "▪".repeat(Math.ceil(width * share)).padEnd(width), style: { fg: "cyan" } }];
}

function moveRows(state: StudyState, { position, moves }: Exploration, area: Viewport): Line[] {
  const { openings } = state;
  const current = openings?.identify(currentGame(state))?.name;
  const total = totalWeight(moves);
  const digits = withCommas(total).length;
  return moves.slice(0, area.rows).map((row, item) => {
    const share = row.weight / total;
    const san = ` ${position.formatMove(row.move).padEnd(SAN_WIDTH)}`;
    const figures = `${withCommas(row.weight).padStart(digits)} ${
      formatPercent(share).padStart(4)
    } `;
    const room = Math.max(0, area.columns - san.length - figures.length);
    const hasName = room > MAX_BAR_WIDTH + MIN_NAME_WIDTH;
    const name = hasName &&
      shortenOpeningName(openings?.at(position.play(row.move))?.name ?? "", current);
    return withTarget([
      { text: san, style: { bold: true } },
      { text: figures },
      ...moveBar(row, share, hasName ? MAX_BAR_WIDTH : room, area.depth),
      { text: name ? ` ${name}` : "", style: { dim: true } },
    ], { pane: EXPLORER_PANE, item });
  });
}

function summaryText({ moves, fault }: Exploration): string {
  if (moves.length === 0) return fault ? "" : "nothing here";
  return hasResults(moves[0]) ? counted(totalWeight(moves), "game") : "";
}

export function explorerPanel(state: StudyState, area: Viewport): Line[] {
  const { explorer, explored } = state;
  const title = panelHeading(
    sourceTitle(explorer),
    area.columns,
    explored && summaryText(explored),
  );
  const fault = wrap(explored?.fault ?? "", area.columns - 1)
    .map((row): Line => [{ text: ` ${row}`, style: { fg: "red" } }]);
  const warnings = wrap(explored?.warnings?.join(". ") ?? "", area.columns - 1)
    .slice(0, Math.ceil(area.rows / 2))
    .map((row): Line => [{ text: ` ${row}`, style: { fg: "yellow" } }]);
  return fillHeight([
    withTarget(title, { pane: EXPLORER_PANE, item: SOURCE_ITEM }),
    ...fault,
    ...warnings,
    ...explored ? moveRows(state, explored, area) : [],
  ], area.rows);
}
