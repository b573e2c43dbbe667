// The play screen, with real engines and files.

import { dirname, resolve } from "node:path";
import { EngineHandle } from "../../lib/app/engines.ts";
import { AdjournedGames } from "../../lib/app/recovery/adjourned_games.ts";
import { attempt } from "../../lib/core/error.ts";
import type { OnFault } from "../../lib/core/fault.ts";
import type { Game } from "../../lib/game/game.ts";
import { dataPath, randomSeed } from "../../lib/host/environment.ts";
import { makeFolder } from "../../lib/host/fs/paths.ts";
import { resolveTypedPath } from "../../lib/host/fs/user_paths.ts";
import { Openings } from "../../lib/openings/openings.ts";
import { MoveStatistics } from "../../lib/openings/statistics.ts";
import type { EngineFlags } from "../commands/shared/arguments.ts";
import type { GameChoices } from "../screens/play/choices.ts";
import { playScreen } from "../screens/play/screen.ts";
import type { PlayServices, PlayState } from "../screens/play/state.ts";
import type { AnyScreen } from "../screens/screen.ts";
import { eprint } from "../terminal/output.ts";

interface OpenOptions extends EngineFlags {
  readonly choices?: GameChoices;
  readonly seed?: number;
  /** Where games are saved. */
  readonly output?: string;
}

const GAMES_FILE = "games.pgn";
const ADJOURNED_FOLDER = "adjourned";

function engines(given: EngineFlags): Pick<PlayServices, "engine" | "seat" | "adviser" | "close"> {
  const [builtIn, adviser] = [new EngineHandle(), new EngineHandle()];
  const outside = new Map<string, EngineHandle>();
  function engine(command: string): EngineHandle {
    if (command === "") return builtIn;
    const options = command === given.engine ? given.engineOption : undefined;
    if (!outside.has(command)) outside.set(command, new EngineHandle({ command, options }));
    return outside.get(command)!;
  }
  return {
    engine,
    adviser,
    async seat(command) {
      await engine(command).reset();
      return engine(command).start();
    },
    close: async () =>
      void await Promise.all(
        [builtIn, adviser, ...outside.values()].map((engine) => engine.close()),
      ),
  };
}

/** Only the data folder is made if it is missing: any other is more likely mistyped. */
async function save(game: Game, path: string, usual: string, earlier?: Game): Promise<string> {
  if (path === usual) makeFolder(dirname(path));
  await (await import("../../lib/app/document.ts")).addGame(path, game, earlier);
  return path;
}

export async function openPlay(
  { game }: { readonly game?: Game },
  onFault: OnFault,
  options: OpenOptions = {},
): Promise<AnyScreen> {
  const { choices, seed = randomSeed(), output, engine } = options;
  const adjourned = new AdjournedGames(await dataPath(ADJOURNED_FOLDER));
  const usual = resolve(await dataPath(GAMES_FILE));
  const { close, ...players } = engines(options);
  const services: PlayServices = {
    ...players,
    book: MoveStatistics.masters,
    openings: Openings.load,
    gamesFile: output ?? usual,
    save: (game, file, earlier) => save(game, resolveTypedPath(file), usual, earlier),
    take: (id) => adjourned.take(id),
    keep: (id, pgn) => adjourned.keep(id, pgn),
    forget: (id) => adjourned.forget(id),
    close() {
      adjourned.close();
      return close();
    },
  };
  // A mistyped command is better told on the command line.
  if (engine !== undefined) await services.seat(engine);
  const screen = playScreen(services, {
    seed,
    choices,
    game,
    kept: game ? [] : adjourned.list((message) => onFault({ message, isWarning: true })),
  });
  function rescue(state: PlayState): void {
    const fault = attempt(() => screen.rescue?.(state));
    if (fault) eprint(`error: the game could not be kept: ${fault.message}`);
  }
  return { ...screen, rescue } as AnyScreen;
}
