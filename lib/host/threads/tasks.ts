// The work that threads can be given. A task is prepared once from its setup, and is then a
// function from input to output. All three are plain data, so that they can cross to a worker.
// On a worker it may also report its progress.

const TASKS = {
  batches: async () => (await import("./batches.ts")).prepareBatches,
  games: async () => (await import("../../match/tasks.ts")).prepareGames,
  player: async () => (await import("../../match/tasks.ts")).preparePlayer,
  perft: async () => (await import("../../encoding/counting.ts")).preparePerft,
  search: async () => (await import("./search.ts")).prepareSearchThread,
  treeSizes: async () => (await import("../../encoding/counting.ts")).prepareTreeSizes,
};

export type TaskName = keyof typeof TASKS;

type Prepare<Name extends TaskName> = Awaited<ReturnType<typeof TASKS[Name]>>;
type Work<Name extends TaskName> = Awaited<ReturnType<Prepare<Name>>>;

export type TaskSetup<Name extends TaskName> = Parameters<Prepare<Name>>[0];
export type TaskInput<Name extends TaskName> = Parameters<Work<Name>>[0];
export type TaskOutput<Name extends TaskName> = Awaited<ReturnType<Work<Name>>>;

/** An output may list those of its buffers that a worker can hand over, and need not copy. */
export interface Movable {
  readonly transfer?: Transferable[];
}

export async function prepareTask<Name extends TaskName>(
  name: Name,
  setup: TaskSetup<Name>,
): Promise<
  (
    input: TaskInput<Name>,
    report?: (progress: unknown) => void,
  ) => TaskOutput<Name> | Promise<TaskOutput<Name>>
> {
  const prepare = await TASKS[name]() as (setup: unknown) => ReturnType<typeof prepareTask<Name>>;
  return prepare(setup);
}
