// The watch screen, with real files and players.

import { basename, resolve } from "node:path";
import { readAsFarAs } from "../../lib/app/games.ts";
import { resolveInput } from "../../lib/app/inputs.ts";
import type { WatchedMatch } from "../../lib/app/match/live.ts";
import type { Game } from "../../lib/game/game.ts";
import { Openings } from "../../lib/openings/openings.ts";
import { PgnDocument } from "../../lib/pgn/edit/document.ts";
import { textChunks } from "../../lib/pgn/source.ts";
import type { AnyScreen } from "../screens/screen.ts";
import { type Filed, watchScreen } from "../screens/watch/screen.ts";
import type { WatchServices } from "../screens/watch/state.ts";
import { launchScreen } from "./shell.ts";

/** Reads no further than the game with this number, from 1. */
async function filed(file: string, number: number): Promise<Filed> {
  const input = resolveInput(file);
  const contents = new PgnDocument(input.name!, textChunks(input.open()));
  await readAsFarAs(number, contents, input);
  const path = input.path && resolve(input.path);
  return { name: basename(input.name!), path, contents, index: number - 1 };
}

export function watchServices(): WatchServices {
  const matches: Promise<WatchedMatch>[] = [];
  return {
    openings: Openings.load,
    match(levels) {
      matches.push(
        import("../../lib/app/match/live.ts").then((live) =>
          live.WatchedMatch.betweenLevels(levels)
        ),
      );
      return matches.at(-1)!;
    },
    close: async () => void await Promise.all(matches.map(async (match) => (await match).close())),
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

export async function openWatch(
  { file, game }: { readonly file?: string; readonly game?: Game },
  { game: number = 1 }: { readonly game?: number } = {},
): Promise<AnyScreen> {
  const programme = game || file === undefined ? { game } : { file: await filed(file, number) };
  return watchScreen(watchServices(), programme) as AnyScreen;
}
