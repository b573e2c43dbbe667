// The cards of repertoires that were removed. They stay in the progress file, and are not due.
//
// A card's source is the name of a remembered repertoire, or the path of a file that was drilled
// without being remembered. So a name that is no longer in the list is a removed repertoire's.

import { existsSync } from "node:fs";
import { basename } from "node:path";
import { MISTAKES } from "../../drill/mistakes.ts";
import { dataPath } from "../../host/environment.ts";
import { DrillProgress, withTables } from "../../host/sqlite/progress/progress.ts";
import { PROGRESS_FILE } from "../../host/sqlite/progress/tables.ts";
import { hasRegistry, listRepertoires, type RegistryEntry } from "../../host/sqlite/registry.ts";
import { hasExtension, isFitForName } from "./names.ts";
import { isSource } from "./resolve.ts";

/** Makes the test of whether a card's source is a repertoire that was removed. */
export async function makeRemovalTest(): Promise<(source: string) => boolean> {
  // On a new computer, an imported backup names repertoires that are still to be added.
  if (!await hasRegistry()) return () => false;
  const verdicts = new Map([[MISTAKES, false]]);
  for (const { name } of await listRepertoires()) verdicts.set(name, false);
  return (source) => {
    if (!verdicts.has(source)) {
      verdicts.set(source, isFitForName(source) && !hasExtension(source) && !isSource(source));
    }
    return verdicts.get(source)!;
  };
}

/** Gives the repertoires' names to the cards that were drilled under the paths of their files. */
export async function labelRemovedCards(entries: readonly RegistryEntry[]): Promise<void> {
  if (!existsSync(await dataPath(PROGRESS_FILE))) return;
  const names = new Map(entries.map(({ source, name }) => [basename(source), name]));
  // A damaged file must not stop a removal. Every drill reports it.
  using progress = await DrillProgress.open().catch(() => undefined);
  if (!progress) return;
  withTables(progress, (tables) => {
    for (const card of tables.cards()) {
      const source = names.get(basename(card.source));
      if (source) tables.setSource({ ...card, source });
    }
  });
}
