// Sources of opening moves that are the user's own games: those of a file, or of the database.

import { basename } from "node:path";
import { ChessError } from "../../core/error.ts";
import { describeFault, type Fault, type OnFault } from "../../core/fault.ts";
import { counted } from "../../core/format.ts";
import type { Color } from "../../core/types.ts";
import type { Selection } from "../../host/sqlite/games/selection.ts";
import { GameCounts } from "../../openings/game_counts.ts";
import { runBatches } from "../batches.ts";
import { type Input, resolveInputs } from "../inputs.ts";
import { MINE } from "../mine.ts";
import { type BookSource, makeSource } from "./source.ts";

/** Counts the main lines of a file, or of a folder's files. A bad game is reported and left out. */
export async function countGames(input: Input, onFault: OnFault): Promise<BookSource> {
  const { name = "", path, held, reading } = input;
  const inputs = path === undefined || held ? [input] : resolveInputs([path], reading);
  const counts = new GameCounts();
  const faults: Fault[] = [];
  const job = { onFault: (fault: Fault) => void faults.push(fault) };
  for await (const { games } of runBatches("index", undefined, inputs, job)) {
    for (const game of games) counts.add(game);
  }
  if (counts.games === 0) {
    throw new ChessError(
      "invalid-data",
      describeFault(faults.find(({ isWarning }) => !isWarning)!),
    );
  }
  for (const fault of faults) onFault(fault);
  const description = `${counted(counts.games, "game")} in ${name}`;
  return makeSource(counts, { name, title: basename(name), description });
}

/** Opens a player's games with White and with Black. */
async function openSides(player: string): Promise<Record<Color, Selection> & Disposable> {
  const { openSelection } = await import("../database.ts");
  using cleanUp = new DisposableStack();
  const white = cleanUp.use(await openSelection({ player, color: "white" })).selection;
  const black = cleanUp.use(await openSelection({ player, color: "black" })).selection;
  return Object.assign(cleanUp.move(), { white, black });
}

/** Gives the moves that were played against the user, and none of the user's own. */
export async function openOpponents(): Promise<BookSource> {
  const sides = await openSides(MINE);
  const { white, black } = sides;
  return makeSource({ moves: (at) => (at.turn === "white" ? black : white).moves(at) }, {
    name: MINE,
    title: "My opponents",
    description: `Your opponents' moves in ${counted(white.size + black.size, "game")}`,
    close: () => sides[Symbol.dispose](),
  });
}

/** Gives the moves that a player made, and none of that player's opponents. */
export async function openPlayer(player: string, onFault: OnFault): Promise<BookSource> {
  if (player === "") throw new ChessError("invalid-argument", "a name must follow player:");
  const sides = await openSides(player);
  const { white, black } = sides;
  for (const message of white.warnings) onFault({ message, isWarning: true });
  const title = [...new Set([...white.players, ...black.players])].slice(0, 3).join(" / ");
  return makeSource({ moves: (at) => sides[at.turn].moves(at) }, {
    name: `player:${player}`,
    title,
    description: `The moves of ${title} in ${counted(white.size + black.size, "game")}`,
    close: () => sides[Symbol.dispose](),
  });
}
