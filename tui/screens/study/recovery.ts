// Offering again the work that was cut off.

import { ageOf } from "../../widgets/age.ts";
import { doing } from "../screen.ts";
import { readChapter, revised, unsavedChapter } from "./chapter.ts";
import { withAdded } from "./chapters.ts";
import type { Edit, PendingWork, Services } from "./services.ts";
import type { StudyChange, StudyEffect, StudyState } from "./state.ts";
import { notice, stepTo } from "./step.ts";

/** The source must have been read as far as the games that they replace. */
export function withRecovered(before: StudyState, edits: readonly Edit[]): StudyState {
  const added = edits.flatMap(({ game, index }) => index === undefined ? unsavedChapter(game) : []);
  const state = added.length > 0 ? withAdded(before, added) : before;
  const chapters = new Map(state.chapters);
  for (const { game, index } of edits) {
    if (index === undefined) continue;
    chapters.set(
      index,
      revised(chapters.get(index) ?? readChapter(state.source.records[index]), game),
    );
  }
  return { ...state, chapters, id: edits[0]?.index ?? state.id };
}

export const RECOVERED = notice("Your work is back, and still to be saved.");

export function offerRecovery(
  services: Services,
  [work, ...older]: readonly PendingWork[],
): StudyChange {
  if (!work) return doing();
  const recovering: StudyEffect = {
    kind: "task",
    async run(send) {
      const { source, edits } = await services.files.recover(work);
      send((state) => stepTo(state, withRecovered({ ...state, source }, edits), RECOVERED));
    },
  };
  const discarding: StudyEffect = {
    kind: "task",
    run: (send) => services.files.discard(work).then(() => send(offerRecovery(services, older))),
  };
  return (state, { now }) => {
    const age = ageOf(now - work.savedAt);
    const text = `Work on ${work.title || "an untitled game"} was cut off ${age} ago.`;
    const choices = [
      { title: "Recover it", run: doing(recovering) },
      { title: "Not now", detail: "it is kept", run: offerRecovery(services, older) },
      { title: "Discard it", run: doing(discarding) },
    ];
    return { state, effects: [{ kind: "menu", title: "Unsaved work", text, choices }] };
  };
}
