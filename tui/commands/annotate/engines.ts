// An engine for each thread, and the settings that the reviews are made with.

import { RestartingEngine } from "../../../lib/app/engines.ts";
import { counted } from "../../../lib/core/format.ts";
import type { Analyser } from "../../../lib/engine/analyser.ts";
import { Engine } from "../../../lib/engine/engine.ts";
import { ThreadedEngine } from "../../../lib/host/engines/threaded.ts";
import { defaultThreads } from "../../../lib/host/threads/pool.ts";
import { DEFAULT_NODES } from "../../../lib/review/review.ts";
import type { ReviewLimits } from "../../../lib/review/search/budget.ts";
import type { AnnotateOptions } from "./options.ts";

export interface Crew {
  /** None starts its thread or process before it is given a game. */
  readonly engines: readonly (Analyser & { close?(): Promise<void> })[];
  readonly limits: ReviewLimits;
  /** Every setting that has a say in a review, so that resuming can tell if one has changed. */
  readonly annotator: string;
}

/** With `isBeside`, not even a single engine searches on the calling thread. */
export async function openCrew(options: AnnotateOptions, isBeside = false): Promise<Crew> {
  const { engine: command, engineOption = {}, threads = defaultThreads() } = options;
  const { nodes = DEFAULT_NODES, movetime, useEvals } = options;
  const each = <T>(make: () => T): T[] => Array.from({ length: threads }, make);
  const crew = (engines: Crew["engines"], name: string): Crew => ({
    engines,
    limits: movetime ? { movetime } : { nodes },
    annotator: [
      name,
      ...Object.entries(engineOption).map(([name, value]) => `${name}=${value}`).sort(),
      movetime ? `${movetime} ms` : counted(nodes, "node"),
      ...useEvals ? ["the game's own scores"] : [],
    ].join(", "),
  });
  if (command === undefined) {
    return crew(
      threads === 1 && !isBeside ? [new Engine()] : each(() => new ThreadedEngine()),
      "Tabiya",
    );
  }
  const engines = each(() => new RestartingEngine(command, { options: engineOption }));
  return crew(engines, `Tabiya with ${(await engines[0].started()).name}`);
}

/** Opens the engines for some work, and closes them however that ends. */
export async function withCrew(
  options: AnnotateOptions,
  work: (crew: Crew) => Promise<void>,
): Promise<void> {
  const crew = await openCrew(options);
  try {
    await work(crew);
  } finally {
    await Promise.all(crew.engines.map((engine) => engine.close?.()));
  }
}
