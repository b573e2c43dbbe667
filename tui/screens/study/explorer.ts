// Choosing what the explorer looks in, and playing its moves.

import { sideName } from "../../../lib/core/types.ts";
import { COLORS } from "../../../lib/rules/names.ts";
import { doing } from "../screen.ts";
import type { Settings } from "../settings.ts";
import type { ExplorerSource } from "./services.ts";
import { gameOf, type StudyAction, type StudyChange, type StudyState } from "./state.ts";
import { editing, setting } from "./step.ts";

export function explorerFrom(settings: Settings): ExplorerSource {
  const { explorerSource: kind, explorerBook: path, explorerPlayer, explorerColor } = settings;
  if (kind === "book" && path) return { kind, path };
  if (kind !== "database") return { kind: "masters" };
  const color = COLORS.find((color) => color === explorerColor);
  return explorerPlayer ? { kind, player: explorerPlayer, color } : { kind };
}

function settingsFor(source: ExplorerSource): Partial<Settings> {
  const common = { explorer: true, explorerSource: source.kind };
  if (source.kind === "masters") return common;
  if (source.kind === "book") return { ...common, explorerBook: source.path };
  return { ...common, explorerPlayer: source.player ?? "", explorerColor: source.color ?? "" };
}

function choosing(explorer: ExplorerSource): StudyChange {
  const changes = settingsFor(explorer);
  return setting({ explorer, showsExplorer: true, explored: undefined }, {
    kind: "settings",
    changes,
  });
}

function askColor(player: string): StudyChange {
  const choices = [undefined, ...COLORS].map((color) => ({
    title: color ? `As ${sideName(color)}` : "With either colour",
    run: choosing({ kind: "database", player, color }),
  }));
  return doing({ kind: "menu", title: `The games of ${player}`, choices });
}

function asking(
  title: string,
  initial: string,
  then: (answer: string) => StudyChange,
): StudyChange {
  const answered = (answer: string): StudyChange => answer.trim() ? then(answer.trim()) : doing();
  return doing({ kind: "question", title, initial, answered });
}

export function clickInExplorer(row: number): StudyChange {
  return (state, context) => {
    const { explored } = state;
    const found = explored?.position.key === gameOf(state).position.key && explored.moves[row];
    return found ? editing((game) => game.graft([found.move]))(state, context) : { state };
  };
}

function sourceActions({ services }: StudyState, settings: Settings): StudyAction[] {
  const book = (path: string) => choosing({ kind: "book", path: services.files.resolve(path) });
  return [
    { title: "Explore the masters' games", run: choosing({ kind: "masters" }) },
    { title: "Explore my database", run: choosing({ kind: "database" }) },
    {
      title: "Explore one player in my database…",
      run: asking("The player's name", settings.explorerPlayer, askColor),
    },
    {
      title: "Explore a Polyglot book…",
      run: asking("The book's file", settings.explorerBook, book),
    },
  ];
}

export const explorerMenu: StudyChange = (state, { settings }) => (
  { state, effects: [{ kind: "menu", title: "Explorer", choices: sourceActions(state, settings) }] }
);

export function explorerActions(state: StudyState, settings: Settings): StudyAction[] {
  const explorer = !state.showsExplorer;
  return [
    {
      title: `${explorer ? "Show" : "Hide"} the explorer`,
      key: "ctrl+x",
      label: "explorer",
      run: setting({ showsExplorer: explorer, explored: undefined }, {
        kind: "settings",
        changes: { explorer },
      }),
    },
    ...sourceActions(state, settings),
  ];
}
