// The user's repertoires with their work, at one moment. A shelf is a value: a choice gives a new
// one, and undo goes back to the old. Repertoires of one colour count together, as in every job.

import type { Color } from "../../../core/types.ts";
import type { Game } from "../../../game/game.ts";
import { checkRepertoire, type RefutedMove } from "../../../repertoire/check.ts";
import { overlayRepertoires } from "../../../repertoire/repertoire.ts";
import {
  compareOpenings,
  firstMoveWork,
  rankWork,
  refutationToWork,
  surveyWork,
  type WorkItem,
  type WorkSources,
  type WorkSurvey,
} from "../../../repertoire/work.ts";
import type { Position } from "../../../rules/position.ts";
import { gatherLikeliestReplies } from "../../books/replies.ts";
import type { OpenRepertoire } from "./files.ts";
import type { WorkshopSources } from "./sources.ts";

export interface Shelf {
  readonly repertoires: readonly OpenRepertoire[];
  /** A colour has none if no repertoire of it can be read. */
  readonly surveys: Readonly<Partial<Record<Color, WorkSurvey>>>;
  /** A reply is worth preparing if one game in so many meets it. */
  readonly rarity: number;
}

export type Refutation = Omit<RefutedMove, "route">;

export async function surveyAgain(
  work: WorkSources,
  rarity: number,
  { replies }: WorkshopSources,
): Promise<WorkSurvey> {
  const book = await gatherLikeliestReplies(replies, work.repertoire, { rarity });
  return surveyWork(work, book, rarity);
}

/**
 * Surveys one colour of a shelf whose repertoires have changed. If they have only `gained` some
 * positions, most of the last survey still holds.
 */
export async function surveyColor(
  shelf: Shelf,
  color: Color,
  sources: WorkshopSources,
  gained?: readonly Position[],
): Promise<Shelf> {
  const layers = shelf.repertoires.flatMap(({ entry, layers }) =>
    entry.color === color ? layers : []
  );
  if (layers.length === 0) return { ...shelf, surveys: { ...shelf.surveys, [color]: undefined } };
  const repertoire = overlayRepertoires(layers);
  const last = gained && shelf.surveys[color];
  const flaws = last?.flaws ?? await Array.fromAsync(checkRepertoire(repertoire));
  const openings = compareOpenings(repertoire, last?.openings ?? sources.games[color], gained);
  const survey = await surveyAgain({ repertoire, flaws, openings }, shelf.rarity, sources);
  return { ...shelf, surveys: { ...shelf.surveys, [color]: survey } };
}

export function listPrepared({ layers }: OpenRepertoire, position: Position): string[] {
  return layers.flatMap((layer) => layer.at(position)?.moves.map(({ san }) => san) ?? []);
}

function isBlank({ layers }: OpenRepertoire): boolean {
  return layers.length > 0 &&
    layers.every(({ roots }) => roots.every(({ moves }) => moves.length === 0));
}

/** A repertoire with no moves covers nothing, though a survey counts the rarest games as covered. */
export function readCoverage({ surveys }: Shelf, open: OpenRepertoire): number | undefined {
  if (open.error) return undefined;
  return isBlank(open) ? 0 : surveys[open.entry.color]?.covered;
}

/** An item concerns each repertoire that has its position, or the one before the last reply. */
function concerns({ layers }: OpenRepertoire, line: Game): boolean {
  const positions = [line.position, line.back()?.position];
  return layers.some((layer) => positions.some((position) => position && layer.at(position)));
}

/** Ranks the work of one repertoire, with the refuted moves that have been found so far. */
export function listWork(
  shelf: Shelf,
  open: OpenRepertoire,
  refutations: readonly Refutation[],
): WorkItem[] {
  const survey = shelf.surveys[open.entry.color];
  if (!survey) return [];
  if (open.entry.color === "white" && isBlank(open)) return [firstMoveWork()];
  const refuted = refutations.filter(({ position, move }) =>
    position.turn === open.entry.color && listPrepared(open, position).includes(move)
  ).flatMap((flaw) => refutationToWork(survey, flaw) ?? []);
  return rankWork([...refuted, ...survey.work.filter(({ line }) => concerns(open, line))]);
}
