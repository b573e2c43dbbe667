// Builds `opening_keys.generated.ts`, so that loading the opening names plays no move.

import { OpeningGraph, parseOpeningList } from "../../lib/openings/opening_list.ts";
import { OPENINGS_TSV } from "../openings.generated.ts";

const { keys } = new OpeningGraph(parseOpeningList(OPENINGS_TSV));
Deno.writeTextFileSync(
  new URL("../opening_keys.generated.ts", import.meta.url),
  "// Built by `deno run -A data/generators/opening_keys.ts`. Do not edit.\n" +
    "export const KEYS: { named: number[]; passed: number[] } = " +
    `JSON.parse(\`${JSON.stringify(keys)}\`);\n`,
);
