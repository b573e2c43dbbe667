import type { Command } from "@commander-js/extra-typings";
import type { FaultTracker } from "../../lib/core/fault.ts";
import { defineCheck } from "./repertoire/check.ts";
import { defineCompare } from "./repertoire/compare.ts";
import { defineDiff } from "./repertoire/diff.ts";
import { defineGaps } from "./repertoire/gaps.ts";
import { defineInit } from "./repertoire/init.ts";
import { defineAdd, defineList, defineRemove } from "./repertoire/list.ts";
import { definePrint } from "./repertoire/print.ts";
import { defineWorkshop } from "./repertoire/workshop.ts";

const EXAMPLES = `
With no command, it opens the workshop.

Example:
  tabiya repertoire gaps starter:white`;

export function define(program: Command, faults: FaultTracker): void {
  const repertoire = program.command("repertoire")
    .description("build and check repertoires, and compare your games with them")
    .addHelpText("after", EXAMPLES);
  const all = [
    defineWorkshop,
    defineInit,
    defineAdd,
    defineList,
    defineRemove,
    defineCheck,
    defineGaps,
    defineDiff,
    defineCompare,
    definePrint,
  ];
  for (const defineOne of all) defineOne(repertoire, faults);
}
