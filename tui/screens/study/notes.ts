// Asking for a move's comment and its marks.

import { makeGlyph } from "../../../lib/game/glyphs.ts";
import { PARAGRAPH_MARK, toggleGlyph, typedPart, withTypedPart } from "../../../lib/game/notes.ts";
import { lastMoveText } from "../../widgets/notes.ts";
import { gameOf, type StudyChange } from "./state.ts";
import { editing } from "./step.ts";

/** Where there are two, the second is for a move of Black's. */
const MARKS: readonly (readonly [meaning: string, code: number, forBlack?: number])[] = [
  ["Good move", 1],
  ["Mistake", 2],
  ["Brilliant move", 3],
  ["Blunder", 4],
  ["Interesting move", 5],
  ["Dubious move", 6],
  ["Only move", 7],
  ["Equal position", 10],
  ["Unclear position", 13],
  ["White is slightly better", 14],
  ["Black is slightly better", 15],
  ["White is better", 16],
  ["Black is better", 17],
  ["White is winning", 18],
  ["Black is winning", 19],
  ["Novelty", 146],
  ["Zugzwang", 23, 22],
  ["Development", 32, 33],
  ["Initiative", 36, 37],
  ["Attack", 40, 41],
  ["Compensation", 44, 45],
  ["Counterplay", 132, 133],
  ["Time trouble", 138, 139],
  ["With the idea", 140],
];

const HELP =
  `${PARAGRAPH_MARK} starts a paragraph, [%cal Ge2e4] draws an arrow and [%csl Rd5] a circle.`;

export function askComment(place: "comments" | "commentsBefore"): StudyChange {
  return (state) => {
    const game = gameOf(state);
    const comments = game.node?.[place] ?? game.root.comments;
    const initial = typedPart(comments);
    const answered = (text: string): StudyChange =>
      editing((game) =>
        text.trim() === initial ? game : game.withNotes({ [place]: withTypedPart(comments, text) })
      );
    const title = `Comment ${place === "comments" ? "on" : "before"} ${
      lastMoveText(game) ?? "the game"
    }`;
    return { state, effects: [{ kind: "question", title, text: HELP, initial, answered }] };
  };
}

export const markMenu: StudyChange = (state) => {
  const game = gameOf(state);
  if (!game.node) return { state };
  const { glyphs } = game.node;
  const marking = (glyphs: number[]) => editing((game) => game.withNotes({ glyphs }));
  const marks = MARKS.map(([meaning, forWhite, forBlack = forWhite]) => {
    const code = game.position.turn === "black" ? forWhite : forBlack;
    const detail = glyphs.includes(code) ? "remove" : undefined;
    const symbol = makeGlyph(code);
    return {
      symbol,
      title: `${symbol.padEnd(3)}${meaning}`,
      detail,
      run: marking(toggleGlyph(glyphs, code)),
    };
  });
  const none = glyphs.length > 0 ? [{ symbol: "", title: "   No mark", run: marking([]) }] : [];
  // What is typed may be a symbol, which the usual search would take for punctuation.
  const choices = (query: string) => {
    const wanted = query.trim().toLowerCase();
    const isExact = ({ symbol }: { symbol: string }) =>
      Number(symbol !== "" && symbol === query.trim());
    return [...marks, ...none].filter(({ title }) => title.toLowerCase().includes(wanted))
      .sort((a, b) => isExact(b) - isExact(a));
  };
  return { state, effects: [{ kind: "menu", title: `Mark ${lastMoveText(game)}`, choices }] };
};
