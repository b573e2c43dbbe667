// Choosing repertoires the way every command does: a fault is reported, and the rest is used.

import {
  loadRepertoires,
  type NamedRepertoire,
  type RepertoireScope,
} from "../../../lib/app/repertoires/resolve.ts";
import type { Fault } from "../../../lib/app/repertoires/source.ts";
import { fail, located, warn } from "./faults.ts";

export function reportFault({ error, within, isWarning }: Fault): void {
  const report = isWarning ? warn : fail;
  report(within ? located(within.file, within.record, error) : error.message);
}

/**
 * `name` is a remembered name, a PGN or Polyglot file, `starter:white`, `starter:black` or
 * `masters`. Without one: all that are remembered, for the colour if one is given; maybe none.
 */
export function chosenRepertoires(
  name: string | undefined,
  { color, from, depth, share }: RepertoireScope,
): Promise<NamedRepertoire[]> {
  return loadRepertoires(name, { color, from, depth, share }, reportFault);
}
