// Going to a position and back to the list, and the engine's work behind each.

import { clamp } from "../../../lib/core/numbers.ts";
import type { CandidateLine } from "../../../lib/repertoire/candidates.ts";
import { workId, type WorkItem } from "../../../lib/repertoire/work.ts";
import { EMPTY_ENTRY } from "../shared/move_entry.ts";
import {
  currentRepertoire,
  currentWork,
  setState,
  type WorkshopChange,
  type WorkshopEffect,
  type WorkshopState,
} from "./state.ts";

const currentSurvey = (state: WorkshopState) =>
  state.shelf!.surveys[currentRepertoire(state)!.entry.color]!;

/** The engine's own moves join at the end, so that no row moves under the user's hand. */
const showLines = (item: WorkItem, lines: readonly CandidateLine[]): WorkshopChange => (state) => {
  const { fork, workshop } = state;
  if (fork?.item !== item) return { state };
  const known = new Set(fork.candidates.map(({ san }) => san));
  const fresh = lines.map(({ sans }) => sans[0]).filter((san) => !known.has(san));
  const added = fresh.length === 0
    ? []
    : workshop!.listCandidates(currentSurvey(state), item.line, fresh)
      .filter(({ san }) => fresh.includes(san));
  return {
    state: { ...state, fork: { ...fork, lines, candidates: [...fork.candidates, ...added] } },
  };
};

/** The engine scores the open position's candidates, and then goes on looking for refuted moves. */
export function engineTask({ workshop, shelf, fork }: WorkshopState): WorkshopEffect {
  return {
    kind: "task",
    key: "engine",
    async run(send, signal) {
      if (!workshop || !shelf) return;
      if (fork) {
        const { item, candidates } = fork;
        const sans = candidates.map(({ san }) => san);
        await workshop.score(item.line, sans, (lines) => send(showLines(item, lines)), signal);
      }
      await workshop.findRefutations(
        shelf,
        (refutations, unchecked) => send(setState({ refutations, unchecked })),
        signal,
      );
    },
  };
}

/** A refuted move is not the one that Enter would take. */
export const openFork = (item: WorkItem): WorkshopChange => (before) => {
  const workshop = before.workshop!;
  const better = item.kind === "refuted" ? item.flaw.better.slice(0, 1) : [];
  const candidates = workshop.listCandidates(currentSurvey(before), item.line, better);
  const fork = {
    item,
    place: currentRepertoire(before)!.text?.place(item.line, workshop.sources.openings),
    candidates,
    selected: Math.max(0, candidates.findIndex(({ san }) => san === better[0])),
    lines: [],
  };
  // What was typed during a save is meant for this position.
  const entry = { ...EMPTY_ENTRY, typed: before.entry.typed };
  const state = { ...before, fork, entry, selected: workId(item) };
  return { state, effects: [engineTask(state)] };
};

export const showList: WorkshopChange = (before) => {
  const state = { ...before, fork: undefined, entry: EMPTY_ENTRY, skipped: [] };
  return { state, effects: [engineTask(state)] };
};

/** Goes to the first work that has not been passed over, nor is `settled`, or else to the list. */
export const openNext = (settled?: string): WorkshopChange => (state, context) => {
  const next = currentWork(state, context.settings)
    .find((item) => ![settled, ...state.skipped].includes(workId(item)));
  return (next ? openFork(next) : showList)(state, context);
};

export const skipFork: WorkshopChange = (state, context) =>
  openNext()({ ...state, skipped: [...state.skipped, workId(state.fork!.item)] }, context);

export const selectCandidate = (wanted: number): WorkshopChange => (state) => {
  const fork = state.fork!;
  const selected = clamp(wanted, 0, fork.candidates.length - 1);
  return { state: { ...state, fork: { ...fork, selected } } };
};
