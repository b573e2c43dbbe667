// The explorer's part of the panel: the moves that a book or the user's own games have in
// the current position.

import type { Exploration } from "../../../lib/app/explorer.ts";
import { counted } from "../../../lib/core/format.ts";
import { totalWeight } from "../../../lib/openings/book.ts";
import type { Viewport } from "../../terminal/frame.ts";
import { fillHeight, truncate, withTarget, wrap } from "../../terminal/layout.ts";
import type { Line, Style, Target } from "../../terminal/style.ts";
import { explorerPanelLines, shortenOpeningName } from "../../widgets/explorer.ts";
import type { Settings } from "../settings.ts";
import { panelHeading } from "../shared/panel.ts";
import { askForGames, listGames } from "./explorer_games.ts";
import {
  askExplorerSource,
  describeNarrowing,
  sourceActions,
  sourceTitle,
} from "./explorer_source.ts";
import { answerTest } from "./positions.ts";
import { currentGame, type StudyAction, type StudyChange, type StudyState } from "./state.ts";
import { editGame, setState } from "./step.ts";

/** An item of these two panes is a row's index. */
const MOVE_PANE = "explorer";
const GAMES_PANE = "explorer games";
const SOURCE_TARGET = { pane: "explorer source" };

/** Returns undefined when the click is not in the explorer. */
export function clickInExplorer({ pane, item }: Partial<Target>): StudyChange | undefined {
  if (pane === SOURCE_TARGET.pane) return askExplorerSource;
  if (typeof item !== "number" || (pane !== MOVE_PANE && pane !== GAMES_PANE)) return undefined;
  return (state, context) => {
    const { explored } = state;
    const row = explored?.position.key === currentGame(state).position.key && explored.moves[item];
    if (!row) return { state };
    const change = pane === GAMES_PANE
      ? listGames(row.move)
      : editGame((game) => game.graft([row.move]));
    return change(state, context);
  };
}

/** The line of keys offers this only while the panel shows games. */
export function listGamesAction({ explored }: StudyState): StudyAction {
  const label = explored?.games ? "list games" : undefined;
  return { title: "List the explorer's games…", key: "ctrl+d", label, run: askForGames };
}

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

function moveLines(state: StudyState, explored: Exploration, area: Viewport): Line[] {
  const { position, moves, games } = explored;
  const current = state.openings?.identify(currentGame(state))?.name;
  const isAnswered = answerTest(state);
  const rows = moves.slice(0, area.rows).map((row, item) => ({
    ...row,
    san: position.formatMove(row.move),
    name: shortenOpeningName(state.openings?.at(position.play(row.move))?.name ?? "", current),
    isAnswered: isAnswered(position.play(row.move)),
    target: { pane: MOVE_PANE, item },
    countTarget: { pane: GAMES_PANE, item },
  }));
  return explorerPanelLines(rows, { total: totalWeight(moves), listsGames: Boolean(games) }, area);
}

function summaryText({ moves, games, fault, isPending }: Exploration): string {
  if (isPending) return "waiting";
  if (games) return counted(games, "game");
  if (moves.length === 0) return fault ? "" : "nothing here";
  if (moves[0].isEstimate) return "estimate";
  return moves[0].games === undefined ? "" : counted(totalWeight(moves), "game");
}

/** A narrowing always shows, since it is remembered, and would else be mistaken for all games. */
export function explorerHeading({ explorer, explored }: StudyState, width: number): Line[] {
  const narrowing = describeNarrowing(explorer);
  return [
    panelHeading(
      explored?.title ?? sourceTitle(explorer),
      width,
      explored && summaryText(explored),
    ),
    ...narrowing ? [truncate([{ text: ` ${narrowing}`, style: { fg: "cyan" } }], width)] : [],
  ].map((line) => withTarget(line, SOURCE_TARGET));
}

export function explorerPanel(state: StudyState, area: Viewport): Line[] {
  const { explored } = state;
  const paragraph = (text: string, style: Style): Line[] =>
    wrap(text, area.columns - 1).map((row) => [{ text: ` ${row}`, style }]);
  return fillHeight([
    ...explorerHeading(state, area.columns),
    ...paragraph(explored?.fault ?? "", { fg: "red" }),
    ...paragraph(explored?.warnings?.join(". ") ?? "", { fg: "yellow" })
      .slice(0, Math.floor(area.rows / 2) - 1),
    ...explored?.moves.length ? moveLines(state, explored, area) : [],
  ], area.rows);
}
