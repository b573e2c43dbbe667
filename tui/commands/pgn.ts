import type { Command } from "@commander-js/extra-typings";
import { defineCheck } from "./pgn/check.ts";
import { defineConvert } from "./pgn/convert.ts";
import { defineFilter } from "./pgn/filter.ts";
import { defineMerge } from "./pgn/merge.ts";
import { defineSplit } from "./pgn/split.ts";

export function define(program: Command): void {
  const pgn = program.command("pgn")
    .description("check, convert, filter, split and merge PGN files")
    .addHelpText("after", "\nExample:\n  tabiya pgn check games.pgn");
  for (const defineOne of [defineCheck, defineConvert, defineFilter, defineSplit, defineMerge]) {
    defineOne(pgn);
  }
}
