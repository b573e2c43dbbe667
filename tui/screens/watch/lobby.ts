// The lobby offers something to watch when no game was given: a match between two opponents, a
// classic, or a recent file.

import { SAMPLES } from "../../../data/samples.ts";
import { MAX_LEVEL } from "../../../lib/engine/levels.ts";
import { Game } from "../../../lib/game/game.ts";
import { gameTitle } from "../../../lib/game/tags.ts";
import { parsePgn } from "../../../lib/pgn/read/parse.ts";
import { makeStrength } from "../../../lib/play/adjourned.ts";
import { listRatings, type Strength } from "../../../lib/play/opponent.ts";
import { capitalise } from "../../../lib/review/report/game.ts";
import type { Frame, Viewport } from "../../terminal/frame.ts";
import type { InputEvent } from "../../terminal/input.ts";
import { BOLD, DIM, type Line } from "../../terminal/style.ts";
import { type Action, type Choice, type Context, withEffects } from "../screen.ts";
import { clickedItem, listLines, moveSelection } from "../shared/list.ts";
import { panelHeading } from "../shared/panel.ts";
import { sceneFrame } from "../shared/scene.ts";
import { followMatch } from "./playback.ts";
import type { LobbyState, WatchChange, WatchState, WatchStep } from "./state.ts";

interface Offer extends Choice<WatchState> {
  readonly group: string;
  /** The board shows this game's last position while the offer is selected. */
  readonly game?: Game;
}

const OFFERS_PANE = "offers";
const PAIRINGS = [[{ level: 10 }, { level: 12 }], [{ rating: 1200 }, { rating: 1500 }]] as const;
const MAX_WIDTH = 60;
const FORENAME = /, \S+/g;

let classics: Offer[] | undefined;

function startMatch(strengths: readonly [Strength, Strength]): WatchChange {
  return (state) => ({
    state,
    effects: [{
      kind: "task",
      key: "match",
      run: async (send) => send(followMatch(await state.services.match(strengths))),
    }],
  });
}

function askStrength(title: string, onChoice: (strength: Strength) => WatchChange): WatchChange {
  const choices = [
    ...Array.from({ length: MAX_LEVEL + 1 }, (_, level) => ({ level })),
    ...listRatings().map((rating) => ({ rating })),
  ].map((strength) => ({
    title: capitalise(makeStrength(strength)),
    run: ((state, context) => onChoice(strength)(state, context)) satisfies WatchChange,
  }));
  const text = `A level from 0 to ${MAX_LEVEL}, or a rating, which plays as such people do.`;
  return withEffects({ kind: "menu", title, text, choices, selected: MAX_LEVEL / 2 });
}

const askPlayers = askStrength(
  "The first player",
  (first) => askStrength("The second player", (second) => startMatch([first, second])),
);

const openFile = (file: string): WatchChange =>
  withEffects({ kind: "open", destination: { screen: "watch", file } });

function listOffers({ settings }: Context): Offer[] {
  classics ??= Object.entries(SAMPLES).map(([name, pgn]) => {
    const game = parsePgn(pgn);
    const year = game.tags.Date?.match(/\b\d{4}/)?.[0];
    return {
      group: "A classic",
      title: gameTitle(game.tags).replace(FORENAME, ""),
      detail: year,
      game,
      run: openFile(`sample:${name}`),
    };
  });
  const group = "A live match";
  return [
    ...PAIRINGS.map((strengths) => ({
      group,
      title: capitalise(strengths.map(makeStrength).join(" against ")),
      run: startMatch(strengths),
    })),
    { group, title: "Two other players…", run: askPlayers },
    ...classics,
    ...settings.recent.map((path) => ({
      group: "A recent file",
      title: path.replace(/.*[/\\]/, ""),
      run: openFile(path),
    })),
  ];
}

export function updateLobby(
  state: LobbyState,
  event: InputEvent,
  context: Context,
): WatchStep | undefined {
  const offers = listOffers(context);
  const moved = moveSelection(state.selected, offers.length, event);
  if (moved !== undefined) return { state: { ...state, selected: moved } };
  const selected = clickedItem(OFFERS_PANE, event) as number | undefined;
  return selected === undefined
    ? undefined
    : offers[selected]?.run({ ...state, selected }, context);
}

export function lobbyActions({ selected }: LobbyState, context: Context): Action<WatchState>[] {
  const offers = listOffers(context);
  return [
    {
      title: "Watch the selected one",
      key: "enter",
      label: "watch",
      run: offers[selected]?.run ?? withEffects(),
    },
    ...offers.map(({ title, run }) => ({ title: `Watch: ${title}`, run })),
  ];
}

function offerLines(
  offers: readonly Offer[],
  selected: number,
  { columns, rows }: Viewport,
): Line[] {
  const width = Math.min(columns, MAX_WIDTH);
  const list = {
    pane: OFFERS_PANE,
    length: offers.length,
    selected,
    rowAt: (index: number) => offers[index],
  };
  const lines = listLines(list, width, offers.length).flatMap((line, index) => {
    const { group } = offers[index];
    return group === offers[index - 1]?.group ? [line] : [[], panelHeading(group, width), line];
  }).slice(1);
  const row = lines.findIndex(([span]) => span?.target?.item === selected);
  return lines.slice(Math.max(0, row + 1 - rows));
}

export function lobbyView({ selected }: LobbyState, context: Context): Frame {
  const offers = listOffers(context);
  const { position, node } = offers[selected]?.game ?? Game.start();
  return sceneFrame({
    title: [{ text: "Watch a game", style: BOLD }],
    position,
    orientation: "white",
    marks: { lastMove: node?.move },
    panel: (area) => offerLines(offers, selected, area),
    prompt: [{ text: "Choose with ↑↓ or the mouse, or paste PGN.", style: DIM }],
  }, context);
}
