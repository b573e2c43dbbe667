// The reviews that a database keeps, so that each of its games is searched once. A kept review is
// the bare main line with our notes, and is joined to the game's own text whenever it is used.

import { attempt, ChessError } from "../../core/error.ts";
import type { OnFault } from "../../core/fault.ts";
import { type Game, gameFromTree } from "../../game/game.ts";
import { START_TAGS } from "../../game/tags.ts";
import { leafNode, lineToTree } from "../../game/tree.ts";
import { digestReview } from "../../insights/digest.ts";
import { parsePgn } from "../../pgn/read/parse.ts";
import { makePgn } from "../../pgn/write.ts";
import { annotateGame, readStoredReview } from "../../review/annotate/annotate.ts";
import { assembleReview } from "../../review/assemble.ts";
import type { Theory } from "../../review/theory.ts";
import type { Review } from "../../review/types.ts";
import type { KeptReview, OpenSelection } from "../database.ts";
import type { Input } from "../inputs.ts";

/** A game of an input, by its place there, from 0. */
export interface InputPlace {
  readonly input: Input;
  readonly index: number;
}

function reviewToKeptPgn(game: Game, review: Review): string {
  const tags = Object.entries(game.tags).filter(([name]) => START_TAGS.includes(name));
  const line = lineToTree([], game.mainline().map(({ move, san }) => leafNode(move, san)));
  const bare = gameFromTree(game.start, Object.fromEntries(tags), line);
  return makePgn(annotateGame(bare, { ...review, variations: undefined }));
}

/**
 * Gives a kept review with what only the game knows: its clocks and its result. Returns undefined
 * when the review is damaged, or of other moves.
 */
export function readKeptReview(
  game: Game,
  { pgn }: KeptReview,
  theory?: Theory,
): Review | undefined {
  const kept = attempt(() => parsePgn(pgn));
  const moves = kept instanceof ChessError ? undefined : readStoredReview(kept)?.moves;
  const line = game.mainline();
  if (moves?.length !== line.length || moves.some(({ san }, at) => san !== line[at].san)) return;
  return assembleReview(game, { start: moves[0]?.before ?? { cp: 0 }, moves }, theory);
}

/** The kept reviews of those inputs whose games come from a database. */
export class ReviewKeeper implements Disposable {
  readonly #sources = new Map<Input, { games: OpenSelection; ids: readonly number[] }>();
  readonly #resources = new DisposableStack();
  /** It is unset once a review could not be kept, since the user need hear of that only once. */
  #onFault: OnFault | undefined;

  /** @throws {ChessError} if such an input has no games */
  static async open(inputs: readonly Input[], onFault?: OnFault): Promise<ReviewKeeper> {
    const keeper = new ReviewKeeper();
    keeper.#onFault = onFault;
    try {
      for (const input of inputs) {
        if (!input.stored) continue;
        const ids = await input.stored.listIds();
        const { openSelection } = await import("../database.ts");
        const games = keeper.#resources.use(await openSelection({ db: input.stored.scope.db }));
        keeper.#sources.set(input, { games, ids });
      }
      return keeper;
    } catch (error) {
      keeper[Symbol.dispose]();
      throw error;
    }
  }

  read({ input, index }: InputPlace): KeptReview | undefined {
    const source = this.#sources.get(input);
    return source?.games.selection.reviews.read(source.ids[index]);
  }

  /** A database that cannot be written to costs a warning, and not the review. */
  write({ input, index }: InputPlace, game: Game, review: Review, annotator: string): void {
    const source = this.#sources.get(input);
    if (!source) return;
    const digest = JSON.stringify(digestReview(game, review));
    const kept = { pgn: reviewToKeptPgn(game, review), annotator, digest };
    const error = attempt(() => source.games.selection.reviews.write(source.ids[index], kept));
    if (!(error instanceof ChessError)) return;
    this.#onFault?.({ message: `a review was not kept: ${error.message}`, isWarning: true });
    this.#onFault = undefined;
  }

  [Symbol.dispose](): void {
    this.#resources.dispose();
  }
}
