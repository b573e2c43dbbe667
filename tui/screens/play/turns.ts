// The course of a game: starting it, ticking its clocks, and getting the engine's replies. Every
// change to the game goes through `advanceGame`, which starts whatever the game then waits for.

import { ChessError } from "../../../lib/core/error.ts";
import { Rng } from "../../../lib/core/rng.ts";
import { type Color, type Move, opponentOf, sideName } from "../../../lib/core/types.ts";
import { MAX_LEVEL } from "../../../lib/engine/levels.ts";
import type { ChosenMove, MoveRequest } from "../../../lib/engine/player.ts";
import type { Game } from "../../../lib/game/game.ts";
import { errorToEndReason, forfeitGame, readEngineClocks } from "../../../lib/match/play.ts";
import {
  type AdjournedGame,
  makeStrength,
  type OpponentSpec,
} from "../../../lib/play/adjourned.ts";
import {
  applyMove,
  checkFlag,
  clocksAt,
  endHumanGame,
  type HumanGame,
  isEnginesTurn,
  isOver,
  pauseClocks,
  PLAY_SITE,
  startHumanGame,
  tickingSide,
} from "../../../lib/play/human_game.ts";
import { chooseReply, claimsDraw, minThinkingTime } from "../../../lib/play/opponent.ts";
import { readStopwatch } from "../../../lib/play/stopwatch.ts";
import type { Repertoire } from "../../../lib/repertoire/repertoire.ts";
import { parseTypedMove } from "../../../lib/rules/typed_moves.ts";
import { msUntilClockChanges } from "../../widgets/clock.ts";
import type { Context, Effect, Menu, Task } from "../screen.ts";
import { moveLanguage } from "../settings.ts";
import { clearEntry, EMPTY_ENTRY, submitMoves } from "../shared/move_entry.ts";
import { type GameChoices, givenStart, resolveRandomChoices, STANDARD_START } from "./choices.ts";
import {
  commonState,
  inGame,
  type InGameState,
  type PlayChange,
  type PlayState,
  type PlayStep,
} from "./state.ts";

export const TASK_KEYS = {
  clock: "clock",
  reply: "reply",
  /** Cancelling this task cuts the search short, and the search's answer is still played. */
  hurry: "hurry",
  start: "start",
  hint: "hint",
  offer: "offer",
};
const CANCEL_ALL = Object.values(TASK_KEYS).map((key) => ({ kind: "cancel", key } as const));

/** Makes a step cancel all the tasks under way before it starts its own. */
export function cancelTasksFirst({ state, effects = [] }: PlayStep): PlayStep {
  return { state, effects: [...CANCEL_ALL, ...effects] };
}

export function opponentName(
  { engine, strength }: OpponentSpec,
  name = engine || "Tabiya",
): string {
  const isAtFullStrength = engine !== "" && "level" in strength && strength.level === MAX_LEVEL;
  return isAtFullStrength ? name : `${name} ${makeStrength(strength)}`;
}

export function moveRequest(
  { humanGame: { timeline, stopwatch }, seed }: InGameState,
  now: number,
): MoveRequest {
  return {
    seed,
    clocks: timeline.control && readEngineClocks(timeline, readStopwatch(stopwatch, now)),
  };
}

function clockTimer({ humanGame }: InGameState, now: number): Effect<PlayState> {
  const side = tickingSide(humanGame);
  if (!side) return { kind: "cancel", key: TASK_KEYS.clock };
  const run = inGame((state, context) => {
    const humanGame = checkFlag(state.humanGame, context.now);
    if (isOver(humanGame)) return advanceGame(state, humanGame, context);
    return { state, effects: [clockTimer(state, context.now)] };
  });
  return {
    kind: "timer",
    key: TASK_KEYS.clock,
    ms: msUntilClockChanges(clocksAt(humanGame, now)[side]),
    run,
  };
}

/** Runs work for the opponent. If it fails, the clocks pause and the person is asked what to do. */
function engineTask(
  key: string,
  work: (signal: AbortSignal) => Promise<PlayChange>,
): Task<PlayState> {
  const onFailure = (failure: unknown): PlayChange => {
    if (!(failure instanceof ChessError)) throw failure;
    return inGame((before, { now }) => {
      if (isOver(before.humanGame)) return { state: before };
      const state = { ...before, humanGame: pauseClocks(before.humanGame, now), failure };
      return cancelTasksFirst({ state, effects: [engineFailureMenu(state)] });
    });
  };
  return {
    kind: "task",
    key,
    run: async (send, signal) => send(await work(signal).catch(onFailure)),
  };
}

