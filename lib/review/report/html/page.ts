// Reviews as one HTML page that stands alone: a player's summary, the contents, and each game.

import { counted } from "../../../core/format.ts";
import { DiagramSheet } from "../../../diagram/svg.ts";
import type { Game } from "../../../game/game.ts";
import type { MistakeKind, PlayerSummary } from "../../player_tally.ts";
import type { Review } from "../../types.ts";
import {
  exampleSource,
  mistakeName,
  playerNotes,
  playerOverview,
  playerTable,
  playerTitle,
  practiceAdvice,
  recurringMistakes,
} from "../player.ts";
import { htmlDocument } from "./document.ts";
import { articleTitle, contentsEntry, gameArticle } from "./game.ts";
import { Html, type HtmlContent, markup } from "./markup.ts";
import { htmlTable, markList, titledSection } from "./parts.ts";
import { listPieceIds, STEPPING_SCRIPT } from "./stepping.ts";
import { STYLE } from "./style.ts";

const paragraph = (text: HtmlContent): Html => markup`<p>${text}</p>`;

function mistakeEntry(mistake: MistakeKind): Html {
  const examples = mistake.examples.map((example) =>
    markup`<li>${example.move} <span class="quiet">${exampleSource(example)}</span></li>`
  );
  return markup`<p><strong>${mistakeName(mistake)}</strong>, ${counted(mistake.count, "time")}</p>
    <ul>${examples}</ul>`;
}

function playerDetails(summary: PlayerSummary): HtmlContent {
  const { head, groups } = playerTable(summary);
  return [
    paragraph(markList(summary.marks)),
    practiceAdvice(summary).map((advice) => markup`<p class="verdict">${advice}</p>`),
    htmlTable(head, groups),
    playerNotes(summary).map(paragraph),
    titledSection("Recurring mistakes", recurringMistakes(summary).map(mistakeEntry)),
  ];
}

function playerArticle(summary: PlayerSummary): Html {
  return markup`<article id="player"><h2>${playerTitle(summary)}</h2>
    ${playerOverview(summary).map(paragraph)}
    ${summary.games > 0 && playerDetails(summary)}</article>\n`;
}

/**
 * Reviews as one HTML page with boards and graphs, which needs no network. The boards can be
 * stepped through where scripts may run. It keeps each game's markup, and no game or review.
 *
 * @example
 * ```ts
 * import { parsePgn } from "@tabiya/chess";
 * import { Engine } from "@tabiya/chess/engine";
 * import { reviewGame, ReviewPage } from "@tabiya/chess/review";
 * import assert from "node:assert/strict";
 *
 * const game = parsePgn("1. f3 e5 2. g4 Qh4# 0-1");
 * const page = new ReviewPage();
 * page.add(game, await reviewGame(game, { engine: new Engine(), limits: { nodes: 2000 } }));
 * assert.match(page.finish(), /allows mate in 1/);
 * ```
 */
export class ReviewPage {
  readonly #sheet = new DiagramSheet();
  readonly #articles: Html[] = [];
  readonly #contents: Html[] = [];
  #firstTitle = "";

  /** Draws a game, after those added before. */
  add(game: Game, review: Review): void {
    const id = `game-${this.#articles.length + 1}`;
    this.#firstTitle ||= articleTitle(game);
    this.#articles.push(gameArticle(this.#sheet, game, review, id));
    this.#contents.push(contentsEntry(game, review, id));
  }

  /** The whole page, with the games so far. A player's summary, if given, comes first. */
  finish(player?: PlayerSummary): string {
    const games = this.#articles.length;
    const title = `Review of ${games === 1 ? this.#firstTitle : counted(games, "game")}`;
    const contents = markup`<nav id="games"><h2>Games</h2><ol>${this.#contents}</ol>
      <a class="back" href="#games">Games</a></nav>`;
    const pieces = listPieceIds(this.#sheet);
    const body = markup`<div data-pieces="${pieces}">${new Html(this.#sheet.definitions())}</div>
      <h1>${games === 1 ? "Game review" : title}</h1>
      <main>${player && playerArticle(player)}${games > 1 && contents}${this.#articles}</main>
      <footer>Made with Tabiya. Scores are in pawns, for White; average loss is in hundredths of a
      pawn a move. Accuracy and marks are on Lichess's scale.</footer>`;
    return htmlDocument({ title, style: STYLE, script: STEPPING_SCRIPT, body });
  }
}
