// Entering a move: by typing it, by moving a cursor over the board, or with the mouse. A screen
// keeps a `MoveEntry` in its state, hands events to `enterMove`, and plays the moves that come
// back. `entryPrompt` draws the row in which this shows.

import { attempt, ChessError } from "../../../lib/core/error.ts";
import type { Color, Move, Role, Square } from "../../../lib/core/types.ts";
import { type Language, letterFromEnglish, letterToEnglish } from "../../../lib/rules/languages.ts";
import { FILES, RANKS } from "../../../lib/rules/names.ts";
import type { Position } from "../../../lib/rules/position.ts";
import { completeTypedMove, parseTypedMoves } from "../../../lib/rules/typed_moves.ts";
import type { InputEvent, MouseEvent } from "../../terminal/input.ts";
import { DIM, type Line, type Span } from "../../terminal/style.ts";
import { createField, fieldLines } from "./field.ts";
import { clickedItem } from "./list.ts";

export interface MoveEntry {
  readonly typed: string;
  /** The square of the keyboard's cursor, while that is in use. */
  readonly cursor?: Square;
  readonly selected?: Square;
  /** A pawn's move that waits for its piece. */
  readonly promoting?: Move & { readonly promotion: Role };
  /** Why the last move was refused, until the next event. */
  readonly refusal?: string;
}

export interface MoveEntryResult {
  readonly entry: MoveEntry;
  /** Legal moves to play in order. Only typing gives more than one. */
  readonly moves?: readonly Move[];
}

export const EMPTY_ENTRY: MoveEntry = { typed: "" };

/** Forgets a half-entered move, as when the position changes. The cursor stays. */
export function clearEntry({ cursor }: MoveEntry): MoveEntry {
  return { typed: "", cursor };
}

/** Applies an event to the entry. Returns undefined when the event is for the screen to handle. */
export function enterMove(
  before: MoveEntry,
  event: InputEvent,
  position: Position,
  orientation: Color,
  language: Language = "en",
): MoveEntryResult | undefined {
  const entry = { ...before, refusal: undefined };
  if (event.kind === "key" && event.key === "escape") {
    const { typed, selected, promoting, refusal, cursor } = before;
    if (typed || selected || promoting || refusal) return { entry: clearEntry(entry) };
    return cursor && { entry: EMPTY_ENTRY };
  }
  if (entry.promoting) return handlePromotion(entry, event, language);
  return handleTyping(entry, event, position, language) ??
    handlePointing(entry, event, position, orientation);
}

/** A typed line may hold some dozens of moves. */
const MAX_TYPED_LENGTH = 400;

function commonPrefix(texts: readonly string[]): string {
  return texts.reduce((start, text) => {
    while (!text.startsWith(start)) start = start.slice(0, -1);
    return start;
  });
}

/** Completes as far as the candidates agree or, when that adds nothing, to the first of them. */
function completeMove(text: string, position: Position, language: Language): string {
  const candidates = completeTypedMove(position, text, language);
  if (candidates.length === 0) return text;
  const start = commonPrefix(candidates);
  return start.length > text.length ? start : candidates[0];
}

/** Returns the moves from `parse`, or its refusal. A single move may ask for its promotion. */
export function submitMoves(
  entry: MoveEntry,
  parse: () => Move[],
  isSingleMove = true,
): MoveEntryResult {
  const moves = attempt(parse);
  if (!(moves instanceof ChessError)) return { entry: clearEntry(entry), moves };
  if (moves.code === "needs-promotion" && isSingleMove) {
    const { from, to } = moves.candidates![0];
    return { entry: { ...clearEntry(entry), promoting: { from, to, promotion: "queen" } } };
  }
  return { entry: { ...clearEntry(entry), refusal: moves.message } };
}

function handleTyping(
  entry: MoveEntry,
  event: InputEvent,
  position: Position,
  language: Language,
): MoveEntryResult | undefined {
  const text = entry.typed;
  const withText = (typed: string): MoveEntryResult => (
    { entry: { ...entry, selected: undefined, typed: typed.slice(0, MAX_TYPED_LENGTH) } }
  );
  if (event.kind === "text") {
    const isCaptureSign = language !== "en" && text !== "";
    const isShortcut = (event.text === ":" && !isCaptureSign) ||
      (text === "" && " ?".includes(event.text));
    return isShortcut ? undefined : withText(text + event.text);
  }
  if (event.kind !== "key" || text === "") return undefined;
  switch (event.key) {
    case "enter":
      return submitMoves(
        entry,
        () => parseTypedMoves(position, text, language),
        !/[a-z].* \S/i.test(text),
      );
    case "tab":
      return withText(completeMove(text, position, language));
    case "backspace":
      return withText(text.replace(/.$/u, ""));
    case "ctrl+u":
      return withText("");
  }
}

const PROMOTION_PANE = "promotion";
/** Each promotion is chosen by its letter. */
const PROMOTIONS: Readonly<Record<string, Role>> = {
  q: "queen",
  r: "rook",
  b: "bishop",
  n: "knight",
};

/** The steps are in files and ranks, as White sees them. */
export const CURSOR_STEPS: Readonly<Record<string, readonly [number, number]>> = {
  left: [-1, 0],
  right: [1, 0],
  up: [0, 1],
  down: [0, -1],
};

