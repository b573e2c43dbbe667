import assert from "node:assert/strict";
import { parsePgn } from "../../mod.ts";
import { lineWidth } from "../../tui/terminal/layout.ts";
import { renderLine } from "../../tui/terminal/style.ts";
import { explorerLines } from "../../tui/widgets/explorer.ts";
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

Deno.test("a game's row has its next move, and no control character", () => {
  assert.equal(
    text(gameListLines([GAME.goTo(0)], 80))[1].trim(),
    "王 小明 of a long name  ␛[2J   *  1. e4  Open",
  );
});
