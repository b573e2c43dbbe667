// The course of a game: the clock's ticks, and the engine's replies.

import { ChessError } from "../../../lib/core/error.ts";
import { readingOf } from "../../../lib/core/stopwatch.ts";
import { type Move, opponentOf } from "../../../lib/core/types.ts";
import { MAX_LEVEL } from "../../../lib/engine/levels.ts";
import type { ChosenMove, MoveRequest } from "../../../lib/engine/player.ts";
import { clocksOf } from "../../../lib/match/play.ts";
import { makeStrength, type Opponent } from "../../../lib/match/sparring/adjourned.ts";
import {
  afterMove,
  type Bout,
  clocksAt,
  ended,
  isEnginesTurn,
  isOver,
  paused,
  ticking,
  timed,
} from "../../../lib/match/sparring/bout.ts";
import { claimsDraw, pauseBefore, replyOf } from "../../../lib/match/sparring/opponent.ts";
import { untilClockChanges } from "../../widgets/clock.ts";
import type { Context, Effect, Task } from "../screen.ts";
import { cleared } from "../shared/move_entry.ts";
import { refusedOr } from "../shared/typing.ts";
import { troubleMenu } from "./trouble.ts";
import { inGame, type PlayChange, type PlayState, type PlayStep, type Sitting } from "./state.ts";

export const KEYS = {
  clock: "clock",
  reply: "reply",
  /** Ending this ends the search, and its answer is still heard. */
  patience: "patience",
  seat: "seat",
  hint: "hint",
  offer: "offer",
};
const STOP_EVERYTHING = Object.values(KEYS).map((key) => ({ kind: "cancel", key } as const));

/** A step that first ends all the work that was under way. */
export function afresh({ state, effects = [] }: PlayStep): PlayStep {
  return { state, effects: [...STOP_EVERYTHING, ...effects] };
}

export function opponentName({ engine, strength }: Opponent, name = engine || "Tabiya"): string {
  const isAtFullStrength = engine !== "" && "level" in strength && strength.level === MAX_LEVEL;
  return isAtFullStrength ? name : `${name} ${makeStrength(strength)}`;
}

export function turnOf({ bout: { timeline, watch }, seed }: Sitting, now: number): MoveRequest {
  return { seed, clocks: timeline.control && clocksOf(timeline, readingOf(watch, now)) };
}

function nextTick({ bout }: Sitting, now: number): Effect<PlayState> {
  const side = ticking(bout);
  if (!side) return { kind: "cancel", key: KEYS.clock };
  const run = inGame((state, context) => {
    const bout = timed(state.bout, context.now);
    if (isOver(bout)) return going(state, bout, context);
    return { state, effects: [nextTick(state, context.now)] };
  });
  return { kind: "timer", key: KEYS.clock, ms: untilClockChanges(clocksAt(bout, now)[side]), run };
}

/** Work for the opponent, whose failure is put before the person. */
function engineTask(
  key: string,
  work: (signal: AbortSignal) => Promise<PlayChange>,
): Task<PlayState> {
  const failed = (trouble: unknown): PlayChange => {
    if (!(trouble instanceof ChessError)) throw trouble;
    return inGame((before, { now }) => {
      if (isOver(before.bout)) return { state: before };
      const state = { ...before, bout: paused(before.bout, now), trouble };
      return afresh({ state, effects: [troubleMenu(state, going)] });
    });
  };
  return { kind: "task", key, run: async (send, signal) => send(await work(signal).catch(failed)) };
}

function seating({ services, opponent }: Sitting): Task<PlayState> {
  return engineTask(KEYS.seat, async () => {
    const [name] = await Promise.all([services.seat(opponent.engine), services.book()]);
    return inGame((state, context) => {
      const names = { ...state.names, [opponentOf(state.bout.side)]: opponentName(opponent, name) };
      return proceeding({ ...state, names, isSeated: true }, context);
    });
  });
}

function replied(reply: ChosenMove): PlayChange {
  return inGame((state, context) => {
    const { bout, premove } = state;
    const next = claimsDraw(bout.timeline.game, reply)
      ? ended(bout, (game) => game.claimDraw(), context.now)
      : afterMove(bout, reply, context.now);
    if (premove === undefined || isOver(next)) return going(state, next, context);
    const read = (): Move[] => [next.timeline.game.position.parseMove(premove)];
    const { entry, moves } = refusedOr(state.entry, read);
    if (!moves) return going({ ...state, entry }, next, context);
    return going(state, afterMove(next, moves[0], context.now), context);
  });
}

function thinking(state: Sitting, began: number): Task<PlayState>[] {
  const { services, opponent: { engine, strength }, bout: { timeline: { game } } } = state;
  const turn = turnOf(state, began);
  const hurry = new AbortController();
  const patience: Task<PlayState> = {
    kind: "task",
    key: KEYS.patience,
    run: (_, signal) => signal.addEventListener("abort", () => hurry.abort()),
  };
  const search = engineTask(KEYS.reply, async (overtaken) => {
    const signal = AbortSignal.any([overtaken, hurry.signal]);
    const player = { engine: services.engine(engine), book: await services.book(), strength };
    const reply = await replyOf(player, game, { ...turn, signal });
    if (hurry.signal.aborted) return replied(reply);
    return inGame((state, { now }) => {
      const ms = Math.max(0, began + pauseBefore(reply, game, turn) - now);
      const timer = { kind: "timer", key: KEYS.reply, ms, run: replied(reply) } as const;
      return { state: { ...state, reply }, effects: [timer] };
    });
  });
  return [patience, search];
}

export const moveNow = inGame((state, context) =>
  state.reply
    ? replied(state.reply)(state, context)
    : { state, effects: [{ kind: "cancel", key: KEYS.patience }] }
);

/** Sets going whatever the game is waiting for. */
export function proceeding(state: Sitting, { now }: Context): PlayStep {
  if (isOver(state.bout) || state.trouble) return afresh({ state });
  const work = !state.isSeated
    ? [seating(state)]
    : isEnginesTurn(state.bout)
    ? thinking(state, now)
    : [{ kind: "cancel", key: KEYS.reply } as const];
  return { state, effects: [nextTick(state, now), { kind: "cancel", key: KEYS.hint }, ...work] };
}

/** The game has changed, and what belonged to its last position goes. */
export function going(state: Sitting, bout: Bout, context: Context): PlayStep {
  const { position } = bout.timeline.game;
  const { selected, promoting } = state.entry;
  const isStale = isOver(bout) || (promoting && !position.isLegal(promoting)) ||
    (selected && position.pieceAt(selected)?.color !== bout.side);
  const entry = isStale ? cleared(state.entry) : state.entry;
  const declined = isEnginesTurn(state.bout) ? state.declined : undefined;
  return proceeding(
    { ...state, reply: undefined, premove: undefined, hint: undefined, declined, bout, entry },
    context,
  );
}
