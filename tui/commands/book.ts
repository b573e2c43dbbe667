import type { Command } from "@commander-js/extra-typings";
import { defineExport } from "./book/export.ts";
import { defineMake } from "./book/make.ts";
import { defineMerge } from "./book/merge.ts";
import { defineShow } from "./book/show.ts";

export function define(program: Command): void {
  const book = program.command("book")
    .description("make, show, merge and export Polyglot opening books")
    .addHelpText("after", "\nExample:\n  tabiya book make games.pgn -o book.bin");
  for (const defineOne of [defineMake, defineShow, defineMerge, defineExport]) defineOne(book);
}
