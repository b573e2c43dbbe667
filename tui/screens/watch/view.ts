// Draws the game that is being watched, and its match's standings as far as they have been seen.

import { withCommas } from "../../../lib/core/format.ts";
import { type Color, type Score, sideName } from "../../../lib/core/types.ts";
import { parseComment } from "../../../lib/game/comment.ts";
import { commentDrawings } from "../../../lib/game/drawings.ts";
import type { Game } from "../../../lib/game/game.ts";
import { commentParagraphs } from "../../../lib/game/prose.ts";
import { knownValue } from "../../../lib/game/tags.ts";
import { MATCH_EVENT } from "../../../lib/match/match.ts";
import type { Standing, Standings } from "../../../lib/match/standings.ts";
import { readEval } from "../../../lib/review/annotate/notes.ts";
import { formatScore, winPercent } from "../../../lib/review/scoring.ts";
import type { Frame, Viewport } from "../../terminal/frame.ts";
import { fillHeight, lineWidth } from "../../terminal/layout.ts";
import { BOLD, DIM, type Line, type Span } from "../../terminal/style.ts";
import { formatThinkTime } from "../../widgets/clock.ts";
import { gameDateText, statusText } from "../../widgets/game_text.ts";
import { moveListLines } from "../../widgets/move_list.ts";
import { wrapSpans } from "../../widgets/prose.ts";
import { rankPlayers, resultLines, strengthTexts } from "../../widgets/reports/standings.ts";
import { figureTable } from "../../widgets/table.ts";
import type { Context } from "../screen.ts";
import { buttonLines, openingLines, panelHeading } from "../shared/panel.ts";
import { type Scene, sceneFrame, withClocks } from "../shared/scene.ts";
import { mainAction } from "./actions.ts";
import { isCaughtUp, isTimed, shownClocks } from "./playback.ts";
import { isAtEnd, isInPlay, isPaused, type ViewingState } from "./state.ts";

const INDENT: Line = [{ text: " " }];

/** A game's result is not given away before its last move is on the board. */
function shownStandings(state: ViewingState): Standings | undefined {
  const { source, index } = state;
  if (source.kind !== "live") return undefined;
  return source.statuses[index + Number(isAtEnd(state) && !isInPlay(state))].standings;
}

function pointsText({ points = 0 }: Partial<Standing> = {}): string {
  return points % 1 === 0 ? String(points) : `${Math.floor(points) || ""}½`;
}

/** Uses the match report's table if it fits, and otherwise a narrow one. */
function standingsTable(standings: Standings, width: number): Line[] {
  if (standings.games === 0) return [];
  const full = resultLines(standings);
  if (full.every((line) => lineWidth(line) <= width)) return full;
  const rows = rankPlayers(standings).map((player) => [
    player.name,
    ...[player.wins, player.draws, player.losses].map(String),
    pointsText(player),
  ]);
  return [
    ...figureTable([["", "W", "D", "L", "Pts"], ...rows], width),
    ...strengthTexts(standings).map((text) => [{ text, style: DIM }]),
  ];
}

/** Finds the last evaluation in the game's comments, up to the position on the board. */
function latestScore({ game, mainline }: ViewingState): Score | undefined {
  const node = mainline.moves.slice(0, game.ply).findLast(readEval);
  return node && readEval(node);
}

/** Returns undefined when the game has no evaluations. */
function whiteChances(state: ViewingState): number | undefined {
  return state.mainline.moves.some(readEval)
    ? winPercent(latestScore(state) ?? { cp: 0 })
    : undefined;
}

function remarkSpans({ node, root, outcome }: Game, verdict: string): Span[] {
  const remarks = commentParagraphs((node ?? root).comments);
  return [{ text: outcome ? `${verdict}.` : "", style: BOLD }, {
    text: remarks.join(" "),
    isVerbatim: true,
    style: { fg: "green" },
  }];
}

function headline(state: ViewingState): string {
  const { source, index } = state;
  if (isCaughtUp(state)) return `${sideName(state.game.position.turn)} is thinking…`;
  if (!isAtEnd(state)) return isPaused(state) ? "Paused" : "Playing";
  return source.kind === "live" && source.statuses[index + 1].isOver
    ? "The match is over"
    : "The end";
}

