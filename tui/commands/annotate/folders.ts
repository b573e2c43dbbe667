// Folders among the inputs, and keeping what the run writes out of them.

import { dirname, resolve } from "node:path";
import { readRecords } from "../../../lib/app/games.ts";
import { type Input, resolveInput } from "../../../lib/app/inputs.ts";
import { isStandardOutput, STANDARD_OUTPUT } from "../../../lib/app/outputs.ts";
import { ChessError } from "../../../lib/core/error.ts";
import { isSameFile, listPgnFiles, statKind } from "../../../lib/host/fs/paths.ts";
import { readStoredReview } from "../../../lib/review/annotate/annotate.ts";
import { fail } from "../shared/faults.ts";
import { type AnnotateOptions, refuse } from "./options.ts";
import { isResumedItself } from "./output.ts";

/** A file in the folder that we did not write is the user's, and would be replaced unread. */
async function refuseUnlessOurs(path: string): Promise<void> {
  for await (const { record } of readRecords([resolveInput(path)], { onFault: () => {} })) {
    const review = readStoredReview(record.read().game);
    if (review?.moves.length) return;
    // A game with no moves shows nothing either way.
    if (review) continue;
    refuse(`${path} holds games of the folder, which would be lost: write to another file`);
  }
}

async function filesIn(folder: string, options: AnnotateOptions): Promise<string[]> {
  const { output, resume, shard } = options;
  const files = listPgnFiles(folder);
  if (!isStandardOutput(output)) {
    if (shard && resolve(dirname(output)) === resolve(folder)) {
      refuse(`one shard would read the games of another: write them outside ${folder}`);
    }
    const isReplaced = !resume || !isResumedItself(output);
    if (isReplaced && files.some((file) => isSameFile(file, output))) {
      await refuseUnlessOurs(output);
    }
  }
  const isWritten = (file: string): boolean =>
    isSameFile(file, output ?? "") || isSameFile(file, STANDARD_OUTPUT);
  return files.filter((file) => !isWritten(file));
}

/** The inputs, with each folder's PGN files in its place. */
export async function withFolders(
  inputs: readonly Input[],
  options: AnnotateOptions,
): Promise<Input[]> {
  const groups: Input[][] = [];
  for (const input of inputs) {
    if (input.path === undefined || statKind(input.path) !== "folder") groups.push([input]);
    else groups.push(await inputsIn(input.path, options));
  }
  return groups.flat();
}

async function inputsIn(folder: string, options: AnnotateOptions): Promise<Input[]> {
  try {
    const files = await filesIn(folder, options);
    if (files.length === 0) fail(`${folder}: this folder has no .pgn, .pgn.gz or .pgn.zst files`);
    return files.map(resolveInput);
  } catch (error) {
    if (!(error instanceof ChessError) || error.code !== "file-error") throw error;
    fail(error.message);
    return [];
  }
}
