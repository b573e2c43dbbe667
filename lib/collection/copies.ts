// When two games with the same moves are one game, and what a second copy adds to the first.

import { nameKey, searchable } from "../core/text.ts";
import type { Tags } from "../game/tags.ts";
import { readGame } from "../pgn/record.ts";
import { replay } from "../pgn/replay.ts";
import type { Span } from "../pgn/span.ts";
import { readTags } from "../pgn/tag_section.ts";
import { makePgn } from "../pgn/write.ts";
import { withNotesOf } from "./merge.ts";

/** Tags that tell apart games which agree in the roster. A copy may lack them, but not differ. */
const OCCASION_TAGS = [
  "UTCDate",
  "UTCTime",
  "Time",
  "StartTime",
  "EndTime",
  "GameStartTime",
  "Link",
  "GameId",
  "Board",
  "ChapterName",
  "ChapterURL",
];

/** Who played, where and when, whatever the case, accents, punctuation and order of names. */
export function rosterOf(tags: Tags): string {
  const { Event = "", Site = "", Date = "", Round = "", White = "", Black = "" } = tags;
  const names = [White, Black].map(nameKey);
  return [...[Event, Site, Date, Round].map(searchable), ...names].join("|");
}

/** Whether games with the same main line, result and roster were also played on one occasion. */
export function isSameOccasion(one: Span, other: Span): boolean {
  const both = [readTags(one), readTags(other)];
  return OCCASION_TAGS.every((name) => {
    const [first, second] = both.map((tags) => searchable(tags[name] ?? ""));
    return first === second || first === "" || second === "";
  });
}

function hasNotes(span: Span): boolean {
  let found = false;
  const note = (): void => void (found = true);
  replay(span, { comment: note, glyph: note, startVariation: note });
  return found;
}

/** The game with a copy's comments, glyphs and variations as well, unless it has them all. */
export function enriched(kept: Span, copy: Span): string | undefined {
  if (!hasNotes(copy)) return undefined;
  const [game, other] = [kept, copy]
    .map((span) => readGame(span, { comments: true, variations: true }).game);
  const [own, joined] = [game, other].map((source) => makePgn(withNotesOf(game, source)));
  return joined === own ? undefined : joined;
}
