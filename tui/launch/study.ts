// From what a study is opened on to its games, as far as the first frame needs them.

import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { addGame, PgnFile, type Saved as Written } from "../../lib/app/document.ts";
import { EngineHandle } from "../../lib/app/engines.ts";
import { noGames, noSuchGame } from "../../lib/app/games.ts";
import { type Input, resolveInput } from "../../lib/app/inputs.ts";
import {
  type Draft,
  DraftFile,
  draftToEdits,
  editsToDraft,
  isDraftReference,
  pendingDrafts,
} from "../../lib/app/recovery/drafts.ts";
import { yieldToEventLoop } from "../../lib/core/async.ts";
import { ChessError } from "../../lib/core/error.ts";
import type { AnalyseOptions, Analysis } from "../../lib/engine/analyser.ts";
import type { Game } from "../../lib/game/game.ts";
import { isSameFile } from "../../lib/host/fs/paths.ts";
import { resolveTypedPath } from "../../lib/host/fs/user_paths.ts";
import type { Book } from "../../lib/openings/book.ts";
import { Openings } from "../../lib/openings/openings.ts";
import { textChunks } from "../../lib/pgn/source.ts";
import type { Position } from "../../lib/rules/position.ts";
import { type EngineFlags, toEngineSpec } from "../commands/shared/arguments.ts";
import type { AnyScreen } from "../screens/screen.ts";
import { studyScreen, type StudyStart } from "../screens/study/screen.ts";
import type {
  Edit,
  ExploredMove,
  ExplorerSource,
  FileServices,
  PendingWork,
  Saved,
  SaveOptions,
  SaveOutcome,
  Source,
  StudyServices,
} from "../screens/study/state.ts";
import { eprint } from "../terminal/output.ts";

export async function unnamed(): Promise<Opened> {
  const file = PgnFile.of("", []);
  await file.contents.readUpTo(Infinity);
  return { file };
}

function openedFrom(input: Input): Opened {
  const { name = "", path, descriptor } = input;
  if (path === undefined) {
    const origin = descriptor === undefined ? name : undefined;
    return { file: PgnFile.of(name, textChunks(input.open())), origin };
  }
  // Any other name that is not there is likelier a slip than a plan.
  const canBeStarted = /\.pgn$/i.test(path) && existsSync(dirname(path));
  if (!existsSync(path) && !canBeStarted) {
    throw new ChessError("file-error", `${path}: no such file or folder`);
  }
  const file = PgnFile.open(path);
  const isPipe = existsSync(path) && !Deno.statSync(path).isFile;
  return isPipe ? { file } : { file, path: resolve(path), origin: resolve(path) };
}

/** Reads as far as the game with that number, from 1. A blank file is a study to be begun. */
export async function openInput(input: Input, number = 1): Promise<Opened> {
  const opened = openedFrom(input);
  const { contents, isInPlace } = opened.file;
  await contents.readUpTo(number);
  const { records: { length }, fault } = contents;
  if (length >= number) return opened;
  if (fault && /\.bin$/i.test(input.path ?? "")) {
    const message =
      `${input.name} is not PGN; to explore a Polyglot book, use --book ${input.name}`;
    throw new ChessError("invalid-argument", message);
  }
  if (fault) throw fault;
  if (number > 1) throw noSuchGame(input, number, length);
  if (isInPlace && new TextDecoder().decode(contents.bytes()).trim() === "") return opened;
  throw noGames(input);
}

