// What each key does. No letter is a shortcut, because letters are for typing moves.

import { attempt, ChessError } from "../../../lib/core/error.ts";
import { opponentOf } from "../../../lib/core/types.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { InputEvent, KeyName } from "../../terminal/input.ts";
import type { Step } from "../../terminal/screen.ts";
import type { StudyState } from "./state.ts";
import { nextVariation, previousVariation } from "./variations.ts";

/** Room for a pasted line of a few hundred moves. */
const MOST_TYPED = 4000;
const MOVE_NUMBER = /(?<!\S)\d+\.+/g;

function moveTo(state: StudyState, game: Game | undefined): StudyState {
  return game ? { ...state, chapter: { ...state.chapter, game }, commentPage: 0 } : state;
}

function openChapter(state: StudyState, index: number): StudyState {
  const chapter = state.visited.get(index) ?? state.study.chapters[index]?.();
  if (!chapter) return state;
  const visited = new Map(state.visited).set(state.index, state.chapter);
  return { ...state, index, chapter, visited, commentPage: 0 };
}

function type(state: StudyState, text: string): StudyState {
  const typed = (state.typed + text).replace(/\s+/g, " ").trimStart();
  return { ...state, typed: typed.slice(0, MOST_TYPED) };
}

/** Plays all that was typed, or none of it. */
function playTyped(state: StudyState): StudyState {
  const { game } = state.chapter;
  const moves = state.typed.replace(MOVE_NUMBER, "").match(/\S+/g) ?? [];
  const played = attempt(() => game.graft(moves));
  if (played instanceof ChessError) return { ...state, typed: "", refusal: played.message };
  // Coming down afresh from the new root gives every later step that same root, laid out once.
  const settled = played.goTo(played.path);
  const hasUnsavedMoves = state.hasUnsavedMoves || settled.root !== game.root;
  return { ...moveTo(state, settled), typed: "", hasUnsavedMoves };
}

function press(state: StudyState, key: KeyName): StudyState {
  const { game } = state.chapter;
  switch (key) {
    case "left":
      return moveTo(state, game.back());
    case "right":
      return moveTo(state, game.forward());
    case "up":
      return moveTo(state, previousVariation(game));
    case "down":
      return moveTo(state, nextVariation(game));
    case "home":
      return moveTo(state, game.goTo(0));
    case "end":
      return moveTo(state, game.goTo(-1));
    case "pageup":
      return openChapter(state, state.index - 1);
    case "pagedown":
      return openChapter(state, state.index + 1);
    case "tab":
      return { ...state, commentPage: state.commentPage + 1 };
    case "ctrl+f":
      return { ...state, orientation: opponentOf(state.orientation) };
    case "enter":
      return playTyped(state);
    case "backspace":
      return { ...state, typed: state.typed.replace(/.$/u, "") };
    case "escape":
    case "ctrl+u":
      return { ...state, typed: "" };
    default:
      return state;
  }
}

export function update(before: StudyState, event: InputEvent): Step<StudyState> {
  const state = { ...before, refusal: undefined };
  if (event.kind !== "key") return { state: type(state, event.text) };
  const hasNothingToClear = before.typed === "" && before.refusal === undefined;
  if (event.key === "escape" && hasNothingToClear) return { state, effect: { kind: "quit" } };
  return { state: press(state, event.key) };
}
