import type { Command } from "@commander-js/extra-typings";
import type { FaultTracker } from "../../lib/core/fault.ts";
import { defineExport } from "./book/export.ts";
import { defineShow } from "./book/show.ts";
import { defineLearn, defineMake, defineMerge } from "./book/write.ts";

export function define(program: Command, faults: FaultTracker): void {
  const book = program.command("book")
    .description("make, show, merge, train and export Polyglot books")
    .addHelpText("after", "\nExample:\n  tabiya book make games.pgn -o book.bin");
  for (const defineOne of [defineMake, defineShow, defineMerge, defineLearn, defineExport]) {
    defineOne(book, faults);
  }
}
