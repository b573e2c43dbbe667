// What the drill says: how the last try went, what to do now, and the comments.

import { hintText, otherText, wrongText } from "../../widgets/drill_words.ts";
import { BOLD, DIM, type Line, type Span, type Style } from "../../terminal/style.ts";
import { lastMoveText, paragraphsOf } from "../../widgets/notes.ts";
import { paragraph } from "../../widgets/review/text.ts";
import { notesInView } from "./marks.ts";
import type { DrillState } from "./state.ts";

const RIGHT: Style = { fg: "green", bold: true };
const WRONG: Style = { fg: "red", bold: true };
const HELP: Style = { fg: "cyan", bold: true };

const commented = (comments: readonly string[]): Line[] =>
  paragraphsOf(comments).map((text) => [{ text }]);

function verdictOf({ shown: { verdict } }: DrillState): Line[] {
  switch (verdict?.kind) {
    case "right":
      return [[{ text: `✓ ${lastMoveText(verdict.game)} is right.`, style: RIGHT }]];
    case "other":
      return [[{ text: `✓ ${otherText(verdict.san)}`, style: RIGHT }]];
    case "wrong":
      return [
        [{ text: `✗ ${wrongText(verdict.san)}`, style: WRONG }],
        ...commented(verdict.comments),
      ];
    default:
      return [];
  }
}

function taskOf({ shown, drill, coming, back }: DrillState): Line[] {
  const { game, lesson, hints, verdict } = shown;
  if (back > 0) return [[{ text: "Looking back. End returns.", style: DIM }]];
  if (coming.length > 0) return [[{ text: "…", style: DIM }]];
  if (drill.status === "paused") return [[{ text: "End of the line.", style: BOLD }]];
  if (lesson) {
    const text = `New move: ${lastMoveText(game.graft([lesson.move]))}. Play it.`;
    return [[{ text, style: HELP }], ...commented(lesson.comments)];
  }
  const answer = hints.find((hint) => hint.step === "answer");
  if (answer) {
    return [[{ text: hintText(answer), style: HELP }], ...commented(answer.move.comments)];
  }
  const after = game.node ? `What do you play after ${lastMoveText(game)}?` : "What do you play?";
  return [
    [{ text: verdict?.kind === "wrong" ? "Try once more." : after, style: BOLD }],
    ...hints.map((hint): Line => [{ text: hintText(hint), style: { fg: "cyan" } }]),
  ];
}

/** The latest first, so that it is the older ones for which room runs out. */
function notesOf(state: DrillState): Line[] {
  return notesInView(state).toReversed().flatMap(({ game, comments }) => {
    const label: Span[] = game.node ? [{ text: lastMoveText(game)!, style: DIM }] : [];
    return commented(comments).map((line, index) => index === 0 ? [...label, ...line] : line);
  });
}

export function questionLines(state: DrillState, width: number): Line[] {
  const wrapped = (lines: Line[]): Line[] => lines.flatMap((line) => paragraph(line, width));
  const verdict = state.back === 0 ? verdictOf(state) : [];
  const notes = wrapped(notesOf(state));
  return [...wrapped([...verdict, ...taskOf(state)]), ...notes.length > 0 ? [[], ...notes] : []];
}
