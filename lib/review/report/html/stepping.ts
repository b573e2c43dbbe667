// Stepping through a game or a line on the page. Each move carries the position after it, and the
// page's one script puts that on the nearest board. Without scripts the page is a report to read.

import type { Color, Role } from "../../../core/types.ts";
import type { DiagramSheet } from "../../../diagram/svg.ts";
import type { Game } from "../../../game/game.ts";
import { formatMoveNumber } from "../../../rules/notation.ts";
import { positionPly } from "../../../rules/position.ts";
import { COLORS } from "../../../rules/names.ts";
import type { PageScript } from "./document.ts";
import { type Html, type HtmlContent, markup } from "./markup.ts";

export const placementOf = ({ position }: Game): string => position.toFen().split(" ")[0];

/** `game` stands after the move. The arrows stay among the moves of one `line`. */
export function steppableMove(game: Game, label: HtmlContent, line = ""): Html {
  const { from = "", to = "" } = game.node?.move ?? {};
  return markup`<a data-step="${placementOf(game)} ${from} ${to} ${line}">${label}</a>`;
}

/** Numbers the moves that follow where `game` stands, as far as they are legal. */
export function steppableLine(game: Game, sans: readonly string[], line: string): HtmlContent {
  const moves: HtmlContent[] = [];
  for (const san of sans) {
    if (!game.position.isLegal(san)) break;
    const ply = positionPly(game.position);
    const number = moves.length === 0 || ply % 2 === 0 ? `${formatMoveNumber(ply)}\u00a0` : "";
    game = game.graft([san]);
    moves.push([moves.length > 0 && " ", steppableMove(game, number + san, line)]);
  }
  return moves;
}

const LETTERS: Readonly<Record<Role, string>> = {
  pawn: "p",
  knight: "n",
  bishop: "b",
  rook: "r",
  queen: "q",
  king: "k",
};

/** Tells the script which part of the sheet draws each letter of a FEN. */
export function listPieceIds(sheet: DiagramSheet): string {
  const entry = (color: Color, [role, letter]: [string, string]): string[] => [
    color === "white" ? letter.toUpperCase() : letter,
    sheet.definePiece({ color, role: role as Role }),
  ];
  const entries = COLORS.flatMap((color) =>
    Object.entries(LETTERS).map((one) => entry(color, one))
  );
  return JSON.stringify(Object.fromEntries(entries));
}

/** A diagram's first two children are its title and its squares. The script sets no markup. */
const SOURCE = `
const pieceIds = JSON.parse(document.querySelector("[data-pieces]").dataset.pieces);

function drawShape(name, attributes) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) shape.setAttribute(key, value);
  return shape;
}

function drawPosition(description, isFlipped) {
  const [placement, from, to] = description.split(" ");
  const corner = (column, row) =>
    ({ x: 100 * (isFlipped ? 7 - column : column), y: 100 * (isFlipped ? 7 - row : row) });
  const lit = [from, to].filter(Boolean).map(([file, rank]) =>
    drawShape("rect", { ...corner("abcdefgh".indexOf(file), 8 - rank), class: "lit", width: 100, height: 100 }));
  const pieces = placement.replace(/\\d/g, (count) => ".".repeat(count)).split("/")
    .flatMap((letters, row) => [...letters].flatMap((letter, column) =>
      letter === "." ? [] : drawShape("use", { ...corner(column, row), href: "#" + pieceIds[letter] })));
  return [...lit, ...pieces];
}

function addStepping(viewer) {
  const board = viewer.querySelector("svg");
  const isFlipped = viewer.dataset.side === "black";
  if (viewer.dataset.start) board.append(...drawPosition(viewer.dataset.start, isFlipped));
  const [title, squares, ...diagram] = board.children;
  const steps = [...viewer.querySelectorAll("[data-step]")];
  const lineOf = (step) => step.dataset.step.split(" ")[3];
  let line = lineOf(steps[0]);
  let current;

  function show(step) {
    current?.removeAttribute("aria-current");
    current = step;
    if (!step) return board.replaceChildren(title, squares, ...diagram);
    line = lineOf(step);
    step.setAttribute("aria-current", "step");
    const name = Object.assign(drawShape("title", {}), { textContent: "After " + step.textContent });
    board.replaceChildren(name, squares, ...drawPosition(step.dataset.step, isFlipped));
  }

  function advance(plies) {
    const own = steps.filter((step) => lineOf(step) === line);
    show(own[Math.min(own.indexOf(current) + plies, own.length - 1)]);
  }

  const controls = [
    ["Home", "\\u00ab", "Start", -Infinity],
    ["ArrowLeft", "\\u2039", "Back", -1],
    ["ArrowRight", "\\u203a", "Forward", 1],
    ["End", "\\u00bb", "End", Infinity],
  ];
  const bar = Object.assign(document.createElement("p"), { className: "controls" });
  for (const [, textContent, ariaLabel, plies] of controls) {
    const properties = { textContent, ariaLabel, title: ariaLabel, onclick: () => advance(plies) };
    bar.append(Object.assign(document.createElement("button"), properties));
  }
  board.after(bar);
  for (const step of steps) step.onclick = () => show(step);
  for (const first of viewer.querySelectorAll("dd > :first-child")) {
    Object.assign(first, { tabIndex: 0, onfocus: () => show(first) });
  }
  viewer.tabIndex = -1;
  viewer.onkeydown = (event) => {
    const control = controls.find(([key]) => key === event.key);
    if (!control || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    advance(control[3]);
  };
}

document.querySelectorAll("[data-side]").forEach(addStepping);
document.body.classList.add("steps");
`;

/** A test holds that the digest is the source's, and gives the new one after a change. */
export const STEPPING_SCRIPT: PageScript = {
  source: SOURCE,
  digest: "AetvJYOLlr3rvHz9ExzU8fVfb76l16RVi9oLi21ZMF0=",
};
