// The workshop's state, and what it needs of the machine.

import type { OpenRepertoire } from "../../../lib/app/repertoires/workshop/files.ts";
import {
  listWork,
  type Refutation,
  type Shelf,
} from "../../../lib/app/repertoires/workshop/shelf.ts";
import type { Workshop } from "../../../lib/app/repertoires/workshop/workshop.ts";
import type { Color } from "../../../lib/core/types.ts";
import type { Workload } from "../../../lib/drill/report.ts";
import type { RegistryEntry } from "../../../lib/host/sqlite/registry.ts";
import type { Candidate, CandidateLine } from "../../../lib/repertoire/candidates.ts";
import type { ChapterPlace } from "../../../lib/repertoire/editable.ts";
import { MAX_RARITY } from "../../../lib/repertoire/gaps.ts";
import { workId, type WorkItem } from "../../../lib/repertoire/work.ts";
import type { Action, Change, Effect } from "../screen.ts";
import { DEFAULT_SETTINGS, type Settings } from "../settings.ts";
import type { MoveEntry } from "../shared/move_entry.ts";

/** What a new repertoire is made from. */
export type Origin = "games" | "starter" | "empty";

export type Learning = Pick<Workload, "learned" | "due">;

export interface WorkshopServices {
  /** It is slow the first time, and then gives the same workshop. */
  openWorkshop(): Promise<Workshop>;
  listEntries(): Promise<readonly RegistryEntry[]>;
  /** Gives what the drill knows of each repertoire, by its name. */
  readLearning(): Promise<ReadonlyMap<string, Learning>>;
  /** These two take a path as it was typed. The first returns the new repertoire's name. */
  create(origin: Origin, color: Color, path: string): Promise<string>;
  print(name: string, path: string, settings: Settings): Promise<string>;
  close(): void | Promise<void>;
}

/** The position in which a move is being chosen. */
export interface Fork {
  readonly item: WorkItem;
  /** Where the move will be written. A book has no such place. */
  readonly place?: ChapterPlace;
  readonly candidates: readonly Candidate[];
  readonly selected: number;
  readonly lines: readonly CandidateLine[];
}

/** One step that undo takes back. */
export interface Decision {
  readonly name: string;
  readonly item: WorkItem;
  /** The shelf from before, if the step changed a file. */
  readonly shelf?: Shelf;
  /** The id that the step added to those that are set aside. */
  readonly setAside?: string;
}

export interface WorkshopState {
  readonly services: WorkshopServices;
  /** These two come after the first frame, unless `problem` says why not. */
  readonly workshop?: Workshop;
  readonly shelf?: Shelf;
  readonly problem?: string;
  /** Set while the shelf is read or changed, which only one task at a time may do. */
  readonly isSaving?: boolean;
  readonly learning?: ReadonlyMap<string, Learning>;
  readonly refutations: readonly Refutation[];
  /** How many positions the engine has still to check. */
  readonly unchecked: number;
  /** The name of the selected repertoire, and the id of the selected work. */
  readonly name?: string;
  readonly selected?: string;
  /** The selected way to start, while there is no repertoire. */
  readonly offer: number;
  readonly fork?: Fork;
  readonly entry: MoveEntry;
  /** The ids of the work that was passed over since the list was last shown. */
  readonly skipped: readonly string[];
  readonly decisions: readonly Decision[];
  /** How far the last choice moved the coverage. */
  readonly gain?: number;
  readonly isFlipped: boolean;
}

export type WorkshopChange = Change<WorkshopState>;
export type WorkshopAction = Action<WorkshopState>;
export type WorkshopEffect = Effect<WorkshopState>;

export const setState = (changes: Partial<WorkshopState>): WorkshopChange => (state) => (
  { state: { ...state, ...changes } }
);

export function chosenRarity({ rarity }: Settings): number {
  const isValid = Number.isInteger(rarity) && rarity >= 1 && rarity <= MAX_RARITY;
  return isValid ? rarity : DEFAULT_SETTINGS.rarity;
}

export function currentRepertoire({ shelf, name }: WorkshopState): OpenRepertoire | undefined {
  return shelf?.repertoires.find(({ entry }) => entry.name === name) ?? shelf?.repertoires[0];
}

export function currentWork(state: WorkshopState, { setAside }: Settings): WorkItem[] {
  const open = currentRepertoire(state);
  const work = open ? listWork(state.shelf!, open, state.refutations) : [];
  return work.filter((item) => !setAside.includes(workId(item)));
}

/** Falls back to the first row when the selected work has gone. */
export function selectedIndex({ selected }: WorkshopState, work: readonly WorkItem[]): number {
  return Math.max(0, work.findIndex((item) => workId(item) === selected));
}

/** The work on the board: that of the open position, or else the selected row's. */
export function currentItem(state: WorkshopState, settings: Settings): WorkItem | undefined {
  if (state.fork) return state.fork.item;
  const work = currentWork(state, settings);
  return work[selectedIndex(state, work)];
}
