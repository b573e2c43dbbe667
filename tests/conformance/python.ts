import { spawnSync } from "node:child_process";

/** A Python that has python-chess. */
export function findPython(): string {
  const python = Deno.env.get("PYTHON") ?? "python3";
  if (spawnSync(python, ["-c", "import chess"]).status === 0) return python;
  throw new Deno.errors.NotFound(`${python} lacks python-chess; set PYTHON to one that has it`);
}
