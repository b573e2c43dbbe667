// The insights screen on a made-up account.

import { insightsScreen } from "../../tui/screens/insights/screen.ts";
import { FORK } from "../drill/puzzles.ts";
import { ACCOUNT, explain, gather, readGames } from "../insights/support.ts";

export const GAMES = explain(await readGames(ACCOUNT), "allowed fork");

export function memoryServices(games = GAMES) {
  return {
    games,
    keepsReviews: true,
    gather() {
      return Promise.resolve(gather(this.games));
    },
    makeCards: () => Promise.resolve([{ pgn: FORK }]),
  };
}

export const insightsScreenFixture = (services = memoryServices()) => insightsScreen(services);
