// What a running match shows on standard error: its live table, and each forfeit.

import { withCommas } from "../../../lib/core/text.ts";
import type { Played } from "../../../lib/match/fixture.ts";
import type { Tally } from "../../../lib/match/tally.ts";
import { LiveLines } from "../../terminal/live.ts";
import { resultLines } from "../../widgets/standings.ts";
import { warn } from "../shared/faults.ts";

export class Scoreboard {
  readonly #tally: Tally;
  readonly #total: number;
  readonly #live: LiveLines | undefined;

  constructor(tally: Tally, total: number, { live }: { readonly live: boolean }) {
    this.#tally = tally;
    this.#total = total;
    this.#live = live ? new LiveLines() : undefined;
    this.#draw();
  }

  /** Call it once the game is in the tally. */
  announce({ tags, forfeit }: Played): void {
    if (forfeit !== undefined) {
      const { Round, White, Black, Result, Termination } = tags;
      this.clear();
      warn(`game ${Round} (${White} – ${Black}): ${Result}, ${Termination}. ${forfeit}`);
    }
    this.#draw();
  }

  clear(): void {
    this.#live?.clear();
  }

  #draw(): void {
    this.#live?.show(() => {
      const standings = this.#tally.standings();
      const count = `${withCommas(standings.games)} of ${withCommas(this.#total)} games`;
      return [[{ text: count }], ...standings.games > 0 ? resultLines(standings) : []];
    });
  }
}