// The file behind a study, and its draft.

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
    await yieldToEventLoop(undefined);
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
    return () => editsToDraft(origin, file.contents.records, edits);
  }

  async keep(edits: readonly Edit[]): Promise<void> {
    const draft = this.#draftOf(edits);
    // The edit is drawn first.
    await yieldToEventLoop(undefined);
    if (this.#isOver) return;
    await (edits.length > 0 ? this.#draft.write(draft) : this.#draft.remove());
  }

  rescue(edits: readonly Edit[]): void {
    if (edits.length === 0) return this.close();
    this.#isOver = true;
    try {
      this.#draft.writeAndRelease(this.#draftOf(edits)());
      eprint(`Your unsaved work is kept: tabiya study ${this.#draft.reference}`);
    } catch (error) {
      // After a hang-up it is the telling that fails, and nobody is left to hear of that.
      const message = `error: your unsaved work could not be kept: ${(error as Error).message}`;
      if (Deno.stderr.isTerminal()) eprint(message);
    }
  }

  async recover(work: PendingWork): Promise<{ source: Source; edits: Edit[] }> {
    const { file, draft } = await DraftFile.take(work.file);
    const edits = await draftToEdits(draft, this.#opened.file.contents).catch((error) => {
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

// The engine of a study: started when it is first asked, and heard ten times a second at most.

const REPORT_MS = 100;
/** A window that was forgotten does not keep a core busy for ever. */
const LONGEST_SEARCH_MS = 5 * 60_000;

type Searcher = EngineHandle;

function startEngine(flags: EngineFlags & { threads?: number }): Promise<Searcher> {
  return Promise.resolve(new EngineHandle({ ...toEngineSpec(flags), threads: flags.threads }));
}

export class StudyEngine {
  readonly #choice: EngineFlags;
  #engine: Promise<Searcher> | undefined;

  constructor(choice: EngineFlags) {
    this.#choice = choice;
  }

  async analyse(game: Game, options: AnalyseOptions): Promise<Analysis> {
    let latest: Analysis | undefined;
    const timer = setInterval(() => {
      if (latest) options.onProgress?.(latest);
      latest = undefined;
    }, REPORT_MS);
    try {
      const engine = await (this.#engine ??= startEngine(this.#choice));
      const onProgress = (analysis: Analysis): void => void (latest = analysis);
      return await engine.analyse(game, { movetime: LONGEST_SEARCH_MS }, {
        ...options,
        onProgress,
      });
    } catch (error) {
      // The next search starts it anew.
      await this.close();
      throw error;
    } finally {
      clearInterval(timer);
    }
  }

  async close(): Promise<void> {
    const engine = this.#engine;
    this.#engine = undefined;
    await (await engine)?.close();
  }
}

// What the explorer looks in. Each kind is loaded when it is first asked, and kept open.

interface OpenedBook extends Book {
  close?(): void;
}

async function openSource(source: ExplorerSource): Promise<OpenedBook> {
  if (source.kind === "masters") {
    return (await import("../../lib/openings/statistics.ts")).MoveStatistics.masters();
  }
  if (source.kind === "book") {
    const { movesOrReplies } = await import("../../lib/openings/book.ts");
    const book = await (await import("../../lib/host/fs/book_file.ts")).openBook(source.path);
    return { moves: (position) => movesOrReplies(book, position), close: () => book.close() };
  }
  const opened = await (await import("../../lib/app/database.ts")).openSelection(source);
  return { moves: (position) => opened.selection.moves(position), close: opened[Symbol.dispose] };
}

export class StudyExplorer {
  #current: { source: ExplorerSource; opened: Promise<OpenedBook> } | undefined;

  async explore(source: ExplorerSource, position: Position): Promise<readonly ExploredMove[]> {
    if (this.#current?.source !== source) {
      this.close();
      this.#current = { source, opened: openSource(source) };
    }
    return (await this.#current.opened).moves(position);
  }

  close(): void {
    this.#current?.opened.then((opened) => opened.close?.(), () => {});
    this.#current = undefined;
  }
}

// The study screen, with the real machine behind it.

interface StudyOptions extends EngineFlags {
  /** Which game of the file, from 1. */
  readonly number?: number;
  readonly book?: string;
  readonly openings?: Openings;
  /** Whether work on an unnamed study that was cut off is offered, even beside a given game. */
  readonly offersDrafts?: boolean;
}

type Start = Pick<StudyStart, "first" | "recovered" | "pending"> & { readonly files: StudyFiles };

const repertoires = () => import("../../lib/app/repertoires/edit.ts");

function studyServices(files: StudyFiles, options: StudyOptions): StudyServices {
  const engine = new StudyEngine(options);
  const explorer = new StudyExplorer();
  return {
    files,
    openings: () => options.openings ? Promise.resolve(options.openings) : Openings.load(),
    analyse: (game, options) => engine.analyse(game, options),
    explore: (source, position) => explorer.explore(source, position),
    repertoires: async () => (await repertoires()).listEditableRepertoires(),
    async addLine({ source, color }, game) {
      if (files.isOpen(source)) {
        throw new ChessError(
          "invalid-argument",
          "That is the file in front of you: Ctrl-S saves it.",
        );
      }
      return (await repertoires()).addLine(files.resolve(source), color, game);
    },
    close() {
      files.close();
      explorer.close();
      return engine.close();
    },
  };
}

async function recovering(reference: string): Promise<Start> {
  const { file, draft } = await DraftFile.take(reference);
  try {
    // The work outlives a source that can no longer be read.
    const opened =
      await (draft.source === undefined ? unnamed() : openInput(resolveInput(draft.source)))
        .catch((error) => error instanceof ChessError ? unnamed() : Promise.reject(error));
    const recovered = await draftToEdits(draft, opened.file.contents);
    return { files: new StudyFiles(opened, file), recovered };
  } catch (error) {
    file.release();
    throw error;
  }
}

async function starting(
  name: string | undefined,
  game: Game | undefined,
  { number = 1, offersDrafts = !game }: StudyOptions,
): Promise<Start> {
  const opened = await (name === undefined ? unnamed() : openInput(resolveInput(name), number));
  const drafts = offersDrafts ? await pendingDrafts() : [];
  return {
    files: new StudyFiles(opened, await DraftFile.create()),
    first: game ?? number - 1,
    pending: drafts.filter(({ source }) => source === opened.origin),
  };
}

export async function openStudy(
  { file, game }: { readonly file?: string; readonly game?: Game },
  options: StudyOptions = {},
): Promise<AnyScreen> {
  const { files, ...start } =
    await (file !== undefined && isDraftReference(file)
      ? recovering(file)
      : starting(file, game, options));
  const book = options.book && files.resolve(options.book);
  const study = { ...start, source: files.source, book, usesEngine: options.engine !== undefined };
  return studyScreen(study, studyServices(files, options)) as AnyScreen;
}
