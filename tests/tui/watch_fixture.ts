// The watch screen on files and matches that live in memory.

import { SAMPLES } from "../../data/samples.ts";
import { PgnFile } from "../../lib/app/document.ts";
import { Game } from "../../lib/game/game.ts";
import { createBuiltInPlayer, parsePlayerSpecs } from "../../lib/match/player_spec.ts";
import { playScheduledGameLive, scheduleGame } from "../../lib/match/schedule.ts";
import { MatchTally } from "../../lib/match/standings.ts";
import { Openings } from "../../lib/openings/openings.ts";
import { watchScreen } from "../../tui/screens/watch/screen.ts";

/** Two short games between the weakest levels. */
export function quickMatch() {
  const playerSpecs = parsePlayerSpecs(
    [0, 1].map((level) => `engine:level=${level},hash=1,name=Level ${level}`),
  );
  const match = {
    id: "",
    command: "",
    playerSpecs,
    gamesPerPairing: 2,
    seed: 1,
    adjudication: { maxPlies: 24 },
  };
  const players = playerSpecs.map(createBuiltInPlayer);
  const tally = new MatchTally();
  const status = () => ({ standings: tally.standings(), isOver: tally.games === 2 });
  return {
    total: 2,
    before: status(),
    async playNext(show) {
      const fixture = scheduleGame(match, () => Game.start(), tally.games + 1);
      const sides = { white: players[fixture.white], black: players[fixture.black] };
      const { game, tags } = await playScheduledGameLive(match, fixture, sides, show);
      tally.add(tags);
      return { ...status(), game };
    },
  };
}

export function memoryFile(pgn, name = "games.pgn") {
  return PgnFile.read({ name, open: () => pgn });
}

const classics = await memoryFile(Object.values(SAMPLES).join("\n"), "classics.pgn");

/** The bundled games, unless it is given `{ match: quickMatch() }`, or `{}` for the choice of either. */
export function watchScreenFixture(start = { file: classics }) {
  const services = {
    openings: Openings.load,
    match: () => Promise.resolve(quickMatch()),
    close: () => Promise.resolve(),
  };
  return watchScreen(services, start);
}
