// Where the annotated games go. A new file grows a game at a time, so that any run can be resumed.

import { lstatSync } from "node:fs";
import { counted } from "../../../lib/core/text.ts";
import { AtomicFile } from "../../../lib/host/atomic_file.ts";
import { kindOf } from "../../../lib/host/pgn_folder.ts";
import { ReviewFile } from "../../../lib/host/review_file.ts";
import type { PgnRecord } from "../../../lib/pgn/record.ts";
import { tell } from "../../terminal/output.ts";
import { clearProgress } from "../../terminal/progress.ts";
import { guarded, isArchive, isStandardOutput } from "../shared/destination.ts";
import { hasFailed } from "../shared/faults.ts";
import { type AnnotateOptions, refuse } from "./options.ts";

/** Better to learn it now than after hours of work. */
export function refuseUnwritable(path: string | undefined): void {
  if (!isStandardOutput(path) && kindOf(path) !== "stream") new AtomicFile(path).discard();
}

function isLink(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
}

/** Without `--resume`, a file that exists is only ever replaced by a finished one. */
export function growingFile({ output, resume }: AnnotateOptions): ReviewFile | undefined {
  if (isStandardOutput(output) || isArchive(output)) return undefined;
  const kind = kindOf(output);
  if (resume && kind === "stream") refuse(`${output} is not a file, and cannot be resumed`);
  if (resume) return new ReviewFile(output, true);
  refuseUnwritable(output);
  return kind || isLink(output) ? undefined : new ReviewFile(output, false);
}

/** Appends each text. An empty one stands for a game that the file has already. */
export async function grow(file: ReviewFile, texts: AsyncIterable<string>): Promise<void> {
  let games = 0;
  const onSignal = (): void => {
    file.close();
    clearProgress();
    if (games > 0) tell(`Stopped after ${counted(games, "game")}. Add --resume to go on.`);
  };
  let ended = false;
  try {
    await guarded(onSignal, async () => {
      for await (const text of texts) {
        file.append(text);
        games++;
      }
    });
    ended = true;
  } finally {
    // A shard with no games still has its file.
    file.close({ keepEmpty: ended && !hasFailed() });
  }
}

/** A game that has no review, as it was written, set off from the next. */
export function* verbatim(record: PgnRecord): Generator<string | Uint8Array> {
  const bytes = record.bytes();
  const isText = (byte: number): boolean => byte > " ".charCodeAt(0);
  yield bytes.subarray(bytes.findIndex(isText), bytes.findLastIndex(isText) + 1);
  yield "\n\n";
}
