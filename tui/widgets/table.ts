// Tables: rows of cells, set in columns that fit a width.

import { lineWidth, spread, textWidth, truncate } from "../terminal/layout.ts";
import { DIM, type Line, type Span } from "../terminal/style.ts";

export interface TableColumn {
  readonly title: string;
  readonly right?: boolean;
  /** Whether the column narrows when the table is too wide. */
  readonly shrinks?: boolean;
}

const GAP: Span = { text: "  " };

/**
 * Makes each column as wide as its cells, and then narrows the widest of those that shrink until
 * the table fits. An empty column has no width.
 */
function fitColumnWidths(
  columns: readonly TableColumn[],
  rows: readonly Line[],
  width: number,
): number[] {
  const widths = columns.map((_, index) =>
    rows.reduce((max, row) => Math.min(width, Math.max(max, textWidth(row[index].text))), 0)
  );
  const used = widths.reduce((sum, own) => sum + (own && own + GAP.text.length), -GAP.text.length);
  for (let excess = used - width; excess > 0; excess--) {
    const spare = widths.map((own, index) => columns[index].shrinks ? own : 0);
    if (Math.max(...spare) === 0) break;
    widths[spare.indexOf(Math.max(...spare))]--;
  }
  return widths;
}

function fitCell(cell: Span, width: number, { right }: TableColumn): Line {
  const shown = truncate([cell], width);
  const padding = { text: " ".repeat(width - lineWidth(shown)) };
  return right ? [padding, ...shown] : [...shown, padding];
}

/** Returns the titles and then the rows, none wider than `width`. */
export function tableLines(
  columns: readonly TableColumn[],
  rows: readonly (readonly Span[])[],
  width: number,
): Line[] {
  const all = [columns.map(({ title }) => ({ text: title, style: { dim: true } })), ...rows];
  const widths = fitColumnWidths(columns, all, width);
  return all.map((row) => {
    const cells = row.flatMap((cell, index) =>
      widths[index] > 0 ? [GAP, ...fitCell(cell, widths[index], columns[index])] : []
    );
    return truncate(cells.slice(1), width);
  });
}

/** Sets figures under a row of headings. The first column holds names, and narrows if it must. */
export function figureTable(rows: readonly (readonly string[])[], width: number): Line[] {
  const [names, ...widths] = rows[0].map((_, column) =>
    Math.max(...rows.map((row) => textWidth(row[column])))
  );
  const room = widths.reduce((left, columns) => left - GAP.text.length - columns, width);
  return rows.map(([name, ...cells], index) => {
    const style = index === 0 ? DIM : undefined;
    const figures = cells.map((cell, column) => GAP.text + cell.padStart(widths[column]));
    return [
      ...spread([{ text: name, style }], [], Math.min(names, room)),
      { text: figures.join(""), style },
    ];
  });
}
