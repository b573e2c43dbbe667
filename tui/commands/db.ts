import type { Command } from "@commander-js/extra-typings";
import type { FaultTracker } from "../../lib/core/fault.ts";
import { defineExplore } from "./db/explore.ts";
import { defineFind, defineList } from "./db/games.ts";
import { defineImport } from "./db/import.ts";
import { defineRemove } from "./db/remove.ts";

export function define(program: Command, faults: FaultTracker): void {
  const db = program.command("db")
    .description("keep a database of games, and explore their openings")
    .addHelpText("after", "\nExample:\n  tabiya db explore e4 c5");
  for (const defineOne of [defineImport, defineList, defineExplore, defineFind, defineRemove]) {
    defineOne(db, faults);
  }
}
