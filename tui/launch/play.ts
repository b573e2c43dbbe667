// The play screen, with engines, the file of saved games and the adjourned games behind it.

import { EngineHandle, type EngineSpec } from "../../lib/app/engines.ts";
import type { ReadingOptions } from "../../lib/app/inputs.ts";
import { loadOpenings } from "../../lib/app/openings.ts";
import { listRepertoireNames, loadOwnLines, OpponentBooks } from "../../lib/app/opponent.ts";
import { defaultGamesFile, savePlayedGame } from "../../lib/app/played_games.ts";
import { findOwnRating } from "../../lib/app/rating.ts";
import { AdjournedGames } from "../../lib/app/recovery/adjourned_games.ts";
import { attempt } from "../../lib/core/error.ts";
import type { OnFault } from "../../lib/core/fault.ts";
import type { Color } from "../../lib/core/types.ts";
import { fitRating } from "../../lib/engine/human/model.ts";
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
  { game, side }: { readonly game?: Game; readonly side?: Color },
  onFault: OnFault,
  options: PlayLaunchOptions = {},
): Promise<AnyScreen> {
  const { choices, seed = randomSeed() } = options;
  const adjourned = await AdjournedGames.open();
  const services = await playServices(adjourned, options, onFault);
  const pending = game ? [] : adjourned.list(onFault);
  const screen = playScreen(services, { seed, choices, game, side, adjourned: pending });
  function rescue(state: PlayState): void {
    const error = attempt(() => screen.rescue?.(state));
    if (error) eprint(`error: the game could not be kept: ${error.message}`);
  }
  return { ...screen, rescue } satisfies Screen<PlayState>;
}

async function playServices(
  adjourned: AdjournedGames,
  { choices, engine: given, output, reading }: PlayLaunchOptions,
  onFault: OnFault,
): Promise<PlayServices> {
  const adviser = new EngineHandle();
  const opponents = new Map([["", new EngineHandle()]]);
  function engine(command: string): EngineHandle {
    const spec = command === given?.command ? given : { command, timeout: given?.timeout };
    if (!opponents.has(command)) opponents.set(command, new EngineHandle(spec));
    return opponents.get(command)!;
  }
  const ownRating = fitRating((await findOwnRating()).rating);
  const books = new OpponentBooks(reading);
  // A mistyped book or command is better reported on the command line than on the screen.
  await books.open(choices?.opponent ?? { engine: "", strength: { rating: ownRating } }, onFault);
  if (given?.command !== undefined) await engine(given.command).warmUp({ needsScores: false });
  return {
    engine,
    async startEngine(command) {
      await engine(command).reset();
      return engine(command).start();
    },
    adviser,
    ownRating,
    book: (opponent, game, signal) => books.prepare(opponent, game, signal),
    repertoireNames: await listRepertoireNames(onFault),
    repertoire: (name, color) => loadOwnLines(name, { ...reading, color }),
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
      books[Symbol.dispose]();
      await Promise.all([adviser, ...opponents.values()].map((engine) => engine.close()));
    },
  };
}
