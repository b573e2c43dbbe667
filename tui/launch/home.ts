// The home screen, with the user's games, files and drills behind it.

import { basename, dirname } from "node:path";
import { isStarter } from "../../data/starters.ts";
import { addAccount, removeAccount, settingsToAccounts } from "../../lib/app/accounts.ts";
import { readRecord } from "../../lib/app/games.ts";
import { resolveInput } from "../../lib/app/inputs.ts";
import { readSettingsIfAllowed } from "../../lib/app/settings.ts";
import { yieldToEventLoop } from "../../lib/core/async.ts";
import { ChessError } from "../../lib/core/error.ts";
import type { OnFault } from "../../lib/core/fault.ts";
import type { Game } from "../../lib/game/game.ts";
import { listFolders, listPgnFiles, PGN_NAME, statKind } from "../../lib/host/fs/paths.ts";
import { resolveTypedPath, shortenPath } from "../../lib/host/fs/user_paths.ts";
import { isAddress, parseLink } from "../../lib/host/sites/links.ts";
import { homeScreen } from "../screens/home/screen.ts";
import type { FoundPath, HomeAgenda, HomeServices } from "../screens/home/state.ts";
import type { AnyScreen } from "../screens/screen.ts";

/** Whether the study can open a repertoire. */
const isPgnSource = (source: string): boolean => isStarter(source) || PGN_NAME.test(source);

function findPath(typed: string, from?: string): FoundPath {
  if (isAddress(typed)) {
    // An address that is no game's is refused here, where it can be typed again.
    parseLink(typed);
    return { kind: "file", path: typed };
  }
  const path = resolveTypedPath(typed, from);
  if (statKind(path) === "file") return { kind: "file", path };
  const parent = dirname(path) === path ? undefined : dirname(path);
  return { kind: "folder", path, parent, files: listPgnFiles(path), folders: listFolders(path) };
}

/** Returns undefined when the file cannot be read. Opening it then says why. */
async function readFirstGame(file: string): Promise<Game | undefined> {
  // A preview is not worth a request to a site.
  if (isAddress(file)) return undefined;
  try {
    return (await readRecord(resolveInput(file))).read().game;
  } catch (error) {
    if (!(error instanceof ChessError)) throw error;
  }
}

async function loadAgenda(newMoves: number, onFault: OnFault): Promise<HomeAgenda> {
  // The first frame is drawn before the drills are loaded.
  await yieldToEventLoop();
  const { readAgenda } = await import("../../lib/app/drill.ts");
  const { registry, ...agenda } = await readAgenda(newMoves, onFault);
  const { locateSource } = await import("../../lib/app/repertoires/source.ts");
  const remembered = await Array.fromAsync(registry, async ({ name, source }) => {
    const file = await locateSource(source);
    return { name, file: isPgnSource(file) ? file : undefined };
  });
  return { ...agenda, remembered };
}

const readAccounts = async () => settingsToAccounts(await readSettingsIfAllowed());

async function countGames(onFault: OnFault): ReturnType<HomeServices["countGames"]> {
  await yieldToEventLoop();
  const accounts = await readAccounts();
  if (accounts.length === 0) return { accounts: [], games: 0 };
  const { countAccountGames, countOwnGames } = await import("../../lib/app/database.ts");
  return {
    accounts: await countAccountGames(accounts, onFault),
    games: await countOwnGames(accounts),
  };
}

const importFile: HomeServices["importFile"] = async (file, job) => {
  const { importGames } = await import("../../lib/app/database.ts");
  const { listLikelyOwners } = await import("../../lib/app/file_owner.ts");
  const input = resolveInput(file);
  const { added, updated, duplicates } = await importGames([input], job);
  const known = updated + duplicates;
  return {
    added,
    known,
    owners: added + known > 0 ? await listLikelyOwners(input, job.signal) : [],
  };
};

export async function openHome(onFault: OnFault): Promise<AnyScreen> {
  const loadRegistry = () => import("../../lib/app/repertoires/edit.ts");
  return homeScreen({
    countGames: () => countGames(onFault),
    addAccount,
    removeAccount,
    runToday: async (job) =>
      (await import("../../lib/app/today.ts")).runToday({ ...job, inBackground: true }),
    importFile,
    agenda: (newMoves) => loadAgenda(newMoves, onFault),
    remember: async (file, color, leaveOut) =>
      (await loadRegistry()).addRepertoire(file, { color, leaveOut }, onFault),
    forget: async (name) => void await (await loadRegistry()).removeRepertoire(name),
    drafts: async () => (await import("../../lib/app/recovery/drafts.ts")).listPendingDrafts(),
    firstGame: readFirstGame,
    exists: (path) => statKind(path) === "file",
    find: findPath,
    split: (path) => ({ name: basename(path), folder: shortenPath(dirname(path)) }),
  }, await readAccounts());
}
