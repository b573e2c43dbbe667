// The tables of the insights, as rows of words, for the screen, the text and the page. A row keeps
// its sentence and its games, so that a screen can open it.

import { formatPercent, withCommas } from "../../core/format.ts";
import { sideName } from "../../core/types.ts";
import { capitalise, formatWholePercent } from "../../review/report/game.ts";
import { mistakeName } from "../../review/report/player.ts";
import type { OpeningLine } from "../costly_lines.ts";
import type { Findings } from "../insights.ts";
import type { GamePlace } from "../played_game.ts";
import {
  type AttemptFigures,
  MIN_ATTEMPTS,
  MIN_MOVES,
  type PlayFigures,
  type ReviewedPlay,
} from "../reviewed_play.ts";
import {
  describeConversions,
  describeLine,
  describeMistake,
  describePlay,
  describeSaves,
  lineTitle,
} from "./sentences.ts";

export interface FigureRow {
  /** The row's name, and then its figures. */
  readonly cells: readonly string[];
  readonly sentence: string;
  /** Whether the figures may well be chance. Its name then ends in `THIN`. */
  readonly isThin: boolean;
  readonly places: readonly GamePlace[];
  /** Whether those places are the player's mistakes, of which cards can be made. */
  readonly areMistakes?: boolean;
  readonly line?: OpeningLine;
  /** The figure that a bar beside the row would show. */
  readonly size?: number;
}

export interface FigureTable {
  readonly head: readonly string[];
  readonly groups: readonly (readonly FigureRow[])[];
  /** The columns that a narrow view may leave out, the least needed first. */
  readonly spare: readonly number[];
}

const THIN = "*";
export const THIN_NOTE =
  `${THIN} Too few to go by: under ${MIN_MOVES} moves, or ${MIN_ATTEMPTS} games.`;
const NONE = "–";
export const KINDS_SHOWN = 8;

const PLAY_NAMES: Readonly<Record<string, string>> = {
  all: "All moves",
  ample: "Ample time",
  low: "Half time gone",
  trouble: "Time trouble",
};

const markThin = (name: string, isThin: boolean): string => isThin ? `${name} ${THIN}` : name;

function lineRow(findings: Findings, line: OpeningLine): FigureRow {
  const { color, games, score, expected, pointsLost, places } = line;
  const shares = [score, expected].map((share) => formatPercent(share));
  return {
    cells: [lineTitle(line), sideName(color), withCommas(games), ...shares, pointsLost.toFixed(1)],
    sentence: describeLine(findings, line),
    isThin: false,
    places,
    line,
  };
}

export function lineTable(
  findings: Findings,
  lines: readonly OpeningLine[],
  title: string,
): FigureTable {
  return {
    head: [title, "As", "Games", "Score", "Expected", "Pts lost"],
    groups: lines.length > 0 ? [lines.map((line) => lineRow(findings, line))] : [],
    spare: [4, 3, 2],
  };
}

export const playName = ({ name }: PlayFigures): string => PLAY_NAMES[name] ?? capitalise(name);

function playRow(findings: Findings, figures: PlayFigures): FigureRow {
  const { moves, mistakesPer100, accuracy, peers, isThin, places } = figures;
  return {
    cells: [
      markThin(playName(figures), isThin),
      withCommas(moves),
      mistakesPer100.toFixed(1),
      peers?.mistakesPer100.toFixed(1) ?? NONE,
      formatWholePercent(accuracy),
      peers ? formatWholePercent(peers.accuracy) : NONE,
    ],
    sentence: describePlay(findings, figures),
    isThin,
    places,
    areMistakes: true,
    size: mistakesPer100,
  };
}

function tabulatePlay(
  findings: Findings,
  groups: readonly (readonly PlayFigures[])[],
): FigureTable {
  return {
    head: ["", "Moves", "Per 100", "Peers", "Accuracy", "Peers"],
    groups: groups.filter((group) => group.length > 0)
      .map((group) => group.map((figures) => playRow(findings, figures))),
    spare: [1, 5, 4],
  };
}

/** One speed alone would only repeat the first row. */
export function playTable(findings: Findings, reviews: ReviewedPlay): FigureTable {
  const { overall, phases, clocks, speeds } = reviews;
  return tabulatePlay(findings, [[overall], phases, clocks, speeds.length > 1 ? speeds : []]);
}

/** The latest month comes first. */
export function monthTable(findings: Findings, { months }: ReviewedPlay): FigureTable {
  return tabulatePlay(findings, [months.toReversed()]);
}

export function attemptTable(findings: Findings, { won, lost }: ReviewedPlay): FigureTable {
  const share = (attempts?: AttemptFigures["peers"]): string =>
    attempts?.games ? formatPercent(attempts.successes / attempts.games) : NONE;
  const row = (name: string, figures: AttemptFigures, sentence: string): FigureRow => {
    const { games, isThin, peers, places } = figures;
    const cells = [markThin(name, isThin), withCommas(games), share(figures), share(peers)];
    return { cells, sentence, isThin, places };
  };
  return {
    head: ["", "Games", "Share", "Peers"],
    groups: [[
      row("Won, and converted", won, describeConversions(findings, won)),
      row("Lost, and saved", lost, describeSaves(findings, lost)),
    ]],
    spare: [1],
  };
}

export function kindTable(findings: Findings, { kinds }: ReviewedPlay): FigureTable {
  const rows = kinds.recurring.slice(0, KINDS_SHOWN).map((mistake): FigureRow => ({
    cells: [
      mistakeName(mistake),
      withCommas(mistake.count),
      formatPercent(mistake.count / kinds.mistakes),
      kinds.peers ? formatPercent(mistake.peerCount! / kinds.peers.mistakes) : NONE,
    ],
    sentence: describeMistake(findings, mistake),
    isThin: false,
    places: mistake.places,
    areMistakes: true,
    size: mistake.count,
  }));
  return {
    head: ["", "Times", "Share", "Peers"],
    groups: rows.length > 0 ? [rows] : [],
    spare: [1],
  };
}

export const hasThinRows = (...tables: readonly FigureTable[]): boolean =>
  tables.some(({ groups }) => groups.flat().some(({ isThin }) => isThin));