/** A repertoire that cannot be read is told of, and the game goes on without it. */
async function loadLines(
  { services, opponent: { repertoire: name }, humanGame: { side } }: InGameState,
): Promise<{ repertoire?: Repertoire; problem?: string }> {
  if (name === undefined) return {};
  try {
    const repertoire = await services.repertoire(name, side);
    const problem = `There are no lines for ${sideName(side)} to keep to.`;
    return repertoire ? { repertoire } : { problem };
  } catch (error) {
    if (!(error instanceof ChessError)) throw error;
    return { problem: `It plays without your repertoire: ${error.message}` };
  }
}

function startEngineTask(before: InGameState): Task<PlayState> {
  const { services, opponent } = before;
  return engineTask(TASK_KEYS.start, async () => {
    const [name, { repertoire, problem }] = await Promise.all([
      services.startEngine(opponent.engine),
      loadLines(before),
      services.book(opponent),
    ]);
    return inGame((state, context) => {
      const names = {
        ...state.names,
        [opponentOf(state.humanGame.side)]: opponentName(opponent, name),
      };
      const step = continueGame({ ...state, names, repertoire, isEngineReady: true }, context);
      if (!problem) return step;
      const notice = { kind: "notice", text: problem, isProblem: true } as const;
      return { ...step, effects: [...step.effects ?? [], notice] };
    });
  });
}

function playReply(reply: ChosenMove): PlayChange {
  return inGame((state, context) => {
    const { humanGame, premove } = state;
    const next = claimsDraw(humanGame.timeline.game, reply)
      ? endHumanGame(humanGame, (game) => game.claimDraw(), context.now)
      : applyMove(humanGame, reply, context.now);
    if (premove === undefined || isOver(next)) return advanceGame(state, next, context);
    const read = (): Move[] => [
      parseTypedMove(next.timeline.game.position, premove, moveLanguage(context.settings)),
    ];
    const { entry, moves } = submitMoves(state.entry, read);
    if (!moves) return advanceGame({ ...state, entry }, next, context);
    return advanceGame(state, applyMove(next, moves[0], context.now), context);
  });
}

function searchTasks(state: InGameState, startedAt: number): Task<PlayState>[] {
  const { services, opponent, repertoire, humanGame: { timeline: { game } } } = state;
  const request = moveRequest(state, startedAt);
  const hurry = new AbortController();
  const hurryTask: Task<PlayState> = {
    kind: "task",
    key: TASK_KEYS.hurry,
    run: (_, signal) => signal.addEventListener("abort", () => hurry.abort()),
  };
  const search = engineTask(TASK_KEYS.reply, async (cancelled) => {
    const signal = AbortSignal.any([cancelled, hurry.signal]);
    const { engine, strength } = opponent;
    const book = await services.book(opponent, game, cancelled);
    const player = { engine: services.engine(engine), book, repertoire, strength };
    const reply = await chooseReply(player, game, { ...request, signal });
    if (hurry.signal.aborted) return playReply(reply);
    return inGame((state, { now }) => {
      const ms = Math.max(0, startedAt + minThinkingTime(reply, game, request) - now);
      const timer = { kind: "timer", key: TASK_KEYS.reply, ms, run: playReply(reply) } as const;
      return { state: { ...state, reply }, effects: [timer] };
    });
  });
  return [hurryTask, search];
}

export const moveNow = inGame((state, context) =>
  state.reply
    ? playReply(state.reply)(state, context)
    : { state, effects: [{ kind: "cancel", key: TASK_KEYS.hurry }] }
);

/** Starts whatever the game is waiting for. */
export function continueGame(state: InGameState, { now }: Context): PlayStep {
  if (isOver(state.humanGame) || state.failure) return cancelTasksFirst({ state });
  const work = !state.isEngineReady
    ? [startEngineTask(state)]
    : isEnginesTurn(state.humanGame)
    ? searchTasks(state, now)
    : [{ kind: "cancel", key: TASK_KEYS.reply } as const];
  return {
    state,
    effects: [clockTimer(state, now), { kind: "cancel", key: TASK_KEYS.hint }, ...work],
  };
}

