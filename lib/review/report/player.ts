// What a report says of one player, in the same words for the terminal and the page: the figures,
// and what they suggest practising. Each piece of advice quotes the figures behind it.

import { quote } from "../../core/error.ts";
import { counted, withCommas } from "../../core/format.ts";
import { sideName } from "../../core/types.ts";
import { COLORS } from "../../rules/names.ts";
import { PHASES } from "../phases.ts";
import type { MistakeExample, MistakeKind, PlayerResults, PlayerSummary } from "../player_tally.ts";
import type { Motif, Performance } from "../types.ts";
import { capitalise, formatWholePercent } from "./game.ts";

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
  "relative-pin": "a pin to a piece",
  "trapped-piece": "the trapping of a piece",
  "removed-defender": "the removal of a defender",
  "deflection": "a deflection",
  "overloaded-defender": "the overloading of a defender",
  "moved-defender": "the loss of a defender",
  "ignored-threat": "a threat",
  "wrong-recapture": "the right recapture",
  "in-between-move": "an in-between move",
  "perpetual-check": "a perpetual check",
  "stalemate": "stalemate",
  "passed-pawn": "a passed pawn",
  "pawn-break": "a pawn break",
  "weak-pawns": "a weakening of the pawns",
  "king-safety": "an attack on the king",
  "trade": "a favourable trade",
  "tempo": "a gain of tempo",
  "invasion": "an invasion",
  "tablebase": "a won ending",
};

/** The errors that are a player's own doing, and not well called allowed. */
const ERROR_NAMES: Readonly<Partial<Record<Motif, string>>> = {
  "hanging-piece": "Left a piece hanging",
  "material": "Lost material",
  "moved-defender": "Moved a defender",
  "ignored-threat": "Ignored a threat",
  "wrong-recapture": "Took with the wrong piece",
  "trade": "Went into a bad trade",
};

export function playerTitle({ names, player }: PlayerSummary): string {
  return names.length === 1 ? names[0] : player;
}

/** Says whose games were counted, and how they went. */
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

function performanceCells(performance: Performance | undefined): string[] {
  if (!performance) return ["0", "–", "–"];
  return [
    withCommas(performance.moves),
    formatWholePercent(performance.accuracy),
    performance.averageLoss.toFixed(0),
  ];
}

function resultsRow(name: string, results: PlayerResults): string[] {
  const { games, wins, draws, losses, performance } = results;
  const finished = wins + draws + losses;
  const score = finished > 0 ? formatWholePercent(100 * (wins + draws / 2) / finished) : "–";
  return [name, withCommas(games), score, ...performanceCells(performance)];
}

/** The groups of rows are all games with each colour, then the phases, then the openings. */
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
      .map((phase) => [capitalise(phase), "", "", ...performanceCells(phases[phase])]),
    openings.slice(0, OPENINGS_SHOWN).map((opening) => resultsRow(opening.name, opening)),
  ];
  return {
    head: ["", "Games", "Score", "Moves", "Accuracy", "Avg. loss"],
    groups: groups.filter((rows) => rows.length > 0),
  };
}

const countSlips = ({ marks }: PlayerSummary): number => marks["?!"] + marks["?"] + marks["??"];

/** Says what the table leaves out. */
export function playerNotes(summary: PlayerSummary): string[] {
  const { openings, timeTrouble } = summary;
  const hidden = openings.length - OPENINGS_SHOWN;
  return [
    hidden > 0 && `Not listed: ${counted(hidden, "other opening")}.`,
    timeTrouble.moves > 0 &&
    `In time trouble: ${counted(timeTrouble.moves, "move")}, with ${
      withCommas(timeTrouble.slips)
    } of the ${counted(countSlips(summary), "slip")}.`,
  ].filter((sentence) => sentence !== false);
}

/** Writes `Allowed a fork` and the like. */
export function mistakeName({ kind, motif }: Pick<MistakeKind, "kind" | "motif">): string {
  return (kind === "allowed" && ERROR_NAMES[motif]) || `${capitalise(kind)} ${MOTIF_NAMES[motif]}`;
}

/** Names the game that an example is from. */
export function exampleSource({ game, date }: MistakeExample): string {
  return [game || "untitled game", date].filter(Boolean).join(", ");
}

/** A mistake made once is not yet a habit. */
export function recurringMistakes({ mistakes }: PlayerSummary): MistakeKind[] {
  return mistakes.filter(({ count }) => count > 1).slice(0, KINDS_SHOWN);
}

/** Fewer moves, or slips, than these are no basis for a comparison. */
const MIN_MOVES = 20;
const MIN_SLIPS = 3;
const MIN_GAMES = 3;
/** A difference of this many points of accuracy is worth advice. */
const CLEAR_GAP = 5;
/** Slips must come this many times as often when short of time, for the clock to take the blame. */
const TIME_TROUBLE_FACTOR = 1.5;
const MAX_ADVICE = 2;

