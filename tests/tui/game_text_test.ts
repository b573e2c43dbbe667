import assert from "node:assert/strict";
import { Game, parsePgn, Position } from "../../mod.ts";
import { statusText } from "../../tui/widgets/game_text.ts";

Deno.test("the status tells the turn, check, a draw to claim and the outcome", () => {
  const check = Position.fromFen("R3k3/8/8/8/8/8/8/4K3 b - - 1 1");
  assert.equal(statusText(Game.start(check)), "Black to move, in check");
  assert.equal(statusText(parsePgn("f3 e5 g4 Qh4#")), "Black wins by checkmate, 0-1");
  assert.equal(
    statusText(parsePgn("Nf3 Nf6 Ng1 Ng8 ".repeat(2))),
    "White to move, may claim a draw by threefold repetition",
  );
});
