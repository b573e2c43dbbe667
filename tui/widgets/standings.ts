// A match's results, as a page to read.

import { counted, withCommas } from "../../lib/core/text.ts";
import type { Results, Standing, Standings } from "../../lib/match/tally.ts";
import { truncate, wrap } from "../terminal/layout.ts";
import { BOLD, type Line } from "../terminal/style.ts";
import { tableLines } from "./table.ts";

const WIDTH = 80;
const LONGEST_NAME = 30;
/** A crosstable of more players would not fit. */
const MOST_COLUMNS = 12;

const signed = (value: number, digits: number): string =>
  `${value > 0 ? "+" : ""}${value.toFixed(digits)}`.replace(/^-(0\.?0*)$/, "$1");
const pointsOf = ({ wins, draws }: Results): number => wins + draws / 2;
const gamesOf = ({ wins, draws, losses }: Results): number => wins + draws + losses;

function eloText({ elo, margin, los }: Standing): string {
  if (elo === null) return los === null ? "?" : los > 0.5 ? "+∞" : "-∞";
  return `${signed(elo, 0)} ± ${margin === null ? "?" : margin.toFixed(0)}`;
}

/** The first column is set to the left, and the rest to the right. */
function table(titles: readonly string[], rows: readonly (readonly string[])[]): Line[] {
  const columns = titles.map((title, index) => ({ title, right: index > 0 }));
  return tableLines(columns, rows.map((row) => row.map((text) => ({ text }))), Infinity);
}

function shortName({ name }: Standing): string {
  return truncate([{ text: name }], LONGEST_NAME).map(({ text }) => text).join("");
}

function ranked({ players }: Standings): Standing[] {
  const share = (player: Standing) => player.points / gamesOf(player);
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

/** The part that is also shown while a match runs. */
export function resultLines(standings: Standings): Line[] {
  const rows = ranked(standings).map((player) => [
    shortName(player),
    ...[player.wins, player.draws, player.losses].map(withCommas),
    `${(100 * player.points / gamesOf(player)).toFixed(1)}%`,
    eloText(player),
    player.los === null ? "?" : `${(100 * player.los).toFixed(1)}%`,
  ]);
  return [
    ...table(["", "Wins", "Draws", "Losses", "Score", "Elo", "LOS"], rows),
    ...sprtLines(standings),
  ];
}

function crosstable(standings: Standings): Line[] {
  const order = ranked(standings);
  const cell = (player: Standing, other: Standing): string => {
    const score = player.against.find(({ name }) => name === other.name);
    return score ? pointsOf(score).toFixed(1) : "·";
  };
  const rows = order.map((player, rank) => [
    `${rank + 1} ${shortName(player)}`,
    ...order.map((other) => cell(player, other)),
  ]);
  return table(["Points against", ...order.map((_, rank) => String(rank + 1))], rows);
}

function pairsText({ pairs, nElo }: Standing): string {
  const strength = nElo === null ? "" : `; nElo ${signed(nElo, 1)}`;
  return `Pairs with 0, ½, 1, 1½ and 2 points: ${pairs.join(", ")}${strength}`;
}

function notes({ players, unpaired, endings }: Standings): string[] {
  const counts = Object.entries(endings).map(([how, count]) => `${how} ${withCommas(count)}`);
  const leftOut = `Elo and LOS leave out ${counted(unpaired, "game")} with no return game.`;
  return [
    ...players.length === 2 ? [pairsText(players[0])] : [],
    ...unpaired > 0 ? [leftOut] : [],
    ...wrap(`Endings: ${counts.join(", ")}`, WIDTH),
  ];
}

export function standingsLines(standings: Standings): Line[] {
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
    ...players.length <= MOST_COLUMNS ? [...crosstable(standings), []] : [],
    ...notes(standings).map((text) => [{ text }]),
  ];
}
