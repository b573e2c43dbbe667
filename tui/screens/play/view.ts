// Draws a game in play: the board between the clocks, the moves, and how things stand.

import { opponentOf } from "../../../lib/core/types.ts";
import { describeForfeit } from "../../../lib/match/play.ts";
import {
  clocksAt,
  isEnginesTurn,
  isOver,
  lastOwnPly,
  tickingSide,
} from "../../../lib/play/human_game.ts";
import { findPreparation } from "../../../lib/play/preparation.ts";
import type { Frame, Viewport } from "../../terminal/frame.ts";
import { fillHeight } from "../../terminal/layout.ts";
import { BOLD, DIM, type Line, type Span } from "../../terminal/style.ts";
import { formatThinkTime } from "../../widgets/clock.ts";
import { statusText } from "../../widgets/game_text.ts";
import { moveListLines } from "../../widgets/move_list.ts";
import { wrapSpans } from "../../widgets/prose.ts";
import type { Context } from "../screen.ts";
import { PROMPT_MARK } from "../shared/move_entry.ts";
import { buttonLines, openingLines, panelHeading } from "../shared/panel.ts";
import { type Scene, sceneFrame, withClocks } from "../shared/scene.ts";
import { mainActions } from "./actions.ts";
import { makeClock, STANDARD_START } from "./choices.ts";
import { type InGameState, isSaved, isUnsaved, shownGame } from "./state.ts";

const MAX_MESSAGE_ROWS = 4;
const INDENT: Line = [{ text: " " }];

function headline({ humanGame, failure }: InGameState): string {
  const { side, openingPlies, timeline: { game: { outcome, ply, position } } } = humanGame;
  if (outcome && ply === openingPlies) return "The game is over";
  if (outcome) return !outcome.winner ? "Drawn" : outcome.winner === side ? "You won" : "You lost";
  if (failure) return "The engine has failed";
  if (isEnginesTurn(humanGame)) return "Thinking…";
  return position.isCheck() ? "Your move, in check" : "Your move";
}

function endingMessage({ humanGame: { timeline: { game } } }: InGameState): Span[] {
  const { winner, reason } = game.outcome!;
  const isSpared = !winner && (reason === "timeout" || reason === "resignation");
  const cause = isSpared
    ? "The other side has too little left to mate."
    : reason !== "timeout" && describeForfeit(game);
  return [{ text: `${statusText(game)}.`, style: BOLD }, { text: cause || "" }];
}

function preparationSpan({ repertoire, humanGame: { timeline: { game } } }: InGameState): Span {
  const preparation = repertoire && findPreparation(repertoire, game);
  switch (preparation?.kind) {
    case "within":
      return { text: "In your repertoire.", style: DIM };
    case "ended":
      return { text: "Your repertoire's line has ended.", style: { fg: "cyan" } };
    case "left": {
      const { played, prepared } = preparation;
      const text = `${played} leaves your repertoire, which has ${prepared.join(" or ")}.`;
      return { text, style: { fg: "yellow" } };
    }
    default:
      return { text: preparation ? "Out of your repertoire." : "", style: DIM };
  }
}

function messageSpans(state: InGameState): Span[] {
  const { humanGame, humanGame: { timeline: { game, control } }, hint, drawRefusal, failure } =
    state;
  if (isOver(humanGame)) return endingMessage(state);
  if (failure) return [{ text: failure.message, style: { fg: "red" } }];
  const role = hint && game.position.pieceAt(hint.move.from)!.role;
  const advice = hint &&
    (hint.isWhole
      ? `Try ${game.position.formatMove(hint.move)}.`
      : `Look at the ${role} on ${hint.move.from}.`);
  const waiting = lastOwnPly(humanGame) === undefined
    ? "The clocks start with your move."
    : "The clocks stand until you move.";
  return [
    { text: advice ?? "", style: { fg: "green" } },
    { text: drawRefusal ? `It declines the draw: ${drawRefusal}.` : "", style: { fg: "magenta" } },
    preparationSpan(state),
    { text: game.claimableDraw ? `${statusText(game)}.` : "" },
    { text: control && !tickingSide(humanGame) ? waiting : "", style: DIM },
    { text: isEnginesTurn(humanGame) ? "Ctrl-X makes it move now." : "", style: DIM },
  ];
}

function panelLines(state: InGameState, area: Viewport): Line[] {
  const { timeline, timeline: { game, control } } = state.humanGame;
  const shown = shownGame(state);
  const start = state.startName === STANDARD_START.name ? "" : state.startName;
  const head = openingLines(shown, state.openings, area, start);
  const messageLines = wrapSpans(messageSpans(state), area.columns, INDENT).slice(
    0,
    MAX_MESSAGE_ROWS,
  );
  const foot = [
    panelHeading(headline(state), area.columns),
    ...fillHeight(messageLines, Math.max(1, messageLines.length)),
    ...buttonLines(mainActions(state), area.columns),
  ];
  const rows = Math.max(0, area.rows - head.length - foot.length);
  const times = timeline.thinkTimes();
  const describeAside = (ply: number): string | undefined =>
    timeline.stamps[ply].untimed || times[ply] === 0 ? undefined : formatThinkTime(times[ply]);
  const list = {
    start: game.start,
    moves: game.mainline(),
    current: shown.ply,
    describeAside: control && describeAside,
  };
  return [...head, ...fillHeight(moveListLines(list, { ...area, rows }), rows), ...foot];
}

function promptLine(
  { humanGame, entry, shownPly, premove, failure }: InGameState,
): Scene["prompt"] {
  const aside = (text: string): Span => ({ text, style: DIM });
  if (isOver(humanGame) || failure) return [];
  if (shownPly !== undefined) return [PROMPT_MARK, aside("looking back: End returns to the game")];
  if (!isEnginesTurn(humanGame)) return entry;
  if (entry.typed) {
    return [PROMPT_MARK, { text: entry.typed }, aside("   Enter plays it after the reply")];
  }
  return premove
    ? [
      PROMPT_MARK,
      { text: premove, isVerbatim: true },
      aside("   follows the reply; Esc drops it"),
    ]
    : entry;
}

function hintMarks({ hint, shownPly }: InGameState): Scene["marks"] {
  if (!hint || shownPly !== undefined) return {};
  return hint.isWhole
    ? { bestMove: hint.move }
    : { circles: [{ color: "green", square: hint.move.from }] };
}

function savedText(state: InGameState): string {
  if (isUnsaved(state)) return isOver(state.humanGame) ? "not saved" : "";
  return isSaved(state) ? "saved" : "";
}

export function gameView(state: InGameState, context: Context): Frame {
  const { humanGame, humanGame: { side, timeline: { control } }, names, orientation } = state;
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
    marks: { lastMove: node?.move, ...hintMarks(state) },
    players: (color) => ({ name: [{ text: names[color], style: BOLD }] }),
    panel: (area) => panelLines(state, area),
    prompt: promptLine(state),
  };
  const clocks = control &&
    { left: clocksAt(humanGame, context.now), running: tickingSide(humanGame) };
  return sceneFrame(withClocks(scene, clocks, context), context);
}
