// python-chess drives `tabiya uci`. The checks themselves are in uci_server.py.

import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { TABIYA } from "../../bench/process.ts";
import type { Findings } from "./check.ts";
import { findPython } from "./python.ts";

const SCRIPT = fileURLToPath(import.meta.resolve("./uci_server.py"));
const TIMEOUT = 120_000;

export function checkUciServer(): Findings {
  const { status, stdout, stderr } = spawnSync(findPython(), [SCRIPT, ...TABIYA, "uci"], {
    encoding: "utf8",
    timeout: TIMEOUT,
  });
  // python-chess logs whatever it cannot parse, so any such line is a failure too.
  const failures = stderr.split("\n").filter(Boolean);
  if (status === 0) return { figures: stdout.trim(), failures };
  return { figures: "not finished", failures: failures.length > 0 ? failures : ["it hung"] };
}
