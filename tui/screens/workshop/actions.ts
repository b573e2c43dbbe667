// The workshop's actions, on the list of work and at a position.

import { withCommas } from "../../../lib/core/format.ts";
import { MAX_RARITY } from "../../../lib/repertoire/gaps.ts";
import { gameToRoute } from "../../../lib/repertoire/occurrences.ts";
import { workId } from "../../../lib/repertoire/work.ts";
import {
  type Choice,
  type Context,
  type Destination,
  disabledIf,
  notice,
  withEffects,
} from "../screen.ts";
import type { Settings } from "../settings.ts";
import { flipAction, toggleFlipped } from "../shared/actions.ts";
import { openFork, selectCandidate, showList, skipFork } from "./fork.ts";
import { listOffers } from "./offers.ts";
import { bringBackWork, chooseMove, setAside, setRarity, undo } from "./shelf.ts";
import {
  chosenRarity,
  currentItem,
  currentRepertoire,
  currentWork,
  type Fork,
  selectedIndex,
  setState,
  type WorkshopAction,
  type WorkshopChange,
  type WorkshopState,
} from "./state.ts";

const RARITIES = [25, 50, 100, 200, 400];

const open = (destination: Destination): WorkshopChange =>
  withEffects({ kind: "open", destination });

/** The rows that the arrows move through: the candidates, the work, or the ways to start. */
export interface Rows {
  readonly index: number;
  readonly length: number;
  select(index: number): WorkshopChange;
  /** It is what Enter does. */
  readonly accept: WorkshopAction;
}

function candidateRows({ candidates, selected }: Fork): Rows {
  const run = chooseMove(candidates[selected]?.san);
  const accept = { title: "Choose the move", key: "enter", label: "choose", run } as const;
  return { index: selected, length: candidates.length, select: selectCandidate, accept };
}

export function currentRows(state: WorkshopState, settings: Settings): Rows {
  if (state.fork) return candidateRows(state.fork);
  if (!currentRepertoire(state)) {
    const offers = listOffers(state);
    const { run } = offers[state.offer];
    const accept = { title: "Start this repertoire", key: "enter", label: "start", run } as const;
    const select = (offer: number): WorkshopChange => setState({ offer });
    return { index: state.offer, length: offers.length, select, accept };
  }
  const work = currentWork(state, settings);
  const index = selectedIndex(state, work);
  return {
    index,
    length: work.length,
    select: (index) => setState({ selected: work[index] && workId(work[index]) }),
    accept: { title: "Go to the position", key: "enter", label: "go", run: openFork(work[index]) },
  };
}

function rowActions(state: WorkshopState, settings: Settings): WorkshopAction[] {
  const { index, length, select, accept } = currentRows(state, settings);
  const [label, lack] = state.fork
    ? ["moves", "No move is listed yet: type one."]
    : ["rows", "There is no work left."];
  return disabledIf(
    length === 0,
    lack,
    { title: "Previous row", key: "up", label, run: select(Math.max(index - 1, 0)) },
    { title: "Next row", key: "down", label, run: select(Math.min(index + 1, length - 1)) },
    accept,
  );
}

export const selectRepertoire = (index: number): WorkshopChange => (state) => {
  const { repertoires } = state.shelf!;
  const { name } = repertoires.at(index % repertoires.length)!.entry;
  return { state: { ...state, name, selected: undefined, gain: undefined } };
};

function listActions(state: WorkshopState): WorkshopAction[] {
  const { repertoires } = state.shelf!;
  const index = repertoires.indexOf(currentRepertoire(state)!);
  const label = "switch";
  return disabledIf(
    repertoires.length < 2,
    "You have no other repertoire.",
    { title: "Previous repertoire", key: "left", label, run: selectRepertoire(index - 1) },
    { title: "Next repertoire", key: "right", label, run: selectRepertoire(index + 1) },
  );
}

const FORK_ACTIONS: readonly WorkshopAction[] = [
  { title: "Skip to the next position", key: "tab", label: "skip", run: skipFork },
  { title: "Back to the list", key: "escape", label: "list", run: showList },
];

