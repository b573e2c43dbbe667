// The screen's pages, each a note and some rows that can be opened.

import type { Insights } from "../../../lib/insights/insights.ts";
import {
  adviceHeading,
  describeGames,
  describeKinds,
  describeOpenings,
  describeReviews,
  formatBand,
  NO_ADVICE,
  NO_REVIEWS,
} from "../../../lib/insights/report/sentences.ts";
import {
  attemptTable,
  type FigureRow,
  type FigureTable,
  kindTable,
  lineTable,
  monthTable,
  playTable,
} from "../../../lib/insights/report/tables.ts";

export type PageRow = Omit<FigureRow, "isThin">;

export interface Page {
  readonly title: string;
  /** It stands above the rows. */
  readonly note: string;
  /** It stands at the foot, if there is room. */
  readonly footnote?: string;
  /** The rows of these tables, in order. The advice has rows and no table. */
  readonly tables: readonly FigureTable[];
  readonly rows: readonly PageRow[];
}

const REVIEW_HERE = "Open a game from any row: it is reviewed, and then counts here.";
const REVIEW_ELSEWHERE = "Games that tabiya annotate has written count here.";

function tablePage(title: string, note: string, tables: FigureTable[], footnote?: string): Page {
  const filled = tables.filter(({ groups }) => groups.length > 0);
  return {
    title,
    note,
    footnote,
    tables: filled,
    rows: filled.flatMap(({ groups }) => groups.flat()),
  };
}

function advicePage(insights: Insights): Page {
  const rows = insights.advice.map(({ topic, title, evidence, places, line }) => ({
    cells: [title],
    sentence: evidence,
    places,
    line,
    areMistakes: ["mistake", "phase", "time-trouble"].includes(topic),
  }));
  const [note, footnote] = [rows.length > 0 ? "" : NO_ADVICE, describeGames(insights).join(" ")];
  return { title: adviceHeading(insights), note, footnote, tables: [], rows };
}

function reviewPages(insights: Insights, howToReview: string): Page[] {
  const { reviews } = insights;
  if (!reviews) {
    return ["Play", "Months", "Mistakes"].map((title) =>
      tablePage(title, `${NO_REVIEWS} ${howToReview}`, [])
    );
  }
  const peers = reviews.peers &&
    ` The peers play rapid on Lichess, rated ${formatBand(reviews.peers)}.`;
  const note = `Mistakes per 100 moves, and accuracy.${peers ?? ""}`;
  const sources = describeReviews(insights, reviews).join(" ");
  const months = monthTable(insights, reviews);
  const kinds = kindTable(insights, reviews);
  const hasKinds = kinds.groups.length > 0;
  return [
    tablePage("Play", note, [playTable(insights, reviews)], sources),
    tablePage("Months", months.groups.length > 0 ? note : "No game has a date.", [months], sources),
    tablePage(
      "Mistakes",
      hasKinds ? "" : `${describeKinds(reviews)} ${howToReview}`,
      [kinds, attemptTable(insights, reviews)],
      hasKinds ? describeKinds(reviews) : undefined,
    ),
  ];
}

export function listPages(insights: Insights, keepsReviews: boolean): Page[] {
  return [
    advicePage(insights),
    tablePage("Openings", describeOpenings(insights), [
      lineTable(insights, insights.openings, "Costly"),
      lineTable(insights, insights.unprovedOpenings, "Unproved"),
    ]),
    ...reviewPages(insights, keepsReviews ? REVIEW_HERE : REVIEW_ELSEWHERE),
  ];
}
