// The play screen, with engines, the file of saved games and the adjourned games behind it.

import { MASTERS, openBookSource } from "../../lib/app/books.ts";
import { EngineHandle, type EngineSpec } from "../../lib/app/engines.ts";
import type { ReadingOptions } from "../../lib/app/inputs.ts";
import { loadOpenings } from "../../lib/app/openings.ts";
import { defaultGamesFile, savePlayedGame } from "../../lib/app/played_games.ts";
import { AdjournedGames } from "../../lib/app/recovery/adjourned_games.ts";
import { attempt } from "../../lib/core/error.ts";
import type { OnFault } from "../../lib/core/fault.ts";
import type { Game } from "../../lib/game/game.ts";
import { randomSeed } from "../../lib/host/environment.ts";
import { resolveTypedPath } from "../../lib/host/fs/user_paths.ts";
import type { GameChoices } from "../screens/play/choices.ts";
import { playScreen } from "../screens/play/screen.ts";
import type { PlayServices, PlayState } from "../screens/play/state.ts";
import type { AnyScreen, Screen } from "../screens/screen.ts";
import { eprint } from "../terminal/output.ts";

interface PlayLaunchOptions {
  /** With these, the game starts without the set-up. */
  readonly choices?: GameChoices;
  readonly engine?: EngineSpec;
  readonly seed?: number;
  /** The file that games are saved in. */
  readonly output?: string;
  /** How the games that are in that file already are written. */
  readonly reading?: ReadingOptions;
}

export async function openPlay(
  { game }: { readonly game?: Game },
  onFault: OnFault,
  options: PlayLaunchOptions = {},
): Promise<AnyScreen> {
  const { choices, seed = randomSeed() } = options;
  const adjourned = await AdjournedGames.open();
  const services = await playServices(adjourned, options);
  const pending = game ? [] : adjourned.list(onFault);
  const screen = playScreen(services, { seed, choices, game, adjourned: pending });
  function rescue(state: PlayState): void {
    const error = attempt(() => screen.rescue?.(state));
    if (error) eprint(`error: the game could not be kept: ${error.message}`);
  }
  return { ...screen, rescue } satisfies Screen<PlayState>;
}

async function playServices(
  adjourned: AdjournedGames,
  { engine: given, output, reading }: PlayLaunchOptions,
): Promise<PlayServices> {
  const adviser = new EngineHandle();
  const opponents = new Map([["", new EngineHandle()]]);
  function engine(command: string): EngineHandle {
    const spec = command === given?.command ? given : { command, timeout: given?.timeout };
    if (!opponents.has(command)) opponents.set(command, new EngineHandle(spec));
    return opponents.get(command)!;
  }
  // A mistyped command is better reported on the command line than on the screen.
  if (given?.command !== undefined) await engine(given.command).warmUp({ needsScores: false });
  return {
    engine,
    async startEngine(command) {
      await engine(command).reset();
      return engine(command).start();
    },
    adviser,
    book: () => openBookSource(MASTERS),
    openings: () => loadOpenings(),
    gamesFile: output ?? await defaultGamesFile(),
    async save(game, file, earlier) {
      const path = resolveTypedPath(file);
      await savePlayedGame(path, game, earlier, reading);
      return path;
    },
    adjourned,
    async close() {
      adjourned.close();
      await Promise.all([adviser, ...opponents.values()].map((engine) => engine.close()));
    },
  };
}
