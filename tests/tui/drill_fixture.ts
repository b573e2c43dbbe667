// The drill screen on a schedule that is kept in memory.

import { PGN } from "../../data/starters/white.ts";
import { replayLog } from "../../lib/drill/memory.ts";
import { Openings } from "../../lib/openings/mod.ts";
import { Repertoire } from "../../lib/repertoire/mod.ts";
import { readPgn } from "../../mod.ts";
import { drillScreen } from "../../tui/screens/drill/screen.ts";
import { rating } from "../drill/puzzles.ts";
import { TODAY } from "../drill/support.ts";

const openings = await Openings.load();
const chapters = (await Array.fromAsync(readPgn(PGN))).map((record) => record.read().game);
export const STARTER = {
  name: "starter:white",
  repertoire: Repertoire.fromGames(chapters, { color: "white" }),
};

/** `known` is the schedule to start from. Setting `fault` makes saving fail. */
export function memoryProgress(known = new Map()) {
  const cards = new Map(known);
  const pauses = [];
  return {
    judge: { engine: rating(([san]) => san === "Kd2" ? -500 : 0), limits: { nodes: 1 } },
    log: [],
    fault: undefined,
    isClosed: false,
    schedule: () => ({ today: TODAY, cards: new Map(cards), pauses: [...pauses] }),
    setPaused(target, isPaused) {
      if (this.fault) throw this.fault;
      pauses.push({ ...target, at: pauses.length, isPaused });
    },
    record(answers) {
      if (this.fault) throw this.fault;
      this.log.push(...answers);
      for (const { card: { id } } of answers.filter(({ practice }) => !practice)) {
        const log = this.log.filter(({ card }) => card.id === id);
        const memory = replayLog(log.map((answer) => ({ ...answer, day: TODAY })));
        cards.set(id, { due: memory.due, learned: known.get(id)?.learned ?? memory.learned });
      }
    },
    close() {
      this.isClosed = true;
    },
  };
}

export function drillScreenFixture(courses = [STARTER], progress = memoryProgress(), manner = {}) {
  const material = { courses, openings, schedule: progress.schedule(), seed: 1 };
  return drillScreen(material, progress, manner);
}
