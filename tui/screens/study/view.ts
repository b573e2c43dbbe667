// The study screen as a scene: the title, the players, the marks on the board and the game's facts.

import { withCommas } from "../../../lib/core/text.ts";
import { type Color, sideName } from "../../../lib/core/types.ts";
import { parseComment } from "../../../lib/game/comment.ts";
import type { Game } from "../../../lib/game/game.ts";
import { gameTitle, knownValue } from "../../../lib/game/tags.ts";
import type { Frame, Viewport } from "../../terminal/frame.ts";
import { truncate, wrap } from "../../terminal/layout.ts";
import { DIM, type Line } from "../../terminal/style.ts";
import { clockText } from "../../widgets/clock.ts";
import { dateOf, drawingsOf } from "../../widgets/notes.ts";
import type { Context } from "../screen.ts";
import { sceneFrame } from "../shared/scene.ts";
import { analysisOf, chancesOf } from "./engine.ts";
import { panelLines } from "./panel.ts";
import { currentOf, hasUnsavedWork, placeOf, type StudyState } from "./state.ts";

const LONGEST_NAME = 24;

function statusOf(state: StudyState): Line {
  const { source: { name = "", path, isRead, isInPlace }, saving } = state;
  const { index, count } = placeOf(state);
  const place = `${withCommas(index + 1)} of ${withCommas(count)}${isRead ? "" : "…"}`;
  const work = saving ? "saving…" : hasUnsavedWork(state) ? "● unsaved" : "";
  // A mistyped name must not look like a file that has lost its games.
  const isNew = isInPlace && path === undefined;
  return [
    { text: work && `  ${work}`, style: { fg: "magenta" } },
    ...truncate([{ text: name && `  ${name.split(/[/\\]/).at(-1)}`, style: DIM }], LONGEST_NAME),
    { text: isNew ? "  (new file)" : "", style: DIM },
    { text: count > 1 || !isRead ? `  ${place}` : "", style: DIM },
  ];
}

function playerOf(game: Game, color: Color): { name: Line; clock: Line } {
  const side = sideName(color);
  const [name, rating] = [knownValue(game.tags[side]), knownValue(game.tags[`${side}Elo`])];
  const moved = game.position.turn === color ? game.back() : game;
  const clock = moved?.node?.comments.flatMap(parseComment).find((part) => part.kind === "clock");
  return {
    name: name ? [{ text: name }, { text: rating && ` ${rating}`, style: DIM }] : [],
    clock: clock ? [{ text: ` ${clockText(clock.seconds * 1000)}`, style: DIM }] : [],
  };
}

function captionOf({ tags }: Game, { columns, rows }: Viewport): Line[] {
  const event = knownValue(tags.StudyName ?? tags.Event);
  const facts = [event === gameTitle(tags) ? "" : event, dateOf(tags), knownValue(tags.Result)];
  const text = facts.filter(Boolean).join(" · ");
  return (rows > 1 ? wrap(text, columns - 2) : [text])
    .map((row) => truncate([{ text: `  ${row}`, style: DIM }], columns));
}

export function view(state: StudyState, context: Context): Frame {
  const { game, orientation } = currentOf(state);
  return sceneFrame({
    title: [{ text: gameTitle(game.tags) || "Study", style: { bold: true } }],
    status: statusOf(state),
    position: game.position,
    orientation,
    marks: {
      lastMove: game.node?.move,
      bestMove: analysisOf(state)?.moves[0],
      ...drawingsOf((game.node ?? game.root).comments),
    },
    chances: chancesOf(state),
    players: (color) => playerOf(game, color),
    panel: (area) => panelLines(state, context, area),
    caption: (area) => captionOf(game, area),
    prompt: state.entry,
  }, context);
}
