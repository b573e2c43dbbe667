import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { settlePlayers } from "../../lib/app/players.ts";
import { gameFilter } from "../../lib/collection/mod.ts";
import { PlayerMatcher } from "../../lib/collection/players.ts";
import { PlayerTally } from "../../lib/review/player_tally.ts";
import { readPgn } from "../../mod.ts";
import { jsonLines, workspace } from "../commands/run.ts";
import { pgn, scratch } from "../database/support.ts";
import { between, foolsMate } from "../support/made_up_review.ts";
import { readCase } from "./cases.ts";

const game = (White, Black, moves = "1. f3 e5 2. g4 Qh4# 0-1") => pgn({ White, Black }, moves);

async function pick(source, criteria) {
  const records = await Array.fromAsync(readPgn(source));
  return records.filter(gameFilter(criteria)).map(({ index }) => index);
}

/** Asks a database in which each name has one game. */
async function ask(names, player) {
  using space = await scratch();
  await space.database.import(
    names.map((White, Round) => pgn({ White, Round }, "1. e4 *")).join(""),
  );
  const { players, warnings } = space.database.select({ player });
  return { players: players.toSorted(), warning: warnings.join("\n") };
}

Deno.test("a name inside other names is not the player's", async () => {
  const source = readCase("player-inside-other-names.pgn");
  assert.deepEqual(await pick(source, { player: "anna", result: "loss" }), [0]);
  assert.deepEqual(await pick(source, { player: "*anna*" }), [0, 1, 2]);
});

Deno.test("a full name finds its own initial, and not another's", async () => {
  const source = readCase("player-initial-only.pgn");
  assert.deepEqual(await pick(source, { player: "Alder, Ann" }), [0, 1]);
  assert.deepEqual(await pick(source, { opponent: "Ann Alder" }), [0, 1]);
});

const INITIALS = ["Carlsen,M", "Carlsen, M.", "M. Carlsen", "M.Carlsen", "Carlsen M", "Carlsen,Ma"];

/** A query, the names that it finds, and some that it does not. */
const FITS = [
  ["anna", ["Anna", "Berg, Anna", "Anna Berg"], ["Savannah", "Hannah_B", "Annabel", "Anna_B99"]],
  ["anna", ["ANNA"], ["anna2010", "Anna-B", "_anna_", "Berg, Annabel", "Berg,A", "A"]],
  ["anna*", ["Annabel", "Anna_B99", "Anna-B", "Berg, Annabel"], ["Savannah"]],
  ["smith s*", ["Smith, Sam"], ["Smith, Tom"]],
  ["anna_b", ["Anna_B"], ["Anna-B", "AnnaB", "Hannah_B", "Berg, Anna"]],
  ["bluesky", ["BlueSky"], ["blusky"]],
  ["dmax", ["DMax"], ["DJMax"]],
  ["Müller", ["Mueller", "Muller"], []],
  ["Magnus Carlsen", [...INITIALS, "GM Carlsen, Magnus", "MagnusCarlsen"], ["Carlsen", "magnus"]],
  ["Carlsen, Magnus", INITIALS, ["Carlsen,H", "Carlsen,Mi", "Carlsen, H. M.", "Carlsen, Morten"]],
  ["carlsen m", ["Carlsen, Magnus", "Magnus Carlsen"], ["Carlsen,H", "Smith, M"]],
  ["Anna Berg", ["Berg, Anna M"], ["Smith, Anna B", "Anna B. Smith", "Berg-Olsen,A", "Bergman,A"]],
  ["Alder,Ann", ["Alder, Ann", "Alder,A"], ["Alder, Annabel", "Alder, Anna"]],
  ["Fischer, Robert James", ["Fischer,R", "R. J. Fischer", "Fischer, RJ."], ["Fischer,J"]],
  ["Petrosian, Tigran V", ["Petrosian,T"], ["Petrosian,TL", "Petrosian, Tigran L"]],
  ["Maxime Vachier-Lagrave", ["Vachier Lagrave,M", "M. Vachier-Lagrave"], []],
  ["van wely", ["Van Wely,L"], ["Van Rhee, W."]],
  ["okelly", ["O'Kelly, Alberic", "O’Kelly,A"], ["Kelly, O"]],
  ["Smith, Joe", ["Smith,J"], ["Smith, Jo", "Smith,Jo"]],
  ["Соколов Иван", ["Соколов, И."], ["Соколова, И.", "Соколов, А."]],
  ["=Carlsen,M", ["Carlsen,M"], ["Carlsen, M", "Carlsen, Magnus"]],
];

Deno.test("a name fits by whole words, initials and stars", () => {
  for (const [query, found, others] of FITS) {
    const matcher = new PlayerMatcher(query);
    assert.deepEqual([...found, ...others].filter((name) => matcher.fits(name)), found, query);
  }
});

Deno.test("spellings without accents are one name, and other names stay apart", () => {
  const fits = (one, other) => new PlayerMatcher(one).fits(`${other}, Kim`);
  const same = [
    ...["Đurić Djuric Duric", "Đorđević Djordjevic Dordevic", "Müller Mueller Muller Mu\u0308ller"],
    ...["Łukasz Lukasz", "Søren Soeren Soren", "Jäger Jaeger Jager", "Weiß Weiss", "Işık Isik"],
    ...["Håkon Haakon", "Håkon Hakon", "Bär Baer", "Zoë Zoe", "Nguyễn Nguyen", "Алёхин Алехин"],
  ];
  for (const spellings of same.map((text) => text.split(" "))) {
    for (const a of spellings) for (const b of spellings) assert(fits(a, b), `${a} ${b}`);
  }
  const apart = ["Michael Michal", "Michaela Michala", "Joe Jo", "Yue Yu", "Nadja Nada"];
  for (const [a, b] of [...apart, "Rafael Rafał", "Bauer Baur"].map((text) => text.split(" "))) {
    assert(!fits(a, b) && !fits(b, a), `${a} ${b}`);
  }
});

