// A game in play: the board between the clocks, the moves, and how things stand.

import { opponentOf } from "../../../lib/core/types.ts";
import {
  clocksAt,
  isEnginesTurn,
  isOver,
  lastOwnPly,
  ticking,
} from "../../../lib/match/sparring/bout.ts";
import { forfeitIn } from "../../../lib/match/play.ts";
import type { Frame, Viewport } from "../../terminal/frame.ts";
import { fillHeight } from "../../terminal/layout.ts";
import { BOLD, DIM, type Line, type Span } from "../../terminal/style.ts";
import { thinkTimeText } from "../../widgets/clock.ts";
import { moveListLines } from "../../widgets/move_list.ts";
import { paragraph } from "../../widgets/review/text.ts";
import { statusText } from "../../widgets/status.ts";
import type { Context } from "../screen.ts";
import { buttonLines } from "../shared/buttons.ts";
import { clocked } from "../shared/clocked.ts";
import { openingLines } from "../shared/opening_lines.ts";
import { MARK } from "../shared/prompt.ts";
import { heading, type Scene, sceneFrame } from "../shared/scene.ts";
import { mainActions } from "./actions.ts";
import { makeClock, USUAL_START } from "./choices.ts";
import { isSaved, isUnsaved, shownGame, type Sitting } from "./state.ts";

const MOST_NEWS_ROWS = 4;
const INDENT: Line = [{ text: " " }];

function headline({ bout, trouble }: Sitting): string {
  const { side, given, timeline: { game: { outcome, ply, position } } } = bout;
  if (outcome && ply === given) return "The game is over";
  if (outcome) return !outcome.winner ? "Drawn" : outcome.winner === side ? "You won" : "You lost";
  if (trouble) return "The engine has failed";
  if (isEnginesTurn(bout)) return "Thinking…";
  return position.isCheck() ? "Your move, in check" : "Your move";
}

function endingNews({ bout: { timeline: { game } } }: Sitting): Span[] {
  const { winner, reason } = game.outcome!;
  const isSpared = !winner && (reason === "timeout" || reason === "resignation");
  const cause = isSpared
    ? "The other side has too little left to mate."
    : reason !== "timeout" && forfeitIn(game);
  return [{ text: `${statusText(game)}.`, style: BOLD }, { text: cause || "" }];
}

function news(state: Sitting): Span[] {
  const { bout, bout: { timeline: { game, control } }, hint, declined, trouble } = state;
  if (isOver(bout)) return endingNews(state);
  if (trouble) return [{ text: trouble.message, style: { fg: "red" } }];
  const role = hint && game.position.pieceAt(hint.move.from)!.role;
  const advice = hint &&
    (hint.isWhole
      ? `Try ${game.position.formatMove(hint.move)}.`
      : `Look at the ${role} on ${hint.move.from}.`);
  const waiting = lastOwnPly(bout) === undefined
    ? "The clocks start with your move."
    : "The clocks stand until you move.";
  return [
    { text: advice ?? "", style: { fg: "green" } },
    { text: declined ? `It declines the draw: ${declined}.` : "", style: { fg: "magenta" } },
    { text: game.claimableDraw ? `${statusText(game)}.` : "" },
    { text: control && !ticking(bout) ? waiting : "", style: DIM },
    { text: isEnginesTurn(bout) ? "Ctrl-X makes it move now." : "", style: DIM },
  ];
}

function panel(state: Sitting, area: Viewport): Line[] {
  const { timeline, timeline: { game, control } } = state.bout;
  const shown = shownGame(state);
  const start = state.startName === USUAL_START.name ? "" : state.startName;
  const head = openingLines(shown, state.openings, area, start);
  const told = paragraph(news(state), area.columns, INDENT).slice(0, MOST_NEWS_ROWS);
  const foot = [
    heading(headline(state), area.columns),
    ...fillHeight(told, Math.max(1, told.length)),
    ...buttonLines(mainActions(state), area.columns),
  ];
  const rows = Math.max(0, area.rows - head.length - foot.length);
  const times = timeline.thinkTimes();
  const asideOf = (ply: number): string | undefined =>
    timeline.stamps[ply].untimed || times[ply] === 0 ? undefined : thinkTimeText(times[ply]);
  const list = {
    start: game.start,
    moves: game.mainline(),
    current: shown.ply,
    asideOf: control && asideOf,
  };
  return [...head, ...fillHeight(moveListLines(list, { ...area, rows }), rows), ...foot];
}

function prompt({ bout, entry, lookingAt, premove, trouble }: Sitting): Scene["prompt"] {
  const aside = (text: string): Span => ({ text, style: DIM });
  if (isOver(bout) || trouble) return [];
  if (lookingAt !== undefined) return [MARK, aside("looking back: End returns to the game")];
  if (!isEnginesTurn(bout)) return entry;
  if (entry.typed) return [MARK, { text: entry.typed }, aside("   Enter plays it after the reply")];
  return premove ? [MARK, { text: premove }, aside("   follows the reply; Esc drops it")] : entry;
}

function marks({ hint, lookingAt }: Sitting): Scene["marks"] {
  if (!hint || lookingAt !== undefined) return {};
  return hint.isWhole
    ? { bestMove: hint.move }
    : { circles: [{ color: "green", square: hint.move.from }] };
}

function savedText(state: Sitting): string {
  if (isUnsaved(state)) return isOver(state.bout) ? "not saved" : "";
  return isSaved(state) ? "saved" : "";
}

export function gameView(state: Sitting, context: Context): Frame {
  const { bout, bout: { side, timeline: { control } }, names, orientation } = state;
  const { position, node } = shownGame(state);
  const clock = control ? makeClock(control) : "no clock";
  const scene: Scene = {
    title: [{ text: `Playing ${names[opponentOf(side)]}`, style: BOLD }, {
      text: ` · ${clock}`,
      style: DIM,
    }],
    status: [{ text: savedText(state), style: DIM }],
    position,
    orientation,
    marks: { lastMove: node?.move, ...marks(state) },
    players: (color) => ({ name: [{ text: names[color], style: BOLD }] }),
    panel: (area) => panel(state, area),
    prompt: prompt(state),
  };
  const clocks = control && { left: clocksAt(bout, context.now), running: ticking(bout) };
  return sceneFrame(clocked(scene, clocks, context), context);
}
