import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import process from "node:process";
import fc from "fast-check";
import { addAccount } from "../../lib/app/accounts.ts";
import { recordForgottenLines } from "../../lib/app/repertoires/compare.ts";
import { readGameStart } from "../../lib/drill/forgetting.ts";
import { DrillProgress, GameDatabase } from "../../lib/host/mod.ts";
import { registerRepertoire } from "../../lib/host/sqlite/registry.ts";
import { parsePgn } from "../../mod.ts";
import { jsonLines, workspace } from "../commands/run.ts";
import { card } from "../drill/support.ts";

const FILES = {
  "alapin.pgn": "1. e4 c5 (1... e5 2. Nf3 (2. Bc4)) 2. c3 d5 3. exd5 *",
  "open.pgn": "1. e4 c5 2. Nf3 *",
};
const C3 = "e4 c5 c3";

const on = (day, hour = 12) => new Date(2026, 2, day, hour);
const dated = (day) => ({ Date: `2026.03.${String(day).padStart(2, "0")}` });

function timed(day, hour = 12) {
  const [UTCDate, UTCTime] = on(day, hour).toISOString().replaceAll("-", ".").split(/T|\.000Z/);
  return { Date: UTCDate, UTCDate, UTCTime };
}

const game = (tags, moves = "e4 c5 Nf3") => (
  { game: parsePgn(moves).withTags(tags), color: "white" }
);

/** Runs `work` in a data folder that remembers the Alapin. */
async function withLearner(work) {
  using folder = workspace(FILES);
  const before = process.env;
  // A copy, because the real environment is shared with the tests that run beside these.
  process.env = { ...before, TABIYA_HOME: folder.path("home") };
  try {
    const source = folder.path("alapin.pgn");
    await registerRepertoire({ name: "alapin", source, color: "white" }, true);
    using progress = await DrillProgress.open();
    await work({
      folder,
      progress,
      answer: (grade, now, line = C3, practice = false) =>
        progress.record([{ card: card(line), grade, practice }], now),
      /** Returns the moves that the games make due. */
      act: async (games, now) =>
        (await recordForgottenLines(games, assert.fail, now))
          .flatMap(({ cards }) => cards.map(({ moves }) => moves.join(" "))),
      dueOn: (now) => progress.schedule(now).cards.get(card(C3).id)?.due,
    });
  } finally {
    process.env = before;
  }
}

for (
  const [name, tags, acts] of [
    ["before the move was shown", timed(1), false],
    ["before the move was last recalled", timed(10, 11), false],
    ["an hour after that", timed(10, 13), true],
    ["dated the day before that", dated(9), false],
    ["dated the day of that", dated(10), true],
    ["dated as people write it", { Date: "11 March 2026" }, true],
    ["with only a month", { Date: "2026.03.??" }, false],
    ["with no date", {}, true],
    ["from a site whose clock is ahead", timed(12, 13), true],
    ["dated tomorrow", dated(13), true],
    ["with a mistyped year", { Date: "2062.03.11" }, true],
  ]
) {
  Deno.test(`a game ${name} acts ${acts ? "once" : "never"}`, () =>
    withLearner(async ({ answer, act, dueOn }) => {
      for (const [grade, day] of [["shown", 2], ["good", 2], ["good", 3], ["good", 10]]) {
        answer(grade, on(day));
      }
      const due = dueOn(on(12));
      assert.deepEqual(await act([game(tags)], on(12)), acts ? [C3] : []);
      assert.equal(dueOn(on(12)), acts ? "2026-03-12" : due);
      assert.deepEqual(await act([game(tags)], on(12)), []);
      answer("good", on(12));
      const next = dueOn(on(12));
      for (const day of [12, 13, 14, 20]) assert.deepEqual(await act([game(tags)], on(day)), []);
      assert.equal(dueOn(on(20)), next);
    }));
}

Deno.test("several games make a move due together, and a later one does it again", () =>
  withLearner(async ({ answer, act }) => {
    answer("shown", on(1));
    const games = [game(timed(2)), game(timed(3), "e4 c5 Nc3"), game(timed(1, 9))];
    const [line, ...others] = await recordForgottenLines(games, assert.fail, on(4));
    assert.deepEqual([line.games.map(({ departure }) => departure.played), others], [
      ["Nf3", "Nc3"],
      [],
    ]);
    answer("good", on(4, 13));
    const copies = [game(dated(2)), game({}), game({}, "e4 c5 Nc3")];
    assert.deepEqual(await act([...games, ...copies], on(5)), []);
    assert.deepEqual(await act([...games, game(timed(5, 9))], on(5)), [C3]);
  }));

Deno.test("only a move that was learned is forgotten, and cramming settles nothing", () =>
  withLearner(async ({ answer, act }) => {
    const vienna = game(timed(3), "e4 e5 Nc3");
    assert.deepEqual(await act([vienna], on(4)), []);
    answer("shown", on(1), "e4");
    answer("shown", on(1), "e4 e5 Bc4");
    answer("good", on(4), "e4 e5 Bc4", true);
    answer("shown", on(4));
    const others = [game(timed(3), "d4 d5"), game(dated(4)), game({}, "e4 c5 c3 d5 e5")];
    assert.deepEqual(await act([vienna, ...others], on(5)), ["e4 e5 Bc4"]);
  }));

Deno.test("an overdue move stays as overdue, and an answer under a wrong clock hides no game", () =>
  withLearner(async ({ answer, act, dueOn }) => {
    answer("shown", on(1));
    assert.deepEqual([await act([game(timed(3))], on(5)), dueOn(on(5))], [[C3], "2026-03-01"]);
    answer("good", new Date(2035, 0, 1));
    answer("good", on(6));
    assert.deepEqual(await act([game(timed(15))], on(16)), [C3]);
    assert.deepEqual(await act([game(timed(15))], on(16)), []);
  }));