Deno.test("spellings of one person raise no warning, and several people are named", async () => {
  const spellings = ["Müller, Anna", "Mueller,A", "Anna Muller", "A. Müller", "Müller"];
  assert.deepEqual(await ask(spellings, "muller"), { players: spellings.toSorted(), warning: "" });
  const { warning } = await ask(["Alder, Ann", "Alder,A", "Alder,K"], "alder");
  assert.match(
    warning,
    /2 players: .*"Alder, Ann".* \(2 games\), "Alder,K" \(1 game\).*"Alder, Ann"$/,
  );
});

Deno.test("an initial that two people share is reported", async () => {
  const names = ["Alder, Ann", "Alder,A", "Alder, Adam"];
  assert.match((await ask(names, "Ann Alder")).warning, /"Alder,A".*"Alder, Adam".*"=Alder, Ann"/);
  assert.deepEqual(await ask(names, "=Alder, Ann"), { players: ["Alder, Ann"], warning: "" });
});

Deno.test("an exact name wins over longer ones, but not over its own spellings", async () => {
  const account = await ask(["Berg, Anna", "anna"], "anna");
  assert.deepEqual(account.players, ["anna"]);
  assert.match(account.warning, /does not take "Berg, Anna" \(1 game\)/);
  const person = await ask(["Berg, Anna Maria", "Anna Berg", "Berg,A"], "Berg, Anna");
  assert.deepEqual(person.players, ["Anna Berg", "Berg,A"]);
  assert.deepEqual((await ask(["Tal", "Tal, Mihail"], "tal")).players, ["Tal", "Tal, Mihail"]);

  const tally = new PlayerTally("anna");
  for (const name of ["Anna Berg", "anna"]) {
    const { game, review } = foolsMate(between(name, "Zed"));
    tally.add(game, review);
  }
  assert.deepEqual(tally.summary().names, ["anna"]);
});

Deno.test("a filter knows who is meant when the exact name comes last, on any threads", () => {
  const filler = game("Cy", "Dee", `1. e4 {${"x".repeat(4000)}} *`).repeat(400);
  const [loose, other] = [game("Anna Berg", "Ben Li"), game("Anna Ek", "ben")];
  using folder = workspace({ "a.pgn": [loose, other, loose, ""].join(filler) });
  const last = game("anna", "Ben Li") + game("anna", "ben");
  const run = (args, input) => {
    const { stdout, stderr } = folder.tabiya(`pgn filter ${args} --json`, input);
    return [jsonLines(stdout).map(({ tags }) => `${tags.White}-${tags.Black}`), stderr];
  };
  for (const threads of [1, 3]) {
    const [all, warning] = run(`a.pgn --player anna --threads ${threads}`);
    assert.equal(all.length, 3);
    assert.match(warning, /2 players: "Anna Berg" \(2 games\), "Anna Ek" \(1 game\)/);
    const [exact] = run(`a.pgn - --player anna --opponent ben --threads ${threads}`, last);
    assert.deepEqual(exact, ["anna-ben"]);
  }
});

Deno.test("the drills are not changed for a name that fits several people", () => {
  const games = game("Alder, Ann", "Zed").repeat(2) + game("Alder, Kim", "Zed");
  using folder = workspace({ "a.pgn": games });
  const commands = [
    "annotate --nodes 300 --threads 1 --cards",
    "repertoire compare --repertoire starter:white --due",
  ];
  for (const command of commands) {
    for (const input of ["a.pgn", "-"]) {
      const { status, stdout, stderr } = folder.tabiya(`${command} ${input} --player alder`, games);
      assert.deepEqual([status, stdout], [2, ""], stderr);
      assert.match(stderr, /drills were not changed.*"Alder, Ann" \(2 games\), "Alder, Kim"/);
    }
  }
  assert(!existsSync(folder.path("home/progress.sqlite")));

  const late = game("Zed", "Anna Ek", "1. f3 e5 2. g4 a6 1-0") +
    game("anna", "Zed", "1. e4 g5 2. d4 f6 3. a3 0-1");
  assert.equal(folder.tabiya(`${commands[0]} - --player anna`, late).status, 0);
  const cards = folder.tabiya("progress mistakes").stdout;
  assert.match(cards, /a3/);
  assert.doesNotMatch(cards, /a6/);
});

Deno.test("the games that wait for an exact name have a limit, and others do not count", async () => {
  const output = new Uint8Array(1 << 20);
  const settle = (name) => {
    const report = { output, candidates: [], names: [new Map([[name, 1]])], looseNames: 1 };
    const reports = ReadableStream.from(Array(513).fill(report));
    return Array.fromAsync(settlePlayers(reports, { player: "anna" }, assert.fail));
  };
  await assert.rejects(settle("Berg, Anna"), /"anna" .* limit of 512 MiB; .* add a \*/);
  assert.equal((await settle("anna")).length, 513);
});
