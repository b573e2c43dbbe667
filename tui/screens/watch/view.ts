import { withCommas } from "../../../lib/core/text.ts";
import { type Color, sideName } from "../../../lib/core/types.ts";
import type { Game } from "../../../lib/game/game.ts";
import { knownValue } from "../../../lib/game/tags.ts";
import { formatScore } from "../../../lib/review/chances.ts";
import { evalOf } from "../../../lib/review/notes/foreign.ts";
import type { Frame, Viewport } from "../../terminal/frame.ts";
import { fillHeight } from "../../terminal/layout.ts";
import { BOLD, DIM, type Line, type Span } from "../../terminal/style.ts";
import { thinkTimeText } from "../../widgets/clock.ts";
import { moveListLines } from "../../widgets/move_list.ts";
import { dateOf, drawingsOf, paragraphsOf } from "../../widgets/notes.ts";
import { paragraph } from "../../widgets/review/text.ts";
import { statusText } from "../../widgets/status.ts";
import type { Context } from "../screen.ts";
import { buttonLines } from "../shared/buttons.ts";
import { clocked } from "../shared/clocked.ts";
import { openingLines } from "../shared/opening_lines.ts";
import { heading, type Scene, sceneFrame } from "../shared/scene.ts";
import { mainAction } from "./actions.ts";
import { clocksOf, isCaughtUp, isTimed } from "./pace.ts";
import { chancesOf, pointsText, standingsOf, standingsTable } from "./score.ts";
import { isAtEnd, isPaused, type Viewing } from "./state.ts";

const INDENT: Line = [{ text: " " }];

function remarks({ node, root, outcome }: Game, verdict: string): Span[] {
  const said = paragraphsOf((node ?? root).comments);
  return [{ text: outcome ? `${verdict}.` : "", style: BOLD }, {
    text: said.join(" "),
    style: { fg: "green" },
  }];
}

function headline(state: Viewing): string {
  const { source, index } = state;
  if (isCaughtUp(state)) return `${sideName(state.game.position.turn)} is thinking…`;
  if (!isAtEnd(state)) return isPaused(state) ? "Paused" : "Playing";
  return source.kind === "live" && source.intervals[index + 1].isOver
    ? "The match is over"
    : "The end";
}

/** The moves to come are left out, as they would be in the hall. */
function moves(state: Viewing, area: Viewport): Line[] {
  const { game, replay } = state;
  const hasScores = replay.moves.some(evalOf);
  const asideOf = (ply: number): string | undefined => {
    const [score, time] = [evalOf(replay.moves[ply]), replay.thinkTimes[ply]];
    return hasScores
      ? score && formatScore(score)
      : time === undefined
      ? undefined
      : thinkTimeText(time);
  };
  const list = {
    start: game.start,
    moves: isPaused(state) ? replay.moves : replay.moves.slice(0, game.ply),
    current: game.ply,
    asideOf: hasScores || isTimed(state) ? asideOf : undefined,
  };
  return fillHeight(moveListLines(list, area), area.rows);
}

function panel(state: Viewing, area: Viewport): Line[] {
  const { columns, rows } = area;
  const standings = standingsOf(state);
  const table = standings
    ? standingsTable(standings, columns - 1).slice(0, Math.floor(rows / 4))
    : [];
  const head = [
    ...table.length > 0
      ? [heading("Standings", columns), ...table.map((line) => [...INDENT, ...line])]
      : [],
    ...openingLines(state.game, state.openings, area),
  ];
  const said = paragraph(remarks(state.game, statusText(state.game)), columns, INDENT).slice(
    0,
    Math.floor(rows / 5),
  );
  const foot = [
    heading(headline(state), columns, `${state.speed}×`),
    ...fillHeight(said, Math.max(1, said.length)),
    ...buttonLines([mainAction(state), { key: "ctrl+r", label: "review" }, {
      key: "ctrl+d",
      label: "study",
    }], columns),
  ];
  return [
    ...head,
    ...moves(state, { ...area, rows: Math.max(0, rows - head.length - foot.length) }),
    ...foot,
  ];
}

function player(state: Viewing, color: Color): Line {
  const { tags } = state.game;
  const side = sideName(color);
  const standings = standingsOf(state);
  const standing = standings?.players.find(({ name }) => name === tags[side]);
  return [
    ...standings
      ? [{ text: `(${pointsText(standing)}) `, style: { fg: "cyan", bold: true } as const }]
      : [],
    { text: knownValue(tags[side]) || side, style: BOLD },
    { text: knownValue(tags[`${side}Elo`]) && ` ${tags[`${side}Elo`]}`, style: DIM },
  ];
}

function placeText({ source, index }: Viewing): string {
  const [number, count] = source.kind === "live"
    ? [source.intervals[index].standings.games + 1, source.match.total]
    : [index + 1, source.games.length];
  return count > 1 ? `game ${withCommas(number)} of ${withCommas(count)}` : "";
}

function paceText(state: Viewing): string {
  if (state.source.kind === "live") {
    return "Live, at a pace to follow. End goes to the latest move.";
  }
  return isTimed(state) && !state.isSteady ? "At the pace of its clocks." : "At a steady pace.";
}

export function viewingView(state: Viewing, context: Context): Frame {
  const { source, game: { position, node, tags }, orientation } = state;
  const about = [knownValue(tags.Event), dateOf(tags)]
    .filter(Boolean).join(", ");
  const scene: Scene = {
    title: source.kind === "live"
      ? [{ text: "Live match", style: BOLD }]
      : [{ text: about || "Watching", style: BOLD }, {
        text: source.name && ` · ${source.name}`,
        style: DIM,
      }],
    status: [{ text: ` ${placeText(state)}`, style: DIM }],
    position,
    orientation,
    marks: { lastMove: node?.move, ...drawingsOf(node?.comments ?? []) },
    chances: chancesOf(state),
    players: (color) => ({ name: player(state, color) }),
    panel: (area) => panel(state, area),
    prompt: [{ text: paceText(state), style: DIM }],
  };
  return sceneFrame(clocked(scene, clocksOf(state, context.now), context), context);
}
