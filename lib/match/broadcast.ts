// A match, as its audience gets it: a game at a time, and each game a move at a time.

import { seenBy } from "../review/chances.ts";
import type { Color } from "../core/types.ts";
import type { Player } from "../engine/player.ts";
import { type CommentPart, makeComment } from "../game/comment.ts";
import type { Game } from "../game/game.ts";
import { makeTimeControl } from "../game/time_control.ts";
import { type Fixture, gameFrom, type Played, playFixture } from "./fixture.ts";
import { EVENT, type Match } from "./match.ts";

/** What is stored of a game, and the game as it was shown. */
export interface Broadcast extends Played {
  readonly game: Game;
}

/** Plays the same game as `playFixture`. What it shows has the players' scores and clocks too. */
export async function broadcastFixture(
  match: Match,
  fixture: Fixture,
  players: Readonly<Record<Color, Player>>,
  show: (game: Game) => void,
): Promise<Broadcast> {
  let game = gameFrom(fixture.opening).withTags({
    Event: EVENT,
    Round: String(fixture.number),
    White: players.white.name,
    Black: players.black.name,
    TimeControl: match.timeControl && makeTimeControl(match.timeControl),
  });
  show(game);
  const played = await playFixture(match, fixture, players, ({ score, ...move }, clock) => {
    const parts: CommentPart[] = [];
    if (score) parts.push({ kind: "eval", score: seenBy(game.position.turn, score) });
    if (clock !== undefined) parts.push({ kind: "clock", seconds: clock / 1000 });
    show(game = game.play(move).withNotes({ comments: [makeComment(parts)] }));
  });
  const { Result, Termination } = played.tags;
  const comments = [...(game.node ?? game.root).comments, played.forfeit ?? ""];
  return { ...played, game: game.withNotes({ comments }).withTags({ Result, Termination }) };
}
