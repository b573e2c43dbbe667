// The workshop screen, with the user's repertoires, games and progress, and an engine behind it.

import { chooseEngine } from "../../lib/app/engine_choice.ts";
import { EngineHandle } from "../../lib/app/engines.ts";
import { resolveInput } from "../../lib/app/inputs.ts";
import { MINE } from "../../lib/app/mine.ts";
import { openWorkshopSources } from "../../lib/app/repertoires/workshop/sources.ts";
import { Workshop } from "../../lib/app/repertoires/workshop/workshop.ts";
import { yieldToEventLoop } from "../../lib/core/async.ts";
import { ignoreFault, type OnFault } from "../../lib/core/fault.ts";
import { resolveTypedPath, shortenPath } from "../../lib/host/fs/user_paths.ts";
import {
  listRepertoires,
  type RegistryEntry,
  unregisterRepertoires,
} from "../../lib/host/sqlite/registry.ts";
import type { AnyScreen } from "../screens/screen.ts";
import { moveLanguage } from "../screens/settings.ts";
import { workshopScreen } from "../screens/workshop/screen.ts";
import type { Learning, WorkshopServices } from "../screens/workshop/state.ts";

interface WorkshopOptions {
  /** The name of the repertoire to show first. */
  readonly repertoire?: string;
  /** What opponents play. The default is the user's usual source. */
  readonly book?: string;
}

/** The workshop itself tells of a repertoire that cannot be read. */
async function readLearning(): Promise<Map<string, Learning>> {
  await yieldToEventLoop();
  const { courses } = await (await import("../../lib/app/drill.ts")).readAgenda(0, ignoreFault);
  return new Map(courses.map((work) => [work.course.name, work]));
}

function fileServices(onFault: OnFault): Pick<WorkshopServices, "create" | "print"> {
  return {
    async create(origin, color, typed) {
      const init = await import("../../lib/app/repertoires/init.ts");
      const job = { color, output: { path: resolveTypedPath(typed) }, remember: true, onFault };
      const { entry } = await {
        games: () => init.initFromGames([resolveInput(MINE)], job),
        starter: () => init.initFromStarter(job),
        empty: () => init.initEmpty(job),
      }[origin]();
      // The copy takes the starter's place, since a move of the starter's could never be replaced.
      const isCopied = ({ source }: RegistryEntry) =>
        origin === "starter" && source === `starter:${color}`;
      await unregisterRepertoires((await listRepertoires()).filter(isCopied));
      return entry!.name;
    },
    async print(name, typed, settings) {
      const { printRepertoires } = await import("../../lib/app/repertoires/print.ts");
      const path = resolveTypedPath(typed);
      await printRepertoires([name], {
        output: { path },
        letters: moveLanguage(settings),
        onFault,
      });
      return shortenPath(path);
    },
  };
}

export async function openWorkshop(
  { repertoire, book }: WorkshopOptions,
  onFault: OnFault,
): Promise<AnyScreen> {
  const engine = new EngineHandle(await chooseEngine());
  let workshop: Promise<Workshop> | undefined;
  async function open(): Promise<Workshop> {
    // The first frame is drawn before the statistics are loaded.
    await yieldToEventLoop();
    return new Workshop(await openWorkshopSources(book, onFault), engine, onFault);
  }
  return workshopScreen({
    openWorkshop: () => workshop ??= open(),
    listEntries: listRepertoires,
    readLearning,
    ...fileServices(onFault),
    async close() {
      await engine.close();
      // Sources that failed to open have said so, and have nothing to close.
      await workshop?.then(({ sources }) => sources[Symbol.dispose](), () => {});
    },
  }, repertoire);
}
