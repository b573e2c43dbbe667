// Printing repertoires, as one page for paper.

import { isStarter } from "../../../data/starters.ts";
import { ChessError } from "../../core/error.ts";
import { FaultTracker, type OnFault } from "../../core/fault.ts";
import { withCommas } from "../../core/format.ts";
import type { Color } from "../../core/types.ts";
import { listRepertoires } from "../../host/sqlite/registry.ts";
import { type BookletPart, makeBooklet } from "../../repertoire/booklet.ts";
import { bookToChapters } from "../../repertoire/chapters.ts";
import { getSource } from "../../repertoire/repertoire.ts";
import type { Language } from "../../rules/languages.ts";
import { fileInput, type ReadingOptions, resolveInputs } from "../inputs.ts";
import { loadOpenings } from "../openings.ts";
import { checkOutputName, type Output, refuseToReplaceInput, writeOutput } from "../outputs.ts";
import { defaultName } from "./names.ts";
import { measureRepertoire, type NamedRepertoire, requireRepertoires } from "./resolve.ts";

export interface PrintJob extends ReadingOptions {
  readonly output: Output;
  /** Whose a file is, or which of the remembered repertoires to take. */
  readonly color?: Color;
  /** The language of the page's piece letters. */
  readonly letters?: Language;
  readonly onFault: OnFault;
}

/** So many take hundreds of sheets. */
const MAX_POSITIONS = 20_000;

/** A book has no chapters of its own, and gets one for each opening. */
async function toBookletPart({ name, repertoire }: NamedRepertoire): Promise<BookletPart> {
  const { color } = repertoire;
  if (measureRepertoire(repertoire).positions > MAX_POSITIONS) {
    const size = `over ${withCommas(MAX_POSITIONS)} positions`;
    throw new ChessError("limit-exceeded", `${name} has ${size}, which are too many to print`);
  }
  const chapters = getSource(repertoire).chapters ?? bookToChapters(
    { moves: (position) => [...repertoire.at(position)?.moves ?? []] },
    color,
    await loadOpenings(),
  );
  const title = isStarter(name) ? "Starter repertoire" : defaultName(name, color);
  return { title, repertoire, chapters };
}

/** Prints the named repertoires or, if none is named, the remembered ones. Returns what it printed. */
export async function printRepertoires(
  names: readonly string[],
  { output, color, letters, encoding, language, onFault }: PrintJob,
): Promise<BookletPart[]> {
  checkOutputName(output, "html");
  const remembered = (await listRepertoires()).map(({ source }) => fileInput(source));
  const inputs = [...resolveInputs(names), ...remembered];
  refuseToReplaceInput(output, inputs);
  const faults = new FaultTracker(onFault);
  const chosen = await requireRepertoires(names, { color, encoding, language }, faults.onFault);
  const parts = await Array.fromAsync(chosen, toBookletPart);
  await writeOutput(output, [makeBooklet(parts, letters)], { format: "html", inputs, faults });
  return parts;
}
