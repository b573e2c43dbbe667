// Editing a game: its comments, marks, tags and lines, with undo and redo.

import { counted } from "../../../lib/core/format.ts";
import type { Game } from "../../../lib/game/game.ts";
import { makeGlyph } from "../../../lib/game/glyphs.ts";
import { countMovesBelow } from "../../../lib/game/lines.ts";
import {
  commentsToEditableText,
  LINE_BREAK_MARK,
  PARAGRAPH_MARK,
  replaceEditableText,
  toggleGlyph,
} from "../../../lib/game/notes.ts";
import { SEVEN_TAG_ROSTER, START_TAGS } from "../../../lib/game/tags.ts";
import { lastMoveText } from "../../widgets/game_text.ts";
import { disabledIf, notice, withEffects } from "../screen.ts";
import type { Chapter } from "./chapter.ts";
import { currentChapter, currentGame, type StudyAction, type StudyChange } from "./state.ts";
import { editGame } from "./step.ts";

/** A mark with two glyph codes has the second one after a move by Black. */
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

const COMMENT_HELP =
  `${PARAGRAPH_MARK} starts a paragraph and ${LINE_BREAK_MARK} a line. [%cal] holds the arrows, and [%csl] the circles.`;

function askComment(field: "comments" | "commentsBefore"): StudyChange {
  return (state) => {
    const game = currentGame(state);
    const comments = game.node?.[field] ?? game.root.comments;
    const initial = commentsToEditableText(comments);
    const onAnswer = (text: string): StudyChange =>
      editGame((game) =>
        text.trim() === initial
          ? game
          : game.withNotes({ [field]: replaceEditableText(comments, text) })
      );
    const title = `Comment ${field === "comments" ? "on" : "before"} ${
      lastMoveText(game) ?? "the game"
    }`;
    return {
      state,
      effects: [{ kind: "question", title, text: COMMENT_HELP, initial, onAnswer }],
    };
  };
}

export const askMark: StudyChange = (state) => {
  const game = currentGame(state);
  if (!game.node) return { state };
  const { glyphs } = game.node;
  const setGlyphs = (glyphs: number[]) => editGame((game) => game.withNotes({ glyphs }));
  const marks = MARKS.map(([meaning, forWhite, forBlack = forWhite]) => {
    const code = game.position.turn === "black" ? forWhite : forBlack;
    const detail = glyphs.includes(code) ? "remove" : undefined;
    const symbol = makeGlyph(code);
    return {
      symbol,
      title: `${symbol.padEnd(3)}${meaning}`,
      detail,
      run: setGlyphs(toggleGlyph(glyphs, code)),
    };
  });
  const none = glyphs.length > 0 ? [{ symbol: "", title: "   No mark", run: setGlyphs([]) }] : [];
  // The query may be a symbol, which the menu's own search would drop as punctuation.
  const choices = (query: string) => {
    const wanted = query.trim().toLowerCase();
    const isExact = ({ symbol }: { symbol: string }) =>
      Number(symbol !== "" && symbol === query.trim());
    return [...marks, ...none].filter(({ title }) => title.toLowerCase().includes(wanted))
      .sort((a, b) => isExact(b) - isExact(a));
  };
  return { state, effects: [{ kind: "menu", title: `Mark ${lastMoveText(game)}`, choices }] };
};

/** These tags are offered even if the game lacks them. */
const USUAL_TAGS = [
  ...Object.keys(SEVEN_TAG_ROSTER),
  "ChapterName",
  "WhiteElo",
  "BlackElo",
  "Annotator",
];

function askTagValue(name: string): StudyChange {
  return (state) => {
    const old = currentGame(state).tags[name];
    const onAnswer = (answer: string): StudyChange => {
      const value = answer.trim() || undefined;
      return editGame((game) => value === old ? game : game.withTags({ [name]: value }));
    };
    const text = "An empty value removes the tag.";
    const initial = typeof old === "string" && old !== SEVEN_TAG_ROSTER[name] ? old : "";
    return {
      state,
      effects: [{ kind: "question", title: name, text, initial, onAnswer }],
    };
  };
}

const askTagName: StudyChange = withEffects({
  kind: "question",
  title: "The tag's name",
  onAnswer: (name) => name.trim() ? askTagValue(name.trim()) : withEffects(),
});

const askTag: StudyChange = (state) => {
  const { tags } = currentGame(state);
  const choices = [...new Set([...USUAL_TAGS, ...Object.keys(tags)])]
    .filter((name) => !START_TAGS.includes(name))
    .map((name) => ({ title: name, detail: tags[name], run: askTagValue(name) }));
  const another = { title: "Another tag…", run: askTagName };
  return { state, effects: [{ kind: "menu", title: "Tags", choices: [...choices, another] }] };
};

const deleteFromHere: StudyChange = (state, context) => {
  const { node } = currentChapter(state).game;
  const message = notice(
    `Deleted ${counted(1 + countMovesBelow(node!), "move")}. Ctrl-U undoes it.`,
  );
  return editGame((game) => game.delete(), message)(state, context);
};

function lineActions({ node, path }: Game): StudyAction[] {
  const promotions: StudyAction[] = [
    {
      title: "Promote this variation",
      key: "ctrl+p",
      label: "promote",
      run: editGame((game) => game.promote()),
    },
    { title: "Make this the main line", run: editGame((game) => game.promoteToMain()) },
  ];
  return disabledIf(
    !node,
    "Go to a move first.",
    ...disabledIf(
      node && path.every((index) => index === 0),
      "This is the main line.",
      ...promotions,
    ),
    { title: "Delete from here", key: "delete", label: "delete", run: deleteFromHere },
    { title: "Demote this line", run: editGame((game) => game.demote()) },
    { title: "Mark the move: ! ? ± and more…", run: askMark },
    { title: "Comment before the move…", run: askComment("commentsBefore") },
  );
}

export function editActions({ game, orientation }: Chapter): StudyAction[] {
  const keepOrientation = editGame(
    (game) => game.withTags({ Orientation: orientation }),
    notice("This chapter will open from this side."),
  );
  return [
    { title: "Comment…", key: "ctrl+k", label: "comment", run: askComment("comments") },
    ...lineActions(game),
    { title: "Edit the tags: names, event, result…", run: askTag },
    { title: "Always show this chapter from this side", run: keepOrientation },
  ];
}
