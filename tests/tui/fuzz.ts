// Seeded random keys, mouse reports, pastes, waits and resizes, for every screen.

import assert from "node:assert/strict";
import { Rng } from "../../lib/core/rng.ts";
import { SAMPLES } from "../../mod.ts";
import { lessonsToCourses } from "../../lib/drill/mistakes.ts";
import { FORK } from "../drill/puzzles.ts";
import "../sites/offline.ts";
import { drillScreenFixture } from "./drill_fixture.ts";
import { ANN, homeScreenFixture, memoryServices as homeServices } from "./home_fixture.ts";
import { GAMES, insightsScreenFixture, memoryServices } from "./insights_fixture.ts";
import { playScreenFixture, RATED_CHOICES } from "./play_fixture.ts";
import { drilledHome } from "./progress_fixture.ts";
import { reviewScreenFixture } from "./review_fixture.ts";
import { studyOnDisk, studyScreenFixture } from "./study_fixture.ts";
import { watchScreenFixture } from "./watch_fixture.ts";
import { KEY, Window } from "./window.ts";
import { workshopFixture } from "./workshop_fixture.ts";

export const SCREENS = {
  home: () => homeScreenFixture(),
  today: (odd) =>
    homeScreenFixture({
      ...homeServices(),
      accounts: [ANN, { name: "Berg, Anna" }],
      ...odd && { gate: new Promise(() => {}) },
    }),
  study: () => studyScreenFixture(),
  editing: studyOnDisk,
  explorer: (odd) =>
    studyScreenFixture(undefined, {
      explorer: { kind: "database", ...odd && { player: "mine", speed: ["blitz"], last: 9 } },
    }),
  drill: () => drillScreenFixture(),
  puzzle: () => drillScreenFixture(lessonsToCourses([FORK])),
  // These two save to a real data folder, which lasts as long as the window.
  pauses: async (odd, cleanUp) =>
    cleanUp.use(await drilledHome()).drill(odd ? { chapter: "1" } : {}),
  progress: async (_odd, cleanUp) => cleanUp.use(await drilledHome()).progress(),
  review: () => reviewScreenFixture(),
  insights: (odd) => insightsScreenFixture(memoryServices(odd ? GAMES.slice(0, 9) : GAMES)),
  play: (odd) => playScreenFixture(odd ? { choices: undefined } : {}),
  rated: (odd) =>
    playScreenFixture({ choices: { ...RATED_CHOICES, side: odd ? "black" : "white" } }),
  watch: (odd) => odd ? watchScreenFixture({}) : watchScreenFixture(),
  async workshop(odd, cleanUp) {
    const { screen, checkFiles } = cleanUp.use(await workshopFixture(odd ? {} : undefined));
    return { ...screen, checkFiles };
  },
};

const KEYS = [
  ...Object.values(KEY).filter((key) => typeof key === "string"),
  ..."abdefgknoprstuwxy".split("").map(KEY.ctrl),
  ..."\r\r\r\r\t  :?qnb定\u0301".split(""),
];
const MOVES = "e4 e5 d4 d5 nf3 Nc6 Nc3 nf6 bc4 Bc5 o-o exd5 c4 c6 e2e4 Qh5 a8 Kz9".split(" ");
const PASTES = [
  SAMPLES["fools-mate"],
  "8/P6k/8/8/8/8/8/K7 w - - 0 1",
  "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1",
  "8/8/8/8/8/8/8/8 w - - 0 1",
  '[White "\x1b[2J定"]\n\n1. e4 {\x1b]0;x\x07 [%cal Ge2e4]} (1. d4 --) e5 *',
  "1. e4 e5 2. Ke3",
  " 15 × surprised   by 2... h6 (as White, after 1. e4 e5 2. Nf3)",
  "",
];
/** Edits that take too many keys for chance to come upon them. */
const EDITS = [
  ...["red e2e4 d5", "nf3", "z9"].map((squares) => `${KEY.ctrl("a")}${squares}\r`),
  ...["Q", "\tp", `${KEY.ctrl("x")}K${KEY.up}${KEY.up}k`].map((keys) =>
    `${KEY.ctrl("b")}${keys}\r`
  ),
  ...["reorder up", "reorder down", `reorder\r${KEY.down}`, 'rename\r"定', "delete file\rdelete"]
    .map((query) => `:${query}\r`),
  ":type fen\r7k/8/8/8/8/8/8/KQ6 w\r",
  ...Array(3).fill(KEY.ctrl("s")),
];
const EVENTS_A_WINDOW = 500;

/** Input that stands for a few events, and how many. */
function burst(chance, { cols, rows }, edits) {
  const spot = (button, end = "M") =>
    `\x1b[<${button};${1 + chance.below(cols)};${1 + chance.below(rows)}${end}`;
  const move = chance.pick(MOVES);
  const downs = chance.below(30);
  return chance.pick([
    ...Array(12).fill([chance.pick(KEYS), 1]),
    ...Array(4).fill([spot(0) + spot(0, "m"), 2]),
    ...Array(3).fill([`${move}\r`, move.length + 1]),
    [spot(2) + spot(2 + 8 * chance.below(4), "m"), 2],
    ...Array(edits ? 8 : 0).fill([edits && chance.pick(edits), 2]),
    [spot(64 + chance.below(2)), 1],
    [KEY.paste(chance.pick(PASTES)), 1],
    // However many arrows it takes to reach an action, choosing it counts as two.
    ...Array(2).fill([`:${KEY.down.repeat(downs)}\r`, 2]),
  ]);
}

/** Throws if the screen crashes, or lets a control sequence of the pasted game through. */
export async function fuzz(name, events, firstSeed = 0) {
  for (let seed = firstSeed, sent = 0; sent < events; seed++) {
    const chance = new Rng(seed);
    const depth = chance.pick(["truecolor", "256", "16", "8", "none"]);
    using cleanUp = new DisposableStack();
    const screen = await SCREENS[name](seed % 2, cleanUp);
    const window = await Window.open(screen, {
      depth,
      ascii: seed % 5 === 4,
    });
    window.terminal.write = (_text, done) => done();
    try {
      for (const end = Math.min(events, sent + EVENTS_A_WINDOW); sent < end && !window.hasQuit;) {
        const luck = chance.next();
        if (luck < 0.02) await window.resize(2 + chance.below(58), 1 + chance.below(30));
        if (luck < 0.05) await window.resize(60 + chance.below(110), 18 + chance.below(36));
        if (luck > 0.95) await window.wait(chance.pick([100, 3000, 40_000]));
        const [input, count] = burst(chance, window.terminal, name === "editing" && EDITS);
        await window.press(input);
        // Files take their time, which would make a seed mean something else in each run.
        if (screen.checkFiles) await window.settle();
        assert(!window.output.includes("\x1b]"), "a file's escape sequence reached the terminal");
        // The screen that it opened is a blank one.
        if (window.opened.splice(0).length > 0) await window.press(KEY.escape);
        sent += count + Number(luck < 0.05);
      }
      await screen.checkFiles?.(window);
    } catch (cause) {
      throw new Error(`${name} failed with the seed ${seed}`, { cause });
    } finally {
      window.shell.rescue();
    }
  }
}

if (import.meta.main) {
  const events = Number(Deno.args[0] ?? 100_000);
  const names = Object.keys(SCREENS);
  for (const name of names) await fuzz(name, Math.ceil(events / names.length), 100);
  console.log(`${events} events crashed none of ${names.join(", ")}`);
  Deno.exit();
}
