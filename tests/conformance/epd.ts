// Every line of the EPD suites is read, written, and read again.

import { join, relative } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { attempt, ChessError } from "../../lib/core/error.ts";
import { counted, withCommas } from "../../lib/core/format.ts";
import { type Epd, makeEpd, parseEpd } from "../../mod.ts";
import { filesUnder, type Findings, linesOf, type Settings } from "./check.ts";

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
