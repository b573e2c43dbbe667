import { basename, dirname } from "node:path";
import { readRecord } from "../../lib/app/games.ts";
import { resolveInput } from "../../lib/app/inputs.ts";
import { yieldToEventLoop } from "../../lib/core/async.ts";
import { ChessError } from "../../lib/core/error.ts";
import type { Game } from "../../lib/game/game.ts";
import { listFolders, listPgnFiles, statKind } from "../../lib/host/fs/paths.ts";
import { resolveTypedPath, shortenPath } from "../../lib/host/fs/user_paths.ts";
import { homeScreen } from "../screens/home/screen.ts";
import type { FoundPath } from "../screens/home/state.ts";
import type { AnyScreen } from "../screens/screen.ts";

function find(typed: string, from?: string): FoundPath {
  const path = resolveTypedPath(typed, from);
  if (statKind(path) === "file") return { kind: "file", path };
  const parent = dirname(path) === path ? undefined : dirname(path);
  return { kind: "folder", path, parent, files: listPgnFiles(path), folders: listFolders(path) };
}

async function firstGame(file: string): Promise<Game | undefined> {
  try {
    return (await readRecord(resolveInput(file), 1)).read().game;
  } catch (error) {
    // Opening it says what is wrong with it.
    if (!(error instanceof ChessError)) throw error;
  }
}

/** The pause lets the first frame out. */
async function drills(): Promise<typeof import("../commands/home/drills.ts")> {
  await yieldToEventLoop(undefined);
  return import("../commands/home/drills.ts");
}

export function open(): Promise<AnyScreen> {
  return Promise.resolve(homeScreen({
    agenda: async (newMoves) => (await drills()).agenda(newMoves),
    remember: async (file, color) => (await drills()).remember(file, color),
    forget: async (name) => (await drills()).forget(name),
    drafts: async () => (await import("../../lib/app/recovery/drafts.ts")).pendingDrafts(),
    firstGame,
    exists: (path) => statKind(path) === "file",
    find,
    split: (path) => ({ name: basename(path), folder: shortenPath(dirname(path)) }),
  }) as AnyScreen);
}
