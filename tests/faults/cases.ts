// The inputs that each stand for one kind of fault. Their right results are model-labelled.

import { workspace } from "../commands/run.ts";

export function readCase(name) {
  return Deno.readFileSync(new URL(`../fixtures/fault-cases/${name}`, import.meta.url));
}

/** A scratch folder with some of the cases under their own names, and any other files. */
export function caseWorkspace(names, others = {}) {
  const cases = [names].flat().map((name) => [name, readCase(name)]);
  return workspace({ ...Object.fromEntries(cases), ...others });
}
