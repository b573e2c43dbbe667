// Repertoires as one page for paper: for each, its contents and then its chapters in two columns.

import { counted } from "../core/format.ts";
import { sideName } from "../core/types.ts";
import { DiagramSheet } from "../diagram/svg.ts";
import { isDiagram } from "../game/chapter.ts";
import { commentDrawings } from "../game/drawings.ts";
import type { Game } from "../game/game.ts";
import { attachGlyphs } from "../game/glyphs.ts";
import { commentParagraphs } from "../game/prose.ts";
import { gameTitle } from "../game/tags.ts";
import type { GameRoot } from "../game/tree.ts";
import { htmlDocument } from "../review/report/html/document.ts";
import { Html, type HtmlContent, markup } from "../review/report/html/markup.ts";
import { addNoBreakSpaces } from "../review/report/html/parts.ts";
import { type Language, translateMoves } from "../rules/languages.ts";
import { formatMoveNumber, formatNumberedLine } from "../rules/notation.ts";
import { Position, positionPly } from "../rules/position.ts";
import { outlineChapter, type OutlineMove, type Passage } from "./outline.ts";
import type { Repertoire } from "./repertoire.ts";

/** One repertoire of a booklet. */
export interface BookletPart {
  readonly title: string;
  readonly repertoire: Repertoire;
  readonly chapters: readonly Game[];
}

interface Chapter {
  readonly id: string;
  readonly number: number;
  readonly title: string;
  readonly game: Game;
  readonly passages: readonly Passage[];
}

/** Where a position is printed with moves after it. A chapter's start has no label or move. */
interface Place {
  readonly chapter: Chapter;
  readonly label?: string;
  readonly move?: OutlineMove;
}

/** What the chapters of one part share. */
interface Typesetting {
  readonly repertoire: Repertoire;
  readonly language: Language;
  readonly sheet: DiagramSheet;
  /** By the position's key. */
  readonly places: ReadonlyMap<string, Place>;
}

/** A column has no room to set lines in further. */
const DEEPEST_INDENT = 7;
/** The contents show so many plies of a chapter's stem. */
const CONTENTS_PLIES = 8;

const STYLE = `
* { box-sizing: border-box }
body { max-width: 44rem; margin: 0 auto; padding: 1.5rem 1rem; background: #fff; color: #000;
  font: 1rem/1.38 Charter, Georgia, "Noto Serif", serif; overflow-wrap: anywhere;
  print-color-adjust: exact }
h1, h2, .label, .number, .see, figcaption { font-family: system-ui, sans-serif }
h1 { margin: 0; font-size: 2em; line-height: 1.15 }
h1::first-letter { text-transform: uppercase }
header p { margin: .2em 0 .8em; color: #444 }
a { color: inherit; text-decoration: none }
article + article { margin-top: 4em; break-before: page }
nav { margin-bottom: 1.4em; padding: .6em 0; border-block: 2px solid }
nav ol { margin: 0; padding: 0; list-style: none }
nav li { padding: .08em 0 .08em 2em; break-inside: avoid }
nav .number { float: left; margin-left: -2em; font-weight: 700 }
nav small { color: #555; font-size: .88em }
section { display: flow-root; margin-bottom: 1.3em }
h2 { margin: 0 0 .4em; padding-bottom: .15em; border-bottom: 1px solid; font-size: 1.15em;
  line-height: 1.25; break-after: avoid; break-inside: avoid }
h2 .number { margin-right: .35em; padding: 0 .35em; background: #000; color: #fff }
.passage { padding: .13em 0 .13em calc(var(--level) * .9em) }
.passage p { margin: 0 }
.branch p, .side p { padding-left: .9em; text-indent: -.9em }
.side p::before { content: "–"; display: inline-block; width: .9em; text-indent: 0 }
.illustrated { clear: both; break-inside: avoid }
.label { margin-right: .15em; padding: 0 .3em; border: 1px solid; border-radius: .2em;
  font-size: .8em; font-weight: 700 }
.resumed .label { border-style: dotted; color: #555; font-weight: 400 }
.move { white-space: nowrap }
.comment { color: #333; font-style: italic }
.see { color: #555; font-size: .85em }
figure { float: right; width: 11em; max-width: 48%; margin: .2em 0 .4em .7em; break-inside: avoid }
figure svg { display: block; width: 100%; height: auto; border: 1px solid }
figcaption { font-size: .8em; text-align: center }
@page { margin: 13mm 12mm 15mm; @bottom-center { content: counter(page); font: 8pt system-ui } }
@media print {
  :root { font-size: 9pt }
  body { max-width: none; padding: 0 1px }
  article + article { margin-top: 0 }
  nav ol, .chapters { columns: 2; column-gap: 8mm }
  .chapters { column-rule: 1px solid #ddd }
}
`;

