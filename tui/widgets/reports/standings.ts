// The report on a match: scores, Elo, the SPRT and a crosstable.

import { counted, withCommas } from "../../../lib/core/format.ts";
import type { Standing, Standings, WinDrawLoss } from "../../../lib/match/standings.ts";
import type { SprtState } from "../../../lib/match/statistics.ts";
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

/** Two players keep their order, since Elo and the test are of the first. */
export function rankPlayers({ players }: Standings): Standing[] {
  const share = (player: Standing) => player.points / countGames(player);
  return players.length > 2 ? players.toSorted((a, b) => share(b) - share(a)) : [...players];
}

function llrText({ llr, lower, upper }: SprtState): string {
  return `LLR ${formatSigned(llr, 2).replace("+", "")} in (${lower.toFixed(2)}, ${
    upper.toFixed(2)
  })`;
}

function sprtLines({ sprt }: Standings): Line[] {
  if (!sprt) return [];
  const verdict = sprt.accepted ? `accepted ${sprt[sprt.accepted]}` : "not yet decided";
  return [[{ text: `SPRT of ${sprt.elo0} against ${sprt.elo1} nElo: ${llrText(sprt)}, ` }, {
    text: verdict,
    style: BOLD,
  }]];
}

/** Says in a few words how the first of two players stands: its Elo, and the LLR of any test. */
export function strengthTexts({ players, sprt }: Standings): string[] {
  if (players.length !== 2) return [];
  return [`Elo ${eloText(players[0])}`, ...sprt ? [llrText(sprt)] : []];
}

/** Puts the standings on one line, for a log. */
export function standingsSummary(standings: Standings): string {
  if (standings.players.length !== 2) {
    return rankPlayers(standings).map((player) => `${player.name} ${eloText(player)}`).join(", ");
  }
  const [{ name, wins, draws, losses, pairs }] = standings.players;
  const score = `${name} +${wins} =${draws} -${losses}`;
  return [score, ...strengthTexts(standings), `pairs ${pairs.join(" ")}`].join(", ");
}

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

function countsTexts(title: string, counts: Standings["endings"]): string[] {
  const items = Object.entries(counts).map(([how, count]) => `${how} ${withCommas(count)}`);
  return items.length > 0 ? wrap(`${title}: ${items.join(", ")}`, WIDTH) : [];
}

function footnotes({ players, unpaired, endings, adjudications }: Standings): string[] {
  const leftOut = `Elo and LOS leave out ${counted(unpaired, "game")} with no return game.`;
  return [
    ...players.length === 2 ? [pairsText(players[0])] : [],
    ...unpaired > 0 ? [leftOut] : [],
    ...countsTexts("Endings", endings),
    ...countsTexts("Adjudicated by", adjudications),
    ...players.flatMap(({ name, engines }) =>
      engines.length === 1 && engines[0] !== name ? `${name} is ${engines[0]}.` : []
    ),
  ];
}

/** Returns what a terminal shows while a match runs. A pair that is half played is no news there. */
export function scoreboardLines(standings: Standings): Line[] {
  if (standings.games === 0) return [];
  const notes = footnotes({ ...standings, unpaired: 0 });
  return [...resultLines(standings), ...notes.map((text) => [{ text }])];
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
