// The last two rows: the move that is being typed, and the keys that apply.

import { lineWidth, spread, textWidth } from "../../terminal/layout.ts";
import type { Line } from "../../terminal/style.ts";
import { hintsLine, type KeyHint } from "../../widgets/hints.ts";
import type { StudyState } from "./state.ts";

const PROMPT = "> ";
const UNSAVED = "  typed moves are not saved";

/** The end of a text, which is where the typing is. */
function tail(text: string, width: number): string {
  if (textWidth(text) <= width) return text;
  const characters = [...text].slice(-width);
  while (textWidth(characters.join("")) >= width) characters.shift();
  return `…${characters.join("")}`;
}

/** In two parts, with the cursor between them. */
export function promptLine(state: StudyState, width: number): { typed: Line; remark: Line } {
  const typed = [
    { text: PROMPT, style: { bold: true } },
    { text: tail(state.typed, width - PROMPT.length - UNSAVED.length) },
  ];
  const invitation = state.typed ? [] : [{ text: "type a move, like Nf3", style: { dim: true } }];
  const warning: Line = state.hasUnsavedMoves ? [{ text: UNSAVED, style: { fg: "yellow" } }] : [];
  return { typed, remark: spread(invitation, warning, width - lineWidth(typed)) };
}

export function keysLine({ typed, refusal, study }: StudyState, width: number): Line {
  if (typed) return hintsLine([["Enter", "play"]], ["Esc", "clear"], width);
  const games: KeyHint[] = study.chapters.length > 1 ? [["PgUp/Dn", "games"]] : [];
  const hints: KeyHint[] = [
    ["←→", "moves"],
    ["↑↓", "variations"],
    ...games,
    ["Ctrl-F", "flip"],
    ["Home/End", "ends"],
  ];
  return hintsLine(hints, ["Esc", refusal ? "clear" : "quit"], width);
}
