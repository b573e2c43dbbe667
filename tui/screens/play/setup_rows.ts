// The rows of the set-up: what each says, and how it is changed.

import { attempt, ChessError } from "../../../lib/core/error.ts";
import { MAX_LEVEL } from "../../../lib/engine/levels.ts";
import { Game } from "../../../lib/game/game.ts";
import { CHESS960_STARTS } from "../../../lib/match/openings.ts";
import { makeStrength } from "../../../lib/match/sparring/adjourned.ts";
import { MAX_FIXED_DEPTH, type Strength } from "../../../lib/match/sparring/opponent.ts";
import { capitalised } from "../../../lib/review/narration.ts";
import { Position } from "../../../lib/rules/position.ts";
import { type Choice, doing } from "../screen.ts";
import {
  ANY_CHESS960,
  chess960Start,
  type Choices,
  CLOCK_FORM,
  givenStart,
  makeClock,
  NO_CLOCK,
  openingStart,
  parseClock,
  SIDES,
  type Start,
  USUAL_START,
} from "./choices.ts";
import type { PlayChange, PlayState } from "./state.ts";

export interface Row {
  readonly label: string;
  readonly value: string;
  /** What the arrows step through. The value's own title is among them, unless it was typed. */
  readonly usual: readonly Choice<PlayState>[];
  /** Those that ask something, which only the row's menu has. */
  readonly others: readonly Choice<PlayState>[];
}

const CLOCKS = [
  NO_CLOCK,
  "1+0",
  "2+1",
  "3+0",
  "3+2",
  "5+0",
  "5+3",
  "10+0",
  "10+5",
  "15+10",
  "30+0",
  "30+20",
];
const BUILT_IN = "Tabiya";

const refusing = (text: string): PlayChange => doing({ kind: "notice", text, isProblem: true });

function choosing(changes: Partial<Choices>): PlayChange {
  return (state) => ({ state: { ...state, choices: { ...state.choices, ...changes } } });
}

export function startingFrom(start: Start): PlayChange {
  return start.game?.outcome ? refusing("The game is over in that position.") : choosing({ start });
}

function asking(
  title: string,
  text: string,
  answered: (answer: string) => PlayChange,
): Choice<PlayState> {
  return { title: `${title}…`, run: doing({ kind: "question", title, text, answered }) };
}

function opponentRows({ opponent }: Choices): Row[] {
  const withEngine = (engine: string): PlayChange =>
    choosing({ opponent: { ...opponent, engine: engine.trim() } });
  const titleOf = (strength: Strength): string => capitalised(makeStrength(strength));
  const choiceOf = (strength: Strength): Choice<PlayState> => ({
    title: titleOf(strength),
    run: choosing({ opponent: { ...opponent, strength } }),
  });
  const levels = Array.from({ length: MAX_LEVEL + 1 }, (_, level) => choiceOf({ level }));
  const depths = Array.from(
    { length: MAX_FIXED_DEPTH },
    (_, index) => choiceOf({ depth: index + 1 }),
  );
  const [usual, others] = "level" in opponent.strength ? [levels, depths] : [depths, levels];
  return [{
    label: "Engine",
    value: opponent.engine || BUILT_IN,
    usual: [{ title: BUILT_IN, detail: "built in", run: withEngine("") }],
    others: [
      asking("An outside engine", "The command of a UCI engine, such as stockfish.", withEngine),
    ],
  }, { label: "Strength", value: titleOf(opponent.strength), usual, others }];
}

function clockRow({ control }: Choices): Row {
  const withClock = (text: string): PlayChange => {
    const clock = parseClock(text);
    return clock ? choosing(clock) : refusing(`A clock is ${CLOCK_FORM}.`);
  };
  return {
    label: "Clock",
    value: capitalised(makeClock(control)),
    usual: CLOCKS.map((text) => ({ title: capitalised(text), run: withClock(text) })),
    others: [asking("Another clock", `${capitalised(CLOCK_FORM)}.`, withClock)],
  };
}

const chooseOpening: PlayChange = (state) => {
  const run = async (send: (change: PlayChange) => void): Promise<void> => {
    const openings = await state.services.openings();
    const choices = (query: string): Choice<PlayState>[] =>
      openings.search(query).map((opening) => ({
        title: opening.name,
        detail: opening.eco,
        run: (state, context) => startingFrom(openingStart(opening))(state, context),
      }));
    send(doing({ kind: "menu", title: "Start from an opening", choices }));
  };
  return { state, effects: [{ kind: "task", run }] };
};

function startRow({ start }: Choices): Row {
  const reading = (read: (text: string) => Start) => (text: string): PlayChange => {
    const start = attempt(() => read(text.trim()));
    return start instanceof ChessError ? refusing(start.message) : startingFrom(start);
  };
  const byNumber = reading((text) => chess960Start(/^\d+$/.test(text) ? Number(text) : NaN));
  const byFen = reading((text) => givenStart(Game.start(Position.fromFen(text))));
  return {
    label: "Start",
    value: start.name,
    usual: [USUAL_START, ANY_CHESS960].map((start) => ({
      title: start.name,
      run: startingFrom(start),
    })),
    others: [
      { title: "An opening, by name…", run: chooseOpening },
      asking("Chess960, by number", `From 0 to ${CHESS960_STARTS - 1}.`, byNumber),
      asking("A position, as FEN", "Pasting a FEN or PGN on the set-up does the same.", byFen),
    ],
  };
}

export function rowsOf(choices: Choices): Row[] {
  const usual = SIDES.map((side) => ({ title: capitalised(side), run: choosing({ side }) }));
  return [
    { label: "You play", value: capitalised(choices.side), usual, others: [] },
    ...opponentRows(choices),
    clockRow(choices),
    startRow(choices),
  ];
}