/** Goes on with a changed game, and drops what belonged to its last position. */
export function advanceGame(state: InGameState, humanGame: HumanGame, context: Context): PlayStep {
  const { position } = humanGame.timeline.game;
  const { selected, promoting } = state.entry;
  const isStale = isOver(humanGame) || (promoting && !position.isLegal(promoting)) ||
    (selected && position.pieceAt(selected)?.color !== humanGame.side);
  const entry = isStale ? clearEntry(state.entry) : state.entry;
  const drawRefusal = isEnginesTurn(state.humanGame) ? state.drawRefusal : undefined;
  return continueGame(
    {
      ...state,
      reply: undefined,
      premove: undefined,
      hint: undefined,
      drawRefusal,
      humanGame,
      entry,
    },
    context,
  );
}

/** An engine that has died, fallen silent or cheated does not end the game: the person decides. */
export function engineFailureMenu(
  { failure, opponent, humanGame: { side } }: InGameState,
): Menu<PlayState> {
  const retryWith = (opponent: OpponentSpec): PlayChange =>
    inGame((state, context) =>
      advanceGame(
        { ...state, opponent, failure: undefined, isEngineReady: false },
        state.humanGame,
        context,
      )
    );
  const claim = inGame((state, context) => {
    const { message } = failure!;
    const humanGame = endHumanGame(
      state.humanGame,
      (game) => forfeitGame(game, opponentOf(side), errorToEndReason(failure!), message),
      context.now,
    );
    return advanceGame({ ...state, failure: undefined }, humanGame, context);
  });
  const takeOver = {
    title: "Let the built-in engine take over",
    run: retryWith({ ...opponent, engine: "" }),
  };
  const dropBook = {
    title: "Go on without its book",
    run: retryWith({ ...opponent, book: undefined }),
  };
  return {
    kind: "menu",
    title: "The engine has failed",
    text: failure!.message,
    choices: [
      { title: "Try again", run: retryWith(opponent) },
      ...opponent.engine ? [takeOver] : [],
      ...opponent.book ? [dropBook] : [],
      { title: "Claim the win", run: claim },
    ],
  };
}

function dateTag(now: number): string {
  const date = new Date(now);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join(".");
}

function enterGame(
  before: PlayState,
  game: AdjournedGame & Pick<InGameState, "id" | "startName" | "choices">,
  context: Context,
): PlayStep {
  const fresh = { orientation: game.humanGame.side, entry: EMPTY_ENTRY, isEngineReady: false };
  return cancelTasksFirst(
    continueGame({ ...commonState(before), ...game, ...fresh, phase: "game" }, context),
  );
}

/** Each game gets a new seed, derived from that of the game before it. */
function nextSeed({ phase, seed }: PlayState): number {
  return phase === "game" ? new Rng(seed, 1).below(2 ** 32) : seed;
}

export function startGame(choices: GameChoices): PlayChange {
  return (before, context) => {
    const { opponent, control } = choices;
    const seed = nextSeed(before);
    const { side, start } = resolveRandomChoices(choices, seed);
    const tags = { Event: "Casual game", Site: PLAY_SITE, Date: dateTag(context.now), Round: "-" };
    const names = { white: context.settings.playName, black: context.settings.playName };
    names[opponentOf(side)] = opponentName(opponent);
    const humanGame = startHumanGame(start.game, side, tags, control);
    const id = `${Math.floor(context.now)}-${seed}`;
    return enterGame(
      before,
      { choices, opponent, seed, humanGame, names, id, startName: start.name },
      context,
    );
  };
}

/** Starts from a game's current move. */
export function playOnFrom(game: Game, side: Color = game.position.turn): PlayChange {
  return (state, context) => {
    const choices = { ...state.choices, side, start: givenStart(game) };
    return startGame(choices)(state, context);
  };
}

export function resumeGame(id: string, adjourned: AdjournedGame): PlayChange {
  const { opponent, humanGame: { side, openingPlies, timeline: { game, control } } } = adjourned;
  const start = givenStart(game.goTo(openingPlies));
  const choices = { side, opponent, control, start };
  return (state, context) =>
    enterGame(state, { ...adjourned, id, choices, startName: start.name }, context);
}

export const returnToSetup: PlayChange = (state) => {
  const { choices: last } = state;
  const choices = last.start.game?.outcome ? { ...last, start: STANDARD_START } : last;
  return cancelTasksFirst({
    state: { ...commonState(state), choices, seed: nextSeed(state), phase: "setup", row: 0 },
  });
};
