// Block and box characters as rectangles, which meet without the seams that a font leaves.

export const CELL_WIDTH = 10;
export const CELL_HEIGHT = 20;

export type Rectangle = readonly [x: number, y: number, width: number, height: number];

const [MIDDLE_X, MIDDLE_Y] = [CELL_WIDTH / 2, CELL_HEIGHT / 2];

const FROM_BELOW = "▁▂▃▄▅▆▇█";
const FROM_LEFT = "▏▎▍▌▋▊▉";
/** Indexed by a bit for each quarter, in reading order. */
const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
/** Indexed by a bit for each arm: left, right, up and down. */
const LIGHT_LINES = " ╴╶─╵┘└┴╷┐┌┬│┤├┼";
const HEAVY_LINES = " ╸╺━╹┛┗┻╻┓┏┳┃┫┣╋";
const SQUARED: Readonly<Record<string, string>> = { "╭": "┌", "╮": "┐", "╯": "┘", "╰": "└" };

function block(character: string): Rectangle[] {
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

function lines(arms: number, weight: number): Rectangle[] {
  const [x, y] = [MIDDLE_X - Math.ceil(weight / 2), MIDDLE_Y - Math.ceil(weight / 2)];
  const [left, right] = [arms & 1 ? 0 : x, arms & 2 ? CELL_WIDTH : x + weight];
  const [top, bottom] = [arms & 4 ? 0 : y, arms & 8 ? CELL_HEIGHT : y + weight];
  const both: Rectangle[] = [[left, y, right - left, weight], [x, top, weight, bottom - top]];
  return both.filter(([, , width, height]) => width > weight || height > weight);
}

/** Within the cell; none for a character that is left to the font. */
export function rectanglesOf(character: string): Rectangle[] {
  const light = LIGHT_LINES.indexOf(SQUARED[character] ?? character);
  if (light > 0) return lines(light, 1);
  const heavy = HEAVY_LINES.indexOf(character);
  return heavy > 0 ? lines(heavy, 3) : block(character);
}

/** Rectangles of one colour. One that continues another, across or down, is joined to it. */
export function pathOf(rectangles: readonly Rectangle[]): string {
  const turned = ([x, y, width, height]: Rectangle): Rectangle => [y, x, height, width];
  return joinedAcross(joinedAcross(rectangles).map(turned)).map(turned)
    .map(([x, y, width, height]) => `M${x} ${y}h${width}v${height}h-${width}z`).join("");
}

function joinedAcross(rectangles: readonly Rectangle[]): Rectangle[] {
  const byEnd = new Map<string, Rectangle>();
  for (const [x, y, width, height] of rectangles) {
    const [start, , length] = byEnd.get(`${x} ${y} ${height}`) ?? [x, y, 0];
    byEnd.delete(`${x} ${y} ${height}`);
    byEnd.set(`${x + width} ${y} ${height}`, [start, y, length + width, height]);
  }
  return [...byEnd.values()];
}
