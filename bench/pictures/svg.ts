// Turns what an emulated terminal shows into an SVG picture, in the colours of a typical theme.
// Block and box characters become rectangles, which meet without the seams that a font leaves, and
// everything else becomes text.

import type { IBufferCell, Terminal } from "@xterm/headless";
import { indexedColor } from "../../tui/terminal/color.ts";

type Background = "dark" | "light";

interface Cell {
  readonly text: string;
  readonly column: number;
  readonly row: number;
  readonly width: number;
  readonly ink: string;
  readonly paper: string;
  readonly bold: boolean;
  readonly italic: boolean;
  readonly underline: boolean;
}

interface ColorScheme {
  readonly ink: number;
  readonly paper: number;
  readonly normal: readonly number[];
  readonly bright: readonly number[];
}

const SCHEMES: Record<Background, ColorScheme> = {
  dark: {
    ink: 0xd8d8d4,
    paper: 0x1a1b1e,
    normal: [0x000000, 0xd9534f, 0x4fb060, 0xc9a52c, 0x4a86d8, 0xb565c2, 0x2aa5b5, 0xcfcfcf],
    bright: [0x6c6c6c, 0xff6e67, 0x6fdc80, 0xf5e060, 0x74a9ff, 0xe08cee, 0x5fd7e6, 0xffffff],
  },
  light: {
    ink: 0x24262a,
    paper: 0xfcfcfa,
    normal: [0x000000, 0xc0302b, 0x22863a, 0xa07c00, 0x1f5fc4, 0x9a3aa8, 0x14899a, 0xc4c4c4],
    bright: [0x6c6c6c, 0xe8504a, 0x34b050, 0xd8b820, 0x3f84f0, 0xc45cd4, 0x2cb4c8, 0xffffff],
  },
};

const DIM_STRENGTH = 0.58;

const toCssColor = (color: number): string => `#${color.toString(16).padStart(6, "0")}`;

const paperColor = (background: Background): string => toCssColor(SCHEMES[background].paper);

function fromPalette(index: number, { normal, bright }: ColorScheme): number {
  if (index < 16) return index < 8 ? normal[index] : bright[index - 8];
  return indexedColor(index).reduce((color, channel) => color << 8 | channel);
}

function dimColor(ink: number, paper: number): number {
  return [16, 8, 0].reduce((color, shift) => {
    const [over, under] = [ink >> shift & 255, paper >> shift & 255];
    return color << 8 | Math.round(under + (over - under) * DIM_STRENGTH);
  }, 0);
}

function cellColors(cell: IBufferCell, scheme: ColorScheme): Pick<Cell, "ink" | "paper"> {
  const given = (color: number, isRgb: boolean): number =>
    isRgb ? color : fromPalette(color, scheme);
  const fg = cell.isFgDefault() ? scheme.ink : given(cell.getFgColor(), cell.isFgRGB());
  const bg = cell.isBgDefault() ? scheme.paper : given(cell.getBgColor(), cell.isBgRGB());
  const [ink, paper] = cell.isInverse() ? [bg, fg] : [fg, bg];
  return { ink: toCssColor(cell.isDim() ? dimColor(ink, paper) : ink), paper: toCssColor(paper) };
}

/** Yields the window's cells in reading order. A wide character is one cell. */
function* readCells(terminal: Terminal, background: Background): Generator<Cell> {
  const buffer = terminal.buffer.active;
  for (let row = 0; row < terminal.rows; row++) {
    const line = buffer.getLine(buffer.viewportY + row);
    for (let column = 0; column < terminal.cols; column++) {
      const cell = line?.getCell(column);
      if (!cell || cell.getWidth() === 0) continue;
      yield {
        text: !cell.isInvisible() && cell.getChars() || " ",
        column,
        row,
        width: cell.getWidth(),
        ...cellColors(cell, SCHEMES[background]),
        bold: Boolean(cell.isBold()),
        italic: Boolean(cell.isItalic()),
        underline: Boolean(cell.isUnderline()),
      };
    }
  }
}

const CELL_WIDTH = 10;
const CELL_HEIGHT = 20;

type Rectangle = readonly [x: number, y: number, width: number, height: number];

const [MIDDLE_X, MIDDLE_Y] = [CELL_WIDTH / 2, CELL_HEIGHT / 2];

const FROM_BELOW = "▁▂▃▄▅▆▇█";
const FROM_LEFT = "▏▎▍▌▋▊▉";
/** The index has a bit for each quarter of the cell, in reading order. */
const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
/** The index has a bit for each arm: left, right, up and down. */
const LIGHT_LINES = " ╴╶─╵┘└┴╷┐┌┬│┤├┼";
const HEAVY_LINES = " ╸╺━╹┛┗┻╻┓┏┳┃┫┣╋";
const SQUARED: Readonly<Record<string, string>> = { "╭": "┌", "╮": "┐", "╯": "┘", "╰": "└" };

function blockRectangles(character: string): Rectangle[] {
  const height = Math.round((FROM_BELOW.indexOf(character) + 1) * CELL_HEIGHT / 8);
  if (height > 0) return [[0, CELL_HEIGHT - height, CELL_WIDTH, height]];
  const width = Math.round((FROM_LEFT.indexOf(character) + 1) * CELL_WIDTH / 8);
  if (width > 0) return [[0, 0, width, CELL_HEIGHT]];
  if (character === "▔") return [[0, 0, CELL_WIDTH, 2]];
  if (character === "▕") return [[CELL_WIDTH - 1, 0, 1, CELL_HEIGHT]];
  const quarters = Math.max(0, QUARTERS.indexOf(character));
  return [0, 1, 2, 3].filter((quarter) => quarters >> quarter & 1)
    .map((quarter) => [quarter % 2 * MIDDLE_X, (quarter >> 1) * MIDDLE_Y, MIDDLE_X, MIDDLE_Y]);
}

