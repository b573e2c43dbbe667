import assert from "node:assert/strict";
import { stripVTControlCharacters } from "node:util";
import { makeDiagram, Position } from "../../mod.ts";
import { colorParameters } from "../../tui/terminal/color.ts";
import { targetAt } from "../../tui/terminal/frame.ts";
import { lineWidth } from "../../tui/terminal/layout.ts";
import { renderLine } from "../../tui/terminal/style.ts";
import { evaluationBar } from "../../tui/widgets/bars.ts";
import {
  BOARD_HEIGHT,
  BOARD_WIDTH,
  boardLines,
  capturedLine,
  largestBoard,
} from "../../tui/widgets/board.ts";
import { DEFAULT_LOOK, PIECE_SETS, THEMES } from "../../tui/widgets/board/look.ts";
import { choosePalette } from "../../tui/widgets/board/palette.ts";

const DEPTHS = ["truecolor", "256", "16", "8", "none"];
const AREAS = [[26, 9], [42, 17], [44, 19], [52, 28], [66, 28], [66, 33], [90, 43], [99, 50], [
  200,
  99,
]].map(([columns, rows]) => ({ columns, rows }));
const LETTERS = { ...DEFAULT_LOOK, pieces: "letters" };
const SCOTCH = Position.fromFen("rnbqkbnr/ppp2ppp/8/3pp3/4P3/2N5/PPPP1PPP/R1BQKBNR w KQkq - 0 3");

const plain = (lines) => lines.map((line) => renderLine(line, "none"));

function* everyBoard(themes = ["wood"]) {
  for (const theme of themes) {
    for (const pieces of PIECE_SETS) {
      const look = { theme, pieces, coordinates: true };
      for (const depth of DEPTHS) {
        const sizes = AREAS.map((area) => largestBoard(area, look, depth));
        for (const [size] of Map.groupBy(sizes, (size) => JSON.stringify(size)).values()) {
          yield { look, depth, size };
        }
      }
    }
  }
}

/** What the eye gets of a square: a mark in the colour of its ground is no mark. */
function seen(position, options, square) {
  const shown = ({ text, style }) =>
    options.depth !== "none" && style.fg === style.bg
      ? { text: text.replace(/./g, " "), style: { bg: style.bg } }
      : { text, style };
  const spans = boardLines(position, options).flat().filter(({ target }) =>
    target?.item === square
  );
  return renderLine(spans.map(shown), options.depth);
}

function assertDistinct(values, options) {
  assert.equal(new Set(values).size, values.length, JSON.stringify(options));
}

Deno.test("a board fills the size that was promised, within its area", () => {
  for (const { look: given, depth, size: area } of everyBoard()) {
    for (const look of [given, { ...given, coordinates: false }]) {
      const size = largestBoard(area, look, depth);
      assert(size.columns <= area.columns && size.rows <= area.rows);
      const widths = boardLines(SCOTCH, { look, depth, size }).map(lineWidth);
      assert.deepEqual(widths, Array(size.rows).fill(size.columns));
    }
  }
  const rows = AREAS.map((area) => largestBoard(area, DEFAULT_LOOK, "256").rows);
  assert.deepEqual(rows, [9, 17, 18, 25, 25, 33, 41, 49, 57]);
});

Deno.test("the mouse finds the square that the coordinates name, from either side", () => {
  for (const options of everyBoard()) {
    for (const [orientation, corner] of [["white", "a8"], ["black", "h1"]]) {
      const lines = boardLines(Position.initial(), { ...options, orientation });
      const text = plain(lines);
      const at = ([file, rank]) => ({
        column: text.at(-1).indexOf(file),
        row: text.findIndex((line) => line[0] === rank),
      });
      for (const item of ["a1", "h8", "c6", "g2"]) {
        assert.deepEqual(targetAt({ lines }, at(item)), { pane: "board", item });
      }
      assert.equal(targetAt({ lines }, { column: 2, row: 0 }).item, corner);
    }
  }
});

