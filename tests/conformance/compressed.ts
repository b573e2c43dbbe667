// Every compressed PGN file gives the same games as what the format's own program unpacks.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { relative } from "node:path";
import { counted } from "../../lib/core/format.ts";
import { readFile } from "../../lib/host/mod.ts";
import { type PgnSource, readPgn } from "../../mod.ts";
import { filesUnder, type Findings, type Settings } from "./check.ts";

async function summary(source: PgnSource): Promise<{ games: number; digest: string }> {
  const hash = createHash("sha256");
  let games = 0;
  for await (const record of readPgn(source)) {
    hash.update(record.bytes()).update(`${record.offset} ${record.line} ${record.check().plies}`);
    games++;
  }
  return { games, digest: hash.digest("hex") };
}

export async function checkCompressed({ folder }: Settings): Promise<Findings> {
  const failures: string[] = [];
  let [files, games] = [0, 0];
  for (const path of filesUnder(folder, /\.pgn\.(?:zst|gz)$/)) {
    const unpacked = execFileSync(path.endsWith(".gz") ? "gzip" : "zstd", ["-dc", path], {
      maxBuffer: 1 << 30,
    });
    const [ours, theirs] = [await summary(readFile(path)), await summary(unpacked)];
    if (ours.digest !== theirs.digest || ours.games === 0) {
      failures.push(`${relative(folder, path)}: ${ours.games} games, and ${theirs.games} unpacked`);
    }
    files++;
    games += ours.games;
  }
  return { figures: `${counted(files, "file")}, ${counted(games, "game")} alike`, failures };
}
