// The form that sets a game up: its rows, its input and its view. Enter starts the game, and so
// does typing a move.

import { attempt, ChessError } from "../../../lib/core/error.ts";
import { clamp } from "../../../lib/core/numbers.ts";
import { opponentOf } from "../../../lib/core/types.ts";
import { MAX_LEVEL } from "../../../lib/engine/levels.ts";
import { MAX_HUMAN_RATING, MIN_HUMAN_RATING } from "../../../lib/engine/human/model.ts";
import { CHESS960_STARTS } from "../../../lib/match/openings.ts";
import { ALL_REPERTOIRES, makeStrength, parseStrength } from "../../../lib/play/adjourned.ts";
import { listRatings, MAX_FIXED_DEPTH, type Strength } from "../../../lib/play/opponent.ts";
import { capitalise } from "../../../lib/review/report/game.ts";
import type { Frame, Viewport } from "../../terminal/frame.ts";
import type { InputEvent } from "../../terminal/input.ts";
import { spread, withTarget, wrap } from "../../terminal/layout.ts";
import { BOLD, DIM, type Line } from "../../terminal/style.ts";
import { clockLine } from "../../widgets/clock.ts";
import { type Action, type Choice, type Context, problem, withEffects } from "../screen.ts";
import { clickedItem, moveSelection } from "../shared/list.ts";
import { buttonLines, panelHeading } from "../shared/panel.ts";
import { readPasteTask, withFen } from "../shared/paste.ts";
import { sceneFrame } from "../shared/scene.ts";
import {
  ANY_CHESS960,
  chess960Start,
  choicesToSettings,
  CLOCK_FORM,
  fitStrength,
  type GameChoices,
  givenStart,
  makeClock,
  NO_CLOCK,
  openingStart,
  parseClock,
  resolveRandomChoices,
  SIDES,
  STANDARD_START,
  type StartChoice,
} from "./choices.ts";
import type { PlayChange, PlayState, PlayStep, SetupState } from "./state.ts";
import { opponentName, startGame } from "./turns.ts";

