// Puzzles to take away: as the chapters of a Lichess study, or as a worksheet to print.

import { counted } from "../core/format.ts";
import { sideName } from "../core/types.ts";
import { DiagramSheet } from "../diagram/svg.ts";
import { Game } from "../game/game.ts";
import { makePgn } from "../pgn/write.ts";
import { htmlDocument } from "../review/report/html/document.ts";
import { Html, markup } from "../review/report/html/markup.ts";
import { addNoBreakSpaces } from "../review/report/html/parts.ts";
import { describePlayed, formatPuzzleLine, type Puzzle } from "./puzzle.ts";

/** A puzzle with the number of its card. */
export interface Exercise extends Puzzle {
  readonly number: number;
}

const describeTask = ({ game }: Puzzle): string => `${sideName(game.position.turn)} to move`;

/** Lichess imports these tags as an interactive lesson, in which a side line is a wrong answer. */
export function makeStudyChapter(exercise: Exercise): string {
  const { number, game: { position }, solution, played, origin, reason } = exercise;
  const name = `Card ${number}: ${describeTask(exercise)}`;
  const question = Game.start(position)
    .withTags({ Event: name, ChapterName: name, ChapterMode: "gamebook" })
    .withTags({ Orientation: position.turn })
    .withNotes({ comments: [origin, `${describeTask(exercise)}. Find the best move.`] });
  const solved = question.graft(solution).withNotes({ comments: [reason] });
  const chapter = played
    ? solved.goTo(0).graft([played.move]).withNotes({
      glyphs: played.glyphs,
      comments: played.comments,
    })
    : solved;
  return makePgn(chapter);
}

/** Six exercises fill a sheet of A4 or Letter. */
const STYLE = `
* { box-sizing: border-box }
body { max-width: 46rem; margin: 0 auto; padding: 1.5rem 1rem; background: #fff; color: #000;
  font: 1rem/1.35 system-ui, sans-serif; overflow-wrap: anywhere; print-color-adjust: exact }
h1, h2 { margin: 0 0 .25rem; font-size: 1.3rem }
header p { margin: 0 0 .8rem }
.exercises { display: grid; grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr));
  gap: 1rem 2.5rem }
figure { margin: 0; break-inside: avoid }
figure svg { display: block; width: 100%; height: auto }
figcaption { margin-bottom: .2rem }
.blank { height: 1.7rem; border-bottom: 1px solid #777 }
.answers { margin-top: 100vh; break-before: page }
.answers li { margin: .6rem 0; break-inside: avoid }
.answers ol { padding-left: 3rem }
small { display: block; color: #555 }
@page { margin: 12mm }
@media print {
  :root { font-size: 10pt }
  body { max-width: none; padding: 0 }
  .exercises { grid-template-columns: 62mm 62mm; justify-content: space-evenly; row-gap: 4mm }
  .answers { margin-top: 0 }
}
`;

function exerciseFigure(sheet: DiagramSheet, exercise: Exercise): Html {
  const { number, game: { position, node } } = exercise;
  const board = sheet.draw(position, { orientation: position.turn, lastMove: node?.move });
  return markup`<figure><figcaption><b>${number}.</b> ${describeTask(exercise)}</figcaption>
    ${new Html(board)}<div class="blank"></div></figure>\n`;
}

function answerEntry(exercise: Exercise): Html {
  const { number, solution, reason, origin } = exercise;
  const line = addNoBreakSpaces(formatPuzzleLine(exercise, solution));
  return markup`<li value="${number}"><b>${line}</b><br>
    ${addNoBreakSpaces(reason || describePlayed(exercise))}<small>${origin}</small></li>\n`;
}

/** The answers begin a page of their own in print, and are out of sight on a screen. */
export function makeWorksheet(exercises: readonly Exercise[]): string {
  const sheet = new DiagramSheet();
  const figures = exercises.map((exercise) => exerciseFigure(sheet, exercise));
  const title = `Homework: ${counted(exercises.length, "position")}`;
  const body = markup`${new Html(sheet.definitions())}
    <header><h1>${title}</h1>
    <p>Find the best move, and write down the line for as long as it is forced.</p></header>
    <main class="exercises">${figures}</main>
    <section class="answers"><h2>Answers</h2><ol>${exercises.map(answerEntry)}</ol></section>`;
  return htmlDocument({ title, style: STYLE, body });
}