function boxRectangles(arms: number, weight: number): Rectangle[] {
  const [x, y] = [MIDDLE_X - Math.ceil(weight / 2), MIDDLE_Y - Math.ceil(weight / 2)];
  const [left, right] = [arms & 1 ? 0 : x, arms & 2 ? CELL_WIDTH : x + weight];
  const [top, bottom] = [arms & 4 ? 0 : y, arms & 8 ? CELL_HEIGHT : y + weight];
  const both: Rectangle[] = [[left, y, right - left, weight], [x, top, weight, bottom - top]];
  return both.filter(([, , width, height]) => width > weight || height > weight);
}

/** Returns a character's rectangles within its cell, or none if the font is to draw it. */
function characterRectangles(character: string): Rectangle[] {
  const light = LIGHT_LINES.indexOf(SQUARED[character] ?? character);
  if (light > 0) return boxRectangles(light, 1);
  const heavy = HEAVY_LINES.indexOf(character);
  return heavy > 0 ? boxRectangles(heavy, 3) : blockRectangles(character);
}

/** Writes rectangles as one path. A rectangle that continues another is joined to it. */
function rectanglesToPath(rectangles: readonly Rectangle[]): string {
  const transpose = ([x, y, width, height]: Rectangle): Rectangle => [y, x, height, width];
  return joinAcross(joinAcross(rectangles).map(transpose)).map(transpose)
    .map(([x, y, width, height]) => `M${x} ${y}h${width}v${height}h-${width}z`).join("");
}

function joinAcross(rectangles: readonly Rectangle[]): Rectangle[] {
  const byEnd = new Map<string, Rectangle>();
  for (const [x, y, width, height] of rectangles) {
    const [start, , length] = byEnd.get(`${x} ${y} ${height}`) ?? [x, y, 0];
    byEnd.delete(`${x} ${y} ${height}`);
    byEnd.set(`${x + width} ${y} ${height}`, [start, y, length + width, height]);
  }
  return [...byEnd.values()];
}

const MARGIN = 12;
const BASELINE = 15;
/** At this size the first two fonts are one cell wide. Others are stretched to it. */
const FONT = `font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16.6"`;
const IN_EVERY_FONT = /^[ -~¡-ÿ]+$/;

const escapeXml = (text: string): string =>
  text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\ufffe\uffff]/g, "\ufffd");

function pathElements(
  cells: readonly Cell[],
  layer: "ink" | "paper",
  cellShapes: (cell: Cell) => Rectangle[],
): string[] {
  return [...Map.groupBy(cells, (cell) => cell[layer])].flatMap(([color, alike]) => {
    const rectangles = alike.flatMap((cell) =>
      cellShapes(cell).map((
        [x, y, width, height],
      ): Rectangle => [cell.column * CELL_WIDTH + x, cell.row * CELL_HEIGHT + y, width, height])
    );
    return rectangles.length > 0
      ? [`<path fill="${color}" d="${rectanglesToPath(rectangles)}"/>`]
      : [];
  });
}

function inkShapes({ text, width, underline }: Cell): Rectangle[] {
  const rule: Rectangle = [0, BASELINE + 2, width * CELL_WIDTH, 1];
  return underline ? [...characterRectangles(text), rule] : characterRectangles(text);
}

/** Joins cells of one style into phrases. A rare character stands alone: its width is unsure. */
function joinPhrases(cells: readonly Cell[]): Cell[] {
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
  return `<text ${across} y="${row * CELL_HEIGHT + BASELINE}">${escapeXml(text)}</text>`;
}

function textGroups(cells: readonly Cell[]): string[] {
  const written = cells
    .filter(({ text, ink, paper }) =>
      text !== " " && ink !== paper && !characterRectangles(text).length
    );
  const fontAttributes = ({ ink, bold, italic }: Cell): string =>
    `fill="${ink}"${bold ? ` font-weight="bold"` : ""}${italic ? ` font-style="italic"` : ""}`;
  return [...Map.groupBy(written, fontAttributes)]
    .map(([style, alike]) => `<g ${style}>${joinPhrases(alike).map(textElement).join("")}</g>`);
}

export function terminalToSvg(
  terminal: Terminal,
  { background }: { readonly background: Background },
): string {
  const cells = [...readCells(terminal, background)];
  const paper = paperColor(background);
  const filled = cells.filter((cell) => cell.paper !== paper);
  const [width, height] = [terminal.cols * CELL_WIDTH, terminal.rows * CELL_HEIGHT]
    .map((length) => length + 2 * MARGIN);
  const size = `width="${width}" height="${height}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}" ${FONT}>`,
    `<rect ${size} rx="8" fill="${paper}"/>`,
    `<g transform="translate(${MARGIN} ${MARGIN})" shape-rendering="crispEdges">`,
    ...pathElements(filled, "paper", (cell) => [[0, 0, cell.width * CELL_WIDTH, CELL_HEIGHT]]),
    ...pathElements(cells, "ink", inkShapes),
    ...textGroups(cells),
    "</g></svg>\n",
  ].join("\n");
}
