import { basename, dirname } from "node:path";
import { ChessError } from "../../../lib/core/error.ts";
import { pause } from "../../../lib/core/pause.ts";
import type { Game } from "../../../lib/game/game.ts";
import { foldersIn, kindOf, pgnFilesIn } from "../../../lib/host/pgn_folder.ts";
import { shortPath, typedPath } from "../../../lib/host/typed_path.ts";
import { homeScreen } from "../../screens/home/screen.ts";
import type { Found } from "../../screens/home/state.ts";
import type { AnyScreen } from "../../screens/screen.ts";
import { recordAt } from "../shared/games.ts";
import { fileInput } from "../shared/inputs.ts";

function find(typed: string, from?: string): Found {
  const path = typedPath(typed, from);
  if (kindOf(path) === "file") return { kind: "file", path };
  const parent = dirname(path) === path ? undefined : dirname(path);
  return { kind: "folder", path, parent, files: pgnFilesIn(path), folders: foldersIn(path) };
}

async function firstGame(file: string): Promise<Game | undefined> {
  try {
    return (await recordAt(fileInput(file), 1)).read().game;
  } catch (error) {
    // Opening it says what is wrong with it.
    if (!(error instanceof ChessError)) throw error;
  }
}

/** The pause lets the first frame out. */
async function drills(): Promise<typeof import("./drills.ts")> {
  await pause(undefined);
  return import("./drills.ts");
}

export function open(): Promise<AnyScreen> {
  return Promise.resolve(homeScreen({
    agenda: async (newMoves) => (await drills()).agenda(newMoves),
    remember: async (file, color) => (await drills()).remember(file, color),
    forget: async (name) => (await drills()).forget(name),
    drafts: async () => (await import("../../../lib/host/drafts.ts")).pendingDrafts(),
    firstGame,
    exists: (path) => kindOf(path) === "file",
    find,
    split: (path) => ({ name: basename(path), folder: shortPath(dirname(path)) }),
  }) as AnyScreen);
}
