// The report on a match: scores, Elo, the SPRT and a crosstable.

import { counted, withCommas } from "../../../lib/core/format.ts";
import type { Standing, Standings, WinDrawLoss } from "../../../lib/match/standings.ts";
import { truncate, wrap } from "../../terminal/layout.ts";
import { BOLD, type Line } from "../../terminal/style.ts";
import { tableLines } from "../table.ts";

const WIDTH = 80;
const MAX_NAME_WIDTH = 30;
/** A crosstable of more players would not fit. */
const MAX_CROSSTABLE_PLAYERS = 12;

const formatSigned = (value: number, digits: number): string =>
  `${value > 0 ? "+" : ""}${value.toFixed(digits)}`.replace(/^-(0\.?0*)$/, "$1");
const countPoints = ({ wins, draws }: WinDrawLoss): number => wins + draws / 2;
const countGames = ({ wins, draws, losses }: WinDrawLoss): number => wins + draws + losses;

function eloText({ elo, margin, los }: Standing): string {
  if (elo === null) return los === null ? "?" : los > 0.5 ? "+∞" : "-∞";
  return `${formatSigned(elo, 0)} ± ${margin === null ? "?" : margin.toFixed(0)}`;
}

/** The first column is set to the left, and the rest to the right. */
function textTable(titles: readonly string[], rows: readonly (readonly string[])[]): Line[] {
  const columns = titles.map((title, index) => ({ title, right: index > 0 }));
  return tableLines(columns, rows.map((row) => row.map((text) => ({ text }))), Infinity);
}

function truncateName({ name }: Standing): string {
  return truncate([{ text: name }], MAX_NAME_WIDTH).map(({ text }) => text).join("");
}

function rankPlayers({ players }: Standings): Standing[] {
  const share = (player: Standing) => player.points / countGames(player);
  return players.length > 2 ? players.toSorted((a, b) => share(b) - share(a)) : [...players];
}

function sprtLines({ sprt }: Standings): Line[] {
  if (!sprt) return [];
  const { elo0, elo1, llr, lower, upper, accepted } = sprt;
  const verdict = accepted ? `accepted ${sprt[accepted]}` : "not yet decided";
  const range = `LLR ${llr.toFixed(2)} in (${lower.toFixed(2)}, ${upper.toFixed(2)})`;
  return [[{ text: `SPRT of ${elo0} against ${elo1} nElo: ${range}, ` }, {
    text: verdict,
    style: BOLD,
  }]];
}

/** Returns the table of results, which is also shown while a match runs. */
export function resultLines(standings: Standings): Line[] {
  const rows = rankPlayers(standings).map((player) => [
    truncateName(player),
    ...[player.wins, player.draws, player.losses].map(withCommas),
    `${(100 * player.points / countGames(player)).toFixed(1)}%`,
    eloText(player),
    player.los === null ? "?" : `${(100 * player.los).toFixed(1)}%`,
  ]);
  return [
    ...textTable(["", "Wins", "Draws", "Losses", "Score", "Elo", "LOS"], rows),
    ...sprtLines(standings),
  ];
}

function crosstableLines(standings: Standings): Line[] {
  const order = rankPlayers(standings);
  const cell = (player: Standing, other: Standing): string => {
    const score = player.against.find(({ name }) => name === other.name);
    return score ? countPoints(score).toFixed(1) : "·";
  };
  const rows = order.map((player, rank) => [
    `${rank + 1} ${truncateName(player)}`,
    ...order.map((other) => cell(player, other)),
  ]);
  return textTable(["Points against", ...order.map((_, rank) => String(rank + 1))], rows);
}

function pairsText({ pairs, nElo }: Standing): string {
  const strength = nElo === null ? "" : `; nElo ${formatSigned(nElo, 1)}`;
  return `Pairs with 0, ½, 1, 1½ and 2 points: ${pairs.join(", ")}${strength}`;
}

function footnotes({ players, unpaired, endings }: Standings): string[] {
  const counts = Object.entries(endings).map(([how, count]) => `${how} ${withCommas(count)}`);
  const leftOut = `Elo and LOS leave out ${counted(unpaired, "game")} with no return game.`;
  return [
    ...players.length === 2 ? [pairsText(players[0])] : [],
    ...unpaired > 0 ? [leftOut] : [],
    ...wrap(`Endings: ${counts.join(", ")}`, WIDTH),
  ];
}

export function standingsReportLines(standings: Standings): Line[] {
  const { games, seed, players } = standings;
  const title: Line = [
    { text: counted(games, "game"), style: BOLD },
    { text: seed === null ? "" : `, seed ${seed}` },
  ];
  if (games === 0) return [title];
  return [
    title,
    [],
    ...resultLines(standings),
    [],
    ...players.length <= MAX_CROSSTABLE_PLAYERS ? [...crosstableLines(standings), []] : [],
    ...footnotes(standings).map((text) => [{ text }]),
  ];
}
