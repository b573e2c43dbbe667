// What a running match shows on standard error: its live table, and each forfeit.

import { withCommas } from "../../../lib/core/format.ts";
import type { GameReport } from "../../../lib/match/schedule.ts";
import type { MatchTally } from "../../../lib/match/standings.ts";
import { LiveLines } from "../../terminal/page.ts";
import { resultLines } from "../../widgets/reports/standings.ts";
import { warn } from "../shared/faults.ts";

export function warnOfForfeit({ tags, forfeit }: GameReport): void {
  const { Round, White, Black, Result, Termination } = tags;
  warn(`game ${Round} (${White} – ${Black}): ${Result}, ${Termination}. ${forfeit}`);
}

export class Scoreboard {
  readonly #tally: MatchTally;
  readonly #total: number;
  readonly #live: LiveLines | undefined;

  constructor(tally: MatchTally, total: number, { live }: { readonly live: boolean }) {
    this.#tally = tally;
    this.#total = total;
    this.#live = live ? new LiveLines() : undefined;
    this.#draw();
  }

  /** Call it once the game is in the tally. */
  announce(played: GameReport): void {
    if (played.forfeit !== undefined) {
      this.clear();
      warnOfForfeit(played);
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
