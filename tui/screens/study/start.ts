// How a study begins: what the first frame needs, and then the rest.

import { pause } from "../../../lib/core/pause.ts";
import { Game } from "../../../lib/game/game.ts";
import { previewOf } from "../../../lib/pgn/editable.ts";
import type { Context } from "../screen.ts";
import { withRecent } from "../settings.ts";
import { NO_ENTRY } from "../shared/move_entry.ts";
import { type Chapter, chapterOf, readChapter } from "./chapter.ts";
import { lineCountOf } from "./engine.ts";
import { explorerFrom } from "./explorer.ts";
import { offerRecovery, RECOVERED, withRecovered } from "./recovery.ts";
import type { Edit, PendingWork, Services, Source } from "./services.ts";
import {
  type StudyChange,
  type StudyEffect,
  type StudyState,
  type StudyStep,
  withChapter,
} from "./state.ts";
import { analysing, exploring, FINDING_TRANSPOSITIONS, indexing, setting } from "./step.ts";

/** What a study is opened on. */
export interface Study {
  readonly source: Source;
  /** The index of the source's game to show, or a game that it does not have. */
  readonly first?: number | Game;
  /** Work that was cut off: to take up at once, and to offer. */
  readonly recovered?: readonly Edit[];
  readonly pending?: readonly PendingWork[];
  /** These two are for this run only, whatever the settings say. */
  readonly book?: string;
  readonly usesEngine?: boolean;
}

interface First {
  readonly id: number;
  readonly chapter: Chapter;
  readonly rest?: StudyEffect;
}

/** A long game is drawn from its first pages, and read whole before any key is taken. */
function firstChapter({ source, first = 0, recovered }: Study): First {
  const record = typeof first === "number" ? source.records.at(first) : undefined;
  if (!record) return { id: -1, chapter: chapterOf(first instanceof Game ? first : Game.start()) };
  const preview = recovered ? undefined : previewOf(record);
  if (!preview) return { id: record.index, chapter: readChapter(record) };
  const whole: StudyChange = (state) => ({ state: withChapter(state, readChapter(record)) });
  return {
    id: record.index,
    chapter: chapterOf(preview.goTo(0)),
    rest: { kind: "task", run: (send) => send(whole) },
  };
}

function initialState(
  study: Study,
  services: Services,
  { settings }: Context,
  { id, chapter }: First,
): StudyState {
  const { source, recovered = [], book, usesEngine } = study;
  return withRecovered({
    services,
    source,
    chapters: new Map([[id, chapter]]),
    id,
    entry: NO_ENTRY,
    engineLines: usesEngine || settings.engine ? lineCountOf(settings) : 0,
    explorer: book ? { kind: "book", path: book } : explorerFrom(settings),
    showsExplorer: book !== undefined || settings.explorer,
  }, recovered);
}

/** What can wait until the first frame is drawn. */
function loading({ services }: StudyState): StudyEffect[] {
  const names: StudyEffect = {
    kind: "task",
    async run(send) {
      await pause(undefined);
      send(setting({ openings: await services.openings() }));
    },
  };
  const games: StudyEffect = {
    kind: "task",
    run: (send, signal) =>
      services.files.readOn((source) => send(setting({ source }, ...indexing(source))), signal),
  };
  return [names, games];
}

function following(state: StudyState): StudyEffect[] {
  return [analysing(state), exploring(state), FINDING_TRANSPOSITIONS];
}

export const resume: StudyChange = (state) => (
  { state, effects: [...following(state), ...indexing(state.source)] }
);

export function start(study: Study, services: Services, context: Context): StudyStep {
  const first = firstChapter(study);
  const state = initialState(study, services, context, first);
  const { path } = study.source;
  const effects = [
    ...first.rest ? [first.rest] : [],
    ...loading(state),
    ...following(state),
    ...path ? [{ kind: "settings", changes: withRecent(context.settings, path) } as const] : [],
    ...study.recovered ? [RECOVERED] : [],
    ...offerRecovery(services, study.pending ?? [])(state, context).effects ?? [],
  ];
  return { state, effects };
}
