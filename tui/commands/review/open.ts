import { resolveInput } from "../../../lib/app/inputs.ts";
import { ChessError } from "../../../lib/core/error.ts";
import type { Game } from "../../../lib/game/game.ts";
import { shelfOf } from "../../screens/review/games.ts";
import { reviewScreen } from "../../screens/review/screen.ts";
import type { Shelf } from "../../screens/review/state.ts";
import type { AnyScreen } from "../../screens/screen.ts";
import { type Options, servicesFor } from "./services.ts";
import { shelfAt } from "./shelf.ts";

export async function reviewOf(
  shelf: Shelf,
  place: { readonly index?: number; readonly ply?: number },
  options: Options = {},
): Promise<AnyScreen> {
  return reviewScreen(shelf, await servicesFor(options), place) as AnyScreen;
}

/** A game that stands in a variation opens where that leaves the main line. */
export async function open(
  { file, game }: { readonly file?: string; readonly game?: Game },
): Promise<AnyScreen> {
  if (game) {
    return reviewOf(shelfOf([game]), { ply: [...game.path, 1].findIndex((way) => way > 0) });
  }
  if (file === undefined) throw new ChessError("invalid-argument", "there is no game to review");
  return reviewOf(await shelfAt(resolveInput(file), 1), {});
}
