// The file behind a study, and its draft.

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { pause } from "../../../lib/core/pause.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { Draft } from "../../../lib/host/draft_format.ts";
import { DraftFile } from "../../../lib/host/drafts.ts";
import { isSameFile } from "../../../lib/host/fs/paths.ts";
import { resolveTypedPath } from "../../../lib/host/fs/user_paths.ts";
import { addGame, type PgnFile, type Saved as Written } from "../../../lib/host/pgn_file.ts";
import type {
  Edit,
  FileServices,
  PendingWork,
  Saved,
  SaveOptions,
  SaveOutcome,
  Source,
} from "../../screens/study/services.ts";
import { tell } from "../../terminal/output.ts";
import { draftOf, editsOf } from "./drafts.ts";

/** The games of a study, and where they can be had again. */
export interface Opened {
  readonly file: PgnFile;
  /** Absolute; set if it is a file, or is to become one. */
  readonly path?: string;
  /** What opens it again: its path, or the name of something bundled. */
  readonly origin?: string;
}

/** About a tenth of a second's reading. */
const GAMES_A_REPORT = 10_000;

export class StudyFiles implements FileServices {
  #opened: Opened;
  #draft: DraftFile;
  #isOver = false;

  constructor(opened: Opened, draft: DraftFile) {
    this.#opened = opened;
    this.#draft = draft;
  }

  get source(): Source {
    const { file: { name, contents, isInPlace }, path } = this.#opened;
    return {
      name: name || undefined,
      path: path !== undefined && existsSync(path) ? path : undefined,
      records: [...contents.records],
      isRead: contents.isRead,
      isInPlace,
    };
  }

  resolve(path: string): string {
    return resolveTypedPath(path);
  }

  isOpen(path: string): boolean {
    const own = this.#opened.path;
    return own !== undefined && (own === this.resolve(path) || isSameFile(own, this.resolve(path)));
  }

  async readOn(progress: (source: Source) => void, signal: AbortSignal): Promise<void> {
    const { contents } = this.#opened.file;
    do {
      await contents.readUpTo(contents.records.length + GAMES_A_REPORT, signal);
      // A save has read the rest, and put another file in its place.
      if (signal.aborted || contents !== this.#opened.file.contents) return;
      progress(this.source);
    } while (!contents.isRead);
    if (contents.fault) throw contents.fault;
  }

  async save(
    edits: readonly Edit[],
    { path: typed, resolution }: SaveOptions,
  ): Promise<SaveOutcome> {
    const { file } = this.#opened;
    const name = typed === undefined || (file.isInPlace && this.isOpen(typed))
      ? undefined
      : resolveTypedPath(typed);
    if (name !== undefined && !resolution && existsSync(name)) return { kind: "exists" };
    await pause(undefined);
    const outcome =
      await (name === undefined ? file.save(edits, resolution) : file.saveAs(name, edits));
    return outcome.kind === "saved" ? this.#goingOnFrom(outcome) : outcome;
  }

  async remove(index: number): Promise<Saved> {
    return this.#goingOnFrom(await this.#opened.file.remove(index));
  }

  #goingOnFrom(written: Written): Saved {
    const path = resolve(written.file.name);
    this.#opened = { file: written.file, path, origin: path };
    return { ...written, source: this.source };
  }

  append(path: string, game: Game): Promise<void> {
    return addGame(resolveTypedPath(path), game);
  }

  #draftOf(edits: readonly Edit[]): () => Draft {
    const { origin, file } = this.#opened;
    return () => draftOf(origin, file.contents.records, edits);
  }

  async keep(edits: readonly Edit[]): Promise<void> {
    const draft = this.#draftOf(edits);
    // The edit is drawn first.
    await pause(undefined);
    if (this.#isOver) return;
    await (edits.length > 0 ? this.#draft.write(draft) : this.#draft.remove());
  }

  rescue(edits: readonly Edit[]): void {
    if (edits.length === 0) return this.close();
    this.#isOver = true;
    try {
      this.#draft.writeAndRelease(this.#draftOf(edits)());
      tell(`Your unsaved work is kept: tabiya study ${this.#draft.reference}`);
    } catch (error) {
      // After a hang-up it is the telling that fails, and nobody is left to hear of that.
      const message = `error: your unsaved work could not be kept: ${(error as Error).message}`;
      if (Deno.stderr.isTerminal()) tell(message);
    }
  }

  async recover(work: PendingWork): Promise<{ source: Source; edits: Edit[] }> {
    const { file, draft } = await DraftFile.take(work.file);
    const edits = await editsOf(draft, this.#opened.file.contents).catch((error) => {
      file.release();
      throw error;
    });
    this.#draft.remove();
    this.#draft = file;
    return { source: this.source, edits };
  }

  async discard(work: PendingWork): Promise<void> {
    (await DraftFile.take(work.file)).file.remove();
  }

  close(): void {
    this.#isOver = true;
    this.#draft.remove();
  }
}