export const EXERCISES: Readonly<Record<Motif, string>> = {
  "mate": "mating patterns",
  "back-rank-mate": "back-rank mates",
  "hanging-piece": "spotting undefended pieces",
  "fork": "forks",
  "pin": "pins",
  "skewer": "skewers",
  "discovered-attack": "discovered attacks",
  "promotion": "play with passed pawns",
  "material": "counting out captures",
  "relative-pin": "pins",
  "trapped-piece": "trapping pieces",
  "removed-defender": "removing the defender",
  "deflection": "deflections",
  "overloaded-defender": "spotting overloaded pieces",
  "moved-defender": "asking what a piece guards before you move it",
  "ignored-threat": "asking what the last move threatens",
  "wrong-recapture": "comparing the ways to take back",
  "in-between-move": "in-between moves",
  "perpetual-check": "perpetual checks",
  "stalemate": "mating with the queen and the rook",
  "passed-pawn": "play with passed pawns",
  "pawn-break": "timing pawn breaks",
  "weak-pawns": "judging pawn structures",
  "king-safety": "attacking and guarding the king",
  "trade": "judging trades",
  "tempo": "finding safe squares for your pieces",
  "invasion": "spotting weak squares",
  "tablebase": "basic endings",
};

export const HABITS: Readonly<Record<MistakeKind["kind"], string>> = {
  allowed: "before each move, look at the opponent's checks and captures",
  missed: "on each move, look first at your own checks and captures",
};

function adviseOnTactics(summary: PlayerSummary): string | undefined {
  const [commonest] = recurringMistakes(summary);
  if (!commonest) return undefined;
  const { kind, motif, count } = commonest;
  const evidence = `you ${mistakeName(commonest).toLowerCase()} ${counted(count, "time")}`;
  return `Practise ${EXERCISES[motif]} (${evidence}); ${HABITS[kind]}.`;
}

function adviseOnClock(summary: PlayerSummary): string | undefined {
  const { moves, slips } = summary.timeTrouble;
  const calmMoves = (summary.performance?.moves ?? 0) - moves;
  if (slips < MIN_SLIPS || calmMoves < MIN_MOVES) return undefined;
  const [hurried, calm] = [slips / moves, (countSlips(summary) - slips) / calmMoves];
  if (hurried < TIME_TROUBLE_FACTOR * calm) return undefined;
  return `Keep time in hand: ${
    formatWholePercent(100 * hurried)
  } of your moves in time trouble were slips, ` +
    `against ${formatWholePercent(100 * calm)} of the others.`;
}

function adviseOnPhase({ phases }: PlayerSummary): string | undefined {
  // Known moves flatter the opening, so it is never the yardstick for another phase.
  const ranked = PHASES.flatMap((name) => phases[name] ? [{ name, ...phases[name] }] : [])
    .filter(({ moves }) => moves >= MIN_MOVES).sort((a, b) => a.accuracy - b.accuracy);
  const [worst, best] = [ranked[0], ranked.findLast(({ name }) => name !== "opening")];
  if (!best || best.accuracy - worst.accuracy < CLEAR_GAP) return undefined;
  return `Work on the ${worst.name}: your accuracy there is ${
    formatWholePercent(worst.accuracy)
  }, ` +
    `against ${formatWholePercent(best.accuracy)} in the ${best.name}.`;
}

function adviseOnOpening({ openings, performance: overall }: PlayerSummary): string | undefined {
  const [worst] = openings.filter(({ games }) => games >= MIN_GAMES)
    .flatMap(({ name, games, performance }) => performance ? [{ name, games, ...performance }] : [])
    .sort((a, b) => a.accuracy - b.accuracy);
  if (!worst || !overall || overall.accuracy - worst.accuracy < CLEAR_GAP) return undefined;
  return `Go over the ${worst.name}: your accuracy in its ${counted(worst.games, "game")} is ` +
    `${formatWholePercent(worst.accuracy)}, against ${
      formatWholePercent(overall.accuracy)
    } overall.`;
}

/** Returns a sentence or two, or none for a player without moves. */
export function practiceAdvice(summary: PlayerSummary): string[] {
  if (!summary.performance) return [];
  const advice = [adviseOnTactics, adviseOnClock, adviseOnPhase, adviseOnOpening].flatMap((find) =>
    find(summary) ?? []
  );
  if (advice.length > 0) return advice.slice(0, MAX_ADVICE);
  return countSlips(summary) === 0
    ? ["The review found no slip in these games, so they point to nothing."]
    : ["No weakness stands out yet. Replay the slips, and review more games."];
}
