// `--cards`: each game's mistakes go into the drill queue as soon as it is reviewed.

import { playerSidesMatcher } from "../../../lib/collection/filter.ts";
import { counted } from "../../../lib/core/format.ts";
import { lessonsOf } from "../../../lib/drill/mistakes.ts";
import type { Game } from "../../../lib/game/game.ts";
import { DrillProgress } from "../../../lib/host/sqlite/progress/progress.ts";
import type { Review } from "../../../lib/review/types.ts";
import { COLORS } from "../../../lib/rules/names.ts";
import { eprint } from "../../terminal/output.ts";

export interface Cards {
  add(game: Game, review: Review): void;
  close(): void;
}

/** Without a player, the mistakes of both sides. */
export async function openCards(player: string | undefined): Promise<Cards> {
  const progress = await DrillProgress.open();
  const sides = player === undefined ? () => COLORS : playerSidesMatcher(player);
  let added = 0;
  return {
    add(game, review) {
      const lessons = sides(game.tags).flatMap((color) => lessonsOf(game, review, color));
      added += progress.addLessons(lessons);
    },
    close() {
      progress.close();
      eprint(`${counted(added, "new card")} for tabiya drill.`);
    },
  };
}
