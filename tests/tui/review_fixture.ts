// The review screen with a quick engine on this thread, and files in memory.

import { Engine } from "../../lib/engine/mod.ts";
import { Openings } from "../../lib/openings/mod.ts";
import { annotateGame, reviewGame } from "../../lib/review/mod.ts";
import { parsePgn, SAMPLES } from "../../mod.ts";
import { reviewScreen } from "../../tui/screens/review/screen.ts";

const openings = await Openings.load();

export function memoryServices(nodes = 400) {
  // At so few nodes the marks are the evaluator's opinion, and this one is not trained again.
  const engine = new Engine({ hash: 1, evaluator: "hand-written" });
  const limits = { nodes };
  return {
    lessons: [],
    appended: [],
    review: (game, { signal }) =>
      reviewGame(game, { engine, limits, openings, signal, now: () => 0 }),
    judge: { engine, limits },
    annotate: (game, review) => annotateGame(game, review),
    addLessons(lessons) {
      this.lessons.push(...lessons);
      return Promise.resolve(lessons.length);
    },
    openings: Openings.load,
    resolvePath: (typed) => `/games/${typed}`,
    appendGame(path, game) {
      this.appended.push({ path, game });
      return Promise.resolve();
    },
    close() {},
  };
}

export function reviewScreenFixture(
  pgns = [SAMPLES.opera, SAMPLES.immortal, SAMPLES["fools-mate"]],
  services = memoryServices(),
) {
  return reviewScreen({ games: pgns.map((pgn) => parsePgn(pgn)) }, services);
}
