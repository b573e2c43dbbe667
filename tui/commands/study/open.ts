// The study screen, with the real machine behind it.

import { resolveInput } from "../../../lib/app/inputs.ts";
import { ChessError } from "../../../lib/core/error.ts";
import type { Game } from "../../../lib/game/game.ts";
import { DraftFile, isDraftReference, pendingDrafts } from "../../../lib/host/drafts.ts";
import { Openings } from "../../../lib/openings/openings.ts";
import type { AnyScreen } from "../../screens/screen.ts";
import { studyScreen } from "../../screens/study/screen.ts";
import type { Services } from "../../screens/study/services.ts";
import type { Study } from "../../screens/study/start.ts";
import type { EngineFlags } from "../shared/engine.ts";
import { editsOf } from "./drafts.ts";
import { StudyEngine } from "./engine.ts";
import { StudyExplorer } from "./explorer.ts";
import { StudyFiles } from "./files.ts";
import { openInput, unnamed } from "./source.ts";

interface StudyOptions extends EngineFlags {
  /** Which game of the file, from 1. */
  readonly number?: number;
  readonly book?: string;
  readonly openings?: Openings;
  /** Whether work on an unnamed study that was cut off is offered, even beside a given game. */
  readonly offersDrafts?: boolean;
}

type Start = Pick<Study, "first" | "recovered" | "pending"> & { readonly files: StudyFiles };

const repertoires = () => import("../../../lib/app/repertoires/edit.ts");

function servicesOf(files: StudyFiles, options: StudyOptions): Services {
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
    const recovered = await editsOf(draft, opened.file.contents);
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

export async function open(
  { file, game }: { readonly file?: string; readonly game?: Game },
  options: StudyOptions = {},
): Promise<AnyScreen> {
  const { files, ...start } =
    await (file !== undefined && isDraftReference(file)
      ? recovering(file)
      : starting(file, game, options));
  const book = options.book && files.resolve(options.book);
  const study = { ...start, source: files.source, book, usesEngine: options.engine !== undefined };
  return studyScreen(study, servicesOf(files, options)) as AnyScreen;
}
