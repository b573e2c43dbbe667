// What the person may ask for during a game: a move back, a hint, a draw, or its end.

import { opponentOf } from "../../../lib/core/types.ts";
import type { Analysis } from "../../../lib/engine/analyser.ts";
import type { Game } from "../../../lib/game/game.ts";
import { ended, isEnginesTurn, isOver, takenBack } from "../../../lib/match/sparring/bout.ts";
import { objectionToDraw } from "../../../lib/match/sparring/opponent.ts";
import { seenBy } from "../../../lib/review/chances.ts";
import { doing } from "../screen.ts";
import { cleared } from "../shared/move_entry.ts";
import { inGame, type PlayChange, type PlayStep, type Sitting } from "./state.ts";
import { afresh, going, KEYS, turnOf } from "./turns.ts";

/** A fraction of a second's search. */
const ADVICE_NODES = 100_000;

function advised(state: Sitting, key: string, heard: (analysis: Analysis) => PlayChange): PlayStep {
  const { services: { adviser }, bout: { timeline: { game } } } = state;
  const run = async (send: (change: PlayChange) => void, signal: AbortSignal): Promise<void> =>
    send(heard(await adviser.analyse(game, { nodes: ADVICE_NODES }, { signal })));
  return { state: { ...state, lookingAt: undefined }, effects: [{ kind: "task", key, run }] };
}

function ending(end: (game: Game, state: Sitting) => Game): PlayChange {
  return inGame((state, context) => {
    const bout = ended(state.bout, (game) => end(game, state), context.now);
    return going({ ...state, lookingAt: undefined }, bout, context);
  });
}

export const takeBack = inGame((before, context) => {
  const fresh = {
    entry: cleared(before.entry),
    lookingAt: undefined,
    declined: undefined,
    trouble: undefined,
  };
  const state = { ...before, ...fresh, isSeated: before.isSeated && !before.trouble };
  return afresh(going(state, takenBack(state.bout, context.now), context));
});

const hinted = ({ moves: [move] }: Analysis): PlayChange =>
  inGame((state) => ({ state: { ...state, hint: { move, isWhole: false } } }));

export const hint = inGame((state) => {
  if (isOver(state.bout) || isEnginesTurn(state.bout)) return { state };
  if (!state.hint) return advised(state, KEYS.hint, hinted);
  return { state: { ...state, lookingAt: undefined, hint: { ...state.hint, isWhole: true } } };
});

/** It is judged by the position in which it was made, even if the engine has moved since. */
const offerDraw = inGame((state, { now }) => {
  const { side, timeline: { game } } = state.bout;
  return advised(state, KEYS.offer, ({ score }) => {
    const own = seenBy(opponentOf(side), seenBy(game.position.turn, score));
    const declined = objectionToDraw(game, own, turnOf(state, now).clocks?.[side]);
    return declined
      ? inGame((state) => ({ state: { ...state, declined } }))
      : ending((game) => game.agreeDraw());
  });
});

/** Claims it if the rules allow that, and otherwise offers it. */
export const draw = inGame((state, context) => {
  const { game } = state.bout.timeline;
  if (game.outcome) return { state };
  return (game.claimableDraw ? ending((game) => game.claimDraw()) : offerDraw)(state, context);
});

export const resign: PlayChange = doing({
  kind: "menu",
  title: "Resign this game?",
  choices: [
    { title: "Yes, resign", run: ending((game, { bout }) => game.resign(bout.side)) },
    { title: "No, play on", run: doing() },
  ],
});
