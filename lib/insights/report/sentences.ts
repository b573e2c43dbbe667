// What insights say, in the same words for the screen, the text and the page.

import { counted, formatPercent, withCommas } from "../../core/format.ts";
import { sideName } from "../../core/types.ts";
import { capitalise } from "../../review/report/game.ts";
import { mistakeName } from "../../review/report/player.ts";
import { COLORS } from "../../rules/names.ts";
import { formatNumberedLine } from "../../rules/notation.ts";
import type { OpeningLine } from "../costly_lines.ts";
import type { Findings, Insights, Subject } from "../insights.ts";
import { MIN_LINE_GAMES } from "../lines.ts";
import type { RatingBand } from "../peers.ts";
import type { Results } from "../played_game.ts";
import type {
  AttemptFigures,
  PlayFigures,
  RecurringMistake,
  ReviewedPlay,
} from "../reviewed_play.ts";

/** Sentences about the subject are in the past tense, which is the same for either person. */
interface Voice {
  readonly who: string;
  readonly Who: string;
  readonly their: string;
  readonly peers: string;
}

export function toVoice({ player, isUser }: Subject): Voice {
  return isUser
    ? { who: "you", Who: "You", their: "your", peers: "players of your rating" }
    : { who: player, Who: player, their: "their", peers: "players of that rating" };
}

export const adviceHeading = ({ isUser }: Subject): string => isUser ? "To work on" : "Weak spots";

export const NO_ADVICE = "Nothing stands out from chance in these games.";

function listResults({ games, wins, draws, losses }: Results): string {
  const unfinished = games - wins - draws - losses;
  return [
    counted(wins, "win"),
    counted(draws, "draw"),
    counted(losses, "loss", "losses"),
    ...unfinished > 0 ? [`${withCommas(unfinished)} unfinished`] : [],
  ].join(", ");
}

export function describeGames(findings: Findings): string[] {
  const { games, from, to, colors } = findings;
  const period = !from ? "" : from === to ? ` on ${from}` : ` from ${from} to ${to}`;
  const sides = COLORS.flatMap((color) => {
    const side = colors[color];
    if (!side || side.wins + side.draws + side.losses === 0) return [];
    const scored = `${toVoice(findings).who} scored ${formatPercent(side.score)}`;
    const expected = side.rated > 0 ? `, where ${formatPercent(side.expected)} was expected` : "";
    return `As ${sideName(color)} ${scored}${expected}.`;
  });
  return [`${counted(games, "game")}${period}: ${listResults(findings)}.`, ...sides];
}

export const lineMoves = ({ moves }: OpeningLine): string => formatNumberedLine(0, moves);
export const lineTitle = (line: OpeningLine): string => line.name ?? lineMoves(line);

export function describeLine(findings: Findings, line: OpeningLine): string {
  const { games, score, expected, pointsLost } = line;
  return `After ${lineMoves(line)} ${toVoice(findings).who} scored ${formatPercent(score)} in ` +
    `${counted(games, "game")} (${listResults(line)}), where ${formatPercent(expected)} was ` +
    `expected: ${pointsLost.toFixed(1)} points short.` +
    (findings.openings.includes(line) ? "" : " That may be chance.");
}

/** Says what the lists of lines amount to. */
export function describeOpenings(findings: Findings): string {
  const { linesTried, openings, unprovedOpenings } = findings;
  const tried = `${toVoice(findings).their} ${counted(linesTried, "line")}`;
  if (linesTried === 0) {
    return `No line can be judged yet. That takes ${MIN_LINE_GAMES} finished games in it, ` +
      "and others with the same colour to hold them against.";
  }
  if (openings.length > 0) {
    const verb = openings.length === 1 ? "costs" : "cost";
    return `Of ${tried}, ${openings.length} ${verb} more than chance explains.`;
  }
  return `None of ${tried} costs more than chance explains.` +
    (unprovedOpenings.length > 0 ? " These are the weakest, and all are unproved." : "");
}

export function formatBand({ from, to }: RatingBand): string {
  return !from ? `under ${to! + 1}` : to ? `${from} to ${to}` : `${from} or more`;
}