export function moveCursor(
  square: Square,
  [right, up]: readonly [number, number],
  from: Color,
): Square {
  const sign = from === "white" ? 1 : -1;
  const file = FILES[FILES.indexOf(square[0]) + sign * right] ?? square[0];
  const rank = RANKS[RANKS.indexOf(square[1]) + sign * up] ?? square[1];
  return `${file}${rank}` as Square;
}

/** Picks a piece up, puts it back, or moves it. */
function touchSquare(entry: MoveEntry, square: Square, position: Position): MoveEntryResult {
  const { selected: from } = entry;
  if (from === square) return { entry: clearEntry(entry) };
  const isOwn = position.pieceAt(square)?.color === position.turn;
  // A king may castle onto its own rook.
  if (from && (!isOwn || position.isLegal({ from, to: square }))) {
    return submitMoves(entry, () => [position.parseMove(from + square)]);
  }
  return { entry: { ...clearEntry(entry), selected: isOwn ? square : undefined } };
}

export function squareUnderMouse({ target }: MouseEvent): Square | undefined {
  return target?.pane === "board" ? target.item as Square : undefined;
}

function handlePointing(
  entry: MoveEntry,
  event: InputEvent,
  position: Position,
  orientation: Color,
): MoveEntryResult | undefined {
  const { cursor, selected } = entry;
  if (event.kind === "mouse") {
    const square = squareUnderMouse(event);
    const isDrop = event.action === "release" && selected && square !== selected;
    if (!square || !(event.action === "press" || isDrop)) return undefined;
    return touchSquare({ ...entry, cursor: undefined }, square, position);
  }
  const key = event.kind === "key" ? event.key : event.text === " " ? "space" : "";
  if (!cursor) {
    const first = selected ?? (position.turn === "white" ? "e2" : "e7");
    return key === "space" && event.kind === "text"
      ? { entry: { ...entry, cursor: first } }
      : undefined;
  }
  if (key === "space" || key === "enter") return touchSquare(entry, cursor, position);
  return CURSOR_STEPS[key] &&
    { entry: { ...entry, cursor: moveCursor(cursor, CURSOR_STEPS[key], orientation) } };
}

function handlePromotion(entry: MoveEntry, event: InputEvent, language: Language): MoveEntryResult {
  const move = entry.promoting!;
  const roles = Object.values(PROMOTIONS);
  const text = event.kind === "text" ? event.text.toUpperCase() : "";
  const letter = (letterToEnglish(text, language) ?? text).toLowerCase();
  const key = event.kind === "key" ? event.key : "";
  const promotion = key === "enter" || text === " "
    ? move.promotion
    : PROMOTIONS[clickedItem(PROMOTION_PANE, event) ?? letter];
  if (promotion) return { entry: clearEntry(entry), moves: [{ ...move, promotion }] };
  if (event.kind === "mouse" && event.action === "press") return { entry: clearEntry(entry) };
  const next = roles[roles.indexOf(move.promotion) + (CURSOR_STEPS[key]?.[0] ?? 0)] ??
    move.promotion;
  return { entry: { ...entry, promoting: { ...move, promotion: next } } };
}

interface EntryPrompt {
  readonly line: Line;
  /** The column of the terminal's cursor, if that is shown. */
  readonly column?: number;
}

export const PROMPT_MARK: Span = { text: "> ", style: { fg: "cyan", bold: true } };
const PLACEHOLDER = "type a move, click a piece, or press Space for a cursor";

function promotionLine({ promoting }: MoveEntry, language: Language): Line {
  const choices = Object.entries(PROMOTIONS).map(([letter, role]): Span => {
    const inverse = role === promoting?.promotion;
    const [open, close] = inverse ? "[]" : "  ";
    const text = `${open}${letterFromEnglish(letter.toUpperCase(), language)} ${role}${close}`;
    return { text, style: { inverse }, target: { pane: PROMOTION_PANE, item: letter } };
  });
  return [PROMPT_MARK, { text: "Promote to ", style: { bold: true } }, ...choices];
}

export function entryPrompt(
  entry: MoveEntry,
  position: Position,
  width: number,
  language: Language = "en",
): EntryPrompt {
  const { typed, cursor, selected, promoting, refusal } = entry;
  if (promoting) return { line: promotionLine(entry, language) };
  if (refusal) return { line: [PROMPT_MARK, { text: refusal, style: { fg: "red" } }] };
  if (!typed && cursor) {
    const spaceDoes = selected ? `moves from ${selected}` : "picks up";
    const help = `  arrows move, Space ${spaceDoes}, Esc leaves`;
    return { line: [PROMPT_MARK, { text: cursor }, { text: help, style: DIM }] };
  }
  const { lines: [text], column } = fieldLines(createField(typed), width - PROMPT_MARK.text.length);
  const offered = completeTypedMove(position, typed, language).join("  ");
  const aside = typed ? offered && `   ${offered}` : selected ? `${selected} to…` : PLACEHOLDER;
  const line = [PROMPT_MARK, ...text, { text: aside, style: DIM, isVerbatim: true }];
  return { line, column: PROMPT_MARK.text.length + column };
}
