// The engine's lines: showing them, and playing from them.

import type { Move } from "../../../lib/core/types.ts";
import type { Analysis } from "../../../lib/engine/analyser.ts";
import { parseComment } from "../../../lib/game/comment.ts";
import { formatScore, seenBy, winPercent } from "../../../lib/review/chances.ts";
import { moveNumber } from "../../../lib/rules/notation.ts";
import { plyOf, type Position, sanLine } from "../../../lib/rules/position.ts";
import { fillHeight, lineWidth } from "../../terminal/layout.ts";
import type { Line } from "../../terminal/style.ts";
import { type Context, doing } from "../screen.ts";
import type { Settings } from "../settings.ts";
import { heading } from "../shared/scene.ts";
import { gameOf, type StudyAction, type StudyChange, type StudyState } from "./state.ts";
import { editing, problem, setting } from "./step.ts";

export const ENGINE_PANE = "engine";

const LINE_COUNTS = [1, 2, 3, 4, 5];
/** Further on, a line says little. */
const MOST_PLIES = 16;
const SCORE_WIDTH = 6;

export const lineCountOf = ({ engineLines }: Settings): number =>
  LINE_COUNTS.includes(engineLines) ? engineLines : 1;

/** That of the current position, once it has come. */
export function analysisOf(state: StudyState): Analysis | undefined {
  const { engineLines, analysed } = state;
  const isCurrent = engineLines > 0 && analysed?.position.key === gameOf(state).position.key;
  return isCurrent ? analysed?.analysis : undefined;
}

/** White's. The engine's last word stands until its next; without it, the comments may have one. */
export function chancesOf(state: StudyState): number | undefined {
  const { node } = gameOf(state);
  const { engineLines, analysed } = state;
  if (engineLines === 0) {
    const noted = node?.comments.flatMap(parseComment).find((part) => part.kind === "eval");
    return noted && winPercent(noted.score);
  }
  return analysed ? winPercent(seenBy(analysed.position.turn, analysed.analysis.score)) : 50;
}

const linesOf = (analysis: Analysis | undefined) =>
  analysis?.moves.length ? [analysis, ...analysis.alternatives] : [];

/** A click on a move plays the line up to it. */
function moveSpans(position: Position, moves: readonly Move[], rank: number): Line {
  const first = plyOf(position);
  return sanLine(position, moves.slice(0, MOST_PLIES)).map((san, index) => {
    const ply = first + index;
    const text = index === 0 || ply % 2 === 0 ? ` ${moveNumber(ply)} ${san}` : ` ${san}`;
    const target = { pane: ENGINE_PANE, item: rank * MOST_PLIES + index };
    return { text, style: { dim: index > 0 }, target };
  });
}

export function engineLines(state: StudyState, width: number, height: number): Line[] {
  const { position } = gameOf(state);
  const analysis = analysisOf(state);
  const lines = linesOf(analysis).map(({ score, moves }, rank) => [
    {
      text: formatScore(seenBy(position.turn, score)).padStart(SCORE_WIDTH),
      style: { bold: true },
      target: { pane: ENGINE_PANE, item: rank * MOST_PLIES },
    },
    ...moveSpans(position, moves, rank),
  ]);
  for (const line of lines) while (lineWidth(line) > width) line.pop();
  const effort = !analysis ? "thinking" : lines.length > 0 ? `depth ${analysis.depth}` : "no moves";
  return fillHeight([heading("Engine", width, effort), ...lines], height);
}

function playingLine(rank: number, plies: number, comesBack = false): StudyChange {
  return (state, context) => {
    const moves = linesOf(analysisOf(state))[rank]?.moves.slice(0, plies);
    if (!moves) return { state, effects: [problem("The engine has no move here yet.")] };
    return editing((game) => game.graft(moves).goTo(game.ply + (comesBack ? 1 : moves.length)))(
      state,
      context,
    );
  };
}

export function clickInEngine(item: number): StudyChange {
  return playingLine(Math.floor(item / MOST_PLIES), item % MOST_PLIES + 1);
}

function switching(engineLines: number): StudyChange {
  const changes = engineLines > 0 ? { engine: true, engineLines } : { engine: false };
  return setting({ engineLines, analysed: undefined }, { kind: "settings", changes });
}

export function engineActions(state: StudyState, { settings }: Context): StudyAction[] {
  const isOn = state.engineLines > 0;
  const toggle: StudyAction = {
    title: `Turn the engine ${isOn ? "off" : "on"}`,
    key: "ctrl+e",
    label: "engine",
    run: switching(isOn ? 0 : lineCountOf(settings)),
  };
  if (!isOn) return [toggle];
  const title = "Number of engine lines";
  const choices = LINE_COUNTS.map((count) => ({ title: `${count}`, run: switching(count) }));
  return [
    toggle,
    { title: "Play the engine's best move", key: "ctrl+t", label: "best", run: playingLine(0, 1) },
    { title: "Add the engine's line", run: playingLine(0, MOST_PLIES, true) },
    {
      title: `${title}…`,
      run: doing({ kind: "menu", title, choices, selected: state.engineLines - 1 }),
    },
  ];
}
