// Sending the moves that were forgotten in games back to the drill.

import type { NamedRepertoire } from "../../../lib/app/repertoires/resolve.ts";
import { type Card, makeCardAtStop } from "../../../lib/drill/card.ts";
import type { ComparedGame } from "../../widgets/reports/comparisons.ts";

function forgottenCards(
  games: readonly ComparedGame[],
  chosen: readonly NamedRepertoire[],
): Card[] {
  const cards = games.filter(({ verdict }) => verdict === "forgot").flatMap((
    { color, departure },
  ) =>
    chosen.flatMap(({ name, repertoire }) => {
      const stop = repertoire.color === color ? repertoire.at(departure!.position) : undefined;
      return stop?.moves.map((move) => makeCardAtStop(stop, move, name)) ?? [];
    })
  );
  return [...new Map(cards.map((card) => [card.id, card])).values()];
}

/** Returns how many moves that was. */
export async function makeForgottenDue(
  games: readonly ComparedGame[],
  chosen: readonly NamedRepertoire[],
): Promise<number> {
  const cards = forgottenCards(games, chosen);
  if (cards.length === 0) return 0;
  const { DrillProgress } = await import("../../../lib/host/sqlite/progress/progress.ts");
  using progress = await DrillProgress.open();
  progress.makeDue(cards);
  return cards.length;
}
