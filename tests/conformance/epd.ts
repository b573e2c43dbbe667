// Every line of the EPD suites is read, written, and read again; and read as python-chess reads it.

import { spawnSync } from "node:child_process";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { attempt, ChessError } from "../../lib/core/error.ts";
import { counted, withCommas } from "../../lib/core/format.ts";
import { epdToTest } from "../../lib/engine/test_positions.ts";
import { readGivenEpd } from "../../lib/rules/epd.ts";
import { type Epd, makeEpd, parseEpd } from "../../mod.ts";
import { filesUnder, type Findings, linesOf, type Settings } from "./check.ts";
import { findPython } from "./python.ts";

const SCRIPT = fileURLToPath(import.meta.resolve("./epd.py"));

const contents = ({ position, operations }: Epd) => [position.toFen(), [...operations]];

export function checkEpd({ folder }: Settings): Findings {
  const failures: string[] = [];
  let [lines, verbatim] = [0, 0];
  for (const path of filesUnder(join(folder, "epd"), /\.epd$/)) {
    for (const line of linesOf(path)) {
      const fail = (why: string) => failures.push(`${relative(folder, path)}: ${line}: ${why}`);
      lines++;
      const epd = attempt(() => parseEpd(line));
      if (epd instanceof ChessError) {
        fail(epd.message);
        continue;
      }
      const written = makeEpd(epd);
      if (written === line) verbatim++;
      if (!isDeepStrictEqual(contents(parseEpd(written)), contents(epd))) fail(`became ${written}`);
    }
  }
  const figures = `${counted(lines, "line")}, ${
    withCommas(verbatim)
  } written back letter for letter`;
  return { figures, failures };
}

export function checkTestSuites({ folder }: Settings): Findings {
  const lines = filesUnder(join(folder, "epd"), /\.epd$/).flatMap((path) => [...linesOf(path)]);
  const options = { input: lines.join("\n"), encoding: "utf8", maxBuffer: 1 << 28 } as const;
  const { status, stdout, stderr } = spawnSync(findPython(), [SCRIPT], options);
  if (status !== 0) throw new Error(`python-chess failed: ${stderr}`);
  const theirs = JSON.parse(stdout);
  const failures = lines.flatMap((line, index) => {
    const { position, id = null, bm, am, dm = null } = epdToTest(readGivenEpd(line, () => {})!)!;
    const ours = { fen: position.toFen(), id, bm, am, dm };
    if (isDeepStrictEqual(ours, theirs[index])) return [];
    return `${JSON.stringify(ours)}, where python-chess has ${JSON.stringify(theirs[index])}`;
  });
  return { figures: `the same demands in ${counted(lines.length, "position")}`, failures };
}
