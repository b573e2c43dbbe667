// The games behind the explorer's rows. Each opens in a study of its own, over this one, so nothing
// here is touched and Esc comes back to the list.

import type { DatabaseSource, Exploration, PositionGames } from "../../../lib/app/explorer.ts";
import { counted, withCommas } from "../../../lib/core/format.ts";
import type { Move } from "../../../lib/core/types.ts";
import { translateMoves } from "../../../lib/rules/languages.ts";
import { makeLine, type Position } from "../../../lib/rules/position.ts";
import { completeTypedMove } from "../../../lib/rules/typed_moves.ts";
import { type Choice, notice, problem, withEffects } from "../screen.ts";
import { moveLanguage } from "../settings.ts";
import {
  currentChapter,
  currentGame,
  type StudyChange,
  type StudyEffect,
  type StudyState,
} from "./state.ts";

const WITHOUT_GAMES = {
  masters: "The masters' statistics are only counts, and hold no games.",
  book: "A book holds moves and their figures, and no games.",
};
const REMEDY = "Those of your database can be listed: type :explore.";

/** A change that comes after the board has moved on does nothing. */
function whileAt({ key }: Position, change: StudyChange): StudyChange {
  return (state, context) =>
    currentGame(state).position.key === key ? change(state, context) : { state };
}

function showGames({ records, total, read }: PositionGames, subject: string): StudyChange {
  if (total === 0) return withEffects(notice("None of these games reached this position."));
  const openGame = (index: number): StudyChange => (state) => {
    const { game, color: orientation = currentChapter(state).orientation } = read(index);
    return {
      state,
      effects: [{ kind: "open", destination: { screen: "study", game, orientation } }],
    };
  };
  const part = records.length < total ? `The latest ${withCommas(records.length)} of ` : "";
  const title = `${part}${counted(total, "game")} ${subject}`;
  return (state) => {
    const { gameIndex, services } = state;
    const menu = gameIndex.browsingMenu(records, title, openGame);
    return { state, effects: [menu, gameIndex.buildTask(records, services.openings)] };
  };
}

/** Runs a task on the database's games, or says why the explorer's source has none. */
function withGames(
  work: (state: StudyState, source: DatabaseSource, signal: AbortSignal) => Promise<StudyChange>,
): StudyChange {
  return (state) => {
    const { explorer } = state;
    if (explorer.kind !== "database") {
      return { state, effects: [problem(`${WITHOUT_GAMES[explorer.kind]} ${REMEDY}`)] };
    }
    const task: StudyEffect = {
      kind: "task",
      key: "explorer games",
      run: async (send, signal) =>
        send(whileAt(currentGame(state).position, await work(state, explorer, signal))),
    };
    return { state, effects: [task] };
  };
}

/** Lists the games that went on with this move or, without one, all that reached the position. */
export function listGames(move?: Move): StudyChange {
  return withGames(async (state, source, signal) => {
    const { position } = currentGame(state);
    const games = await state.services.listGames(source, { position, move, signal });
    return showGames(games, move ? `with ${makeLine(position, [move])}` : "in this position");
  });
}

/** Typing narrows the moves as it completes one on the board. */
function askWhichMove({ position, moves, games = 0 }: Exploration): StudyChange {
  const anyMove = { title: "Any move", detail: counted(games, "game"), run: listGames() };
  return (state, { settings }) => {
    const language = moveLanguage(settings);
    const rows = new Map(moves.map(({ move, weight }) => [
      translateMoves(position.formatMove(move), language),
      { title: makeLine(position, [move]), detail: counted(weight, "game"), run: listGames(move) },
    ]));
    const choices = (query: string): Choice<StudyState>[] =>
      query.trim() === ""
        ? [anyMove, ...rows.values()]
        : completeTypedMove(position, query.trim(), language).flatMap((san) => rows.get(san) ?? []);
    return { state, effects: [{ kind: "menu", title: "List the games with", choices }] };
  };
}

/** The keyboard's way to a row. It also reaches those for which the panel has no room. */
export const askForGames: StudyChange = withGames(async (state, source) => {
  const explored = await state.services.explore(source, currentGame(state));
  return explored.moves.length < 2 ? listGames() : askWhichMove(explored);
});
