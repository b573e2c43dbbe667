// All that a player's games say of them.

import { readIsoDate } from "../collection/dates.ts";
import type { Openings } from "../openings/openings.ts";
import { findCostlyLines, type OpeningInsights } from "./costly_lines.ts";
import { countResults, type PlayedGame, type Results } from "./played_game.ts";
import { measureReviewedPlay, type ReviewedPlay } from "./reviewed_play.ts";
import { type Advice, chooseAdvice } from "./advice.ts";

/** Whom the insights are about. */
export interface Subject {
  readonly player: string;
  /** The user is spoken to, and anyone else is spoken of. */
  readonly isUser: boolean;
}

export interface Findings extends Subject, Results, OpeningInsights {
  /** The first and last days with a game, as `2024-03-15`, or as much of that as is known. */
  readonly from?: string;
  readonly to?: string;
  readonly wonOnTime: number;
  readonly lostOnTime: number;
  readonly reviews: ReviewedPlay | null;
}

export interface Insights extends Findings {
  /** Up to three things to work on. */
  readonly advice: readonly Advice[];
}

/** The games must come with the latest first. */
export function gatherInsights(
  subject: Subject,
  games: readonly PlayedGame[],
  openings: Openings,
): Insights {
  const dated = games.filter(({ day }) => day > 0);
  const timeouts = countResults(games.filter(({ isTimeout }) => isTimeout));
  const findings: Findings = {
    ...subject,
    ...countResults(games),
    ...dated.length > 0 &&
      { from: readIsoDate(dated.at(-1)!.record.tags), to: readIsoDate(dated[0].record.tags) },
    wonOnTime: timeouts.wins,
    lostOnTime: timeouts.losses,
    ...findCostlyLines(games, openings),
    reviews: measureReviewedPlay(games) ?? null,
  };
  return { ...findings, advice: chooseAdvice(findings, games) };
}