Deno.test("on every board the twelve pieces differ", () => {
  const positions = [..."PNBRQpnbrq"].map((letter) => `7k/8/8/8/2${letter}5/8/8/K7`)
    .concat("7k/8/8/8/2K5/8/8/8", "8/8/8/8/2k5/8/8/K7")
    .map((board) => Position.fromFen(`${board} w - - 0 1`));
  for (const options of everyBoard()) {
    assertDistinct(positions.map((position) => seen(position, options, "c4")), options);
  }
});

Deno.test("on every board the cursor, the selection, its targets and the last move differ", () => {
  for (const options of everyBoard(THEMES)) {
    for (const square of ["c3", "d5", "b5"]) {
      const [selected, cursor, lastMove] = ["c3", square, { from: "h3", to: square }];
      const views = [{}, { selected }, { cursor }, { selected, cursor }, { lastMove }]
        .map((marks) => seen(SCOTCH, { ...options, ...marks }, square));
      assertDistinct(views, { ...options, square });
    }
  }
});

Deno.test("where no background is bright, none is asked for, and every piece stands out", () => {
  const arrows = ["green", "red", "yellow", "blue"]
    .map((color, file) => ({ color, from: `${"abcd"[file]}1`, to: `${"abcd"[file]}8` }));
  const marks = { selected: "c3", cursor: "f7", lastMove: { from: "d7", to: "e5" }, arrows };
  for (const options of everyBoard(THEMES).filter(({ depth }) => depth === "8")) {
    for (const { text, style } of boardLines(SCOTCH, { ...options, ...marks }).flat()) {
      assert.doesNotMatch(style?.bg ?? "", /bright|black|blue/);
      if (style?.bg && /[a-z♔-♟]/i.test(text)) assert.notEqual(style.fg, style.bg);
    }
  }
});

Deno.test("letters are pure ASCII, whatever is marked", () => {
  const marks = { selected: "c3", cursor: "a4", bestMove: { from: "e4", to: "d5" } };
  for (const options of everyBoard()) {
    if (options.look.pieces !== "letters") continue;
    assert.match(plain(boardLines(SCOTCH, { ...options, ...marks })).join(""), /^[ -~]+$/);
  }
});

Deno.test("en passant is marked as a capture, and castling onto a rook is not", () => {
  const marked = (fen, selected) =>
    plain(boardLines(Position.fromFen(fen), { depth: "none", look: LETTERS, selected }));
  assert.equal(marked("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1", "e5")[2], "6  .  .  . *** *  .  .  . ");
  assert.equal(marked("4k3/8/8/8/8/8/8/5KR1 w G - 0 1", "f1")[7], "1  .  .  .  .  * (K):R: . ");
});

Deno.test("an arrow is a line on a large board, and its two ends on a small one", () => {
  const touched = (size, from, to) => {
    const arrows = [{ color: "green", from, to }];
    return ["a3", "b3", "c3", "d3", "b4"].filter((square) => {
      const view = (marks) => seen(SCOTCH, { depth: "256", size, ...marks }, square);
      return view({ arrows }) !== view({});
    });
  };
  assert.deepEqual(touched(AREAS[6], "a3", "c3"), ["a3", "b3", "c3"]);
  assert.deepEqual(touched(AREAS[0], "a3", "c3"), ["a3", "c3"]);
  assert.deepEqual(touched(AREAS[6], "b3", "b3"), ["b3"]);
});

Deno.test("among 256 colours no two of a theme's tints become one", () => {
  for (const theme of THEMES) {
    for (const isPrint of [false, true]) {
      const { squares } = choosePalette(theme, "256", isPrint);
      const tints = Object.values(squares)
        .flatMap((shades) => [...new Set(shades.map((bg) => colorParameters(bg, "bg", "256")))]);
      assertDistinct(tints, { theme, isPrint, tints });
    }
  }
});

