// What the workshop consults: what opponents play, the bundled statistics, and the user's games.

import { yieldToEventLoop } from "../../../core/async.ts";
import { ChessError } from "../../../core/error.ts";
import type { OnFault } from "../../../core/fault.ts";
import type { Color } from "../../../core/types.ts";
import { Game } from "../../../game/game.ts";
import type { Openings } from "../../../openings/openings.ts";
import type { Crowd } from "../../../repertoire/candidates.ts";
import { type OwnOpening, readOwnOpening } from "../../../repertoire/work.ts";
import { openChosenBook } from "../../book_choice.ts";
import { type BookSource, MASTERS, openBookSource, type SourceMove } from "../../books.ts";
import { openSelection } from "../../database.ts";
import { MINE } from "../../mine.ts";
import { loadOpenings } from "../../openings.ts";

export interface WorkshopSources extends Disposable {
  /** What opponents play. */
  readonly replies: BookSource;
  /** A user who has no games is no crowd. */
  readonly crowds: Readonly<Partial<Record<Crowd, BookSource>>>;
  /** The user's latest games with each colour, the latest first. */
  readonly games: Readonly<Record<Color, readonly OwnOpening[]>>;
  readonly openings: Openings;
}

/** Older games are often of openings that the user has given up. */
const LATEST_GAMES = 300;

/** The work is listed again after each choice, and must not ask about a position twice. */
function keepAnswers(source: BookSource): BookSource {
  const { oracle } = source;
  if (!oracle) return source;
  const answers = new Map<string, readonly SourceMove[]>();
  async function ask(game: Game): Promise<readonly SourceMove[]> {
    const { key } = game.position;
    if (!answers.has(key)) {
      await yieldToEventLoop();
      answers.set(key, await oracle!.ask(game));
    }
    return answers.get(key)!;
  }
  return { ...source, oracle: { ...oracle, ask } };
}

/** A user may have no account, no database or no games, and the workshop does without. */
async function ifThereAreGames<T>(read: () => Promise<T>): Promise<T | undefined> {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof ChessError)) throw error;
  }
}

async function readLatestGames(color: Color): Promise<OwnOpening[]> {
  using games = await openSelection({ player: MINE, color });
  return Array.from(games.selection.games({ limit: LATEST_GAMES }), readOwnOpening);
}

/** `book` names what opponents play. The default is the user's usual source, which is offline. */
export async function openWorkshopSources(
  book: string | undefined,
  onFault: OnFault,
): Promise<WorkshopSources> {
  using cleanUp = new DisposableStack();
  const replies = keepAnswers(cleanUp.use(await openChosenBook(book, onFault)));
  // The model is slow to load, and no choice should wait for that.
  if (replies.oracle?.kind === "model") await replies.oracle.ask(Game.start());
  const crowds = {
    club: await openBookSource(replies.name.startsWith("club:") ? replies.name : "club"),
    masters: await openBookSource(MASTERS),
    own: cleanUp.use(await ifThereAreGames(() => openBookSource(`player:${MINE}`))),
  };
  const games = {
    white: await ifThereAreGames(() => readLatestGames("white")) ?? [],
    black: await ifThereAreGames(() => readLatestGames("black")) ?? [],
  };
  return Object.assign(cleanUp.move(), { replies, crowds, games, openings: await loadOpenings() });
}
