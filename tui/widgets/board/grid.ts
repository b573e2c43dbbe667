// Sixty-four squares put together, with whatever lies between and around them.

import type { Square } from "../../../lib/core/types.ts";
import type { Line, Span, Style, Target, TerminalColor } from "../../terminal/style.ts";
import { type Layout, MARGIN } from "./layouts.ts";
import type { Look } from "./look.ts";

export interface Painted {
  readonly lines: readonly Line[];
  readonly ground: TerminalColor;
}

export interface Placed extends Painted {
  readonly square: Square;
}

type Rank = readonly Placed[];

const FAINT: Style = { dim: true };

const targetOf = ({ square }: Placed): Target => ({ pane: "board", item: square });

function rankLines(rank: Rank, wall: string | undefined): Line[] {
  const lines = rank[0].lines.map((): Span[] => []);
  for (const placed of rank) {
    const target = targetOf(placed);
    placed.lines.forEach((line, row) => {
      if (wall) lines[row].push({ text: wall, target });
      for (const { text, style } of line) lines[row].push({ text, style, target });
    });
  }
  return wall ? lines.map((line) => [...line, { text: wall }]) : lines;
}

/** Half of each of two ranks. At the board's edge the other half is the terminal's own. */
function seam(above: Rank | undefined, below: Rank | undefined, width: number): Line {
  return (below ?? above ?? []).map((placed, file) => ({
    text: (below ? "▄" : "▀").repeat(width),
    style: { fg: placed.ground, bg: below && above?.[file].ground },
    target: targetOf(placed),
  }));
}

function rule(above: Rank | undefined, below: Rank | undefined, width: number, look: Look): Line {
  const boxed = above ? below ? "├┼┤─" : "└┴┘─" : "┌┬┐─";
  const [first, inner, last, line] = look.pieces === "letters" ? "+++-" : boxed;
  const spans = (below ?? above ?? []).map((placed, file) => (
    { text: (file === 0 ? first : inner) + line.repeat(width - 1), target: targetOf(placed) }
  ));
  return [...spans, { text: last }];
}

function fileLetters(rank: Rank, { kind, width }: Layout): Line {
  const letters = rank.map(({ square }) => square[0].padStart((width >> 1) + 1).padEnd(width));
  const text = " ".repeat(MARGIN) + letters.join("") + (kind === "ruled" ? " " : "");
  return [{ text, style: FAINT }];
}

export function gridLines(ranks: readonly Rank[], layout: Layout, look: Look): Line[] {
  const { kind, width } = layout;
  const wall = kind === "ruled" ? look.pieces === "letters" ? "|" : "│" : undefined;
  const labelled = (line: Line, label = ""): Line =>
    look.coordinates ? [{ text: label.padEnd(MARGIN), style: FAINT }, ...line] : line;

  function between(above: Rank | undefined, below: Rank | undefined): Line[] {
    if (kind === "seamed") return [labelled(seam(above, below, width))];
    return kind === "ruled" ? [labelled(rule(above, below, width, look))] : [];
  }

  return [
    ...ranks.flatMap((rank, index) => [
      ...between(ranks[index - 1], rank),
      ...rankLines(rank, wall).map((line, row, { length }) =>
        labelled(line, row === length >> 1 ? rank[0].square[1] : "")
      ),
    ]),
    ...between(ranks.at(-1), undefined),
    ...look.coordinates ? [fileLetters(ranks[0], layout)] : [],
  ];
}
