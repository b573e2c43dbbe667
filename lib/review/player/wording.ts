// What a report says of one player, in the same words for the terminal and the page.

import { quote } from "../../core/error.ts";
import { counted, withCommas } from "../../core/text.ts";
import { sideName } from "../../core/types.ts";
import { COLORS } from "../../rules/names.ts";
import { capitalised, percent } from "../narration.ts";
import { PHASES } from "../phases.ts";
import type { MistakeExample, MistakeKind, PlayerResults, PlayerSummary } from "./figures.ts";
import type { Motif, Performance } from "../verdict.ts";

const NAMES_SHOWN = 4;
const OPENINGS_SHOWN = 8;
const KINDS_SHOWN = 5;

const MOTIF_NAMES: Readonly<Record<Motif, string>> = {
  "mate": "mate",
  "back-rank-mate": "a back-rank mate",
  "hanging-piece": "a hanging piece",
  "fork": "a fork",
  "pin": "a pin",
  "skewer": "a skewer",
  "discovered-attack": "a discovered attack",
  "promotion": "a promotion",
  "material": "a win of material",
};

export function playerTitle({ names, player }: PlayerSummary): string {
  return names.length === 1 ? names[0] : player;
}

/** Whose games were counted, and how they went. */
export function playerOverview(summary: PlayerSummary): string[] {
  const { player, names, games, wins, draws, losses, ambiguousGames } = summary;
  const unfinished = games - wins - draws - losses;
  const results = [
    counted(wins, "win"),
    counted(draws, "draw"),
    counted(losses, "loss", "losses"),
    ...unfinished > 0 ? [`${withCommas(unfinished)} unfinished`] : [],
  ];
  const more = names.length > NAMES_SHOWN ? `; and ${names.length - NAMES_SHOWN} more` : "";
  return [
    games > 0 && `${counted(games, "game")}: ${results.join(", ")}.`,
    games + ambiguousGames === 0 && `No player in these games is named ${quote(player)}.`,
    names.length > 1 && `Counted as one player: ${names.slice(0, NAMES_SHOWN).join("; ")}${more}.`,
    ambiguousGames > 0 &&
    `${quote(player)} fits both players in ${counted(ambiguousGames, "game")}, left out here.`,
  ].filter((sentence) => sentence !== false);
}

function performanceCells(played: Performance | undefined): string[] {
  if (!played) return ["0", "–", "–"];
  return [withCommas(played.moves), percent(played.accuracy), played.averageLoss.toFixed(0)];
}

function resultsRow(name: string, results: PlayerResults): string[] {
  const { games, wins, draws, losses, performance } = results;
  const finished = wins + draws + losses;
  const score = finished > 0 ? percent(100 * (wins + draws / 2) / finished) : "–";
  return [name, withCommas(games), score, ...performanceCells(performance)];
}

/** Under a row of headings, groups of rows: all games and each colour, the phases, the openings. */
export function playerTable(summary: PlayerSummary): { head: string[]; groups: string[][][] } {
  const { colors, phases, openings } = summary;
  const groups = [
    [
      resultsRow("All games", summary),
      ...COLORS.flatMap((color) =>
        colors[color] ? [resultsRow(`As ${sideName(color)}`, colors[color])] : []
      ),
    ],
    PHASES.filter((phase) => phases[phase])
      .map((phase) => [capitalised(phase), "", "", ...performanceCells(phases[phase])]),
    openings.slice(0, OPENINGS_SHOWN).map((opening) => resultsRow(opening.name, opening)),
  ];
  return {
    head: ["", "Games", "Score", "Moves", "Accuracy", "Avg. loss"],
    groups: groups.filter((rows) => rows.length > 0),
  };
}

export const slipsOf = ({ marks }: PlayerSummary): number => marks["?!"] + marks["?"] + marks["??"];

/** What the table leaves out. */
export function playerNotes(summary: PlayerSummary): string[] {
  const { openings, timeTrouble } = summary;
  const hidden = openings.length - OPENINGS_SHOWN;
  return [
    hidden > 0 && `Not listed: ${counted(hidden, "other opening")}.`,
    timeTrouble.moves > 0 &&
    `In time trouble: ${counted(timeTrouble.moves, "move")}, with ${
      withCommas(timeTrouble.slips)
    } of the ${counted(slipsOf(summary), "slip")}.`,
  ].filter((sentence) => sentence !== false);
}

/** `Allowed a fork` */
export function mistakeName({ kind, motif }: MistakeKind): string {
  if (kind === "allowed" && motif === "hanging-piece") return "Left a piece hanging";
  if (kind === "allowed" && motif === "material") return "Lost material";
  return `${capitalised(kind)} ${MOTIF_NAMES[motif]}`;
}

/** Where an example is to be found. */
export function exampleSource({ game, date }: MistakeExample): string {
  return [game || "untitled game", date].filter(Boolean).join(", ");
}

/** A mistake made once is not yet a habit. */
export function recurring({ mistakes }: PlayerSummary): MistakeKind[] {
  return mistakes.filter(({ count }) => count > 1).slice(0, KINDS_SHOWN);
}
