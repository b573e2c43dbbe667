// Drawing arrows and circles: with the right mouse button, or by typing their squares.

import { quote } from "../../../lib/core/error.ts";
import type { Square } from "../../../lib/core/types.ts";
import type { Brush } from "../../../lib/game/comment.ts";
import {
  commentDrawings,
  type Drawing,
  eraseDrawings,
  toggleDrawing,
} from "../../../lib/game/drawings.ts";
import type { Game } from "../../../lib/game/game.ts";
import type { Language } from "../../../lib/rules/languages.ts";
import type { Position } from "../../../lib/rules/position.ts";
import { typedMoveToEnglish } from "../../../lib/rules/typed_moves.ts";
import type { MouseEvent } from "../../terminal/input.ts";
import { problem, withEffects } from "../screen.ts";
import { moveLanguage } from "../settings.ts";
import { squareUnderMouse } from "../shared/move_entry.ts";
import { currentGame, type StudyAction, type StudyChange } from "./state.ts";
import { editGame } from "./step.ts";

/** Lichess's order: with no key held, with Ctrl or Shift, with Alt, and with both. */
const BRUSHES: readonly Brush[] = ["green", "red", "blue", "yellow"];

const commentsHere = ({ node, root }: Game): readonly string[] => (node ?? root).comments;

function makeDrawing(color: Brush, from: Square, to: Square): Drawing {
  return from === to ? { color, square: from } : { color, from, to };
}

function draw(drawings: readonly Drawing[]): StudyChange {
  return editGame((game) =>
    game.withNotes({ comments: drawings.reduce(toggleDrawing, commentsHere(game)) })
  );
}

/** A drag draws an arrow, and a click a circle. Letting go off the board draws nothing. */
export function drawWithMouse(event: MouseEvent): StudyChange {
  const square = squareUnderMouse(event);
  return (before, context) => {
    const { drawsFrom: from } = before;
    const isPress = event.action === "right-press";
    const state = { ...before, drawsFrom: isPress ? square : undefined };
    if (isPress || !from || !square) return { state };
    const { shift, alt, ctrl } = event.modifiers;
    const color = BRUSHES[Number(ctrl || shift) + 2 * Number(alt)];
    return draw([makeDrawing(color, from, square)])(state, context);
  };
}

/** Reads `d5`, `e2e4` or a legal move such as `Nf3`. */
function parseSquares(
  word: string,
  position: Position,
  language: Language,
): { from: Square; to: Square } | undefined {
  const [, from, to = from] = /^([a-h][1-8])(?:-?([a-h][1-8]))?$/.exec(word.toLowerCase()) ?? [];
  if (from) return { from: from as Square, to: to as Square };
  const move = typedMoveToEnglish(position, word, language);
  return position.isLegal(move) ? position.parseMove(move) : undefined;
}

/** A colour holds for the squares after it. If it comes last, it holds for those before it. */
function drawTyped(text: string): StudyChange {
  return (state, context) => {
    const words = text.match(/[^\s,]+/g) ?? [];
    const findBrush = (word = "") => BRUSHES.find((brush) => brush === word.toLowerCase());
    let color = findBrush(words.at(-1)) ?? BRUSHES[0];
    const drawings: Drawing[] = [];
    for (const word of words) {
      const brush = findBrush(word);
      const ends = parseSquares(word, currentGame(state).position, moveLanguage(context.settings));
      if (brush) color = brush;
      else if (ends) drawings.push(makeDrawing(color, ends.from, ends.to));
      else {
        const message = `Nothing was drawn: ${quote(word)} is no square, move or colour.`;
        return { state, effects: [problem(message)] };
      }
    }
    return drawings.length > 0 ? draw(drawings)(state, context) : { state };
  };
}

export function drawingActions(game: Game): StudyAction[] {
  const isBlank = Object.values(commentDrawings(commentsHere(game))).flat().length === 0;
  return [{
    title: "Draw an arrow or a circle…",
    key: "ctrl+a",
    label: "arrow",
    run: withEffects({
      kind: "question",
      title: "Arrows and circles",
      text: "e2e4 draws an arrow, and d5 a circle. The same again takes it away. They are green, " +
        "unless red, blue or yellow comes first. The right mouse button draws too.",
      onAnswer: drawTyped,
    }),
  }, {
    title: "Clear the arrows and circles",
    disabled: isBlank ? "There are none here." : undefined,
    run: editGame((game) => game.withNotes({ comments: eraseDrawings(commentsHere(game)) })),
  }];
}
