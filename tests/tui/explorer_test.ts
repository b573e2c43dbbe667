import assert from "node:assert/strict";
import { parsePgn } from "../../mod.ts";
import { lineWidth } from "../../tui/terminal/layout.ts";
import { renderLine } from "../../tui/terminal/style.ts";
import { explorerLines, explorerPanelLines } from "../../tui/widgets/explorer.ts";
import { gameListLines } from "../../tui/widgets/reports/games.ts";

const ROWS = [
  { san: "e4", games: 1000, white: 500, draws: 250, black: 250, name: "King's Pawn" },
  { san: "Nf3", games: 1, white: 0, draws: 0, black: 0 },
];
const GAME = parsePgn(
  '[White "王 小明 of a long name"]\n[Black "\x1b[2J"]\n[Event "Open"]\n1. e4 *',
);

const text = (lines) => lines.map((line) => renderLine(line, "none").trimEnd());

Deno.test("the explorer shows shares of finished games, and no bar without any", () => {
  assert.deepEqual(text(explorerLines(ROWS, 80)), [
    "Move  Games  Share  White  Draw  Black",
    "e4    1,000   >99%    50%   25%    25%  ██████████▒▒▒▒▒░░░░░  King's Pawn",
    "Nf3       1    <1%",
    "All   1,001   100%    50%   25%    25%  ██████████▒▒▒▒▒░░░░░",
  ]);
});

Deno.test("tables fit any width", () => {
  for (let width = 0; width < 90; width++) {
    const lines = [...explorerLines(ROWS, width), ...gameListLines([GAME.goTo(0)], width)];
    assert(lines.every((line) => lineWidth(line) <= width), `at ${width}`);
  }
});

function panel(columns, depth, rows = ROWS) {
  const moves = rows.map((row) => ({ weight: row.games, ...row, target: {}, countTarget: {} }));
  return explorerPanelLines(moves, { total: 1001 }, { columns, depth });
}

Deno.test("the panel heads its figures, and gives up names and then shares as it narrows", () => {
  assert.deepEqual(text(panel(28, "256")).slice(0, 2), [
    " Move   Games  1-0  1/2  0-1",
    " e4     1,000  50%  25%  25%",
  ]);
  assert.deepEqual(text(panel(32, "256")), [
    " Move   Games White Draw Black",
    " e4     1,000   50%  25%   25%",
    " Nf3        1",
  ]);
  assert.equal(text(panel(60, "none"))[1], " e4     1,000  >99%   50%  25%   25%  King's Pawn");
  assert.match(text(panel(60, "256"))[0], /Share White +Draw +Black$/);
  const book = text(panel(32, "256", [{ san: "e4", weight: 500 }]));
  assert.deepEqual(book, [" Move   Weight Share", " e4        500   50% ▪▪▪▪▪▪"]);
});

Deno.test("the panel's figures never run together, or past its edge", () => {
  for (let white = 0; white <= 100; white += 4) {
    const draws = Math.min(12, 100 - white);
    for (let columns = 28; columns < 70; columns++) {
      const san = columns < 30 ? "O-O-O" : "exd8=Q+";
      const row = { san, games: 10_000, white, draws, black: 100 - white - draws };
      const lines = panel(columns, "truecolor", [row]);
      assert(lines.every((line) => lineWidth(line) <= columns));
      assert.doesNotMatch(text(lines)[1], /%\S|\+\d|…/, `at ${columns}`);
    }
  }
});

Deno.test("a game's row has its next move, and no control character", () => {
  assert.equal(
    text(gameListLines([GAME.goTo(0)], 80))[1].trim(),
    "王 小明 of a long name  ␛[2J   *  1. e4  Open",
  );
});
