import type { Screen } from "../../terminal/screen.ts";
import { initialState, type Study, type StudyState } from "./state.ts";
import { update } from "./update.ts";
import { MINIMUM, view } from "./view.ts";

/** The study screen, open at a chapter counted from 0. */
export function studyScreen(study: Study, chapter = 0): Screen<StudyState> {
  return { initial: initialState(study, chapter), minimum: MINIMUM, update, view };
}
