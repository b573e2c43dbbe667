// The play screen on services that live in memory.

import { Engine } from "../../lib/engine/engine.ts";
import { Openings } from "../../lib/openings/openings.ts";
import { MoveStatistics } from "../../lib/openings/statistics.ts";
import { parsePgn } from "../../lib/pgn/read/parse.ts";
import { makePgn } from "../../lib/pgn/write.ts";
import { parseAdjourned } from "../../lib/play/adjourned.ts";
import { Repertoire } from "../../lib/repertoire/repertoire.ts";
import { openingStart, rememberedChoices } from "../../tui/screens/play/choices.ts";
import { playScreen } from "../../tui/screens/play/screen.ts";
import { DEFAULT_SETTINGS } from "../../tui/screens/settings.ts";

const OWN_RATING = 1340;
export const USUAL_CHOICES = rememberedChoices(
  { ...DEFAULT_SETTINGS, playStrength: "level 5" },
  OWN_RATING,
);
export const RATED_CHOICES = rememberedChoices(
  { ...DEFAULT_SETTINGS, playRepertoire: "*" },
  OWN_RATING,
);

const WHITE_LINES = Repertoire.fromGames(
  [parsePgn("1. e4 a6 (1... h6 2. d4) 2. d4 h6 3. c4 *")],
  { color: "white" },
);

const ITALIAN = openingStart({
  eco: "C54",
  name: "Italian Game",
  moves: "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 O-O a6 a4 O-O Re1 Ba7 h3 h6".split(" "),
});

/** The built-in engine, held to a few hundred nodes whatever it is asked. */
function quickEngine() {
  const engine = new Engine({ hash: 1 });
  return {
    analyse: (target, { depth }, { lines } = {}) =>
      engine.analyse(target, { depth, nodes: 300 }, { lines }),
    reset: () => engine.reset(),
  };
}

/** `files` and `kept` show what has been stored. */
export function playServices(changes = {}) {
  const engine = quickEngine();
  const [files, kept] = [{}, new Map()];
  return {
    files,
    kept,
    engine: () => engine,
    startEngine: async () => void await engine.reset(),
    adviser: quickEngine(),
    ownRating: OWN_RATING,
    book: MoveStatistics.masters,
    repertoireNames: ["open"],
    repertoire: (_name, color) => Promise.resolve(color === "white" ? WHITE_LINES : undefined),
    openings: Openings.load,
    gamesFile: "games.pgn",

    save(game, file, earlier) {
      files[file] = (files[file] ?? "").replace(earlier ? makePgn(earlier) : "", "") +
        makePgn(game);
      return Promise.resolve(file);
    },
    adjourned: {
      take: (id) => kept.has(id) ? parseAdjourned(kept.get(id)) : undefined,
      keep: (id, pgn) => void kept.set(id, pgn),
      forget: (id) => void kept.delete(id),
    },
    close: () => Promise.resolve(),
    ...changes,
  };
}

/** White to move in a quiet Italian, at ten minutes and five seconds. */
export function playScreenFixture(options = {}, services = playServices()) {
  return playScreen(services, {
    seed: 1,
    choices: { ...USUAL_CHOICES, start: ITALIAN },
    ...options,
  });
}
