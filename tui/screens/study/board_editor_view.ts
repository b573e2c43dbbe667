// Draws the board editor: the board, and beside it the pieces to choose from and the rights.

import { type Color, sideName } from "../../../lib/core/types.ts";
import { COLORS, pieceLetter } from "../../../lib/rules/names.ts";
import { castlingSide, dropStaleRights } from "../../../lib/rules/setup.ts";
import type { Frame, Viewport } from "../../terminal/frame.ts";
import { BOLD, DIM, type Line, type Style } from "../../terminal/style.ts";
import { pieceCharacter } from "../../widgets/board/lettered.ts";
import type { BoardLook } from "../../widgets/board/look.ts";
import { wrapSpans } from "../../widgets/prose.ts";
import type { Context } from "../screen.ts";
import { boardLook } from "../settings.ts";
import { PROMPT_MARK } from "../shared/move_entry.ts";
import { panelHeading } from "../shared/panel.ts";
import { sceneFrame } from "../shared/scene.ts";
import { KEYS_PANE } from "../shell/keys.ts";
import {
  CASTLING_PANE,
  castlingText,
  judgeSetup,
  listPossibleCastling,
  PIECES,
  PIECES_PANE,
  takesNewStart,
} from "./board_editor.ts";
import { type BoardEditor, currentChapter, type StudyState } from "./state.ts";

const HELP = "A letter puts its piece under the cursor. A click puts the chosen one, " +
  "a drag moves a piece, and a right click clears a square.";

/** Each piece stands with the letter that puts it down. */
function trayLine({ piece: chosen }: BoardEditor, color: Color, look: BoardLook): Line {
  return PIECES.filter((piece) => piece.color === color).map((piece) => {
    const item = pieceLetter(piece);
    const inverse = item === pieceLetter(chosen);
    const [open, close] = inverse ? "[]" : "  ";
    const figure = look.pieces === "letters" ? "" : `${pieceCharacter(piece, look)} `;
    const target = { pane: PIECES_PANE, item };
    return { text: open + figure + item + close, style: { inverse }, target, isVerbatim: true };
  });
}

function castlingLine({ setup }: BoardEditor, color: Color): Line {
  const rights = listPossibleCastling(setup).filter((rook) => castlingSide(rook) === color)
    .map((rook) => ({
      text: `  [${setup.castling.includes(rook) ? "x" : " "}] ${castlingText(setup, rook)}`,
      target: { pane: CASTLING_PANE, item: rook },
    }));
  const none = rights.length > 0 ? [] : [{ text: "  cannot castle", style: DIM }];
  return [{ text: ` ${sideName(color)}` }, ...rights, ...none];
}

function panelLines(state: StudyState, look: BoardLook, { columns }: Viewport): Line[] {
  const editor = state.editor!;
  const judged = judgeSetup(editor.setup);
  const { turn, enPassant } = dropStaleRights(editor.setup);
  const paragraph = (text: string, style?: Style): Line[] =>
    wrapSpans([{ text, style }], columns, [{ text: " " }]);
  const use = takesNewStart(state) ? "this chapter" : "a new chapter";
  return [
    panelHeading("Pieces", columns),
    ...COLORS.map((color) => trayLine(editor, color, look)),
    [],
    panelHeading(`${sideName(turn)} to move`, columns, enPassant && `en passant ${enPassant}`)
      .map((span) => ({ ...span, target: { pane: KEYS_PANE, item: "tab" } })),
    ...COLORS.map((color) => castlingLine(editor, color)),
    [],
    ...typeof judged === "string"
      ? paragraph(judged, { fg: "red" })
      : paragraph(`Enter starts ${use} from here.`),
    [],
    ...paragraph(HELP, DIM),
  ];
}

/** The row of pieces needs so many columns. */
const PANEL_WIDTH = 30;

export function editorView(state: StudyState, context: Context): Frame {
  const { setup, cursor } = state.editor!;
  const look = boardLook(context.settings, context.viewport);
  const help = "  arrows move, Space puts the chosen piece, Del clears";
  return sceneFrame({
    title: [{ text: "Board editor", style: BOLD }],
    position: setup,
    orientation: currentChapter(state).orientation,
    marks: { cursor },
    panel: (area) => panelLines(state, look, area),
    panelWidth: PANEL_WIDTH,
    prompt: [PROMPT_MARK, { text: cursor }, { text: help, style: DIM }],
  }, context);
}
