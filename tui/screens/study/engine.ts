// The engine's part of the panel: showing its lines, and playing moves from them.

import type { Move } from "../../../lib/core/types.ts";
import type { Analysis } from "../../../lib/engine/analyser.ts";
import { parseComment } from "../../../lib/game/comment.ts";
import { formatScore, seenBy, winPercent } from "../../../lib/review/scoring.ts";
import { formatMoveNumber } from "../../../lib/rules/notation.ts";
import { lineToSan, type Position, positionPly } from "../../../lib/rules/position.ts";
import { fillHeight, lineWidth } from "../../terminal/layout.ts";
import type { Line } from "../../terminal/style.ts";
import { type Context, disabledIf, problem, withEffects } from "../screen.ts";
import type { Settings } from "../settings.ts";
import { panelHeading } from "../shared/panel.ts";
import { currentGame, type StudyAction, type StudyChange, type StudyState } from "./state.ts";
import { editGame, setState } from "./step.ts";

export const ENGINE_PANE = "engine";

const LINE_COUNTS = [1, 2, 3, 4, 5];
/** A line is cut off here, since its later moves are unreliable. */
const MAX_PLIES = 16;
const SCORE_WIDTH = 6;

export const preferredLineCount = ({ engineLines }: Settings): number =>
  LINE_COUNTS.includes(engineLines) ? engineLines : 1;

/** Returns undefined until the engine has reported on the current position. */
export function currentAnalysis(state: StudyState): Analysis | undefined {
  const { engineLines, analysed } = state;
  const isCurrent = engineLines > 0 && analysed?.position.key === currentGame(state).position.key;
  return isCurrent ? analysed?.analysis : undefined;
}

/**
 * The last score stays until the next one comes, so that the bar does not flicker. With the engine
 * off, the score comes from the move's comments.
 */
export function whiteChances(state: StudyState): number | undefined {
  const { node } = currentGame(state);
  const { engineLines, analysed } = state;
  if (engineLines === 0) {
    const evalComment = node?.comments.flatMap(parseComment).find((part) => part.kind === "eval");
    return evalComment && winPercent(evalComment.score);
  }
  return analysed ? winPercent(seenBy(analysed.position.turn, analysed.analysis.score)) : 50;
}

const principalVariations = (analysis: Analysis | undefined) =>
  analysis?.moves.length ? [analysis, ...analysis.alternatives] : [];

/** A click on a move plays the line up to it. */
function moveSpans(position: Position, moves: readonly Move[], rank: number): Line {
  const first = positionPly(position);
  return lineToSan(position, moves.slice(0, MAX_PLIES)).map((san, index) => {
    const ply = first + index;
    const text = index === 0 || ply % 2 === 0 ? ` ${formatMoveNumber(ply)} ${san}` : ` ${san}`;
    const target = { pane: ENGINE_PANE, item: rank * MAX_PLIES + index };
    return { text, style: { dim: index > 0 }, target };
  });
}

export function enginePanel(state: StudyState, width: number, height: number): Line[] {
  const { position } = currentGame(state);
  const analysis = currentAnalysis(state);
  const lines = principalVariations(analysis).map(({ score, moves }, rank) => [
    {
      text: formatScore(seenBy(position.turn, score)).padStart(SCORE_WIDTH),
      style: { bold: true },
      target: { pane: ENGINE_PANE, item: rank * MAX_PLIES },
    },
    ...moveSpans(position, moves, rank),
  ]);
  for (const line of lines) while (lineWidth(line) > width) line.pop();
  const effort = !analysis ? "thinking" : lines.length > 0 ? `depth ${analysis.depth}` : "no moves";
  return fillHeight([panelHeading("Engine", width, effort), ...lines], height);
}

function playEngineLine(rank: number, plies: number, stopsAtFirstMove = false): StudyChange {
  return (state, context) => {
    const moves = principalVariations(currentAnalysis(state))[rank]?.moves.slice(0, plies);
    if (!moves) return { state, effects: [problem("The engine has no move here yet.")] };
    return editGame((game) =>
      game.graft(moves).goTo(game.ply + (stopsAtFirstMove ? 1 : moves.length))
    )(
      state,
      context,
    );
  };
}

export function clickInEngine(item: number): StudyChange {
  return playEngineLine(Math.floor(item / MAX_PLIES), item % MAX_PLIES + 1);
}

function setLineCount(engineLines: number): StudyChange {
  const changes = engineLines > 0 ? { engine: true, engineLines } : { engine: false };
  return setState({ engineLines, analysed: undefined }, { kind: "settings", changes });
}

export function engineActions(state: StudyState, { settings }: Context): StudyAction[] {
  const isOn = state.engineLines > 0;
  const toggle: StudyAction = {
    title: `Turn the engine ${isOn ? "off" : "on"}`,
    key: "ctrl+e",
    label: "engine",
    run: setLineCount(isOn ? 0 : preferredLineCount(settings)),
  };
  const title = "Number of engine lines";
  const choices = LINE_COUNTS.map((count) => ({ title: `${count}`, run: setLineCount(count) }));
  return [
    toggle,
    ...disabledIf(
      !isOn,
      "The engine is off.",
      {
        title: "Play the engine's best move",
        key: "ctrl+t",
        label: "best",
        run: playEngineLine(0, 1),
      },
      { title: "Add the engine's line", run: playEngineLine(0, MAX_PLIES, true) },
      {
        title: `${title}…`,
        run: withEffects({ kind: "menu", title, choices, selected: state.engineLines - 1 }),
      },
    ),
  ];
}