Deno.test("the colour-blind theme's marks stay apart when red and green are one", () => {
  const { brushes, squares, cursor } = choosePalette("colour-blind", "truecolor", false);
  const colors = [...Object.values(brushes), cursor, squares.plain[1], squares.moved[1]];
  // The share of red in what is left of the two, without red cones and without green ones.
  for (const red of [0.11, 0.29]) {
    const left = colors.map(([r, g, b]) => [Math.sqrt(red * r * r + (1 - red) * g * g), b]);
    left.forEach(([yellow, blue], index) => {
      for (const [y, b] of left.slice(0, index)) assert(Math.hypot(y - yellow, b - blue) > 60);
    });
  }
});

Deno.test("captured material is the difference, so a promotion is no capture", () => {
  const captured = (board, side, look = LETTERS) =>
    renderLine(capturedLine(Position.fromFen(`${board} w - - 0 1`), side, look), "none");
  assert.deepEqual(capturedLine(SCOTCH, "white", DEFAULT_LOOK), []);
  assert.equal(captured("4k3/ppp5/8/8/8/8/P7/QQ2K3", "white"), "qq +16");
  assert.equal(captured("4k3/ppp5/8/8/8/8/P7/QQ2K3", "black"), "PP");
  assert.equal(captured("1n2k2r/8/8/8/8/8/8/2B1K3", "black", DEFAULT_LOOK), "♞♜ +5");
});

Deno.test("the evaluation bar fills from the near side, by eighths, and wholly only for a mate", () => {
  const bar = (chances, side = "white", rows = 4) =>
    plain(evaluationBar(chances, rows, side, "none")).map((line) => line[1]).join("");
  assert.deepEqual([0, 0.1, 50, 60, 99.9, 100].map((chances) => bar(chances)), [
    "░░░░",
    "░░░▁",
    "░░██",
    "░▃██",
    "▇███",
    "████",
  ]);
  assert.equal(bar(75, "black"), "░░░█");
  assert.equal(bar(50, "white", 5), " ░▄█▀");
});

const CHECK = Position.fromFen("4k3/8/8/8/8/8/8/R3K3 w - - 0 1").play("Ra8+");
const lastMove = { from: "a1", to: "a8" } as const;

Deno.test("without colour a board still shows the sides, the last move and check", () => {
  const lines = boardLines(CHECK, { lastMove, depth: "none" });
  assert.equal(plain(lines)[0], "8 [♖] ·  ·  · >♚< ·  ·  · ");
  assert.equal(plain(lines)[7], "1 [·] ·  ·  ·  ♔  ·  ·  · ");
  assert.deepEqual(lines.map(lineWidth), Array(BOARD_HEIGHT).fill(BOARD_WIDTH));
});

Deno.test("at every colour depth a board has the same text, and distinct squares", () => {
  for (const depth of ["truecolor", "256", "16"] as const) {
    const lines = boardLines(CHECK, { lastMove, depth });
    assert.deepEqual(
      lines.map((line) => stripVTControlCharacters(renderLine(line, depth))),
      plain(boardLines(CHECK, { lastMove, depth: "none" })),
    );
    const backgrounds = lines.flat().flatMap(({ style }) => style?.bg ? [style.bg] : [])
      .map((bg) => renderLine([{ text: " ", style: { bg } }], depth));
    assert.equal(new Set(backgrounds).size, 5, "two plain shades, two moved, and check");
  }
});

Deno.test("the smallest board has the text of the library's diagram", () => {
  for (const orientation of ["white", "black"]) {
    for (const look of [DEFAULT_LOOK, LETTERS]) {
      const lines = plain(boardLines(SCOTCH, { orientation, look, depth: "none" }));
      const diagram = makeDiagram(SCOTCH, { orientation, ascii: look === LETTERS });
      assert.equal(lines.map((line) => line.trimEnd()).join("\n"), diagram);
    }
  }
});
