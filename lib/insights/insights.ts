// All that a player's games say of them.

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
  /** The first and last days with a game, as `2024-03-15`. */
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

export const formatDay = (day: number): string => String(day).replace(/(\d\d)(\d\d)$/, "-$1-$2");

/** The games must come with the latest first. */
export function gatherInsights(
  subject: Subject,
  games: readonly PlayedGame[],
  openings: Openings,
): Insights {
  const days = games.map(({ day }) => day).filter((day) => day > 0);
  const timeouts = countResults(games.filter(({ isTimeout }) => isTimeout));
  const findings: Findings = {
    ...subject,
    ...countResults(games),
    ...days.length > 0 && { from: formatDay(days.at(-1)!), to: formatDay(days[0]) },
    wonOnTime: timeouts.wins,
    lostOnTime: timeouts.losses,
    ...findCostlyLines(games, openings),
    reviews: measureReviewedPlay(games) ?? null,
  };
  return { ...findings, advice: chooseAdvice(findings, games) };
}
