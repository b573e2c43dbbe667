// The report of `repertoire compare`: where each game left the repertoire, and the commonest
// departures.

import type { ComparedGame } from "../../../lib/app/repertoires/compare.ts";
import type { Verdict } from "../../../lib/app/repertoires/forgotten.ts";
import { counted, withCommas } from "../../../lib/core/format.ts";
import { sideName } from "../../../lib/core/types.ts";
import { gameTitle } from "../../../lib/game/tags.ts";
import { rankDepartures } from "../../../lib/repertoire/compare.ts";
import { formatContinuation, formatRoute } from "../../../lib/repertoire/occurrences.ts";
import { spread, textWidth } from "../../terminal/layout.ts";
import type { Line, Span, TerminalColor } from "../../terminal/style.ts";
import { bold, dim, hangingLines, joinWithOr } from "./repertoire.ts";

const VERDICT_COLORS: Readonly<Record<Verdict, TerminalColor>> = {
  "forgot": "red",
  "unlearned": "magenta",
  "chose": "blue",
  "surprised": "yellow",
  "ran-out": "cyan",
  "transposed": "green",
  "followed": "green",
};
const VERDICT_WIDTH = 12;
const MAX_TITLE_WIDTH = 32;
const SHOWN_MOVES = 3;

const verdictText = (verdict: string): string => verdict.replace("-", " ");

function verdictLabel(verdict: Verdict): Span {
  return {
    text: verdictText(verdict).padEnd(VERDICT_WIDTH),
    style: { fg: VERDICT_COLORS[verdict] },
  };
}

/** Counts the moves with which games left one position, the most frequent first. */
export function countMovesPlayed(games: readonly ComparedGame[]): { san: string; games: number }[] {
  return [...Map.groupBy(games, ({ departure }) => departure!.played)]
    .map(([san, { length }]) => ({ san, games: length })).sort((a, b) => b.games - a.games);
}

/** Says what happened in games that share their verdict and their departure. */
function describeDeparture(games: readonly ComparedGame[]): string {
  const [{ verdict, departure }] = games;
  if (!departure) return "to the end of the game";
  const { route, prepared, detour = [] } = departure;
  const all = countMovesPlayed(games);
  const named = all.slice(0, SHOWN_MOVES)
    .map(({ san, games }) => all.length > 1 ? `${san} ×${games}` : san);
  const played = formatContinuation(
    route,
    [...named, ...all.length > SHOWN_MOVES ? ["…"] : []].join(", "),
  );
  if (verdict === "transposed") return `back in by ${formatContinuation(route, ...detour)}`;
  if (verdict === "surprised") return `by ${played}`;
  if (verdict === "ran-out") return `before ${played}`;
  return `${played} instead of ${joinWithOr(prepared)}`;
}

/** Gives a line for each game, under its file's name if there are several. */
export function comparedGameLines(games: readonly ComparedGame[]): Line[] {
  const widest = (measure: (game: ComparedGame) => number): number =>
    games.reduce((max, game) => Math.max(max, measure(game)), 0);
  const numberWidth = widest(({ game }) => `${game}`.length);
  const titleWidth = Math.min(MAX_TITLE_WIDTH, widest(({ tags }) => textWidth(gameTitle(tags))));
  const files = Map.groupBy(games, ({ file }) => file);
  return [...files].flatMap(([file, games]) => [
    ...files.size > 1 ? [[bold(file)]] : [],
    ...games.map((game): Line => [
      dim(`${game.game}`.padStart(numberWidth) + "  "),
      ...spread([{ text: gameTitle(game.tags) }], [], titleWidth),
      { text: "  " },
      verdictLabel(game.verdict),
      { text: describeDeparture([game]) },
    ]),
  ]);
}

function rankLines(games: readonly ComparedGame[], countWidth: number): Line[] {
  const [{ verdict, departure, color }] = games;
  const after = departure!.route.moves.length > 0 ? `, after ${formatRoute(departure!.route)}` : "";
  const count = { text: `${withCommas(games.length).padStart(countWidth)} × ` };
  return hangingLines(
    [count, verdictLabel(verdict)],
    bold(describeDeparture(games)),
    dim(`(as ${sideName(color)}${after})`),
  );
}

export function comparisonSummaryLines(games: readonly ComparedGame[], limit: number): Line[] {
  const totals = Object.keys(VERDICT_COLORS).flatMap((verdict) => {
    const { length } = games.filter((game) => game.verdict === verdict);
    return length > 0 ? `${withCommas(length)} ${verdictText(verdict)}` : [];
  });
  const ranked = rankDepartures(games);
  const countWidth = withCommas(ranked[0]?.length ?? 0).length;
  const rest = ranked.length - limit;
  return [
    ...hangingLines("", bold(`${counted(games.length, "game")}:`), `${totals.join(", ")}.`),
    ...ranked.length > 0 ? [[]] : [],
    ...ranked.slice(0, limit).flatMap((games) => rankLines(games, countWidth)),
    ...rest > 0 ? [[dim(`${counted(rest, "other")}; --limit lists more`)]] : [],
  ];
}
