// One player's summary, at the top of the page.

import { counted } from "../../core/text.ts";
import type { MistakeKind, PlayerSummary } from "../player/figures.ts";
import {
  exampleSource,
  mistakeName,
  playerNotes,
  playerOverview,
  playerTable,
  playerTitle,
  recurring,
} from "../player/wording.ts";
import { practiceAdvice } from "../player/practice.ts";
import { type Content, type Html, markup } from "./html.ts";
import { figureTable, markList, titled } from "./parts.ts";

const paragraph = (text: Content): Html => markup`<p>${text}</p>`;

function mistakeEntry(mistake: MistakeKind): Html {
  const examples = mistake.examples.map((example) =>
    markup`<li>${example.move} <span class="quiet">${exampleSource(example)}</span></li>`
  );
  return markup`<p><strong>${mistakeName(mistake)}</strong>, ${counted(mistake.count, "time")}</p>
    <ul>${examples}</ul>`;
}

function findings(summary: PlayerSummary): Content {
  const { head, groups } = playerTable(summary);
  return [
    paragraph(markList(summary.marks)),
    practiceAdvice(summary).map((advice) => markup`<p class="verdict">${advice}</p>`),
    figureTable(head, groups),
    playerNotes(summary).map(paragraph),
    titled("Recurring mistakes", recurring(summary).map(mistakeEntry)),
  ];
}

export function playerArticle(summary: PlayerSummary): Html {
  return markup`<article id="player"><h2>${playerTitle(summary)}</h2>
    ${playerOverview(summary).map(paragraph)}
    ${summary.games > 0 && findings(summary)}</article>\n`;
}