/** Lichess puts a study's name before that of each chapter. */
function nameChapters(games: readonly Game[]): string[] {
  const titles = games.map(({ tags }) => gameTitle(tags));
  const study = /^.+?: /.exec(titles[0] ?? "")?.[0] ?? "";
  const isShared = games.every(({ tags }, index) =>
    tags.Site?.includes("/study/") && titles[index].startsWith(study)
  );
  return titles.map((title, index) =>
    title.slice(isShared ? study.length : 0) || `Chapter ${index + 1}`
  );
}

function findPlaces(chapters: readonly Chapter[]): Map<string, Place> {
  const places = new Map<string, Place>();
  function note({ key }: Position, { children }: GameRoot, place: Place): void {
    if (children.length > 0 && !places.has(key)) places.set(key, place);
  }
  for (const chapter of chapters.filter(({ passages }) => passages.length > 0)) {
    note(chapter.game.start, chapter.game.root, { chapter });
    for (const { label, moves } of chapter.passages) {
      for (const move of moves) note(move.after, move.node, { chapter, label, move });
    }
  }
  return places;
}

function formatMoves(moves: readonly OutlineMove[], language: Language): string {
  if (moves.length === 0) return "";
  const line = formatNumberedLine(positionPly(moves[0].before), moves.map(({ node }) => node.san));
  return addNoBreakSpaces(translateMoves(line, language));
}

function commentSpans(comments: readonly string[]): Html[] {
  return commentParagraphs(comments).map((text, index) =>
    markup`${index > 0 && markup`<br>`}<bdi class="comment">${text}</bdi> `
  );
}

/** The moves that the owner is to play are bold, and so a warning is not. */
function moveSpans(moves: readonly OutlineMove[], { repertoire, language }: Typesetting): Html[] {
  let isInterrupted = true;
  return moves.map(({ node, before }) => {
    const [leadIn, comments] = [node.commentsBefore, node.comments].map(commentSpans);
    const isNumbered = isInterrupted || leadIn.length > 0 || before.turn === "white";
    isInterrupted = comments.length > 0;
    const number = isNumbered && `${formatMoveNumber(positionPly(before))} `;
    const text = attachGlyphs(translateMoves(node.san, language), node.glyphs);
    const isOwn = before.turn === repertoire.color &&
      repertoire.at(before)?.moves.some(({ san }) => san === node.san);
    const move = isOwn ? markup`<b>${text}</b>` : text;
    return markup`${leadIn}<span class="move">${number}${move}</span> ${comments}`;
  });
}

/** Tells where a line goes on, if it ends in a position that is printed elsewhere. */
function crossReference(
  { node, after }: OutlineMove,
  from: Chapter,
  { places, language }: Typesetting,
): HtmlContent {
  const place = node.children.length === 0 && places.get(after.key);
  if (!place) return false;
  const { chapter, label, move } = place;
  const where = [(chapter !== from || !move) && `chapter\u00a0${chapter.number}`, label].filter(
    Boolean,
  );
  if (move && (where.length === 0 || move.node.san !== node.san)) {
    where.push(`after ${formatMoves([move], language)}`);
  }
  return markup`<a class="see" href="#${chapter.id}">→\u00a0${where.join(", ")}</a>`;
}

function hasDrawings({ comments }: GameRoot): boolean {
  const { arrows, circles } = commentDrawings(comments);
  return arrows.length + circles.length > 0;
}

