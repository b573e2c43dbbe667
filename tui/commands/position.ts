import type { Command } from "@commander-js/extra-typings";
import { defineAttacks } from "./position/attacks.ts";
import { defineAt, defineCount, defineIndex } from "./position/numbering.ts";
import { definePack, defineUnpack } from "./position/pack.ts";
import { defineParents } from "./position/parents.ts";
import { defineSans } from "./position/sans.ts";

export function define(program: Command): void {
  const position = program.command("position")
    .description("pack, number and take apart positions")
    .addHelpText("after", "\nExample:\n  tabiya position pack e4 c5");
  definePack(position);
  defineUnpack(position);
  defineParents(position);
  defineIndex(position);
  defineAt(position);
  defineCount(position);
  defineAttacks(position);
  defineSans(position);
}
