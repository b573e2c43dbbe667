// Where the annotated games go, so that any run can be resumed. A new file grows a game at a time. One
// that is only written whole, as it exists already or is compressed, has a journal that grows for it.

import { existsSync, lstatSync, realpathSync, rmSync } from "node:fs";
import { ReviewFile } from "../../../lib/app/annotate/sink.ts";
import type { Input } from "../../../lib/app/inputs.ts";
import { guarded, isArchive, isStandardOutput, replacesInput } from "../../../lib/app/outputs.ts";
import { counted } from "../../../lib/core/format.ts";
import { statKind } from "../../../lib/host/fs/paths.ts";
import { AtomicFile, discardUnfinished } from "../../../lib/host/fs/write.ts";
import { eprint } from "../../terminal/output.ts";
import { clearProgress } from "../../terminal/progress.ts";
import { hasFailed } from "../shared/faults.ts";
import { refuse } from "./options.ts";

/** Better to learn it now than after hours of work. */
export function refuseUnwritable(path: string | undefined): void {
  if (!isStandardOutput(path) && statKind(path) !== "stream") new AtomicFile(path).discard();
}

/** Beside the file itself: a link to it, such as `/dev/stdout`, may stand where nothing can be written. */
function journalOf(output: string): string {
  const isLinked = existsSync(output) && lstatSync(output).isSymbolicLink();
  return `${isLinked ? realpathSync(output) : output}.tabiya-resume`;
}

/** Whether `--resume` goes on in the output itself, and so refuses one that holds anything else. */
export function isResumedItself(output: string): boolean {
  return !isArchive(output) && !existsSync(journalOf(output));
}

/** The file that grows during a run: the output, or its journal. */
export class Growth {
  readonly file: ReviewFile;
  readonly #journal: string | undefined;
  #games = 0;

  constructor(output: string, inputs: readonly Input[], resume: boolean) {
    refuseUnwritable(output);
    const isNew = !lstatSync(output, { throwIfNoEntry: false });
    const growsItself = (resume || isNew) && isResumedItself(output) &&
      !replacesInput(output, inputs);
    this.#journal = growsItself ? undefined : journalOf(output);
    if (resume && !isNew && this.#journal && !existsSync(this.#journal)) {
      refuse(`${output} has no stopped run to go on with; without --resume, it is replaced`);
    }
    this.file = new ReviewFile(this.#journal ?? output, resume || !growsItself);
    if (!resume) this.file.cutAt(0);
  }

  /** If so, the output is yet to be written. */
  get isJournal(): boolean {
    return this.#journal !== undefined;
  }

  /** An empty text stands for a game that the file has already. */
  add(text: string): void {
    this.file.append(text);
    this.#games++;
  }

  /** Closes the file however the work ends. A journal is removed only once its work is done. */
  async during(work: () => Promise<void>): Promise<void> {
    let ended = false;
    try {
      await guarded(() => this.#interrupt(), work);
      ended = true;
    } finally {
      // A shard with no games still has its file.
      this.file.close({ keepEmpty: ended && !hasFailed() });
    }
    if (this.#journal) rmSync(this.#journal, { force: true });
  }

  #interrupt(): void {
    discardUnfinished();
    // Even an empty journal tells `--resume` that the output is not this run's.
    this.file.close({ keepEmpty: this.isJournal });
    clearProgress();
    if (this.#games === 0) return;
    eprint(`Stopped after ${counted(this.#games, "game")}. Add --resume to go on.`);
  }
}
