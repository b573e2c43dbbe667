// Editing a game's tags.

import { ROSTER, START_TAGS } from "../../../lib/game/tags.ts";
import { doing } from "../screen.ts";
import { gameOf, type StudyChange } from "./state.ts";
import { editing } from "./step.ts";

/** Offered even if the game lacks them. */
const USUAL = [...Object.keys(ROSTER), "ChapterName", "WhiteElo", "BlackElo", "Annotator"];

function askValue(name: string): StudyChange {
  return (state) => {
    const old = gameOf(state).tags[name];
    const answered = (answer: string): StudyChange => {
      const value = answer.trim() || undefined;
      return editing((game) => value === old ? game : game.withTags({ [name]: value }));
    };
    const text = "An empty value removes the tag.";
    const initial = typeof old === "string" && old !== ROSTER[name] ? old : "";
    return { state, effects: [{ kind: "question", title: name, text, initial, answered }] };
  };
}

const askName: StudyChange = doing({
  kind: "question",
  title: "The tag's name",
  answered: (name) => name.trim() ? askValue(name.trim()) : doing(),
});

export const tagsMenu: StudyChange = (state) => {
  const { tags } = gameOf(state);
  const choices = [...new Set([...USUAL, ...Object.keys(tags)])]
    .filter((name) => !START_TAGS.includes(name))
    .map((name) => ({ title: name, detail: tags[name], run: askValue(name) }));
  const another = { title: "Another tag…", run: askName };
  return { state, effects: [{ kind: "menu", title: "Tags", choices: [...choices, another] }] };
};
