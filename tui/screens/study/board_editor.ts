// Setting up a position, on the board or as a FEN. While the editor is open, it has the study's
// keys and window. board_editor_view.ts draws it.

import { attempt, ChessError } from "../../../lib/core/error.ts";
import { type Piece, sideName, type Square } from "../../../lib/core/types.ts";
import { isDiagram } from "../../../lib/game/chapter.ts";
import { Game, withStart } from "../../../lib/game/game.ts";
import { makeFen, parseFen } from "../../../lib/rules/fen.ts";
import { COLORS, pieceLetter, ROLES, SQUARES } from "../../../lib/rules/names.ts";
import { Position } from "../../../lib/rules/position.ts";
import {
  castlingSide,
  dropStaleRights,
  enPassantFault,
  findPieces,
  passTurn,
  type Setup,
} from "../../../lib/rules/setup.ts";
import type { InputEvent, MouseEvent } from "../../terminal/input.ts";
import { withEffects } from "../screen.ts";
import { clickedItem } from "../shared/list.ts";
import { CURSOR_STEPS, moveCursor, squareUnderMouse } from "../shared/move_entry.ts";
import { withFen } from "../shared/paste.ts";
import { unsavedChapter } from "./chapter.ts";
import { addChapters } from "./chapters.ts";
import {
  type BoardEditor,
  currentChapter,
  currentGame,
  type StudyAction,
  type StudyChange,
  type StudyState,
  withChapter,
} from "./state.ts";
import { editGame } from "./step.ts";

/** An item of the first pane is a piece's letter, and of the second a rook's square. */
export const PIECES_PANE = "pieces";
export const CASTLING_PANE = "castling";

export const PIECES: readonly Piece[] = COLORS
  .flatMap((color) => ROLES.toReversed().map((role) => ({ color, role })));
const CORNERS: readonly Square[] = ["h1", "a1", "h8", "a8"];

/** A chapter's moves would not fit another start, so a chapter that has any is left as it is. */
export function takesNewStart(state: StudyState): boolean {
  const { game, isLocked } = currentChapter(state);
  return game.root.children.length === 0 && !isLocked;
}

function startFrom(position: Position): StudyChange {
  return (before, context) => {
    const state = { ...before, editor: undefined };
    if (takesNewStart(state)) {
      const mended = withChapter(state, { fault: undefined });
      return editGame((game) => withStart(game, position))(mended, context);
    }
    const { orientation, game: { tags: { StudyName } } } = currentChapter(state);
    const game = Game.start(position).withTags({ StudyName });
    return addChapters([{ ...unsavedChapter(game), orientation }])(state, context);
  };
}

/** @throws {ChessError} if the FEN is no legal position */
export const startFromFen = (fen: string): StudyChange =>
  withFen(fen, ({ start }) => startFrom(start));

/** A FEN that is refused comes back with the reason, to be mended. */
function askFen(onFen: (fen: string) => StudyChange, initial = "", text?: string): StudyChange {
  const onAnswer = (fen: string): StudyChange => {
    const change = fen.trim() === "" ? withEffects<StudyState>() : attempt(() => onFen(fen));
    return change instanceof ChessError ? askFen(onFen, fen, change.message) : change;
  };
  return withEffects({ kind: "question", title: "The position's FEN", text, initial, onAnswer });
}

const openEditor: StudyChange = (state) => {
  const game = currentGame(state);
  const diagram = isDiagram(game) ? attempt(() => parseFen(game.tags.FEN!)) : undefined;
  const setup = diagram && !(diagram instanceof ChessError) ? diagram : game.position.toSetup();
  const editor: BoardEditor = { setup, earlier: [], cursor: "e4", piece: PIECES[0] };
  return { state: { ...state, editor } };
};

export const SETUP_ACTIONS: readonly StudyAction[] = [
  { title: "Board editor: set up a position", key: "ctrl+b", run: openEditor },
  { title: "Type a FEN…", run: askFen(startFromFen) },
];

function changeEditor(change: (editor: BoardEditor) => Partial<BoardEditor>): StudyChange {
  return (state) => {
    const { editor } = state;
    return { state: { ...state, editor: editor && { ...editor, ...change(editor) } } };
  };
}

function changeSetup(change: (setup: Setup) => Setup, more?: Partial<BoardEditor>): StudyChange {
  return changeEditor(({ setup, earlier }) => (
    { setup: change(setup), earlier: [...earlier, setup], ...more }
  ));
}

/** Other pieces make another position, which is not the old game's thirtieth move. */
function withPieces(setup: Setup, changes: Setup["pieces"]): Setup {
  const pieces = Object.entries({ ...setup.pieces, ...changes }).filter(([, piece]) => piece);
  return { ...setup, pieces: Object.fromEntries(pieces), halfmoves: 0, fullmoves: 1 };
}

/** Putting a piece where it stands takes it away. A side has one king, so that one is moved. */
function putPiece(piece: Piece, square: Square): StudyChange {
  return changeSetup((setup) => {
    const same = findPieces(setup.pieces, piece);
    const left = piece.role === "king" ? same.map((from) => [from, undefined]) : [];
    const put = same.includes(square) ? undefined : piece;
    return withPieces(setup, { ...Object.fromEntries(left), [square]: put });
  }, { piece, cursor: square });
}

const clearSquare = (square: Square): StudyChange =>
  changeSetup((setup) => withPieces(setup, { [square]: undefined }), { cursor: square });

