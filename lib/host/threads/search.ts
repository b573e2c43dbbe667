// A search thread's share of the machine: its clock, and its own view of the endgame tables.

import type { Analysis } from "../../engine/analyser.ts";
import { prepareSearch, type SearchCommand, type SearchThreadSetup } from "../../engine/smp.ts";

/** What a search thread tells while it runs: an analysis, or why a table cannot be used. */
export type SearchProgress = Analysis | { readonly tableError: string };

export async function prepareSearchThread(
  setup: SearchThreadSetup & { readonly tablePaths: readonly string[] },
): Promise<
  (command: SearchCommand, report: (progress: SearchProgress) => void) => Analysis | undefined
> {
  let tell: (progress: SearchProgress) => void;
  const tablebase = setup.tablePaths.length === 0
    ? undefined
    : (await import("../fs/tablebase_files.ts"))
      .openTables(setup.tablePaths, { onError: ({ message }) => tell({ tableError: message }) });
  const search = await prepareSearch(setup, () => performance.now(), tablebase);
  return (command, report) => search(command, tell = report);
}
