// How hard a review searches, for `annotate` and `review` alike.

import { Option } from "@commander-js/extra-typings";
import { withCommas } from "../../../lib/core/format.ts";
import { DEFAULT_NODES } from "../../../lib/review/review.ts";
import { integerParser } from "./options.ts";

export const NODES_OPTION = [
  "--nodes <count>",
  `nodes a position, on average (default: ${withCommas(DEFAULT_NODES)})`,
  integerParser(1),
] as const;
export const USE_EVALS_OPTION = [
  "--use-evals",
  "take the [%eval] scores that a game already has (default: only for mine)",
] as const;
export const NO_USE_EVALS_OPTION = ["--no-use-evals", "search every position even so"] as const;
export const movetimeOption = () =>
  new Option("--movetime <ms>", "time a position, on average").argParser(integerParser(1))
    .conflicts("nodes");
