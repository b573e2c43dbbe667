// How a question shows. The panel says how the last try went, what to do now, and the comments. The
// board marks a new move, hints, a wrong try, or the comments' own drawings.

import { readChapterComments } from "../../../lib/drill/chapters.ts";
import { describePlayed } from "../../../lib/drill/puzzle.ts";
import type { Arrow, Circle } from "../../../lib/game/comment.ts";
import { commentDrawings } from "../../../lib/game/drawings.ts";
import { commentParagraphs } from "../../../lib/game/prose.ts";
import { BOLD, DIM, type Line, type Span, type Style } from "../../terminal/style.ts";
import {
  alternativeMoveText,
  hintText,
  ownSolutionText,
  puzzleText,
  refutedMoveText,
  wrongMoveText,
} from "../../widgets/drill_text.ts";
import { lastMoveText } from "../../widgets/game_text.ts";
import { wrapSpans } from "../../widgets/prose.ts";
import type { Scene } from "../shared/scene.ts";
import { type DrillState, gameInView, isFinished, type MoveNote } from "./state.ts";

const RIGHT: Style = { fg: "green", bold: true };
const WRONG: Style = { fg: "red", bold: true };
const HELP: Style = { fg: "cyan", bold: true };

const commentLines = (comments: readonly string[]): Line[] =>
  commentParagraphs(comments).map((text) => [{ text, isVerbatim: true }]);

function verdictLines({ display: { verdict } }: DrillState): Line[] {
  switch (verdict?.kind) {
    case "right":
      return [[{ text: `✓ ${lastMoveText(verdict.game)} is right.`, style: RIGHT }]];
    case "other":
      return [[{ text: `✓ ${alternativeMoveText(verdict.san)}`, style: RIGHT }]];
    case "wrong":
      return [
        [{ text: `✗ ${wrongMoveText(verdict.san)}`, style: WRONG }],
        ...commentLines(verdict.comments),
      ];
    case "refuted":
      return [[{ text: `✗ ${refutedMoveText(verdict.san, verdict.harm)}`, style: WRONG }]];
    default:
      return [];
  }
}

const findWrongTry = ({ display: { verdict } }: DrillState): string | undefined =>
  verdict?.kind === "wrong" || verdict?.kind === "refuted" ? verdict.san : undefined;

function endingLines({ display: { solved } }: DrillState): Line[] {
  if (!solved) return [[{ text: "End of the line.", style: BOLD }]];
  const { solution, reason } = solved;
  return [...solution ? [[{ text: ownSolutionText(solution) }]] : [], [{ text: reason }]];
}

function askingLines(state: DrillState): Line[] {
  const { game, puzzle } = state.display;
  if (findWrongTry(state)) return [[{ text: "Try once more.", style: BOLD }]];
  if (puzzle) {
    return [[{ text: puzzleText(puzzle), style: BOLD }], [{ text: describePlayed(puzzle) }]];
  }
  const text = game.node ? `What do you play after ${lastMoveText(game)}?` : "What do you play?";
  return [[{ text, style: BOLD }]];
}

function instructionLines(state: DrillState): Line[] {
  const { display, drill, queuedEvents, pliesBack, judged } = state;
  const { game, lesson, hints } = display;
  if (pliesBack > 0) return [[{ text: "Looking back. End returns.", style: DIM }]];
  if (queuedEvents.length > 0) return [[{ text: "…", style: DIM }]];
  if (judged) return [[{ text: `Thinking about ${judged}…`, style: DIM }]];
  if (drill.status === "paused") return endingLines(state);
  if (lesson) {
    const text = `New move: ${lastMoveText(game.graft([lesson.move]))}. Play it.`;
    return [[{ text, style: HELP }], ...commentLines(lesson.comments)];
  }
  const answer = hints.find((hint) => hint.step === "answer");
  if (answer) {
    return [[{ text: hintText(answer), style: HELP }], ...commentLines(answer.move.comments)];
  }
  return [
    ...askingLines(state),
    ...hints.map((
      hint,
    ): Line => [{ text: hintText(hint), style: { fg: "cyan" }, isVerbatim: true }]),
  ];
}

/** Puts the latest comments first, so that the older ones are cut when room runs out. */
function noteLines(state: DrillState): Line[] {
  return notesInView(state).toReversed().flatMap(({ game, comments }) => {
    const label: Span[] = game.node ? [{ text: lastMoveText(game)!, style: DIM }] : [];
    return commentLines(comments).map((line, index) => index === 0 ? [...label, ...line] : line);
  });
}

export function questionLines(state: DrillState, width: number): Line[] {
  const wrapAll = (lines: Line[]): Line[] => lines.flatMap((line) => wrapSpans(line, width));
  const verdict = state.pliesBack === 0 && !state.judged ? verdictLines(state) : [];
  const notes = wrapAll(noteLines(state));
  return [
    ...wrapAll([...verdict, ...instructionLines(state)]),
    ...notes.length > 0 ? [[], ...notes] : [],
  ];
}

/** An earlier move's comments are hidden while a question is open, since they could answer it. */
function notesInView(state: DrillState): readonly MoveNote[] {
  const { pliesBack, display, drill } = state;
  if (pliesBack === 0) return display.notes;
  if (drill.status !== "paused") return [];
  const game = gameInView(state);
  const { course, chapter } = drill;
  const { position } = game.back() ?? game;
  if (chapter) {
    return [{ game, comments: readChapterComments(course!, chapter, position, game.node?.san) }];
  }
  const node = course!.repertoire.at(position);
  const written = game.node ? node?.moves.find(({ san }) => san === game.node!.san) : node;
  return [{ game, comments: written?.comments ?? [] }];
}

function helpDrawings(state: DrillState): { arrows: Arrow[]; circles: Circle[] } {
  const { game, lesson, hints } = state.display;
  const answer = lesson ?? hints.find((hint) => hint.step === "answer")?.move;
  const tried = findWrongTry(state);
  const squares = hints.flatMap((hint) =>
    hint.step === "piece" ? hint.from : hint.step === "square" ? hint.to : []
  );
  const arrows: Arrow[] = [];
  if (tried) arrows.push({ ...game.position.parseMove(tried), color: "red" });
  if (answer) arrows.push({ ...answer.move, color: "blue" });
  return { arrows, circles: answer ? [] : squares.map((square) => ({ square, color: "blue" })) };
}

export function boardMarks(state: DrillState): Scene["marks"] {
  const lastMove = gameInView(state).node?.move;
  if (isFinished(state)) return { lastMove };
  const help = state.pliesBack === 0 ? helpDrawings(state) : { arrows: [], circles: [] };
  // Help replaces the author's drawings, among which it would be lost.
  const isHelping = help.arrows.length + help.circles.length > 0;
  return {
    lastMove,
    ...isHelping ? help : commentDrawings(notesInView(state).at(-1)?.comments ?? []),
  };
}