/** Lists the castling rights that the pieces allow, whether or not they are granted. */
export function listPossibleCastling(setup: Setup): Square[] {
  return [...new Set([...CORNERS, ...setup.castling])]
    .filter((rook) => dropStaleRights({ ...setup, castling: [rook] }).castling.length > 0);
}

export function castlingText({ pieces }: Setup, rook: Square): string {
  const [king] = findPieces(pieces, { color: castlingSide(rook), role: "king" });
  return rook > king ? "O-O" : "O-O-O";
}

function toggleCastling(rook: Square): StudyChange {
  return changeSetup(({ castling, ...setup }) => ({
    ...setup,
    castling: castling.includes(rook)
      ? castling.filter((other) => other !== rook)
      : [...castling, rook],
  }));
}

/** @throws {ChessError} `invalid-fen`. An illegal position is taken, since it can be mended here. */
function loadFen(fen: string): StudyChange {
  const setup = parseFen(fen);
  return changeSetup(() => setup);
}

/** A click puts the chosen piece down, and a drag moves a piece, or takes it off the board. */
function handleMouse({ setup, piece, pressed }: BoardEditor, event: MouseEvent): StudyChange {
  const square = squareUnderMouse(event);
  const chosen = PIECES.find((piece) => pieceLetter(piece) === clickedItem(PIECES_PANE, event));
  const rook = clickedItem(CASTLING_PANE, event);
  if (chosen) return changeEditor(() => ({ piece: chosen, pressed: "tray" }));
  if (rook) return toggleCastling(rook as Square);
  if (event.action === "press") return changeEditor(() => ({ pressed: square }));
  if (event.action === "right-press" && square) return clearSquare(square);
  if (event.action !== "release" || !pressed) return withEffects();

  const dragged = pressed !== "tray" && pressed !== square && setup.pieces[pressed];
  const drop = dragged
    ? changeSetup((setup) =>
      withPieces(setup, { [pressed]: undefined, ...square && { [square]: dragged } })
    )
    : square
    ? putPiece(piece, square)
    : withEffects<StudyState>();
  return (state, context) =>
    drop(changeEditor(() => ({ pressed: undefined }))(state, context).state, context);
}

/** Returns undefined for an event that is left to the actions. */
export function handleEditorEvent(state: StudyState, event: InputEvent): StudyChange | undefined {
  const editor = state.editor!;
  const { cursor } = editor;
  if (event.kind === "mouse") return handleMouse(editor, event);
  if (event.kind === "paste") return loadFen(event.text);
  if (event.kind === "text") {
    const typed = PIECES.find((piece) => pieceLetter(piece) === event.text);
    const piece = event.text === " " ? editor.piece : typed;
    return piece && putPiece(piece, cursor);
  }
  if (event.key === "backspace") return clearSquare(cursor);
  const step = CURSOR_STEPS[event.key];
  const { orientation } = currentChapter(state);
  return step && changeEditor(() => ({ cursor: moveCursor(cursor, step, orientation) }));
}

function enPassantAction(setup: Setup): StudyAction {
  const squares = SQUARES.filter((enPassant) => !enPassantFault({ ...setup, enPassant }));
  const choices = [...squares, undefined].map((enPassant) => (
    { title: enPassant ?? "None", run: changeSetup((setup) => ({ ...setup, enPassant })) }
  ));
  return {
    title: "En passant…",
    disabled: squares.length > 0 ? undefined : "No pawn can have just made a double step.",
    run: withEffects({ kind: "menu", title: "The square that the pawn passed", choices }),
  };
}

/** Returns the position, or why the setup is none. Rights wait unseen while their pieces are away. */
export function judgeSetup(setup: Setup): Position | string {
  const position = attempt(() => Position.fromSetup(dropStaleRights(setup)));
  return position instanceof ChessError ? `This is an ${position.message}.` : position;
}

export function editorActions({ setup, earlier, cursor }: BoardEditor): StudyAction[] {
  const judged = judgeSetup(setup);
  const empty: Setup = { ...Position.initial().toSetup(), pieces: {}, turn: setup.turn };
  return [
    {
      title: "Use this position",
      key: "enter",
      label: "use it",
      ...typeof judged === "string"
        ? { disabled: judged, run: withEffects() }
        : { run: startFrom(judged) },
    },
    { title: "Change the side to move", key: "tab", label: "side", run: changeSetup(passTurn) },
    { title: "Empty the board", key: "ctrl+x", label: "empty", run: changeSetup(() => empty) },
    {
      title: "Set up the starting position",
      key: "ctrl+n",
      label: "start",
      run: changeSetup(() => Position.initial().toSetup()),
    },
    {
      title: "Type a FEN…",
      key: "ctrl+t",
      label: "FEN",
      run: askFen(loadFen, "", `Now it is ${makeFen(dropStaleRights(setup))}`),
    },
    {
      title: "Undo",
      key: "ctrl+u",
      label: "undo",
      disabled: earlier.length > 0 ? undefined : "Nothing to undo.",
      run: changeEditor(() => ({ setup: earlier.at(-1), earlier: earlier.slice(0, -1) })),
    },
    { title: "Clear the square", key: "delete", run: clearSquare(cursor) },
    ...listPossibleCastling(setup).map((rook) => ({
      title: `${setup.castling.includes(rook) ? "Forbid" : "Allow"} castling: ${
        sideName(castlingSide(rook))
      } ${castlingText(setup, rook)}`,
      run: toggleCastling(rook),
    })),
    enPassantAction(setup),
    {
      title: "Leave the board editor, and change nothing",
      key: "escape",
      label: "cancel",
      run: (state) => ({ state: { ...state, editor: undefined } }),
    },
  ];
}