const openStudy: WorkshopChange = (state, context) => {
  const { text, location: file, entry, file: own } = currentRepertoire(state)!;
  const item = currentItem(state, context.settings);
  const written = item && text!.findWritten(item.line);
  const place = written && { number: written.index + 1, moves: gameToRoute(written.game).moves };
  return open({ screen: "study", file, place, orientation: entry.color, reading: own?.reading })(
    state,
    context,
  );
};

const print = (name: string, path: string): WorkshopChange => (state, context) =>
  path === "" ? { state } : withEffects<WorkshopState>({
    kind: "task",
    async run(send) {
      const text = `Wrote ${await state.services.print(name, path, context.settings)}.`;
      send(withEffects(notice(text)));
    },
  })(state, context);

function repertoireActions(state: WorkshopState, settings: Settings): WorkshopAction[] {
  const { entry: { name }, location, error } = currentRepertoire(state)!;
  const item = currentItem(state, settings);
  const askForPage = withEffects<WorkshopState>({
    kind: "question",
    title: `Print ${name}`,
    text: "It becomes one page, to print from a browser. Where shall that be?",
    initial: `${name}.html`,
    onAnswer: (answer) => print(name, answer.trim()),
  });
  return disabledIf(
    error,
    `${name} cannot be read.`,
    ...disabledIf(!location, "A book has no chapters to study.", {
      title: "Open the study here",
      key: "ctrl+d",
      label: "study",
      run: openStudy,
    }),
    {
      title: `Drill ${name}`,
      key: "ctrl+e",
      label: "drill",
      run: open({ screen: "drill", repertoire: name }),
    },
    ...disabledIf(!item, "There is no work left.", {
      title: "Set this work aside for good",
      key: "delete",
      label: "set aside",
      run: setAside(item!, "Set aside. Ctrl-U takes that back."),
    }),
    { title: `Print ${name}…`, key: "ctrl+p", label: "print", run: askForPage },
  );
}

function askForRarity(settings: Settings): WorkshopChange {
  const toChoice = (rarity: number): Choice<WorkshopState> => (
    { title: `1 game in ${withCommas(rarity)}`, run: setRarity(rarity) }
  );
  const usual = [...new Set([...RARITIES, chosenRarity(settings)])].sort((a, b) => a - b);
  function choices(query: string): Choice<WorkshopState>[] {
    if (query.trim() === "") return usual.map(toChoice);
    const typed = Number(query.replace(/^\s*1\s*(?:game )?(?:in|\/)|,/g, ""));
    return Number.isInteger(typed) && typed >= 1 && typed <= MAX_RARITY ? [toChoice(typed)] : [];
  }
  return withEffects({
    kind: "menu",
    title: "How rare a line is worth preparing?",
    text: `The work ends there. Pick one, or type a number up to ${withCommas(MAX_RARITY)}.`,
    choices,
    selected: usual.indexOf(chosenRarity(settings)),
  });
}

export function actions(state: WorkshopState, { settings }: Context): WorkshopAction[] {
  if (!state.shelf) return [];
  const hasRepertoire = currentRepertoire(state) !== undefined;
  const offers = listOffers(state);
  const whenIdle = disabledIf<WorkshopState>(
    state.isSaving,
    "The last save is still under way.",
    ...disabledIf(state.decisions.length === 0, "There is nothing to undo.", {
      title: "Undo",
      key: "ctrl+u",
      label: "undo",
      run: undo,
    }),
    ...hasRepertoire ? repertoireActions(state, settings) : [],
    {
      title: "Progress: a calendar, and the weakest moves",
      key: "ctrl+o",
      label: hasRepertoire ? "progress" : undefined,
      run: open({ screen: "progress" }),
    },
    {
      title: "New repertoire…",
      key: "ctrl+n",
      label: hasRepertoire ? "new" : undefined,
      run: withEffects({ kind: "menu", title: "New repertoire", choices: offers }),
    },
    {
      title: "How rare a line to prepare…",
      key: "ctrl+r",
      label: "rarity",
      run: askForRarity(settings),
    },
    ...disabledIf(settings.setAside.length === 0, "Nothing is set aside.", {
      title: "List the work that was set aside",
      run: bringBackWork,
    }),
  );
  return [
    ...rowActions(state, settings),
    ...state.fork ? FORK_ACTIONS : hasRepertoire ? listActions(state) : [],
    ...whenIdle,
    flipAction<WorkshopState>(toggleFlipped),
  ];
}
