// The watch screen, with files and real matches behind it.

import { PgnFile } from "../../lib/app/document.ts";
import { type ReadingOptions, resolveInput } from "../../lib/app/inputs.ts";
import type { WatchedMatch } from "../../lib/app/match/live.ts";
import { loadOpenings } from "../../lib/app/openings.ts";
import { matchImpliedPlayer } from "../../lib/app/players.ts";
import type { OnFault } from "../../lib/core/fault.ts";
import type { Game } from "../../lib/game/game.ts";
import type { Strength } from "../../lib/play/opponent.ts";
import type { AnyScreen } from "../screens/screen.ts";
import { watchScreen } from "../screens/watch/screen.ts";
import type { WatchServices } from "../screens/watch/state.ts";
import { launchScreen } from "./shell.ts";

async function startMatch(strengths: readonly Strength[]): Promise<WatchedMatch> {
  return (await import("../../lib/app/match/live.ts")).WatchedMatch.between(strengths);
}

function watchServices(): WatchServices {
  const matches: Promise<WatchedMatch>[] = [];
  return {
    openings: () => loadOpenings(),
    match(strengths) {
      const match = startMatch(strengths);
      matches.push(match);
      return match;
    },
    async close() {
      await Promise.all(matches.map(async (match) => (await match).close()));
    },
  };
}

/** Shows a match until the user leaves, and returns whether they want the rest of it played. */
export async function watchMatch(watched: WatchedMatch): Promise<boolean> {
  let goesOn = true;
  const { total, before, playNext } = watched;
  const match = { total, before, playNext, stop: () => void (goesOn = false) };
  const services = { ...watchServices(), close: () => watched.close() };
  await launchScreen(() => watchScreen(services, { match }), "watching needs a terminal");
  return goesOn;
}

/** `number` says which game of the file is shown first, from 1. */
export async function openWatch(
  { file: name, game }: { readonly file?: string; readonly game?: Game },
  { reading, ...options }: { number?: number; reading?: ReadingOptions; onFault?: OnFault } = {},
): Promise<AnyScreen> {
  if (game || name === undefined) return watchScreen(watchServices(), { game });
  const input = resolveInput(name, reading);
  const file = await PgnFile.read(input, options);
  const player = await matchImpliedPlayer(input);
  return watchScreen(watchServices(), { file, player, index: (options.number ?? 1) - 1 });
}
