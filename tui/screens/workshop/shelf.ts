// The changes to the shelf: reading it, choosing a move, setting work aside, and undo.

import { listWork, readCoverage, type Shelf } from "../../../lib/app/repertoires/workshop/shelf.ts";
import { ChessError } from "../../../lib/core/error.ts";
import { formatContinuation, gameToRoute } from "../../../lib/repertoire/occurrences.ts";
import { isMissingMove, workId, type WorkItem } from "../../../lib/repertoire/work.ts";
import { notice, problem, type Step, withEffects } from "../screen.ts";
import type { Settings } from "../settings.ts";
import { startSave } from "../shared/save.ts";
import { openFork, openNext, showList } from "./fork.ts";
import {
  chosenRarity,
  currentRepertoire,
  currentWork,
  type Decision,
  setState,
  type WorkshopChange,
  type WorkshopEffect,
  type WorkshopState,
} from "./state.ts";

/** Each holds a whole shelf, and a replaced move makes that a new one. */
const MAX_DECISIONS = 50;
/** A smaller rise of the coverage does not show in its figure. */
const LEAST_GAIN = 0.0005;

function alsoDo(step: Step<WorkshopState>, ...effects: WorkshopEffect[]): Step<WorkshopState> {
  return { ...step, effects: [...step.effects ?? [], ...effects] };
}

/** Undo must not throw away what the study, or another program, has written since. */
function withShelf(state: WorkshopState, shelf: Shelf): WorkshopState {
  const earlier = state.shelf?.repertoires ?? [];
  const isSame = shelf.repertoires.length === earlier.length &&
    shelf.repertoires.every(({ text }, index) => text === earlier[index].text);
  return { ...state, shelf, ...!isSame && { decisions: [], gain: undefined } };
}

/** Stays at the open position if it still needs work. */
const showShelf = (shelf: Shelf): WorkshopChange => (before, context) => {
  const state = withShelf(before, shelf);
  if (!state.fork) return showList(state, context);
  const id = workId(state.fork.item);
  const item = currentWork(state, context.settings).find((item) => workId(item) === id);
  return (item ? openFork(item) : openNext())(state, context);
};

const learningTask = ({ services }: WorkshopState): WorkshopEffect => ({
  kind: "task",
  key: "learning",
  run: async (send) => send(setState({ learning: await services.readLearning() })),
});

/**
 * Reads the list of repertoires and what has changed in their files. `first` may add one, and name
 * it.
 */
export const reload =
  (rarity?: number, first?: () => Promise<string>): WorkshopChange => (before, context) =>
    startSave<WorkshopState>(async ({ services, shelf: earlier }) => {
      try {
        const added = first && { name: await first(), selected: undefined, fork: undefined };
        const workshop = await services.openWorkshop();
        const entries = await services.listEntries();
        const shelf = await workshop.read(
          entries,
          rarity ?? chosenRarity(context.settings),
          earlier,
        );
        return (state, context) =>
          alsoDo(showShelf(shelf)({ ...state, ...added, workshop }, context), learningTask(state));
      } catch (error) {
        if (earlier || !(error instanceof ChessError)) throw error;
        return setState({ problem: error.message });
      }
    }, { gain: undefined })(before, context);

export const setRarity = (rarity: number): WorkshopChange => (state, context) =>
  alsoDo(reload(rarity)(state, context), { kind: "settings", changes: { rarity } });

const keepSetAside = (setAside: readonly string[]): WorkshopEffect => (
  { kind: "settings", changes: { setAside } }
);

export const bringBackWork: WorkshopChange = withEffects(
  keepSetAside([]),
  notice("What was set aside is listed again."),
);

/** Records a decision, and goes on to the next work unless the user has gone back to the list. */
const decide = (decision: Decision, text: string): WorkshopChange => (before, context) => {
  const { setAside } = decision;
  const state = { ...before, decisions: [...before.decisions, decision].slice(-MAX_DECISIONS) };
  return alsoDo(
    (state.fork ? openNext(setAside) : showList)(state, context),
    ...setAside ? [keepSetAside([...context.settings.setAside, setAside])] : [],
    notice(text),
  );
};

