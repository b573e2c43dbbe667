// The study screen, with a file, its draft, an engine and the explorer's sources behind it. Whatever
// the first frame does not need is loaded when it is first used.

import { findUsualBook } from "../../lib/app/book_choice.ts";
import { isBookName } from "../../lib/app/books.ts";
import { addGame, PgnFile } from "../../lib/app/document.ts";
import { chooseEngine } from "../../lib/app/engine_choice.ts";
import { EngineHandle, type EngineSpec } from "../../lib/app/engines.ts";
import {
  Explorer,
  type ExplorerSource,
  listPlayers,
  listPositionGames,
} from "../../lib/app/explorer.ts";
import { type ReadingOptions, resolveInput } from "../../lib/app/inputs.ts";
import { loadOpenings } from "../../lib/app/openings.ts";
import { matchImpliedPlayer } from "../../lib/app/players.ts";
import {
  type DraftEdit,
  isDraftReference,
  listPendingDrafts,
  StudyDraft,
} from "../../lib/app/recovery/drafts.ts";
import { throttle } from "../../lib/core/async.ts";
import { ChessError } from "../../lib/core/error.ts";
import { ignoreFault, type OnFault } from "../../lib/core/fault.ts";
import type { Color } from "../../lib/core/types.ts";
import type { ChapterPlace } from "../../lib/drill/chapters.ts";
import type { Game } from "../../lib/game/game.ts";
import { statKind } from "../../lib/host/fs/paths.ts";
import { resolveTypedPath } from "../../lib/host/fs/user_paths.ts";
import { probeMoves, type Tablebase } from "../../lib/tablebase/tablebase.ts";
import type { Openings } from "../../lib/openings/openings.ts";
import type { AnyScreen } from "../screens/screen.ts";
import { studyScreen, type StudyStart } from "../screens/study/screen.ts";
import type { StudyServices } from "../screens/study/state.ts";
import { eprint } from "../terminal/output.ts";

interface StudyOptions {
  /** Which game of the file to show, from 1. */
  readonly number?: number;
  readonly engine?: EngineSpec;
  readonly explorer?: ExplorerSource;
  readonly openings?: Openings;
  /** Whether drafts are offered. By default they are not when a game is given. */
  readonly offersDrafts?: boolean;
  readonly reading?: ReadingOptions;
  readonly onFault?: OnFault;
}

/** What a study is opened on. `file` is the name of an input, or a draft's reference. */
interface StudyTarget {
  readonly file?: string;
  readonly game?: Game;
  readonly place?: Pick<ChapterPlace, "moves">;
  readonly orientation?: Color;
}

/** A window that was forgotten must not keep a core busy for ever. */
const MAX_SEARCH_MS = 5 * 60_000;

const importRepertoires = () => import("../../lib/app/repertoires/edit.ts");

export async function openStudy(
  target: StudyTarget,
  options: StudyOptions = {},
): Promise<AnyScreen> {
  const spec = options.engine ?? await chooseEngine({}, { onFault: options.onFault });
  const engine = new EngineHandle(spec);
  // The remembered engine waits until it is switched on.
  const usesEngine = spec.command !== undefined && !spec.isRemembered;
  if (usesEngine) await engine.warmUp({ needsScores: true });
  const draft = await StudyDraft.create();
  const start = await readStart(target, draft, options);
  const usualBook = options.explorer ? undefined : await findUsualBook();
  return studyScreen(
    {
      ...start,
      moves: target.place?.moves,
      orientation: target.orientation,
      explorer: options.explorer,
      usualBook,
      usesEngine,
    },
    studyServices(draft, engine, spec.tables?.tablebase, options),
  );
}

async function readStart(
  { file: name, game }: StudyTarget,
  draft: StudyDraft,
  { number = 1, offersDrafts = !game, ...options }: StudyOptions,
): Promise<StudyStart> {
  if (name !== undefined && isDraftReference(name)) {
    const { file, edits } = await draft.recover(name);
    return { file, recovered: edits };
  }
  const file =
    await (name === undefined ? PgnFile.blank() : readStudyFile(name, { ...options, number }));
  const drafts = offersDrafts ? await listPendingDrafts() : [];
  const pending = drafts.filter(({ source }) => source === file.origin);
  const player = name === undefined ? undefined : await matchImpliedPlayer(resolveInput(name));
  return { file, first: game ?? number - 1, pending, player };
}

async function readStudyFile(
  name: string,
  { number, reading, onFault }: StudyOptions,
): Promise<PgnFile> {
  try {
    return await PgnFile.read(resolveInput(name, reading), { number, mayBeNew: true, onFault });
  } catch (error) {
    if (statKind(name) !== "file" || !isBookName(name)) {
      throw error;
    }
    const message = `${name} is not PGN; to explore a Polyglot book, use --book ${name}`;
    throw new ChessError("invalid-argument", message);
  }
}

function studyServices(
  draft: StudyDraft,
  engine: EngineHandle,
  tablebase: Tablebase | undefined,
  options: StudyOptions,
): StudyServices {
  const explorer = new Explorer(options.reading);
  return {
    draft,
    rescue: (file, edits) => rescueDraft(draft, file, edits),
    resolvePath: resolveTypedPath,
    appendGame: (path, game) => addGame(resolveTypedPath(path), game, undefined, options.reading),
    openings: async () => options.openings ?? await loadOpenings(),
    async analyse(game, options) {
      using onProgress = options.onProgress && throttle(options.onProgress);
      return await engine.analyse(game, { movetime: MAX_SEARCH_MS }, { ...options, onProgress });
    },
    probe: tablebase && ((position) => probeMoves(tablebase, position)),
    explore: (source, game, signal) => explorer.explore(source, game, signal),
    listGames: listPositionGames,
    listPlayers,
    repertoires: async () => (await importRepertoires()).listEditableRepertoires(),
    remember: async (file, color, leaveOut) =>
      (await importRepertoires()).addRepertoire(
        file,
        { ...options.reading, color, leaveOut },
        ignoreFault,
      ),
    addLine: async ({ source, color }, game) =>
      (await importRepertoires()).addLine(resolveTypedPath(source), color, game, options.reading),
    close() {
      draft.close();
      explorer.close();
      return engine.close();
    },
  };
}

function rescueDraft(draft: StudyDraft, file: PgnFile, edits: readonly DraftEdit[]): void {
  if (edits.length === 0) return draft.close();
  try {
    draft.keepAndClose(file, edits);
    eprint(`Your unsaved work is kept: tabiya study ${draft.reference}`);
  } catch (error) {
    // After a hang-up it is the printing that fails, and nobody is left to hear of that.
    const message = `error: your unsaved work could not be kept: ${(error as Error).message}`;
    if (Deno.stderr.isTerminal()) eprint(message);
  }
}