Deno.test("whenever games are played, drilled and compared, none acts twice", async () => {
  const step = fc.record({
    hours: fc.integer({ min: 1, max: 40 }),
    kind: fc.constantFrom("good", "again", "timed", "dated", "undated", "compare", "compare"),
  });
  const steps = fc.array(step, { minLength: 12, maxLength: 20 });
  await fc.assert(
    fc.asyncProperty(steps, (steps) =>
      withLearner(async ({ answer }) => {
        answer("shown", on(1, 0));
        const [games, acted] = [[], new Set()];
        let hour = 0;
        for (const { hours, kind } of steps) {
          const now = on(1, hour += hours);
          const tags = { timed: timed(1, hour), dated: { Date: timed(1, hour).Date }, undated: {} };
          if (kind in tags) games.push(game(tags[kind]));
          else if (kind !== "compare") answer(kind, now);
          else {
            for (const line of await recordForgottenLines(games, assert.fail, now)) {
              for (const { game } of line.games) assert(!acted.has(game) && acted.add(game));
            }
          }
        }
      })),
    { seed: 18, numRuns: 12 },
  );
});

Deno.test("a game's start is read from its UTC tags, or is only a day", () => {
  const read = (tags) => readGameStart(tags, "2026-03-10");
  const start = { day: "2026-03-02", at: Date.UTC(2026, 2, 2, 1, 5), hasTime: true };
  assert.deepEqual(read({ Date: "2026.03.01", UTCDate: "2026.03.02", UTCTime: "1:05:00" }), start);
  assert.deepEqual(read({ Date: "2026.03.02", UTCTime: "01:05" }), start);
  for (const UTCTime of ["??:??:??", "25:61:00"]) {
    assert.equal(read({ Date: "2026.03.02", UTCTime }).hasTime, false);
  }
  assert.equal(read({ Date: "2025.02.31" }).day, "2025-03-03");
  assert.equal(read({ Date: "????.??.??" }), undefined);
});

const pgn = (tags, moves) =>
  Object.entries({ White: "Anna", Black: "Z", ...tags })
    .map(([name, value]) => `[${name} "${value}"]\n`).join("") + `\n${moves} *\n\n`;

Deno.test("the report names each case, and a backup carries what has acted", () =>
  withLearner(async ({ folder, answer, progress }) => {
    answer("shown", on(2));
    answer("good", on(2));
    await registerRepertoire(
      { name: "open", source: folder.path("open.pgn"), color: "white" },
      true,
    );
    const games = pgn(timed(3), "1. e4 c5 2. Nc3") + pgn({}, "1. e4 c5 2. f4") +
      pgn(timed(1), "1. e4 c5 2. Nc3") + pgn(timed(3), "1. e4 e5 2. f4") +
      pgn(timed(3), "1. d4") + pgn(timed(3), "1. e4 c5 2. Nf3");
    const compare = (space, repertoire, flags) =>
      space.tabiya(
        `repertoire compare - --player anna --due --repertoire ${repertoire} ${flags}`,
        games,
      );
    const first = compare(folder, "alapin", "--json");
    const rows = jsonLines(first.stdout);
    assert.equal(
      rows.map(({ verdict }) => verdict).join(" "),
      "forgot forgot unlearned unlearned chose chose",
    );
    assert(!("known" in rows[0]));
    assert.equal(first.stderr, "1 forgotten move due now.\n");

    using laptop = workspace(FILES);
    using imported = await DrillProgress.open(laptop.path("home/progress.sqlite"));
    await imported.import(progress.export());
    const second = compare(laptop, "alapin.pgn", "--color white");
    assert.match(second.stdout, /6 games: 3 forgot, 2 unlearned, 1 chose\./);
    assert.match(second.stdout, /^5 .* chose +1\. d4 instead of e4$/m);
    assert.match(second.stderr, /^0 forgotten moves due now\. In 3 games, the move has been/);
  }));

Deno.test("a file that was never drilled counts as learned, whatever the state of the progress", () => {
  using folder = workspace({ ...FILES, "games.pgn": pgn(dated(1), "1. e4 c5 2. Nc3") });
  const compare =
    "repertoire compare games.pgn --player anna --repertoire alapin.pgn --color white";
  assert.match(folder.tabiya(compare).stdout, /1 game: 1 forgot/);
  assert(!existsSync(folder.path("home")));
  Deno.mkdirSync(folder.path("home"));
  Deno.writeTextFileSync(folder.path("home/progress.sqlite"), "This is no database at all.");
  const { status, stdout, stderr } = folder.tabiya(compare);
  assert.deepEqual([status, /1 forgot/.test(stdout)], [0, true]);
  assert.match(stderr, /damaged.*every move counts as learned/);
});

Deno.test("the accounts say whose games they are, and a game of the database acts for its file", () =>
  withLearner(async ({ folder, answer }) => {
    answer("shown", on(2));
    const games = pgn({ ...timed(3), Site: "https://lichess.org/abcd1234" }, "1. e4 c5 2. Nc3");
    const compare = (input) => folder.tabiya(`repertoire compare ${input} --due`, games);
    const nameless = compare("-");
    assert.deepEqual([nameless.status, /--player/.test(nameless.stderr)], [2, true]);
    await addAccount({ site: "lichess", name: "anna" });
    using database = await GameDatabase.open();
    await database.import(games);
    assert.equal(compare("mine --last 1").stderr, "1 forgotten move due now.\n");
    assert.match(compare("-").stderr, /^0 forgotten moves due now\. In 1 game,/);
  }));