export const setAside = (item: WorkItem, text: string): WorkshopChange => (state, context) => {
  const { name } = currentRepertoire(state)!.entry;
  return decide({ name, item, setAside: workId(item) }, text)(
    { ...state, gain: undefined },
    context,
  );
};

function isKept({ fork }: WorkshopState, san: string): boolean {
  const { item, candidates } = fork!;
  if (item.kind === "refuted") return san === item.flaw.move;
  return item.kind === "strayed" &&
    candidates.some((one) => one.san === san && one.standing === "prepared");
}

/** Says why a new move has not raised the coverage. `work` is what is left after it. */
function explainStandstill({ kind, line }: WorkItem, work: readonly WorkItem[]): string {
  if (!isMissingMove(kind)) return "";
  const hasOpenReply = work.some((next) =>
    next.kind === "gap" && next.line.back()?.back()?.position.key === line.position.key
  );
  return kind === "met" && !hasOpenReply
    ? " Others meet this too seldom to move the coverage."
    : " The coverage rises once its replies have answers.";
}

/** The files are looked at first, since another program may have changed them. */
const saveMove = (san: string, settings: Settings): WorkshopChange =>
  startSave(async (before) => {
    const [workshop, wanted] = [before.workshop!, before.fork!.item];
    const { repertoires, rarity } = before.shelf!;
    const { name } = currentRepertoire(before)!.entry;
    const fresh = await workshop.read(repertoires.map(({ entry }) => entry), rarity, before.shelf);
    const current = withShelf(before, fresh);
    const item = currentWork(current, settings).find((item) => workId(item) === workId(wanted));
    if (!item) {
      const text = `${name} has been changed elsewhere, so nothing was saved.`;
      return (state, context) => alsoDo(showShelf(fresh)(state, context), problem(text));
    }
    const shelf = await workshop.choose(fresh, { open: currentRepertoire(current)!, item, san });

    // The user has just decided against what they used to play here, and need not be asked again.
    const work = listWork(shelf, currentRepertoire({ ...current, shelf })!, []);
    const habit = work
      .find(({ kind, line }) => kind === "strayed" && line.position.key === item.line.position.key);
    const decision = { name, item, shelf: fresh, setAside: habit && workId(habit) };
    const [from, to] = [fresh, shelf].map((shelf) =>
      readCoverage(shelf, currentRepertoire({ ...current, shelf })!) ?? 0
    );
    const saved = `Saved ${formatContinuation(gameToRoute(item.line), san)} in ${name}.`;
    const text = to - from < LEAST_GAIN ? saved + explainStandstill(item, work) : saved;
    return (state, context) =>
      decide(decision, text)({ ...withShelf(state, fresh), shelf, gain: to - from }, context);
  });

/** Choosing the move that the work complains of keeps it, and sets the work aside. */
export const chooseMove = (san: string): WorkshopChange => (state, context) => {
  const { item } = state.fork!;
  const kept = `${formatContinuation(gameToRoute(item.line), san)} stays, and this is set aside.`;
  const isKeeping = isKept(state, san) && !state.isSaving;
  return (isKeeping ? setAside(item, kept) : saveMove(san, context.settings))(state, context);
};

export const undo: WorkshopChange = startSave(async (before) => {
  const { name, item, shelf: earlier, setAside } = before.decisions.at(-1)!;
  const shelf = earlier ? await before.workshop!.restore(before.shelf!, earlier) : before.shelf;
  return (state, context) => {
    const decisions = state.decisions.slice(0, -1);
    const others = context.settings.setAside.filter((id) => id !== setAside);
    return alsoDo(
      openFork(item)({ ...state, shelf, name, decisions, gain: undefined }, context),
      ...setAside ? [keepSetAside(others)] : [],
      notice("Taken back."),
    );
  };
});