/** The moves to come are hidden unless playback is paused. */
function moveLines(state: ViewingState, area: Viewport): Line[] {
  const { game, mainline } = state;
  const hasScores = mainline.moves.some(readEval);
  const describeAside = (ply: number): string | undefined => {
    const [score, time] = [readEval(mainline.moves[ply]), mainline.thinkTimes[ply]];
    if (hasScores) return score && formatScore(score);
    return time === undefined ? undefined : formatThinkTime(time);
  };
  const list = {
    start: game.start,
    moves: isPaused(state) ? mainline.moves : mainline.moves.slice(0, game.ply),
    current: game.ply,
    describeAside: hasScores || isTimed(state) ? describeAside : undefined,
  };
  return fillHeight(moveListLines(list, area), area.rows);
}

function panelLines(state: ViewingState, area: Viewport): Line[] {
  const { columns, rows } = area;
  const standings = shownStandings(state);
  const table = standings
    ? standingsTable(standings, columns - 1).slice(0, Math.floor(rows / 4))
    : [];
  const head = [
    ...table.length > 0
      ? [panelHeading("Standings", columns), ...table.map((line) => [...INDENT, ...line])]
      : [],
    ...openingLines(state.game, state.openings, area),
  ];
  const remarks = wrapSpans(remarkSpans(state.game, statusText(state.game)), columns, INDENT).slice(
    0,
    Math.floor(rows / 5),
  );
  const foot = [
    panelHeading(headline(state), columns, `${state.speed}×`),
    ...fillHeight(remarks, Math.max(1, remarks.length)),
    ...buttonLines([mainAction(state), { key: "ctrl+r", label: "review" }, {
      key: "ctrl+d",
      label: "study",
    }], columns),
  ];
  return [
    ...head,
    ...moveLines(state, { ...area, rows: Math.max(0, rows - head.length - foot.length) }),
    ...foot,
  ];
}

/** Says how deep a side searched for its last move, up to the position on the board. */
function depthText({ game, mainline }: ViewingState, color: Color): string {
  const node = mainline.moves[game.ply - (game.position.turn === color ? 2 : 1)];
  const depth = node?.comments.flatMap(parseComment).find((part) => part.kind === "eval")?.depth;
  return depth === undefined ? "" : ` depth ${depth}`;
}

function playerLabel(state: ViewingState, color: Color): Line {
  const { tags } = state.game;
  const side = sideName(color);
  const standings = shownStandings(state);
  const standing = standings?.players.find(({ name }) => name === tags[side]);
  return [
    ...standings
      ? [{ text: `(${pointsText(standing)}) `, style: { fg: "cyan", bold: true } as const }]
      : [],
    { text: knownValue(tags[side]) || side, style: BOLD },
    { text: knownValue(tags[`${side}Elo`]) && ` ${tags[`${side}Elo`]}`, style: DIM },
    // In any other game, the depths are an annotator's.
    { text: tags.Event === MATCH_EVENT ? depthText(state, color) : "", style: DIM },
  ];
}

function gameNumberText({ source, index }: ViewingState): string {
  const [number, count] = source.kind === "live"
    ? [source.statuses[index].standings.games + 1, source.match.total]
    : [index + 1, source.games.length];
  return count > 1 ? `game ${withCommas(number)} of ${withCommas(count)}` : "";
}

function paceText(state: ViewingState): string {
  if (state.source.kind === "live") {
    return "Live, at a pace to follow. End goes to the latest move.";
  }
  return isTimed(state) && !state.isSteady ? "At the pace of its clocks." : "At a steady pace.";
}

export function viewingView(state: ViewingState, context: Context): Frame {
  const { source, game: { position, node, tags }, orientation } = state;
  const about = [knownValue(tags.Event), gameDateText(tags)]
    .filter(Boolean).join(", ");
  const scene: Scene = {
    title: source.kind === "live"
      ? [{ text: "Live match", style: BOLD }]
      : [{ text: about || "Watching", style: BOLD }, {
        text: source.name && ` · ${source.name}`,
        style: DIM,
      }],
    status: [{ text: ` ${gameNumberText(state)}`, style: DIM }],
    position,
    orientation,
    marks: { lastMove: node?.move, ...commentDrawings(node?.comments ?? []) },
    chances: whiteChances(state),
    players: (color) => ({ name: playerLabel(state, color) }),
    panel: (area) => panelLines(state, area),
    prompt: [{ text: paceText(state), style: DIM }],
  };
  return sceneFrame(withClocks(scene, shownClocks(state, context.now), context), context);
}
