// Reviews as one HTML page that stands alone.

import type { Game } from "../../game/game.ts";
import type { PlayerSummary } from "../player_summary.ts";
import type { Review } from "../verdict.ts";

/** Reviews as one HTML page. */
export class ReviewPage {
  /** Draws a game. */
  add(_game: Game, _review: Review): void {}

  /** The page. */
  finish(_player?: PlayerSummary): string {
    return "";
  }
}