/** Says how far the figures rest on the player's games, and how far the peers can be compared. */
export function describeReviews(findings: Findings, reviews: ReviewedPlay): string[] {
  const { games, peers, kinds } = reviews;
  const { their } = toVoice(findings);
  const scored = games - kinds.games;
  const sources = [
    ...kinds.games > 0 ? [`${counted(kinds.games, "game")} that an engine reviewed`] : [],
    ...scored > 0 ? [`${counted(scored, "game")} that came with scores`] : [],
  ];
  return [
    `From ${sources.join(", and ")}. Mistakes are the moves that deserve ? or ??, per 100 moves.`,
    peers
      ? `The peers are rated ${formatBand(peers)} on Lichess, in ${
        withCommas(peers.games)
      } rapid ` +
        "games with Lichess's scores. Faster games have more mistakes, a weaker engine finds " +
        "fewer, and other ratings are on other scales."
      : `There are no peers to compare with, since ${their} games have no ratings.`,
  ];
}

export function describePlay(findings: Findings, figures: PlayFigures): string {
  const { moves, mistakes, mistakesPer100, accuracy, peers, isThin } = figures;
  const voice = toVoice(findings);
  return [
    `${voice.Who} made ${counted(mistakes, "mistake")} in ${counted(moves, "move")}: ` +
    `${mistakesPer100.toFixed(1)} in 100, at an accuracy of ${Math.round(accuracy)}%.`,
    peers &&
    `${capitalise(voice.peers)} make ${peers.mistakesPer100.toFixed(1)}, at ${
      Math.round(peers.accuracy)
    }%.`,
    isThin && "That is too few moves to go by.",
  ].filter(Boolean).join(" ");
}

function describeAttempts(findings: Findings, figures: AttemptFigures, words: string[]): string {
  const { games, successes, peers, isThin, lostOnTime } = figures;
  const [[did, standing], voice] = [words, toVoice(findings)];
  if (games === 0) return `${voice.Who} had no ${standing} position in these games.`;
  return [
    `${voice.Who} ${did} ${withCommas(successes)} of ${
      counted(games, "game")
    } with a ${standing} ` +
    `position: ${formatPercent(successes / games)}` +
    (peers ? `, against ${formatPercent(peers.successes / peers.games)} for ${voice.peers}.` : "."),
    lostOnTime > 0 && standing === "won" &&
    `${withCommas(lostOnTime)} of the others ${lostOnTime > 1 ? "were" : "was"} lost on time.`,
    isThin && "That is too few games to go by.",
  ].filter(Boolean).join(" ");
}

export const describeConversions = (findings: Findings, figures: AttemptFigures): string =>
  describeAttempts(findings, figures, ["won", "won"]);

export const describeSaves = (findings: Findings, figures: AttemptFigures): string =>
  describeAttempts(findings, figures, ["drew or won", "lost"]);

export function describeMistake(findings: Findings, mistake: RecurringMistake): string {
  const { games, mistakes, peers } = findings.reviews!.kinds;
  const voice = toVoice(findings);
  const usual = peers && formatPercent(mistake.peerCount! / peers.mistakes);
  return `${voice.Who} ${mistakeName(mistake).toLowerCase()} ${counted(mistake.count, "time")}, ` +
    `in ${withCommas(mistake.games)} of ${counted(games, "reviewed game")}. That is ` +
    `${formatPercent(mistake.count / mistakes)} of ${voice.their} mistakes` +
    (usual ? `, against ${usual} for ${voice.peers}.` : ".");
}

/** Says what the kinds of mistake rest on, or why there are none. */
export function describeKinds({ kinds }: ReviewedPlay): string {
  const { games, mistakes, peers, recurring } = kinds;
  if (games === 0) return "Scores do not say why a move was a mistake. That takes a review.";
  const among = `${counted(mistakes, "mistake")} of ${counted(games, "reviewed game")}`;
  if (recurring.length === 0) return `No kind recurs yet among the ${among}.`;
  return `Among the ${among}.` +
    (peers
      ? ` The peers' shares are rough: they are of ${counted(peers.mistakes, "mistake")} by ` +
        `players rated ${formatBand(peers)}.`
      : "");
}

export const NO_REVIEWS = "No game has a review or scores yet, so there is nothing on mistakes, " +
  "accuracy or won positions.";

/** Whether a report should end by saying how to get reviews. */
export const needsReviews = ({ reviews, advice }: Insights): boolean =>
  !reviews?.kinds.games || advice.some(({ topic }) => topic === "review");
