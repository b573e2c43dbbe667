// The Lichess studies that are remembered as repertoires. Each is read from a copy in the data
// folder, so that a drill needs no network.

import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { ChessError } from "../../core/error.ts";
import { makeFolder } from "../../host/fs/paths.ts";
import { readTextFile } from "../../host/fs/read.ts";
import { writeFile } from "../../host/fs/write.ts";
import type { Lichess } from "../../host/sites/lichess.ts";
import { findStudyLink, type StudyLink } from "../../host/sites/links.ts";
import { listRepertoires } from "../../host/sqlite/registry.ts";
import { readPgn } from "../../pgn/read/read.ts";
import type { PgnRecord } from "../../pgn/read/record.ts";
import { keptStudyPath } from "../links.ts";

export interface KeptStudy {
  readonly name: string;
  readonly address: string;
  readonly link: StudyLink;
}

/** A study that is remembered for both colours is listed once. */
export async function listKeptStudies(): Promise<KeptStudy[]> {
  const bySource = Map.groupBy(await listRepertoires(), ({ source }) => source);
  return [...bySource].flatMap(([address, [{ name }]]) => {
    const link = findStudyLink(address);
    return link ? { name, address, link } : [];
  });
}

const readChapters = (pgn: string): Promise<PgnRecord[]> => Array.fromAsync(readPgn(pgn));

/** A copy that is damaged counts as none, so that a sync mends it. */
async function readCopy(path: string): Promise<string> {
  try {
    return existsSync(path) ? await readTextFile(path) : "";
  } catch (error) {
    if (error instanceof ChessError) return "";
    throw error;
  }
}

/**
 * Fetches a study, and puts it in the place of the copy.
 *
 * @throws {ChessError} `site-error`, with the copy untouched, unless a whole study with moves comes
 */
export async function keepStudy(
  link: StudyLink,
  lichess: Lichess,
): Promise<{ chapters: number; isChanged: boolean }> {
  const path = await keptStudyPath(link);
  const old = await readCopy(path);
  const oldChapters = (await readChapters(old)).length;
  return await lichess.client.retry(async () => {
    const pgn = await lichess.studyPgn(link.id);
    const chapters = await readChapters(pgn);
    if (pgn === old) return { chapters: chapters.length, isChanged: false };
    // A cut between two chapters looks like their removal, which must therefore be seen twice.
    if (chapters.length < oldChapters && await lichess.studyPgn(link.id) !== pgn) {
      throw lichess.client.garbled();
    }
    if (!chapters.some((chapter) => chapter.read().game.mainline().length > 0)) {
      throw new ChessError("site-error", "the study has no moves");
    }
    makeFolder(dirname(path));
    await writeFile(path, pgn);
    return { chapters: chapters.length, isChanged: true };
  });
}
