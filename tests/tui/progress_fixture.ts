// The drill and the progress screen as they are launched, on a data folder of their own.

import process from "node:process";
import { addRepertoire } from "../../lib/app/repertoires/edit.ts";
import { DrillProgress } from "../../lib/host/mod.ts";
import { openDrill } from "../../tui/launch/drill.ts";
import { openProgress } from "../../tui/launch/progress.ts";
import { workspace } from "../commands/run.ts";
import { card } from "../drill/support.ts";

export const WHITE = `[Event "Open"]

1. e4 e5 2. Nf3 Nc6 (2... d6 3. d4) 3. Bb5 *

[Event "Sicilian"]

1. e4 c5 2. c3 d5 3. exd5 *
`;

const daysAgo = (days) => new Date(Date.now() - days * 86_400_000);
const fail = (fault) => {
  throw new Error(fault.message);
};

/** White's repertoire is remembered. `2. c3` has been missed twice, and `3. Bb5` once. */
export async function drilledHome() {
  const folder = workspace({ "white.pgn": WHITE });
  // A copy, because the real environment is shared with the tests that run beside these.
  const before = process.env;
  process.env = { ...before, TABIYA_HOME: folder.path("home") };
  await addRepertoire(folder.path("white.pgn"), { color: "white" }, fail);
  using progress = await DrillProgress.open();
  const history = [
    [2, "shown", ["e4", "e4 c5 c3", "e4 e5 Nf3", "e4 e5 Nf3 Nc6 Bb5"]],
    [1, "again", ["e4 c5 c3"]],
    [0, "good", ["e4", "e4 e5 Nf3"]],
    [0, "again", ["e4 c5 c3", "e4 e5 Nf3 Nc6 Bb5"]],
  ];
  for (const [days, grade, lines] of history) {
    const answers = lines.map((line) => ({
      card: { ...card(line), source: "white" },
      grade,
      practice: false,
    }));
    progress.record(answers, daysAgo(days));
  }
  return {
    folder,
    drill: (scope = {}) => openDrill(scope, fail),
    progress: () => openProgress(fail),
    [Symbol.dispose]() {
      process.env = before;
      folder[Symbol.dispose]();
    },
  };
}