interface SetupRow {
  readonly label: string;
  readonly value: string;
  /** The arrows step through these values. The current one is among them, unless it was typed. */
  readonly usual: readonly Choice<PlayState>[];
  /** These choices are only in the row's menu. */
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
const RATING_RANGE = `from ${MIN_HUMAN_RATING} to ${MAX_HUMAN_RATING}`;

/** In each of these panes, an item is the index of a row. */
const PANES = { row: "row", previous: "previous", next: "next" } as const;

const LABEL_WIDTH = 10;
const MAX_FORM_WIDTH = 56;

const EXPLANATIONS: Readonly<Record<string, string>> = {
  "You play": "Your colour. A rematch gives you the other.",
  "Engine": "The built-in engine, or any UCI engine on this machine.",
  "Strength":
    `A rating plays and errs as such people do. Tab also has the engine's levels, from 0 to ${MAX_LEVEL}, and fixed depths.`,
  "Keeps to": "The opponent can keep to your repertoire's lines until they end.",
  "Clock":
    "Minutes for the game, and seconds added for each move. The clocks start with your first move.",
  "Start": "Tab also has openings by name and Chess960 by number. You can paste a FEN or PGN.",
};

const refuse = (text: string): PlayChange => withEffects(problem(text));

function choose(changes: Partial<GameChoices>): PlayChange {
  return (state) => ({ state: { ...state, choices: { ...state.choices, ...changes } } });
}

function chooseStart(start: StartChoice): PlayChange {
  return start.game?.outcome ? refuse("The game is over in that position.") : choose({ start });
}

function questionChoice(
  title: string,
  text: string,
  onAnswer: (answer: string) => PlayChange,
): Choice<PlayState> {
  return {
    title: `${title}…`,
    run: withEffects({ kind: "question", title, text, onAnswer }),
  };
}

function opponentRows({ opponent }: GameChoices, ownRating: number): SetupRow[] {
  const { strength } = opponent;
  const withEngine = (command: string): PlayChange => {
    const engine = command.trim();
    return choose({ opponent: { ...opponent, engine, strength: fitStrength(engine, strength) } });
  };
  const strengthTitle = (strength: Strength): string => capitalise(makeStrength(strength));
  const strengthChoice = (strength: Strength): Choice<PlayState> => ({
    title: strengthTitle(strength),
    run: choose({ opponent: { ...opponent, strength } }),
  });
  const levels = Array.from({ length: MAX_LEVEL + 1 }, (_, level) => strengthChoice({ level }));
  const depths = Array.from(
    { length: MAX_FIXED_DEPTH },
    (_, index) => strengthChoice({ depth: index + 1 }),
  );
  const withRating = (text: string): PlayChange => {
    const rated = parseStrength(`rated ${text.trim()}`);
    return rated ? strengthChoice(rated).run : refuse(`A rating is ${RATING_RANGE}.`);
  };
  const ratings = opponent.engine
    ? []
    : listRatings(ownRating, "rating" in strength ? strength.rating : ownRating)
      .map((rating) => strengthChoice({ rating }));
  const usual = "rating" in strength ? ratings : "level" in strength ? levels : depths;
  const others = [
    ...[ratings, levels, depths].filter((kind) => kind !== usual).flat(),
    ...opponent.engine
      ? []
      : [questionChoice("Another rating", `${capitalise(RATING_RANGE)}.`, withRating)],
  ];
  return [{
    label: "Engine",
    value: opponent.engine || BUILT_IN,
    usual: [{ title: BUILT_IN, detail: "built in", run: withEngine("") }],
    others: [
      questionChoice(
        "An outside engine",
        "The command of a UCI engine, such as stockfish.",
        withEngine,
      ),
    ],
  }, { label: "Strength", value: strengthTitle(opponent.strength), usual, others }];
}

function repertoireRow({ opponent }: GameChoices, names: readonly string[]): SetupRow {
  const title = (name: string | undefined): string =>
    name === ALL_REPERTOIRES ? "My repertoires" : name ?? "Any opening";
  return {
    label: "Keeps to",
    value: title(opponent.repertoire),
    usual: [undefined, ALL_REPERTOIRES, ...names].map((repertoire) => ({
      title: title(repertoire),
      run: choose({ opponent: { ...opponent, repertoire } }),
    })),
    others: [],
  };
}

function clockRow({ control }: GameChoices): SetupRow {
  const withClock = (text: string): PlayChange => {
    const clock = parseClock(text);
    return clock ? choose(clock) : refuse(`A clock is ${CLOCK_FORM}.`);
  };
  return {
    label: "Clock",
    value: capitalise(makeClock(control)),
    usual: CLOCKS.map((text) => ({ title: capitalise(text), run: withClock(text) })),
    others: [questionChoice("Another clock", `${capitalise(CLOCK_FORM)}.`, withClock)],
  };
}

const chooseOpening: PlayChange = (state) => {
  const run = async (send: (change: PlayChange) => void): Promise<void> => {
    const openings = await state.services.openings();
    const choices = (query: string): Choice<PlayState>[] =>
      openings.search(query).map((opening) => ({
        title: opening.name,
        detail: opening.eco,
        run: (state, context) => chooseStart(openingStart(opening))(state, context),
      }));
    send(withEffects({ kind: "menu", title: "Start from an opening", choices }));
  };
  return { state, effects: [{ kind: "task", run }] };
};

function startRow({ start }: GameChoices): SetupRow {
  const startReader = (read: (text: string) => StartChoice) => (text: string): PlayChange => {
    const start = attempt(() => read(text.trim()));
    return start instanceof ChessError ? refuse(start.message) : chooseStart(start);
  };
  const byNumber = startReader((text) => chess960Start(/^\d+$/.test(text) ? Number(text) : NaN));
  const byFen = (text: string): PlayChange => {
    const change = attempt(() =>
      withFen(text, (game) => startReader(() => givenStart(game))(text))
    );
    return change instanceof ChessError ? refuse(change.message) : change;
  };
  return {
    label: "Start",
    value: start.name,
    usual: [STANDARD_START, ANY_CHESS960].map((start) => ({
      title: start.name,
      run: chooseStart(start),
    })),
    others: [
      { title: "An opening, by name…", run: chooseOpening },
      questionChoice("Chess960, by number", `From 0 to ${CHESS960_STARTS - 1}.`, byNumber),
      questionChoice(
        "A position, as FEN",
        "Pasting a FEN or PGN on the set-up does the same.",
        byFen,
      ),
    ],
  };
}

function setupRows({ choices, services }: SetupState): SetupRow[] {
  const usual = SIDES.map((side) => ({ title: capitalise(side), run: choose({ side }) }));
  return [
    { label: "You play", value: capitalise(choices.side), usual, others: [] },
    ...opponentRows(choices, services.ownRating),
    clockRow(choices),
    startRow(choices),
    repertoireRow(choices, services.repertoireNames),
  ];
}

function rowMenu({ label, value, usual, others }: SetupRow): PlayChange {
  const selected = usual.findIndex(({ title }) => title === value);
  return withEffects({ kind: "menu", title: label, choices: [...usual, ...others], selected });
}

/** Stepping past the last of the usual values opens the row's menu. */
function stepValue(row: SetupRow, step: number): PlayChange {
  const index = row.usual.findIndex(({ title }) => title === row.value);
  const next = row.usual[Math.max(0, index + step)];
  return next?.run ?? (row.others.length > 0 ? rowMenu(row) : withEffects());
}

const startChosenGame: PlayChange = (before, context) => {
  const { state, effects = [] } = startGame(before.choices)(before, context);
  const changes = choicesToSettings(before.choices, before.services.ownRating);
  return { state, effects: [...effects, { kind: "settings", changes }] };
};

export function updateSetup(
  state: SetupState,
  event: InputEvent,
  context: Context,
): PlayStep | undefined {
  const rows = setupRows(state);
  const moved = moveSelection(state.row, rows.length, event);
  if (moved !== undefined) return { state: { ...state, row: moved } };
  if (event.kind === "paste") {
    return {
      state,
      effects: [readPasteTask(event.text, ([game]) => chooseStart(givenStart(game)))],
    };
  }
  if (event.kind === "text") {
    if (event.text === " ") return rowMenu(rows[state.row])(state, context);
    if (!/^[a-z]$/i.test(event.text)) return undefined;
    const step = startChosenGame(state, context);
    return { ...step, state: { ...step.state, entry: { typed: event.text } } as PlayState };
  }
  for (const [pane, step] of [[PANES.previous, -1], [PANES.row, 0], [PANES.next, 1]] as const) {
    const row = clickedItem(pane, event) as number | undefined;
    if (row === undefined) continue;
    const change = step === 0 ? rowMenu(rows[row]) : stepValue(rows[row], step);
    return change({ ...state, row }, context);
  }
}

export function setupActions(state: SetupState): Action<PlayState>[] {
  const [rows, row] = [setupRows(state), state.row];
  const moveBy = (step: number): PlayChange => (state) => ({
    state: { ...state, row: clamp(row + step, 0, rows.length - 1) },
  });
  return [
    { title: "Start the game", key: "enter", label: "play", run: startChosenGame },
    { title: "The row above", key: "up", label: "choose", run: moveBy(-1) },
    { title: "The row below", key: "down", label: "choose", run: moveBy(1) },
    { title: "The value before", key: "left", label: "change", run: stepValue(rows[row], -1) },
    { title: "The next value", key: "right", label: "change", run: stepValue(rows[row], 1) },
    { title: "All the values of this row…", key: "tab", label: "more", run: rowMenu(rows[row]) },
    ...rows.map((row) => ({ title: `${row.label}…`, run: rowMenu(row) })),
    ...rows.flatMap(({ others }) => others.filter(({ title }) => title.endsWith("…"))),
  ];
}

function rowLine(
  { label, value }: SetupRow,
  item: number,
  isSelected: boolean,
  width: number,
): Line {
  const arrow = (text: string, pane: string) => ({
    text,
    style: isSelected ? { fg: "cyan" } as const : DIM,
    target: { pane, item },
  });
  const left = [
    {
      text: `${isSelected ? "▸" : " "} ${label.padEnd(LABEL_WIDTH)}`,
      style: isSelected ? BOLD : undefined,
    },
    arrow("‹ ", PANES.previous),
    { text: ` ${value} `, style: { bold: true, inverse: isSelected } },
  ];
  return withTarget(spread(left, [arrow(" › ", PANES.next)], width), { pane: PANES.row, item });
}

function formLines(
  state: SetupState,
  { columns, rows: height }: Viewport,
): Line[] {
  const [rows, selected] = [setupRows(state), state.row];
  const width = Math.min(columns, MAX_FORM_WIDTH);
  const gap: Line[] = height >= 21 ? [[]] : [];
  return [
    panelHeading("New game", width),
    ...rows.flatMap((row, index) => [...gap, rowLine(row, index, index === selected, width)]),
    [],
    ...buttonLines([{ key: "enter", label: "start the game" }], width),
    [],
    ...wrap(EXPLANATIONS[rows[selected].label], width - 2).map((
      text,
    ) => [{ text: `  ${text}`, style: DIM }]),
  ];
}

export function setupView(state: SetupState, context: Context): Frame {
  const { choices, choices: { opponent, control }, seed } = state;
  const { start: { game } } = resolveRandomChoices(choices, seed);
  const side = choices.side === "black" ? "black" : "white";
  return sceneFrame({
    title: [{ text: "Play the engine", style: BOLD }],
    position: game.position,
    orientation: side,
    marks: { lastMove: game.node?.move },
    players: (color) => ({
      name: [{
        text: color === opponentOf(side) ? opponentName(opponent) : context.settings.playName,
        style: BOLD,
      }],
      clock: control && clockLine(control.base, false),
    }),
    panel: (area) => formLines(state, area),
    prompt: [],
  }, context);
}
