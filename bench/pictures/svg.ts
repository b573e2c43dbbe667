// A picture of what an emulated terminal shows.

import type { Terminal } from "@xterm/headless";
import { type Background, type Cell, cellsOf, paperOf } from "./cells.ts";
import { CELL_HEIGHT, CELL_WIDTH, pathOf, type Rectangle, rectanglesOf } from "./shapes.ts";

const MARGIN = 12;
const BASELINE = 15;
/** At this size the first two fonts are one cell wide. Others are stretched to it. */
const FONT = `font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16.6"`;
const IN_EVERY_FONT = /^[ -~¡-ÿ]+$/;

const escaped = (text: string): string =>
  text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\ufffe\uffff]/g, "\ufffd");

function paths(
  cells: readonly Cell[],
  layer: "ink" | "paper",
  shapesOf: (cell: Cell) => Rectangle[],
): string[] {
  return [...Map.groupBy(cells, (cell) => cell[layer])].flatMap(([color, alike]) => {
    const rectangles = alike.flatMap((cell) =>
      shapesOf(cell).map((
        [x, y, width, height],
      ): Rectangle => [cell.column * CELL_WIDTH + x, cell.row * CELL_HEIGHT + y, width, height])
    );
    return rectangles.length > 0 ? [`<path fill="${color}" d="${pathOf(rectangles)}"/>`] : [];
  });
}

function inkShapes({ text, width, underline }: Cell): Rectangle[] {
  const rule: Rectangle = [0, BASELINE + 2, width * CELL_WIDTH, 1];
  return underline ? [...rectanglesOf(text), rule] : rectanglesOf(text);
}

/** Joins cells of one style into phrases. A rarer character stands alone, as its width is unsure. */
function phrases(cells: readonly Cell[]): Cell[] {
  const found: Cell[] = [];
  for (const cell of cells) {
    const last = found.at(-1);
    const gap = last?.row === cell.row ? cell.column - last.column - last.width : Infinity;
    if (last && gap <= 1 && IN_EVERY_FONT.test(last.text + cell.text)) {
      const text = last.text + " ".repeat(gap) + cell.text;
      found[found.length - 1] = { ...last, text, width: text.length };
    } else {
      found.push(cell);
    }
  }
  return found;
}

function textElement({ text, column, row, width }: Cell): string {
  const across = IN_EVERY_FONT.test(text)
    ? `x="${column * CELL_WIDTH}"${width > 1 ? ` textLength="${width * CELL_WIDTH}"` : ""}`
    : `x="${(column + width / 2) * CELL_WIDTH}" text-anchor="middle"`;
  return `<text ${across} y="${row * CELL_HEIGHT + BASELINE}">${escaped(text)}</text>`;
}

function lettering(cells: readonly Cell[]): string[] {
  const written = cells
    .filter(({ text, ink, paper }) => text !== " " && ink !== paper && !rectanglesOf(text).length);
  const styleOf = ({ ink, bold, italic }: Cell): string =>
    `fill="${ink}"${bold ? ` font-weight="bold"` : ""}${italic ? ` font-style="italic"` : ""}`;
  return [...Map.groupBy(written, styleOf)]
    .map(([style, alike]) => `<g ${style}>${phrases(alike).map(textElement).join("")}</g>`);
}

export function terminalToSvg(
  terminal: Terminal,
  { background }: { readonly background: Background },
): string {
  const cells = [...cellsOf(terminal, background)];
  const paper = paperOf(background);
  const filled = cells.filter((cell) => cell.paper !== paper);
  const [width, height] = [terminal.cols * CELL_WIDTH, terminal.rows * CELL_HEIGHT]
    .map((length) => length + 2 * MARGIN);
  const size = `width="${width}" height="${height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}" ${FONT}>`,
    `<rect ${size} rx="8" fill="${paper}"/>`,
    `<g transform="translate(${MARGIN} ${MARGIN})" shape-rendering="crispEdges">`,
    ...paths(filled, "paper", (cell) => [[0, 0, cell.width * CELL_WIDTH, CELL_HEIGHT]]),
    ...paths(cells, "ink", inkShapes),
    ...lettering(cells),
    "</g></svg>\n",
  ].join("\n");
}