function diagramFigure(
  { start, root }: Game,
  move: OutlineMove | undefined,
  { repertoire, sheet, language }: Typesetting,
): Html {
  const position = move?.after ?? start;
  const drawings = commentDrawings((move?.node ?? root).comments);
  const board = sheet.draw(position, {
    orientation: repertoire.color,
    coordinates: false,
    lastMove: move?.node.move,
    ...drawings,
  });
  const caption = move
    ? `After ${formatMoves([move], language)}`
    : `${sideName(position.turn)} to move`;
  return markup`<figure>${new Html(board)}<figcaption>${caption}</figcaption></figure>`;
}

/**
 * A diagram stands at each fork. The end of a line has one if the author drew on it, or if the
 * chapter has no other line and the line goes on nowhere.
 */
function passageBlock(passage: Passage, chapter: Chapter, setting: Typesetting): HtmlContent {
  const { kind, level, label, moves } = passage;
  const last = moves.at(-1);
  if (!last) return false;
  const reference = crossReference(last, chapter, setting);
  const hasDiagram = last.node.children.length > 1 || hasDrawings(last.node) ||
    (chapter.passages.length === 1 && !reference);
  const figure = hasDiagram && diagramFigure(chapter.game, last, setting);
  const badge = label && kind !== "side" && markup`<span class="label">${label}</span> `;
  const indent = Math.min(level, DEEPEST_INDENT);
  return markup`<div class="passage ${kind}${
    hasDiagram && " illustrated"
  }" style="--level:${indent}">
    ${figure}<p>${badge}${moveSpans(moves, setting)}${reference}</p></div>\n`;
}

function chapterSection(chapter: Chapter, setting: Typesetting): Html {
  const { id, number, title, game, passages } = chapter;
  const showsStart = !isDiagram(game) &&
    (game.start.key !== Position.initial().key || hasDrawings(game.root));
  const preface = commentSpans([
    ...game.root.comments,
    ...isDiagram(game) ? [`This diagram is no legal position: ${game.tags.FEN}`] : [],
  ]);
  return markup`<section id="${id}">
    <h2><span class="number">${number}</span> <bdi>${title}</bdi></h2>
    ${showsStart && diagramFigure(game, undefined, setting)}
    ${preface.length > 0 && markup`<div class="passage" style="--level:0"><p>${preface}</p></div>`}
    ${passages.map((passage) => passageBlock(passage, chapter, setting))}</section>\n`;
}

function contentsEntry({ id, number, title, passages }: Chapter, language: Language): Html {
  const stem = passages[0]?.moves ?? [];
  const moves = formatMoves(stem.slice(0, CONTENTS_PLIES), language);
  return markup`<li><a href="#${id}"><span class="number">${number}</span> <bdi>${title}</bdi>
    <small>${moves}${stem.length > CONTENTS_PLIES && "\u00a0…"}</small></a></li>\n`;
}

function partArticle(
  { title, repertoire, chapters: games }: BookletPart,
  id: string,
  sheet: DiagramSheet,
  language: Language,
): Html {
  const chapters = nameChapters(games).map((title, index): Chapter => {
    const game = games[index];
    const passages = isDiagram(game) ? [] : outlineChapter(game);
    return { id: `${id}-${index + 1}`, number: index + 1, title, game, passages };
  });
  const setting = { repertoire, language, sheet, places: findPlaces(chapters) };
  return markup`<article><header><h1><bdi>${title}</bdi></h1>
    <p>A repertoire for ${sideName(repertoire.color)}, in ${counted(chapters.length, "chapter")}.
    The moves to play are in <b>bold</b>.</p></header>
    <nav aria-label="Contents"><ol>${
    chapters.map((chapter) => contentsEntry(chapter, language))
  }</ol></nav>
    <div class="chapters">${chapters.map((chapter) => chapterSection(chapter, setting))}</div>
    </article>\n`;
}

/** Each part begins a sheet of its own. `language` is that of the piece letters. */
export function makeBooklet(parts: readonly BookletPart[], language: Language = "en"): string {
  const sheet = new DiagramSheet();
  const articles = parts.map((part, index) =>
    partArticle(part, `chapter-${index + 1}`, sheet, language)
  );
  const title = parts.map(({ title }) => title).join(", ");
  return htmlDocument({
    title,
    style: STYLE,
    body: markup`${new Html(sheet.definitions())}${articles}`,
  });
}
