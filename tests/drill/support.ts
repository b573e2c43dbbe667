import { makeCard } from "../../lib/drill/card.ts";
import { Drill, Repertoire } from "../../lib/repertoire/mod.ts";
import { gameToRoute } from "../../lib/repertoire/occurrences.ts";
import { parsePgn } from "../../mod.ts";

export const TODAY = "2026-03-10";

export function course(pgn, color = "white", name = "mine") {
  return { name, repertoire: Repertoire.fromGames([parsePgn(pgn)], { color }) };
}

/** White's course of chapters, each written as its title and then its moves. */
export function chapters(...texts) {
  const games = texts.map((text) =>
    parsePgn(text.replace(/^(.*?) ?(?=1\. |\[|\{)/, '[Event "$1"] '))
  );
  return { name: "mine", repertoire: Repertoire.fromGames(games, { color: "white" }) };
}

/** The card for the last move of a line. */
export function card(line) {
  const game = parsePgn(line);
  return makeCard(game.back(), game.node.san, "mine");
}

/** Everything learned and not due, but for the lines given with their day, or `undefined` for new. */
export function knowing({ repertoire }, exceptions = {}) {
  const cards = new Map();
  for (const { line, moves, position } of repertoire.stops()) {
    if (position.turn !== repertoire.color) continue;
    for (const { san } of moves) {
      cards.set(makeCard(line, san, "").id, { learned: "2026-01-01", due: "2026-12-31" });
    }
  }
  for (const [line, due] of Object.entries(exceptions)) {
    if (due) cards.set(card(line).id, { learned: "2026-01-01", due });
    else cards.delete(card(line).id);
  }
  return { today: TODAY, cards };
}

export function start(pgn, exceptions, options = {}) {
  const mine = course(pgn, options.color);
  return Drill.start([mine], { schedule: knowing(mine, exceptions), ...options });
}

export const lineOf = (drill) => gameToRoute(drill.game).moves.join(" ");
export const kinds = (drill) => drill.events.map(({ kind }) => kind);
export const grades = (drill) =>
  drill.answers.map(({ card, grade, practice }) =>
    `${card.moves.at(-1)} ${grade}${practice ? " practice" : ""}`
  );

/** The move that is asked for, found by taking hints in a copy of the drill. */
export function asked(drill) {
  while (true) {
    drill = drill.hint();
    if (drill.events[0].hint.step === "answer") return drill.events[0].hint.move.san;
  }
}

/** Plays to the end, and returns each question as its line and answer. */
export function playOut(drill, answer = asked, onStep = (_step) => {}) {
  const questions = [];
  for (; drill.status !== "finished"; onStep(drill)) {
    if (drill.status === "paused") drill = drill.next();
    else {
      const san = answer(drill);
      questions.push(`${lineOf(drill)} ${san}`.trim());
      drill = drill.play(san);
    }
  }
  return questions;
}
