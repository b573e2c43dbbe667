// The way of answers to the disk. Those that cannot be saved wait, in order, for the next try.

import { attempt, ChessError } from "../../../lib/core/error.ts";
import { counted } from "../../../lib/core/text.ts";
import type { DrillAnswer } from "../../../lib/repertoire/drill/card.ts";
import type { Schedule } from "../../../lib/repertoire/drill/plan.ts";
import type { Services } from "./state.ts";

export class Logbook {
  readonly #services: Services;
  #waiting: readonly DrillAnswer[] = [];

  constructor(services: Services) {
    this.#services = services;
  }

  /** Returns what went wrong, if anything did. */
  save(answers: readonly DrillAnswer[] = []): string | undefined {
    const all = [...this.#waiting, ...answers];
    const fault = attempt(() => this.#services.record(all));
    this.#waiting = fault instanceof ChessError ? all : [];
    if (!(fault instanceof ChessError)) return undefined;
    return `${counted(all.length, "answer is", "answers are")} not saved: ${fault.message}`;
  }

  schedule(): Schedule {
    return this.#services.schedule();
  }

  close(): void {
    this.save();
    this.#services.close();
  }
}
